#include "engine/models/network/vision/family.h"

#include "engine/data/sizes.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/models/network/defaults.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/vision/defaults.h"
#include "engine/models/network/vision/exports.h"
#include "engine/models/network/vision/full_trainer.h"
#include "engine/models/network/vision/head_trainer.h"
#include "engine/models/network/vision/model.h"
#include "engine/models/network/vision/needs.h"
#include "engine/models/network/vision/recipe.h"
#include "engine/schema/common.pb.h"

namespace ty::network::vision {
namespace {

class VisionFamily : public Family, public PretrainedFamily, public RefittingFamily, public SweepAdvisor, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    return {
        {.name = "vision",
         .label = TY_TEXT("Picture model"),
         .help = TY_TEXT("Starts from a pretrained model, and so learns from a few hundred photographs."),
         .dataset_kind = "images",
         .presets =
             {{"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the data."), {}},
              {"head", TY_TEXT("New head"), TY_TEXT("Fits only a new last layer, in one pass."), {"tuning=head"}},
              {"full", TY_TEXT("All layers"), TY_TEXT("Tunes the whole model. It is best on a GPU."), {"tuning=full"}}},
         .has_points = true}};
  }

  std::vector<MetricInfo> metrics() const override {
    std::vector<MetricInfo> all = task_metrics();
    all.push_back({"validation_*"});
    return all;
  }

  std::vector<ExportFormat> export_formats() const override { return vision_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&VisionSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override { resolve_vision(spec, inputs.data); }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    auto& settings = spec.settings.as<VisionSettings>();
    TY_UNLESS_SET(test_only, !has_validation_split(spec, data));
    return {};
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    // Pretrained models have learned from photographs, and smaller pictures are soon learned from scratch.
    constexpr int kShortestPhotoSide = 96;
    const SampleFacts facts = data.sizes<ImageSizes>().facts;
    const auto side = std::min(facts.shape.height, facts.shape.width);
    if (data.kind != ImageSizes::kKind || facts.targets == TargetKind::none || side == 1) return {};
    return offer_all(models(), Goal::sort_pictures,
                     side >= kShortestPhotoSide ? Suitability::best : Suitability::possible);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve_vision_split(spec, data);
    const auto& settings = spec.settings.as<VisionSettings>();
    const SampleFacts facts = data.sizes<ImageSizes>().facts;
    return {.split =
                SplitOutline{.unit = SplitOutline::Unit::pictures,
                             .samples = facts.train_rows,
                             .holdout = facts.validation_rows == 0 || settings.test_only() ? settings.holdout() : 0,
                             .has_own_split = facts.validation_rows > 0}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    const auto& settings = spec.settings.as<VisionSettings>();
    if (!fits_head_only(settings))
      return {axis_times(spec.settings, "learning_rate", {0.3, 3}), axis_times(spec.settings, "epochs", {2})};
    if (settings.penalty() > 0) return {axis_times(spec.settings, "penalty", {0.1, 10})};
    // A head chooses its own penalty. The share is fixed, or the two would be scored on different pictures.
    return {"tuning=head,full", axis_with(spec.settings, "holdout", {})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return vision_needs(spec, inputs.data.sizes<ImageSizes>().facts, placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    const Samples& samples = *std::get<std::shared_ptr<const Samples>>(data);
    return (fits_head_only(spec.settings.as<VisionSettings>()) ? make_head_trainer : make_full_trainer)(spec, samples,
                                                                                                        context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_vision_model(spec, state, context);
  }

  std::vector<std::string> refitted_tensors() const override { return {kWeightsTensor}; }
  double repeated_share(const RunSpec& spec) const override { return refit_share(spec); }

  hub::Modality modality() const override { return hub::Modality::pictures; }
  Settings embed_options() const override { return Settings({&proto::VisionEmbedOptions::default_instance()}); }

  std::string check_base(const RunSpec& spec, const Progress& progress) const override {
    VisionSettings settings = spec.settings.as<VisionSettings>();
    resolve_base(settings, progress);
    return settings.base();
  }

  std::unique_ptr<Embedder> open_base(const std::string& base, const ModelContext& context,
                                      const Progress& progress) const override {
    return open_untrained(base, context, progress);
  }
};

}  // namespace

const Family& family() {
  static const VisionFamily instance;
  return instance;
}

}  // namespace ty::network::vision
