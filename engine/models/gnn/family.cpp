#include "engine/models/gnn/family.h"

#include "engine/models/gnn/defaults.h"
#include "engine/models/gnn/model.h"
#include "engine/models/gnn/needs.h"
#include "engine/models/gnn/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::gnn {
namespace {

class GnnFamily : public Family {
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
