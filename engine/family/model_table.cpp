#include "engine/family/model_table.h"

#include "engine/schema/values.h"

namespace ty {
namespace {

std::vector<MetricInfo> metrics_of(const std::vector<const Family*>& families) {
  std::vector<MetricInfo> all;
  for (const Family* family : families) std::ranges::move(family->metrics(), std::back_inserter(all));
  return all;
}

}  // namespace

ModelTable::ModelTable(std::vector<const Family*> families)
    : families_(std::move(families)), metrics_(metrics_of(families_)) {}

std::vector<ModelInfo> ModelTable::models() const {
  std::vector<ModelInfo> all;
  for (const Family* family : families_) {
    for (ModelInfo& model : family->models()) all.push_back(std::move(model));
  }
  return all;
}

RunSpec ModelTable::blank_spec(std::string_view model) const {
  const auto [family, info] = find(model);
  return {.model = info.name, .dataset = {.options = import_options()}, .settings = family->settings(info.name)};
}

void ModelTable::apply_preset(RunSpec& spec, std::string_view preset) const {
  std::vector<std::string> names;
  for (const Preset& known : info_of(spec.model).presets) {
    names.push_back(known.name);
    if (canonical_name(known.name) != canonical_name(preset)) continue;
    for (const std::string& assignment : known.assignments) spec.settings.assign(assignment);
    return;
  }
  throw InputError(TY_TEXT("{0} has no preset \"{1}\". Its presets are: {2}."), spec.model, preset, joined(names));
}

std::pair<const Family*, ModelInfo> ModelTable::find(std::string_view model) const {
  std::vector<std::string> names;
  for (const Family* family : families_) {
    for (ModelInfo& known : family->models()) {
      if (canonical_name(known.name) == canonical_name(model)) return {family, std::move(known)};
      names.push_back(known.name);
    }
  }
  throw InputError(TY_TEXT("There is no model \"{0}\". The models are: {1}."), model, joined(names));
}

}  // namespace ty
