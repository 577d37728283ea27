#include "engine/models/trees/family.h"

#include "engine/data/sizes.h"
#include "engine/family/capabilities.h"
#include "engine/family/guide.h"
#include "engine/family/text_features.h"
#include "engine/models/trees/defaults.h"
#include "engine/models/trees/model.h"
#include "engine/models/trees/needs.h"
#include "engine/models/trees/scoring.h"
#include "engine/models/trees/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::trees {
namespace {

class TreesFamily : public Family, public SweepAdvisor, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    return {
        {.name = "trees",
         .label = TY_TEXT("Boosted trees"),
         .help = TY_TEXT("XGBoost. The usual first choice for a table, of any size."),
         .dataset_kind = "table",
         .presets = {{"default",
                      TY_TEXT("Recommended"),
                      TY_TEXT("Settings that follow from the table, with early stopping."),
                      {}},
                     {"xgboost",
                      TY_TEXT("As in XGBoost"),
                      TY_TEXT("XGBoost's own defaults."),
                      {"epochs=100", "learning_rate=0.3", "patience=0", "tolerance=0", "subsample=1",
                       "colsample_bytree=1", "time_parts=false", "refit=false"}},
                     {"quick", TY_TEXT("Quick look"), TY_TEXT("Twenty shallow trees."), {"epochs=20", "max_depth=4"}},
                     {"careful",
                      TY_TEXT("Careful"),
                      TY_TEXT("Small steps, until the validation loss stops falling."),
                      {"epochs=3000", "learning_rate=0.05", "patience=50", "subsample=0.8", "colsample_bytree=0.8"}}},
         .has_shap = true}};
  }

  std::vector<MetricInfo> metrics() const override {
    return {common_metrics::validation_loss(),
            common_metrics::accuracy(),
            common_metrics::rmse(),
            common_metrics::mae(),
            common_metrics::r2(),
            common_metrics::auc(),
            ndcg_metric(),
            quantile_metric(),
            common_metrics::on_validation(quantile_metric()),
            common_metrics::on_validation(common_metrics::accuracy()),
            common_metrics::on_validation(common_metrics::rmse()),
            common_metrics::on_validation(common_metrics::auc()),
            common_metrics::on_validation(ndcg_metric()),
            {.key = "best_round", .label = TY_TEXT("Best round"), .format = MetricFormat::integer},
            {"cv_loss", TY_TEXT("Loss across folds"), MetricGoal::minimize},
            {"cv_loss_spread", TY_TEXT("Spread across folds"), MetricGoal::minimize},
            {.key = "cv_accuracy", .label = TY_TEXT("Accuracy across folds"), .format = MetricFormat::percentage}};
  }

  std::vector<ExportFormat> export_formats() const override {
    return {{".json", TY_TEXT("XGBoost model, as text")}, {".ubj", TY_TEXT("XGBoost model, binary")}};
  }

  Settings settings(std::string_view model) const override {
    return Settings({&TreeSettings::default_instance(), &proto::TextFeatureSettings::default_instance(),
                     &proto::CommonSettings::default_instance()},
                    model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    resolve_task(inputs.data, spec.settings.as<TreeSettings>());
    resolve_training(inputs.data, spec.settings.as<TreeSettings>());
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    auto& settings = spec.settings.as<TreeSettings>();
    // Otherwise the winner's refit would draw from the run's random numbers, and a clone would not repeat it.
    if (!settings.has_deterministic()) settings.set_deterministic(true);
    return add_folds_if_small(data, settings) ? "cv_loss" : "";
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (data.kind != TableSizes::kKind) return {};
    return offer_all(models(), Goal::predict_column, Suitability::good);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto& settings = spec.settings.as<TreeSettings>();
    Task task = task_of(settings, data);
    std::erase_if(task.inputs, [&](size_t input) { return std::ranges::count(task.blank, input) > 0; });
    const ColumnProfile& label = data.columns[task.label];
    const auto sizes = data.sizes<TableSizes>();
    return {
        .targets = {label.name},
        .features = column_names(data, task.inputs),
        .split = SplitOutline{.samples = sizes.rows - label.missing,
                              .holdout = settings.holdout(),
                              .has_own_split = label.scored_rows > 0 && (takes_own_split(settings) || sizes.test_rows),
                              .scored_file = settings.validation(),
                              .folds = settings.folds(),
                              .group = task.group ? settings.group() : settings.split_by_group(),
                              .time = settings.split_by_time()}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    // Early stopping settles the rate and the rounds, which leaves how much one tree may learn.
    const auto& settings = spec.settings.as<TreeSettings>();
    return {axis_times(spec.settings, "max_depth", {0.5, 1.5}),
            axis_with(spec.settings, "min_child_weight", {settings.min_child_weight() < 3 ? 5.0 : 1.0}),
            axis_with(spec.settings, "colsample_bytree", {settings.colsample_bytree() > 0.6 ? 0.5 : 0.8})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return tree_needs(spec, inputs, placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_tree_trainer(spec, *std::get<std::shared_ptr<const Table>>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return std::make_unique<TreeModel>(spec, std::move(state), context);
  }
};

}  // namespace

const Family& family() {
  static const TreesFamily instance;
  return instance;
}

}  // namespace ty::trees
