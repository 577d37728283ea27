#include "engine/models/text/family.h"

#include "engine/export/model_folder.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/models/text/base_model.h"
#include "engine/models/text/defaults.h"
#include "engine/models/text/model.h"
#include "engine/models/text/needs.h"
#include "engine/models/text/recipe.h"
#include "engine/models/text/scoring.h"
#include "engine/models/text/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::text {
namespace {

class TextFamily : public Family, public PretrainedFamily, public RefittingFamily, public SweepAdvisor, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    return {{.name = "text",
             .label = TY_TEXT("Text model"),
             .help = TY_TEXT("Fine-tunes a pretrained transformer, to classify, compare or search texts."),
             .dataset_kind = "table",
             .presets = {{"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the data."), {}},
                         {"quick",
                          TY_TEXT("Quick look"),
                          TY_TEXT("One epoch, on the first 64 tokens of each text."),
                          {"epochs=1", "max_length=64", "refit=false"}}},
             .has_points = true}};
  }

  std::vector<MetricInfo> metrics() const override {
    std::vector<MetricInfo> all = {common_metrics::validation_loss(), common_metrics::mae(), common_metrics::r2()};
    for (const MetricInfo& primary :
         {common_metrics::accuracy(), common_metrics::rmse(), spearman_metric(), ndcg_at_10_metric()})
      all.insert(all.end(), {primary, common_metrics::on_validation(primary)});
    return all;
  }

  std::vector<ExportFormat> export_formats() const override {
    std::vector<ExportFormat> formats = embedding_formats();
    formats.insert(formats.begin(), {{std::string(kFolderExtension), TY_TEXT("sentence-transformers")},
                                     {".onnx", TY_TEXT("ONNX model")}});
    return formats;
  }

  Settings settings(std::string_view model) const override {
    return Settings({&TextSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    resolve_settings(inputs.data, spec.settings.as<TextSettings>());
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    hold_out_for_choosing(data, spec.settings.as<TextSettings>());
    return {};
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    return text_goals(data);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    return text_data_use(data, spec.settings.as<TextSettings>());
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    return {axis_times(spec.settings, "learning_rate", {0.5, 2}), axis_times(spec.settings, "epochs", {2})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return text_needs(spec, inputs.data, placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_text_trainer(spec, *std::get<std::shared_ptr<const Table>>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_text_model(spec, state, context);
  }

  std::vector<std::string> refitted_tensors() const override { return {kWeightsTensor}; }
  double repeated_share(const RunSpec& spec) const override { return refit_share(spec.settings.as<TextSettings>()); }

  hub::Modality modality() const override { return hub::Modality::text; }
  Settings embed_options() const override { return Settings({&proto::TextEmbedOptions::default_instance()}); }

  std::string check_base(const RunSpec& spec, const Progress& progress) const override {
    TextSettings settings = spec.settings.as<TextSettings>();
    resolve_base(settings, progress);
    check_tokenizer(settings, progress);
    return settings.base();
  }

  std::unique_ptr<Embedder> open_base(const std::string& base, const ModelContext& context,
                                      const Progress& progress) const override {
    return open_untrained(base, context, progress);
  }
};

}  // namespace

const Family& family() {
  static const TextFamily instance;
  return instance;
}

}  // namespace ty::text
