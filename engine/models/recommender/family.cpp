#include "engine/models/recommender/family.h"

#include "engine/data/sizes.h"
#include "engine/data/table.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/models/recommender/recipe.h"
#include "engine/models/recommender/scoring.h"
#include "engine/models/recommender/settings.pb.h"
#include "engine/models/recommender/stored.h"
#include "engine/schema/common.pb.h"

namespace ty::recommender {
namespace {

/// Whether data of another kind looks like rows of a user and an item.
bool may_be_interactions(const DatasetProfile& data) {
  constexpr int64_t kFewestNames = 20, kMostColumns = 5;
  // No edge leaves an item.
  if (const auto graph = data.sizes<GraphSizes>(); data.kind == GraphSizes::kKind)
    return data.columns.empty() && !graph.directed && 20 * graph.dead_ends >= graph.nodes;
  const auto names_often = [rows = data.sizes<TableSizes>().rows](const ColumnProfile& column) {
    return (is_coded(column) || column.whole_numbers) && column.distinct >= kFewestNames && 2 * column.distinct <= rows;
  };
  return data.kind == TableSizes::kKind && std::ssize(data.columns) <= kMostColumns &&
         std::ranges::count_if(data.columns, names_often) >= 2;
}

class RecommenderFamily : public Family, public RefittingFamily, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    // The services import the source of a graph or a table again, as interactions.
    return {{.name = "recommender",
             .label = TY_TEXT("Recommender"),
             .help = TY_TEXT("Learns from rows of a user and an item which other items each user would like."),
             .dataset_kind = std::string(InteractionSizes::kKind),
             .presets =
                 {{"default", TY_TEXT("Recommended"), TY_TEXT("Chooses the model and its strength on validation."), {}},
                  {"quick",
                   TY_TEXT("Quick look"),
                   TY_TEXT("Short vectors and a short run."),
                   {"method=als", "dim=32", "regularization=0.4", "unobserved_weight=0.1"}},
                  {"thorough",
                   TY_TEXT("Thorough"),
                   TY_TEXT("Long vectors, more epochs, and both methods whatever the size."),
                   {"method=best", "dim=256", "epochs=12"}}},
             .other_kinds = {"graph", "table"},
             .has_points = true,
             .lists = {ListKind::recommendations}}};
  }

  std::vector<MetricInfo> metrics() const override {
    return {ndcg_at_20_metric(), common_metrics::on_validation(ndcg_at_20_metric()), recall_at_20_metric(),
            ndcg_at_10_metric()};
  }

  std::vector<ExportFormat> export_formats() const override { return embedding_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&proto::RecommenderSettings::default_instance(), &proto::CommonSettings::default_instance()},
                    model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    if (inputs.data.kind != InteractionSizes::kKind)
      throw InputError(TY_TEXT("A recommender trains on interactions. Import the source again as that kind."));
    resolve_settings(spec, inputs.data.sizes<InteractionSizes>());
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (data.kind == InteractionSizes::kKind) return offer_all(models(), Goal::recommend, Suitability::best);
    if (!may_be_interactions(data)) return {};
    return offer_all(models(), Goal::recommend, Suitability::possible);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto& settings = spec.settings.as<proto::RecommenderSettings>();
    return {.split = SplitOutline{.unit = SplitOutline::Unit::items_of_each_user,
                                  .samples = data.sizes<InteractionSizes>().interactions,
                                  .holdout = settings.holdout(),
                                  .scored_file = settings.test_file()}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    // A run chooses its method and its strength by itself. The dimensions stay a multiple of 8.
    const double dim = spec.settings.as<proto::RecommenderSettings>().dim();
    return {axis_with(spec.settings, "dim", {8 * std::ceil(dim / 16), 2 * dim}),
            axis_times(spec.settings, "epochs", {2})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return recommender_needs(spec, inputs.data.sizes<InteractionSizes>(), placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_recommender_trainer(spec, *std::get<std::shared_ptr<const Interactions>>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_recommender_model(spec, std::move(state), context);
  }

  std::vector<std::string> refitted_tensors() const override { return {kVectorTensor, kTrainedTensor}; }
  double repeated_share(const RunSpec& /*spec*/) const override { return kRefitShare; }
};

}  // namespace

const Family& family() {
  static const RecommenderFamily instance;
  return instance;
}

}  // namespace ty::recommender
