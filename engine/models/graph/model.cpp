#include "engine/models/graph/model.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <unordered_set>

#include "engine/core/memory.h"
#include "engine/data/graphs/folder.h"
#include "engine/family/own_samples.h"
#include "engine/family/point_lists.h"
#include "engine/family/points.h"
#include "engine/family/refit.h"
#include "engine/family/trained_samples.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/evaluation/classification.h"
#include "engine/models/graph/links.h"
#include "engine/models/graph/settings.pb.h"
#include "engine/models/graph/trainer.h"

namespace ty::graph {
namespace {

using EvaluationOptions = proto::GraphEvaluation;

/// Labels and edges both come as two columns, often of small numbers. Labels are either not node names at all, or far
/// fewer than the nodes that bear them.
EvaluationOptions::Task guess_task(const Names& names, const DataFile& file) {
  const NodeIndex index(names);
  // Which kind of node a plain name stands for is left open until the task is known.
  const std::vector<NodeLabel> rows = read_node_labels(file, index, 0).rows;
  std::unordered_set<std::string_view> firsts;
  std::unordered_set<std::string_view> seconds;
  for (const NodeLabel& row : rows) {
    firsts.insert(row.node);
    seconds.insert(row.label);
  }
  const auto known = std::ranges::count_if(seconds, [&](std::string_view name) { return index.has(name); });
  if (known == 0 || seconds.size() * 10 <= firsts.size()) return EvaluationOptions::LABELS;
  if (known * 2 >= std::ssize(seconds) && seconds.size() * 3 > firsts.size()) return EvaluationOptions::LINKS;
  throw InputError(
      {file.path},
      TY_TEXT("It is unclear whether the second column holds nodes or labels. Set task to links or to labels."));
}

class GraphModel : public Model,
                   public VectorSource,
                   public PointSource,
                   public HeldOutSource,
                   public ListSource,
                   public SampleSource {
 public:
  /// If `state` is refitted, `scored` is the model from before.
  GraphModel(const RunSpec& spec, State state, ModelContext context, std::unique_ptr<GraphModel> scored = nullptr)
      : scored_(std::move(scored)),
        state_(std::move(state)),
        context_(std::move(context)),
        settings_(spec.settings.as<proto::GraphSettings>()),
        seed_(spec.seed),
        training_options_(spec.dataset.options),
        devices_(spec.devices),
        source_(spec.dataset.source),
        labels_(context_.inputs.location("label")),
        embedding_{names_in(state_, kNodeNames), settings_.dim(), values<float>(kVertexTensor)},
        held_out_(scored_ ? std::span<const uint32_t>() : values<uint32_t>(kHeldOutTensor)),
        non_edges_(values<uint32_t>(kNonEdgesTensor)) {
    const Names& names = embedding_.names;
    const auto is_row = [&](uint32_t row) { return row < names.size(); };
    require_fit(names.size() > 0 && std::ssize(embedding_.values) == names.size() * embedding_.dim &&
                std::ranges::all_of(held_out_, is_row) && std::ranges::all_of(non_edges_, is_row));
  }

  Evaluation evaluate(const DataFile& data, const Settings& settings, const Progress& progress) const override {
    const auto& options = settings.as<EvaluationOptions>();
    if (data.path.empty()) {
      Evaluation own = (scored_ ? *scored_ : *this).evaluate_own(options, progress);
      if (options.proposals() > 0)
        add_precision(predictor(progress).precision_within(options.proposals(), progress), own);
      return own;
    }
    const bool guessed = !options.has_task() && !surely_holds_pairs(data, training_options_);
    const bool links = (guessed ? guess_task(embedding_.names, data) : options.task()) == EvaluationOptions::LINKS;
    const ScoredSplit split = same_file(data.path, source_) ? ScoredSplit::training : ScoredSplit::file;
    Evaluation result = links ? evaluate_edges(data, split, progress) : evaluate_labels(data, options, progress);
    if (options.proposals() > 0) {
      if (!links)
        throw InputError(TY_TEXT("Proposals are scored on a file of edges. Give one, or leave proposals out."));
      const Pairs edges = known_edges(embedding_.names, data, training_options_);
      add_precision(predictor(progress).precision_on(edges, options.proposals(),
                                                     device_for_model(devices_, result.notices), progress),
                    result);
    }
    if (guessed) {
      result.notices.emplace_back(links
                                      ? TY_TEXT("The file was read as edges. If it holds labels, set task to labels.")
                                      : TY_TEXT("The file was read as labels. If it holds edges, set task to links."));
    }
    return result;
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    std::vector<Text> notices;
    const auto if_possible = [&]() -> const LinkPredictor* {
      try {
        notices = predictor(progress).notices();
        return &predictor(progress);
      } catch (const InputError& failure) {
        notices.emplace_back(TY_TEXT("Without the graph, the prediction is only the cosine. {0}"), failure);
      } catch (const OutOfMemory& failure) {
        notices.emplace_back(TY_TEXT("Without the graph, the prediction is only the cosine. {0}"), failure);
      }
      return nullptr;
    };
    ExportResult result = predict_links(embedding_, if_possible, data, training_options_, to, options, progress);
    return result += {{}, notices};
  }

  std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const override {
    // An unknown name is refused before anything is learned.
    const std::vector<uint32_t> asked = asked_rows(embedding_.names, query);
    if (query.kind == ListKind::links) return predictor(progress).write_list(query, rows, progress);
    if (query.file.path.empty() && labels_.empty())
      throw InputError(TY_TEXT("This run has no labels to learn from. Give a file of nodes and their labels."));
    return write_labels(embedding_, query.file.path.empty() ? DataFile(labels_) : query.file, asked, rows, progress);
  }

  std::optional<Embedding> vectors(VectorRole role) const override {
    if (role == VectorRole::main) return embedding_;
    if (role != VectorRole::context) return std::nullopt;
    require_fit(values<float>(kContextTensor).size() == embedding_.values.size());
    return Embedding{embedding_.names, embedding_.dim, values<float>(kContextTensor)};
  }

  std::vector<std::string> held_out_links() const override {
    std::vector<std::string> keys;
    for (size_t at = 0; at < held_out_.size(); at += 2)
      keys.push_back(link_key(embedding_.names[held_out_[at]], {}, embedding_.names[held_out_[at + 1]]));
    return keys;
  }

  OwnSamples samples_to_check(const Progress& /*progress*/) const override {
    if (labels_.empty())
      throw InputError(TY_TEXT("This run has no labels to check. Train it with a file of nodes and their labels."));
    const NodeIndex index(embedding_.names);
    OwnSamples own;
    std::map<std::string, float> classes;
    // A node with several labels gets NaN.
    std::map<uint32_t, float> labels;
    for (const NodeLabel& given : read_node_labels(labels_, index).rows) {
      const std::optional<uint32_t> node = index.find(given.node);
      if (!node) continue;
      const auto [entry, is_new] = classes.emplace(given.label, classes.size());
      if (is_new) own.classes.push_back(given.label);
      if (float& label = labels.emplace(*node, entry->second).first->second; label != entry->second) label = NAN;
    }
    if (const size_t several = std::erase_if(labels, [](const auto& entry) { return std::isnan(entry.second); }))
      own.notices.emplace_back(TY_TEXT("Nodes with several labels are not checked: {0}."), several);
    for (const auto& [node, label] : labels) {
      own.add(embedding_.names[node], SampleSplit::training, label);
      own.vectors.insert(own.vectors.end(), embedding_.vector(node).begin(), embedding_.vector(node).end());
    }
    return own;
  }

  Points points(const Progress& progress) const override {
    Points points = points_of(embedding_, std::make_shared<State>(state_));
    label_if_possible(points, labels_);
    try {
      const Graph graph = std::get<Graph>(context_.own_data(progress));
      const std::span<const uint64_t> offsets = graph.both_ways.offsets;
      require_fit(graph.nodes() == points.names.size());
      for (int64_t node = 0; node < graph.nodes(); ++node)
        points.degrees.push_back(static_cast<float>(offsets[node + 1] - offsets[node]));
    } catch (const InputError& failure) {
      points.notices.emplace_back(TY_TEXT("The degrees are left out. {0}"), failure);
    }
    return points;
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    return export_vectors(*this, file, options, progress);
  }

 private:
  template <class T>
  std::span<const T> values(const char* name) const {
    return find_tensor(state_, name).values<T>();
  }

  /// Learns the pair score on the first call. Throws InputError if the run's data is gone.
  const LinkPredictor& predictor(const Progress& progress) const {
    const std::scoped_lock lock(predictor_mutex_);
    if (predictor_) return *predictor_;
    Graph graph = std::get<Graph>(context_.own_data(progress));
    require_fit(graph.nodes() == embedding_.names.size());
    const bool directed = settings_.directed() && graph.direction != Direction::undirected;
    const GraphModel& scored = scored_ ? *scored_ : *this;
    return predictor_.emplace(std::move(graph), directed, embedding_, scored.embedding_, scored.held_out_, seed_,
                              progress);
  }

  static void add_precision(const Precision& found, Evaluation& result) {
    if (!are_enough_to_score(found.count, result.notices)) return;
    const std::string key = "precision_at_" + std::to_string(found.count);
    result.metrics[key] = found.own;
    result.metrics[(found.is_baseline_popularity ? "popularity_" : "adamic_adar_") + key] = found.baseline;
    if (found.with_reverses) result.metrics["reverses_first_" + key] = *found.with_reverses;
  }

  Evaluation evaluate_edges(const DataFile& file, ScoredSplit split, const Progress& progress) const {
    std::vector<Text> notices;
    const std::optional<DatasetContents> own = data_to_compare(context_, notices, progress);
    const Graph* graph = own ? &std::get<Graph>(*own) : nullptr;
    require_fit(graph == nullptr || graph->nodes() == embedding_.names.size());
    return with_notices(
        notices,
        evaluate_links(embedding_, file,
                       {.graph = graph, .held_out = held_out_, .options = training_options_, .seed = seed_}, split));
  }

  Evaluation evaluate_own(const EvaluationOptions& options, const Progress& progress) const {
    Evaluation result;
    if (!labels_.empty() && !non_edges_.empty() && !fs::exists(labels_)) {
      result.notices.emplace_back(
          TY_TEXT("The run's labels are no longer at {0}, so only its held-out edges were scored."), labels_);
    } else if (!labels_.empty()) {
      try {
        result = evaluate_own_labels(options, progress);
      } catch (const InputError& failure) {
        // Labels that only lie beside the edges must not cost the run its other score.
        if (labels_ != data::scoring_files(source_).labels) throw;
        result.notices.emplace_back(TY_TEXT("The labels are left out. {0}"), failure);
      }
    }
    Evaluation links;
    if (const fs::path test_edges = context_.inputs.location("test_edges"); !test_edges.empty()) {
      links = evaluate_edges(test_edges, ScoredSplit::test, progress);
      if (!non_edges_.empty() && std::ssize(held_out_) / 2 >= kFewestScoredRows)
        links = with_validation(std::move(links), score_links(embedding_, held_out_, non_edges_, ScoredSplit::holdout));
    } else if (!non_edges_.empty()) {
      if (are_enough_to_score(std::ssize(held_out_) / 2, result.notices))
        links = score_links(embedding_, held_out_, non_edges_, ScoredSplit::holdout);
    } else if (labels_.empty()) {
      result.notices.emplace_back(TY_TEXT(
          "This run has no held-out edges to score. Evaluate it on a file of edges or labels, or train with holdout above 0."));
    }
    result.metrics.merge(links.metrics);
    result.notices.insert(result.notices.end(), links.notices.begin(), links.notices.end());
    if (!result.score) result.score = links.score;
    return result;
  }

  /// The plain scores are those of the last share. With several, each is also given under its percentage.
  Evaluation evaluate_own_labels(EvaluationOptions options, const Progress& progress) const {
    if (!options.has_repeats()) options.set_repeats(settings_.label_repeats());
    const std::vector<double> shares =
        options.has_train_fraction() ? std::vector{options.train_fraction()} : label_shares(settings_);
    Evaluation result;
    Metrics each;
    for (const double share : shares) {
      options.set_train_fraction(share);
      result = evaluate_labels(labels_, options, progress);
      for (const auto& [name, value] : result.metrics)
        each[Text(Pattern{"{0}_at_{1}"}, name, std::round(share * 1000) / 10).str()] = value;
    }
    if (shares.size() > 1) result.metrics.merge(each);
    return result;
  }

  Evaluation evaluate_labels(const DataFile& file, const EvaluationOptions& options, const Progress& progress) const {
    // The splits do not depend on the run's seed, so that runs can be compared.
    const Classification scores =
        classify_nodes(embedding_, file, options.train_fraction(), options.repeats(), 0, progress);
    Evaluation result{{{"micro_f1", scores.micro_f1}, {"macro_f1", scores.macro_f1}}, scores.notices};
    result.score = make_score(ScoredSplit::validation, scores.estimate.units, common_metrics::micro_f1(),
                              Baseline::commonest_class, scores.estimate);
    if (scores.unknown_nodes > 0) {
      result.notices.emplace_back(TY_TEXT("{0} labelled nodes are not in the graph, and are left out."),
                                  scores.unknown_nodes);
    }
    return result;
  }

  std::unique_ptr<GraphModel> scored_;
  State state_;
  ModelContext context_;
  proto::GraphSettings settings_;
  uint64_t seed_;
  Settings training_options_;
  std::string devices_;
  fs::path source_;
  fs::path labels_;
  Embedding embedding_;
  std::span<const uint32_t> held_out_;
  std::span<const uint32_t> non_edges_;
  mutable std::mutex predictor_mutex_;
  mutable std::optional<LinkPredictor> predictor_;
};

}  // namespace

std::unique_ptr<Model> open_graph_model(const RunSpec& spec, State state, const ModelContext& context) {
  std::optional<State> refitted = refitted_state(state);
  auto scored = std::make_unique<GraphModel>(spec, std::move(state), context);
  return refitted ? std::make_unique<GraphModel>(spec, std::move(*refitted), context, std::move(scored))
                  : std::move(scored);
}

}  // namespace ty::graph
