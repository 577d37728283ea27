#include "engine/models/graph/family.h"

#include "engine/data/graphs/folder.h"
#include "engine/data/source_files.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/family/validation_share.h"
#include "engine/family/warm_start.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/graphvite.h"
#include "engine/models/graph/links.h"
#include "engine/models/graph/model.h"
#include "engine/models/graph/needs.h"
#include "engine/models/graph/settings.pb.h"
#include "engine/models/graph/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::graph {
namespace {

ModelInfo describe(std::string_view name, Text label, Text help, const std::vector<Preset>& own_presets = {}) {
  std::vector<Preset> presets = {
      {"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the graph's size and degrees."), {}},
      {"quick", TY_TEXT("Quick look"), TY_TEXT("Short vectors and a short run."), {"dim=32", "epochs=300"}},
      {"graphvite",
       TY_TEXT("As in GraphVite"),
       TY_TEXT("The rate, decay, window and length of GraphVite's recipes."),
       {"epochs=4000", "window=5", "learning_rate=0.025", "weight_decay=0.005", "holdout=0"}}};
  presets.insert(presets.end(), own_presets.begin(), own_presets.end());
  return {.name = std::string(name),
          .label = std::move(label),
          .help = std::move(help),
          .dataset_kind = "graph",
          .presets = std::move(presets),
          .has_points = true,
          .lists = {ListKind::links, ListKind::labels}};
}

/// Scores the run on the labels and the test edges that are kept with its data, unless it says otherwise.
void use_files_beside(const fs::path& source, proto::GraphSettings& settings) {
  if (settings.has_label() && settings.has_test_edges()) return;
  const data::ScoringFiles beside = data::scoring_files(source);
  if (!settings.has_label()) settings.set_label(beside.labels);
  if (!settings.has_test_edges() && settings.holdout() == 0) settings.set_test_edges(beside.edges);
}

/// Returns the labels in the source's folder or, for "towns.csv", a file such as "towns-labels.csv" beside it.
fs::path labels_for(const fs::path& source) {
  if (fs::path within = data::scoring_files(source).labels; !within.empty()) return within;
  return node_labels_beside(source);
}

class GraphFamily : public Family, public GraphViteReader, public RefittingFamily, public SweepAdvisor, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    return {
        describe(kDeepWalk, TY_TEXT("DeepWalk"),
                 TY_TEXT("Nodes that random walks visit together end up close. A good first choice.")),
        describe(kLine, TY_TEXT("LINE"),
                 TY_TEXT("Nodes with the same neighbours end up close. It suits dense graphs.")),
        describe(kNode2Vec, TY_TEXT("node2vec"),
                 TY_TEXT("DeepWalk with walks that can be steered to stay close or to roam."),
                 {{"local", TY_TEXT("Stay close"), TY_TEXT("Walks circle within a neighbourhood."), {"p=4", "q=2"}},
                  {"roaming", TY_TEXT("Roam"), TY_TEXT("Walks head away from where they were."), {"p=4", "q=0.25"}}})};
  }

  std::vector<MetricInfo> metrics() const override {
    return {common_metrics::micro_f1(),
            {"macro_f1", TY_TEXT("Macro-F1")},
            // With several shares of labelled nodes to train on, each score is also given under its percentage.
            {"micro_f1_at_*"},
            {"macro_f1_at_*"},
            {.key = "*precision_at_*", .format = MetricFormat::percentage},
            link_auc_metric(),
            common_metrics::on_validation(link_auc_metric())};
  }

  std::vector<ExportFormat> export_formats() const override { return embedding_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&proto::GraphSettings::default_instance(), &proto::StartSettings::default_instance(),
                     &proto::CommonSettings::default_instance()},
                    model);
  }

  Settings evaluation_options() const override { return Settings({&proto::GraphEvaluation::default_instance()}, ""); }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    WarmStart::check(spec);
    use_files_beside(spec.dataset.source, spec.settings.as<proto::GraphSettings>());
    if (inputs.data.format == "corpus") resolve_for_words(spec.settings.as<proto::GraphSettings>());
    resolve_settings(spec.model, inputs.data.sizes<GraphSizes>(), inputs.embedding(WarmStart::kRunInput).dim,
                     spec.settings.as<proto::GraphSettings>());
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    auto& settings = spec.settings.as<proto::GraphSettings>();
    proto::GraphSettings alone = settings;
    use_files_beside(spec.dataset.source, alone);
    // Labels are scored on splits of their own, and then rank the runs.
    if (settings.has_holdout() || alone.test_edges().empty() || !alone.label().empty()) return {};
    const int64_t edges = data.sizes<GraphSizes>().edges;
    settings.set_test_edges(alone.test_edges());
    settings.set_holdout(share_to_choose_on(edges, std::min(0.01, 10'000 / static_cast<double>(edges))));
    return {};
  }

  std::vector<GoalOffer> goals(const fs::path& source, const DatasetProfile& data) const override {
    if (data.kind != GraphSizes::kKind) return {};
    std::vector<std::string> assignments;
    if (const fs::path labels = labels_for(source); !labels.empty()) assignments.push_back("label=" + labels.string());
    return offer_all(models(), Goal::embed_nodes, Suitability::good, assignments);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto& settings = spec.settings.as<proto::GraphSettings>();
    return {.split = SplitOutline{.unit = SplitOutline::Unit::edges,
                                  .samples = data.sizes<GraphSizes>().edges,
                                  .holdout = settings.holdout(),
                                  .scored_file = settings.label().empty() ? settings.test_edges() : settings.label()}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    return {axis_times(spec.settings, "window", {0.5, 2}), spec.model == kNode2Vec
                                                               ? axis_times(spec.settings, "q", {0.5, 4})
                                                               : axis_times(spec.settings, "weight_decay", {0.3, 3})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    Needs needs = graph_needs(spec, inputs.data.sizes<GraphSizes>(), placement);
    // The earlier run's two tables, or one of them and the frozen rows.
    const int64_t old_bytes = 2 * inputs.embedding(WarmStart::kRunInput).bytes;
    needs.host_bytes += old_bytes;
    if (needs.streamed_host_bytes > 0) needs.streamed_host_bytes += old_bytes;
    plan_refit(spec, needs.snapshot_bytes, needs);
    return needs;
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_graph_trainer(spec, std::get<Graph>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_graph_model(spec, std::move(state), context);
  }

  std::vector<std::string> refitted_tensors() const override { return {kVertexTensor, kContextTensor}; }

  bool read_graphvite(GraphViteFile& file, RunSpec& spec) const override { return read_graphvite_keys(file, spec); }
};

}  // namespace

const Family& family() {
  static const GraphFamily instance;
  return instance;
}

}  // namespace ty::graph
