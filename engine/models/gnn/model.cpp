#include "engine/models/gnn/model.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "engine/data/columns/row_names.h"
#include "engine/data/dispatch.h"
#include "engine/data/graphs/node_table.h"
#include "engine/family/lists.h"
#include "engine/family/own_samples.h"
#include "engine/family/points.h"
#include "engine/models/gnn/inference.h"
#include "engine/models/gnn/scoring.h"

namespace ty::gnn {
namespace {

/// The run's graph, with whatever a file adds to it. Its parts refer to each other, so it stays in its place.
struct Subject {
  Subject(const GnnSettings& settings, const State& state, const Graph& own)
      : graph(own, settings.directed()), features(settings, state, graph) {}
  Subject(const Subject&) = delete;

  NodeGraph graph;
  Features features;
  /// The table that is asked about.
  NodeRows asked;
};

class GnnModel : public Model, public VectorSource, public PointSource, public ListSource, public SampleSource {
 public:
  GnnModel(RunSpec spec, State state, ModelContext context)
      : spec_(std::move(spec)), state_(std::move(state)), context_(std::move(context)) {}

  Evaluation evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const override {
    std::vector<Text> notices;
    const std::unique_ptr<Subject> subject = load(data, notices, progress);
    const Labelling own(settings_, spec_.seed, subject->graph);
    Evaluation found = data.path.empty() ? evaluate_own(*subject, own, notices, progress)
                                         : evaluate_file(*subject, own, data.path, notices, progress);
    return with_notices(notices, std::move(found));
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    std::vector<Text> notices;
    const std::unique_ptr<Subject> subject = load(data, notices, progress);
    const std::vector<float> outputs = run(*subject, Inference::Result::outputs, own_device(notices), progress);
    const std::unique_ptr<nn::Task> task = task_of(target_);
    const NodeRows& asked = subject->asked;
    const RowNames name_of(asked.table, asked.name_column);
    RowWriter csv(to, options);
    csv.text(name_of.heading());
    for (const std::string& heading : task->columns(target_.outputs())) csv.text(heading);
    csv.end_row();
    for (uint32_t row = 0; row < asked.nodes.size(); ++row) {
      csv.text(name_of(row));
      task->write_prediction(csv, outputs_of(outputs, asked.nodes[row]));
      csv.end_row();
    }
    return csv.finish() += {{}, notices};
  }

  std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const override {
    std::vector<Text> notices;
    const std::unique_ptr<Subject> subject = load(query.file, notices, progress);
    const Names names = subject->graph.names();
    RowList nodes = query.file.path.empty() ? RowList() : subject->asked.nodes;
    for (const std::string& name : query.names) nodes.push_back(require_name(names, name));
    if (nodes.empty()) {
      nodes.resize(names.size());
      std::iota(nodes.begin(), nodes.end(), 0);
    }
    const std::vector<float> outputs = run(*subject, Inference::Result::outputs, query.device, progress);
    const std::unique_ptr<nn::Task> task = task_of(target_);
    target_.classes.empty() ? rows.header({"name", "prediction"}) : rows.header({"name", "prediction", "confidence"});
    for (const uint32_t node : nodes) {
      const std::vector<float> predicted = task->predict(outputs_of(outputs, node));
      const auto best = std::ranges::max_element(predicted);
      rows.text(names[node]);
      if (!target_.classes.empty()) rows.text(target_.classes[best - predicted.begin()]);
      rows.number(*best);
      rows.end_row();
    }
    return notices;
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    const Points all = points(progress);
    // As with other graphs, only the projector's format has the labels too.
    const bool with_labels = lower_case(file.extension().string()) == ".tsv";
    return export_embedding(with_labels ? Embedding(all) : Embedding{all.names, all.dim, all.values}, file, options,
                            progress) += {{}, all.notices};
  }

  std::optional<Embedding> vectors(VectorRole role) const override {
    if (role != VectorRole::main) return std::nullopt;
    const Points all = points({});
    return Embedding{all.names, all.dim, all.values};
  }

