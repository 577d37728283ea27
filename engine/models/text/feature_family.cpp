#include "engine/models/text/feature_family.h"

#include <algorithm>

#include "engine/data/sizes.h"
#include "engine/family/capabilities.h"
#include "engine/family/guide.h"
#include "engine/family/pretrained.h"
#include "engine/family/text_features.h"
#include "engine/hub/model_config.h"
#include "engine/models/text/defaults.h"
#include "engine/models/text/feature_trainer.h"
#include "engine/models/text/needs.h"

namespace ty::text {
namespace {

using FeatureSettings = proto::TextFeatureSettings;

bool embeds_text(const RunSpec& spec) {
  const std::string given = lower_case(trimmed(spec.settings.as<FeatureSettings>().embed_text()));
  return !given.empty() && given != "none" && given != "false";
}

/// Returns the settings of an untrained encoder, without its pooling and prompts.
TextSettings encoder_settings(const FeatureSettings& features) {
  TextSettings settings;
  settings.set_base(features.text_base());
  settings.set_architecture(features.text_architecture());
  settings.set_task(TextSettings::SCORED_PAIRS);
  return settings;
}

/// Takes a resolved spec.
FeatureColumns feature_columns(const RunSpec& spec, Columns columns) {
  const auto& settings = spec.settings.as<FeatureSettings>();
  FeatureColumns chosen{.dim = settings.text_dimensions()};
  for (const size_t index : find_columns(settings.embed_text(), columns)) chosen.names.push_back(columns[index].name);
  return chosen;
}

/// The numbers of columns change when the texts are replaced, so each setting that has some gets their names.
std::vector<size_t> spell_columns(Settings& settings, Columns columns) {
  std::vector<size_t> used;
  for (const Field& field : settings.fields()) {
    const std::string given = settings.get(field.key).value_or("");
    if ((!field.column && field.key != "ignore") || given.empty() || lower_case(given) == "none") continue;
    std::vector<std::string> names;
    for (const size_t index : find_columns(given, columns)) names.push_back(columns[used.emplace_back(index)].name);
    settings.set(field.key, joined(names, ","));
  }
  return used;
}

/// It needs no pretrained model.
void resolve_embedded_columns(RunSpec& spec, const DatasetProfile& table) {
  auto& settings = spec.settings.as<FeatureSettings>();
  const std::vector<size_t> used = spell_columns(spec.settings, table.columns);
  const auto is_used = [&](size_t index) { return std::ranges::count(used, index) > 0; };
  const std::string given = lower_case(trimmed(settings.embed_text()));
  const bool wants_all = (given == "all" || given == "true") &&
                         std::ranges::count(table.columns, settings.embed_text(), &ColumnProfile::name) == 0;
  std::vector<size_t> texts =
      wants_all ? text_columns(table.columns) : find_columns(settings.embed_text(), table.columns);
  if (wants_all) {
    std::erase_if(texts, is_used);
    // Beside sentences, columns of names and places mostly add noise.
    constexpr float kFewestWords = 4;
    const auto is_short = [&](size_t index) { return table.columns[index].mean_words < kFewestWords; };
    if (!std::ranges::all_of(texts, is_short)) std::erase_if(texts, is_short);
  }
  if (texts.empty()) throw InputError(TY_TEXT("No column holds free text. Name one in embed_text, or leave that out."));
  std::vector<std::string> names;
  for (const size_t index : texts) {
    const ColumnProfile& column = table.columns[index];
    if (!is_coded(column) || is_used(index)) {
      throw InputError(
          TY_TEXT("The column \"{0}\" holds no text, or another setting names it. Take it out of embed_text."),
          column.name);
    }
    names.push_back(column.name);
  }
  settings.set_embed_text(joined(names, ","));
}

void resolve_features(RunSpec& spec, const DatasetProfile& table) {
  resolve_embedded_columns(spec, table);
  auto& settings = spec.settings.as<FeatureSettings>();
  TextSettings encoder = encoder_settings(settings);
  if (!hub::is_config_of(encoder.architecture(), encoder.base())) resolve_base(encoder);
  settings.set_text_base(encoder.base());
  settings.set_text_architecture(encoder.architecture());
  settings.set_text_dimensions(std::min(settings.text_dimensions(), static_cast<int>(architecture_of(encoder).width)));
}

InputProfiles replaced(const RunSpec& spec, InputProfiles inputs) {
  if (embeds_text(spec)) inputs.data = feature_columns(spec, inputs.data.columns).replace_in(inputs.data);
  return inputs;
}

/// Each capability of a family of tables is passed on, and acts as if it were absent where that family lacks it.
class FeatureFamily : public Family, public ForeignRunReader, public SweepAdvisor, public BaseUser, public Guide {
 public:
  explicit FeatureFamily(const Family& family) : family_(family) {}

