// The commands that describe the program and its models.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "app/cli/settings_reference.h"
#include "engine/core/units.h"
#include "engine/core/version.h"

namespace ty::cli {
namespace {

Json entry_json(const ReferenceSection& section, const ReferenceEntry& entry) {
  Json json = {{"key", entry.setting.key()}, {"group", section.group}, {"models", entry.models}};
  json.update(json_of(entry.setting, {"default_value", "code", "column"}));
  json["default"] = value_json(entry.setting, setting_value(entry.setting, {}));
  return json;
}

}  // namespace

Reply show_help(Session& session) { return {{{"help", session.arguments().help}}, session.arguments().help}; }

Reply show_version(Session& /*session*/) {
  return {{{"version", version()}}, fmt::format("trainyard-cli {}\n", version())};
}

Reply list_models(Session& session) {
  Json models = Json::array();
  Table rows;
  for (const api::ModelInfo& model : session.models().models()) {
    rows.push_back({model.name(), english(model.help())});
    for (const api::ModelInfo::Preset& preset : model.presets())
      rows.push_back({"  --preset " + preset.name(), english(preset.help())});
    Json& json =
        models.emplace_back(json_of(model, {"Preset.label", "export_formats", "family", "settings",
                                            "evaluation_options", "has_points", "has_relations", "has_shap", "lists"}));
    for (const api::Format& format : model.export_formats()) json["export_formats"].push_back(format.extension());
  }
  return {{{"models", models}}, format_table(rows)};
}

Reply list_settings(Session& session) {
  const std::string& only = session.arguments().subject;
  const std::vector<api::ModelInfo> models =
      only.empty() ? vector_of(session.models().models()) : std::vector{find_model(session.models(), only)};
  const std::vector<ReferenceSection> sections = reference_sections(models, session.models().import_options().at(""));
  Reply reply;
  for (const ReferenceSection& section : sections) {
    for (const ReferenceEntry& entry : section.entries) reply.json["settings"].push_back(entry_json(section, entry));
  }
  reply.text = session.arguments().markdown ? reference_markdown(sections, models) : reference_text(sections);
  return reply;
}

Reply list_layers(Session& session) {
  const PlanService& plans = session.services().plans;
  const api::LayerList list = plans.layers(plans.read(session.spec_request(), session.call()), session.call());
  if (list.layers().empty()) throw InputError(TY_TEXT("{0} has no layers. Only a network has."), list.spec().model());
  Json layers = Json::array();
  Table rows = {{"LINE", "LAYER", "TYPE", "FROM", "OUTPUT", "PARAMETERS", "MEMORY"}};
  int64_t parameters = 0;
  int64_t bytes = 0;
  for (const api::Layer& layer : list.layers()) {
    std::vector<std::string> inputs;
    for (const int input : layer.inputs()) inputs.push_back(list.layers().at(input).name());
    layers.emplace_back(json_of(layer))["inputs"] = inputs;
    rows.push_back({layer.line() > 0 ? std::to_string(layer.line()) : "", layer.name(), layer.type(), joined(inputs),
                    shape_text(vector_of(layer.shape())), std::to_string(layer.parameters()),
                    format_bytes(layer.bytes())});
    parameters += layer.parameters();
    bytes += layer.bytes();
  }
  rows.push_back({"", "Total", "", "", "", std::to_string(parameters), format_bytes(bytes)});
  return {{{"model", list.spec().model()},
           {"dataset", list.spec().dataset().name()},
           {"parameters", parameters},
           {"layers", layers}},
          format_table(rows)};
}

}  // namespace ty::cli