  /// A snapshot holds only weights, so the vectors are computed when they are first asked for.
  Points points(const Progress& progress) const override {
    struct Arrays {
      OwnedNames names;
      OwnedNames classes;
      std::vector<float> values;
      std::vector<uint32_t> labels;
    };
    const std::scoped_lock lock(points_mutex_);
    if (points_) return *points_;
    std::vector<Text> notices;
    const std::unique_ptr<Subject> subject = load({}, notices, progress);
    const NodeGraph& graph = subject->graph;
    const Labelling own(settings_, spec_.seed, graph);
    const auto arrays = std::make_shared<Arrays>();
    arrays->values = run(*subject, Inference::Result::vectors, own_device(notices), progress);
    for (const std::string& name : own.all_classes) arrays->classes.add(name);
    std::vector<float> degrees(graph.nodes());
    for (int64_t node = 0; node < graph.nodes(); ++node) {
      arrays->names.add(graph.names()[node]);
      degrees[node] = static_cast<float>(graph.degree(node));
      if (!own.all_classes.empty())
        arrays->labels.push_back(std::isnan(own.labels[node]) ? kNoLabel : static_cast<uint32_t>(own.labels[node]));
    }
    points_ = points_of({arrays->names.view(), settings_.dim(), arrays->values, arrays->labels, arrays->classes.view()},
                        arrays);
    points_->degrees = std::move(degrees);
    points_->notices = std::move(notices);
    return *points_;
  }

  OwnSamples samples_to_check(const Progress& progress) const override { return list_nodes(true, progress); }
  std::optional<OwnSamples> samples_to_map(const Progress& progress) const override {
    return list_nodes(false, progress);
  }

 private:
  OwnSamples list_nodes(bool only_labelled, const Progress& progress) const {
    const Points all = points(progress);
    OwnSamples own{.notices = all.notices};
    std::vector<Text> repeated;
    const std::unique_ptr<Subject> subject = load({}, repeated, progress);
    const Labelling labelling(settings_, spec_.seed, subject->graph);
    own.classes = labelling.all_classes;
    const std::vector<float> outputs = run(*subject, Inference::Result::outputs, own_device(repeated), progress);
    std::vector<SampleSplit> splits(all.names.size(), SampleSplit::test);
    for (const uint32_t node : labelling.train) splits[node] = SampleSplit::training;
    for (const uint32_t node : labelling.validation) splits[node] = SampleSplit::validation;
    const std::unique_ptr<nn::Task> task = task_of(target_);
    for (uint32_t node = 0; node < splits.size(); ++node) {
      if (only_labelled && std::isnan(labelling.labels[node])) continue;
      own.add(all.names[node], splits[node], labelling.labels[node]);
      own.set_guess(own.size() - 1, task->predict(outputs_of(outputs, node)));
      own.vectors.insert(own.vectors.end(), all.vector(node).begin(), all.vector(node).end());
      own.degrees.push_back(all.degrees[node]);
    }
    return own;
  }

  Device own_device(std::vector<Text>& notices) const { return device_for_model(spec_.devices, notices); }

  std::span<const float> outputs_of(std::span<const float> outputs, uint32_t node) const {
    return outputs.subspan(node * target_.outputs(), target_.outputs());
  }

  /// The file is a table of nodes or, with the option `nodes`, further edges. It may be absent.
  std::unique_ptr<Subject> load(const DataFile& data, std::vector<Text>& notices, const Progress& progress) const {
    auto subject = std::make_unique<Subject>(settings_, state_, std::get<Graph>(context_.own_data(progress)));
    if (data.path.empty()) return subject;
    NodeGraph& graph = subject->graph;
    const int64_t nodes_before = graph.nodes(), unknown_before = subject->features.unknown_nodes();
    DataFile table = data;
    int64_t new_entries = 0;
    const std::optional<std::string> nodes = given_option(data.options, "nodes");
    if (nodes) {
      table = {*nodes, data::node_table_options(data.options)};
      DataFile edges = data;
      edges.options.unset("nodes");
      new_entries = graph.add_edges(std::get<Graph>(context_.read(edges, "graph", notices, progress)));
    }
    const DatasetContents rows = context_.read(table, "table", notices, progress);
    subject->asked = graph.add_nodes(*std::get<std::shared_ptr<const Table>>(rows), table.path);
    // A table of names alone asks about nodes whose features the run has.
    if (subject->features.can_use(subject->asked.table)) subject->features.bind(subject->asked, notices);

    if (nodes) {
      notices.emplace_back(TY_TEXT("The run's graph has grown by {0} nodes and {1} edges."),
                           graph.nodes() - nodes_before, graph.is_directed() ? new_entries : (new_entries + 1) / 2);
    } else if (graph.nodes() > nodes_before) {
      notices.emplace_back(
          TY_TEXT(
              "The run's graph lacks {0} of these nodes, so they have no neighbours. To add edges, give those as the data, and this table with the option nodes."),
          graph.nodes() - nodes_before);
    }
    if (const int64_t unknown = subject->features.unknown_nodes(); unknown > unknown_before)
      notices.push_back(without_features(unknown));
    return subject;
  }