  std::vector<ModelInfo> models() const override { return family_.models(); }
  std::vector<MetricInfo> metrics() const override { return family_.metrics(); }
  std::vector<ExportFormat> export_formats() const override { return family_.export_formats(); }
  Settings settings(std::string_view model) const override { return family_.settings(model); }
  Settings evaluation_options() const override { return family_.evaluation_options(); }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    if (embeds_text(spec)) resolve_features(spec, inputs.data);
    family_.resolve(spec, replaced(spec, inputs));
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    Needs needs = family_.needs(spec, replaced(spec, inputs), placement);
    if (embeds_text(spec)) {
      add_feature_needs(encoder_settings(spec.settings.as<FeatureSettings>()),
                        feature_columns(spec, inputs.data.columns), inputs.data, placement.device, needs);
    }
    return needs;
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    if (!embeds_text(spec)) return family_.make_trainer(spec, data, context);
    const Table& table = *std::get<std::shared_ptr<const Table>>(data);
    return make_feature_trainer(family_, spec, feature_columns(spec, outline_of(table).columns), table, context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    if (!embeds_text(spec)) return family_.open_model(spec, std::move(state), context);
    const auto features = std::make_shared<const TextFeatures>(TextFeatures::take_from(state));
    return family_.open_model(spec, std::move(state), with_features(context, features, spec.devices));
  }

  std::optional<ForeignRun> read_foreign_run(const fs::path& file, const MovedFiles& moved) const override {
    const auto* reader = dynamic_cast<const ForeignRunReader*>(&family_);
    return reader != nullptr ? reader->read_foreign_run(file, moved) : std::nullopt;
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    const auto* advisor = dynamic_cast<const SweepAdvisor*>(&family_);
    if (advisor == nullptr) return {};
    RunSpec chosen = spec;
    if (embeds_text(spec)) {
      spell_columns(spec.settings, data.columns);
      resolve_features(chosen, data);
    }
    return advisor->prepare_for_sweep(spec, replaced(chosen, data).data);
  }

  std::vector<GoalOffer> goals(const fs::path& source, const DatasetProfile& data) const override {
    if (guide_ == nullptr) return {};
    std::vector<GoalOffer> offers = guide_->goals(source, data);
    // A table that suits a text model best has nothing but its texts to learn from.
    if (std::ranges::count(text_goals(data), Suitability::best, &GoalOffer::fit) > 0) {
      for (GoalOffer& offer : offers) offer.assignments.emplace_back("embed_text=all");
    }
    return offers;
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    if (guide_ == nullptr) return {};
    if (embeds_text(spec)) resolve_embedded_columns(spec, data);
    DataUse use = guide_->data_use(spec, replaced(spec, data).data);
    if (embeds_text(spec)) use.texts = feature_columns(spec, data.columns).names;
    if (std::ranges::count(spec.settings.fields(), "embed_text", &Field::key) > 0) use.text_key = "embed_text";
    return use;
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& data) const override {
    return guide_ != nullptr ? guide_->axes_to_try(spec, replaced(spec, data).data) : std::vector<std::string>();
  }

  hub::Modality modality() const override { return hub::Modality::text; }

  std::optional<std::string> base_of(const RunSpec& spec) const override {
    return embeds_text(spec) ? std::optional(spec.settings.as<FeatureSettings>().text_base()) : std::nullopt;
  }

  std::string check_base(const RunSpec& spec, const Progress& progress) const override {
    TextSettings settings = encoder_settings(spec.settings.as<FeatureSettings>());
    resolve_base(settings, progress);
    check_tokenizer(settings, progress);
    return settings.base();
  }

 private:
  const Family& family_;
  const Guide* guide_ = dynamic_cast<const Guide*>(&family_);
};

class LayeredFeatureFamily : public FeatureFamily, public LayeredFamily {
 public:
  LayeredFeatureFamily(const Family& family, const LayeredFamily& layered) : FeatureFamily(family), layered_(layered) {}

  std::vector<LayerOutline> outline(const RunSpec& spec, const DatasetProfile& data) const override {
    return layered_.outline(spec, replaced(spec, data).data);
  }

  State split_by_layer(const RunSpec& spec, State state) const override {
    return layered_.split_by_layer(spec, std::move(state));
  }

 private:
  const LayeredFamily& layered_;
};

}  // namespace

std::unique_ptr<Family> with_text_features(const Family& family) {
  if (const auto* layered = dynamic_cast<const LayeredFamily*>(&family))
    return std::make_unique<LayeredFeatureFamily>(family, *layered);
  return std::make_unique<FeatureFamily>(family);
}

}  // namespace ty::text
