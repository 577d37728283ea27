#include "engine/models/gnn/family.h"

#include "engine/data/graphs/node_table.h"
#include "engine/family/guide.h"
#include "engine/models/gnn/columns.h"
#include "engine/models/gnn/defaults.h"
#include "engine/models/gnn/model.h"
#include "engine/models/gnn/needs.h"
#include "engine/models/gnn/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::gnn {
namespace {

class GnnFamily : public Family, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    const auto model = [](const char* name, const char* label, Pattern help) {
      return ModelInfo{
          .name = name,
          .label = Text::verbatim(label),
          .help = help,
          .dataset_kind = "graph",
          .presets = {{"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the data."), {}},
                      {"quick",
                       TY_TEXT("Quick look"),
                       TY_TEXT("Two narrow layers, which stop soon after their best validation."),
                       {"layers=2", "dim=32", "patience=10"}},
                      {"ogb",
                       TY_TEXT("Large benchmark"),
                       TY_TEXT("Three layers of 256 with batch norm, as is usual on the Open Graph Benchmark."),
                       {"layers=3", "dim=256", "normalization=batch", "dropout=0.5", "weight_decay=0"}}},
          .has_points = true,
          .lists = {ListKind::labels}};
    };
    return {
        model("gcn", "GCN", TY_TEXT("Predicts a node's label from its features, mixed with those of its neighbours.")),
        model("graphsage", "GraphSAGE",
              TY_TEXT("Predicts a node's label from its own features and, apart from them, those of its neighbours."))};
  }

  std::vector<MetricInfo> metrics() const override {
    std::vector<MetricInfo> all = {common_metrics::validation_loss(), common_metrics::mae(), common_metrics::r2()};
    for (const MetricInfo& primary : {common_metrics::accuracy(), common_metrics::rmse()})
      all.insert(all.end(), {primary, common_metrics::on_validation(primary)});
    return all;
  }

  std::vector<ExportFormat> export_formats() const override { return embedding_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&GnnSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override { resolve_settings(spec, inputs.data); }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (data.kind != data::NodeTableSizes::kKind || data.columns.empty()) return {};
    return offer_all(models(), Goal::label_nodes, Suitability::best);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto& settings = spec.settings.as<GnnSettings>();
    const auto table = data.sizes<data::NodeTableSizes>();
    FeatureColumns features = feature_columns(settings, data.columns, table.rows);
    features.plain.insert(features.plain.end(), features.texts.begin(), features.texts.end());
    const ColumnProfile& label = *std::ranges::find(data.columns, settings.label(), &ColumnProfile::name);
    const bool is_marked = table.marked_test + table.marked_validation > 0;
    return {.targets = {label.name},
            .features = column_names(data, features.plain),
            .split = SplitOutline{.unit = SplitOutline::Unit::nodes,
                                  .samples = table.rows - label.missing,
                                  .holdout = is_marked ? 0 : settings.holdout(),
                                  .has_own_split = is_marked}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    const auto& settings = spec.settings.as<GnnSettings>();
    return {axis_with(spec.settings, "layers", {settings.layers() == 2 ? 3.0 : settings.layers() - 1.0}),
            axis_with(spec.settings, "dropout", {settings.dropout() > 0.5 ? 0.4 : 0.6}),
            settings.weight_decay() > 0 ? axis_times(spec.settings, "weight_decay", {0.2, 3})
                                        : axis_times(spec.settings, "learning_rate", {0.3})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return gnn_needs(spec, inputs.data, placement.device);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_gnn_trainer(spec, std::get<Graph>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_gnn_model(spec, std::move(state), context);
  }
};

}  // namespace

const Family& family() {
  static const GnnFamily instance;
  return instance;
}

}  // namespace ty::gnn