  std::vector<float> run(const Subject& subject, Inference::Result result, const Device& device,
                         const Progress& progress) const {
    progress.report(TY_TEXT("Running the net"), 0);
    const Architecture architecture =
        stored_architecture(spec_, state_, subject.features.width(), std::ssize(target_.classes));
    const auto is_best = [](const Tensor& tensor) { return tensor.name.starts_with(kBestPrefix); };
    const char* prefix = settings_.keep_best() && std::ranges::any_of(state_, is_best) ? kBestPrefix : "";
    return run_network({subject.graph, subject.features, architecture}, architecture, state_, prefix,
                       {.result = result}, device, compute_type(settings_, device));
  }

  Evaluation evaluate_own(const Subject& subject, const Labelling& own, std::vector<Text>& notices,
                          const Progress& progress) const {
    if (own.test.empty() && own.validation.empty()) {
      notices.emplace_back(
          TY_TEXT("No labelled node was held out, so the run has no score. Evaluate it on a table with more labels."));
      return {};
    }
    const std::vector<float> outputs = run(subject, Inference::Result::outputs, own_device(notices), progress);
    const Answers answers{target_, subject.graph.names(), outputs, own.labels, own.all_classes};
    if (own.validation.empty()) return answers.score(own.test, own.test_split);
    Evaluation validated = answers.score(own.validation, own.validation_split);
    return own.test.empty() ? validated : with_validation(answers.score(own.test, own.test_split), validated);
  }

  Evaluation evaluate_file(const Subject& subject, const Labelling& own, const fs::path& file,
                           std::vector<Text>& notices, const Progress& progress) const {
    const NodeRows& asked = subject.asked;
    const TableColumn* column = find_column(asked.table, settings_.label());
    if (column == nullptr || column->profile.distinct == 0) {
      throw InputError({file}, TY_TEXT("This table has no labels in a column \"{0}\". Add them, or use predict."),
                       settings_.label());
    }
    std::vector<std::string> all_classes;
    const std::vector<float> of_rows = target_.labels_in(*column, all_classes);
    std::vector<float> labels(subject.graph.nodes(), NAN);
    RowList labelled, unseen;
    for (size_t row = 0; row < of_rows.size(); ++row) {
      if (std::isnan(of_rows[row])) continue;
      const uint32_t node = labelled.emplace_back(asked.nodes[row]);
      labels[node] = of_rows[row];
      // The validation nodes have chosen the weights, so they would flatter the score too.
      if (!std::ranges::binary_search(own.train, node) && !std::ranges::binary_search(own.validation, node))
        unseen.push_back(node);
    }
    if (!unseen.empty() && unseen.size() < labelled.size()) {
      notices.emplace_back(TY_TEXT("Nodes that the run trained or validated on are left out: {0} of {1}."),
                           labelled.size() - unseen.size(), labelled.size());
    }
    const std::vector<float> outputs = run(subject, Inference::Result::outputs, own_device(notices), progress);
    const Answers answers{target_, subject.graph.names(), outputs, labels, all_classes};
    return unseen.empty() ? answers.score(labelled, ScoredSplit::training) : answers.score(unseen, ScoredSplit::file);
  }

  RunSpec spec_;
  const GnnSettings& settings_ = spec_.settings.as<GnnSettings>();
  State state_;
  ModelContext context_;
  Target target_ = Target::from_state(state_);
  mutable std::mutex points_mutex_;
  mutable std::optional<Points> points_;
};

}  // namespace

std::unique_ptr<Model> open_gnn_model(const RunSpec& spec, State state, const ModelContext& context) {
  return std::make_unique<GnnModel>(spec, std::move(state), context);
}

}  // namespace ty::gnn
