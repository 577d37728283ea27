#include "engine/models/graph/evaluation/classification.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>
#include <numeric>
#include <unordered_map>

#include "engine/core/parallel.h"
#include "engine/core/shuffle.h"
#include "engine/data/node_files.h"
#include "engine/models/graph/evaluation/logistic.h"

namespace ty::graph {
namespace {

constexpr double kInversePenalty = 5;
constexpr int64_t kMostLabels = 10000;
constexpr uint32_t kSplitPurpose = 0x53504C54;

struct LabelledNode {
  std::optional<uint32_t> row;
  std::vector<int64_t> labels;
  /// Over all splits: how many labels were guessed for it, and how many of those the model and the baseline got right.
  int64_t guesses = 0, hits = 0, baseline_hits = 0;

  bool has(int64_t label) const { return std::ranges::find(labels, label) != labels.end(); }
};

using Nodes = std::span<LabelledNode>;

struct Labelling {
  std::vector<LabelledNode> nodes;
  int64_t labels = 0;
  std::vector<std::string> label_names;
  int64_t unknown_nodes = 0;
  std::vector<Text> notices;
};

Labelling read_labelling(const DataFile& data, const Names& names) {
  const NodeIndex known(names);
  const fs::path& file = data.path;
  const auto [pairs, notices] = read_node_labels(data, known);
  if (pairs.empty())
    throw InputError({file}, TY_TEXT("This file holds no labels. Each line needs a node, then its labels."));
  Labelling result{.notices = notices};
  std::unordered_map<std::string_view, size_t> node_numbers;
  std::unordered_map<std::string_view, int64_t> label_numbers;
  for (const NodeLabel& pair : pairs) {
    const auto [entry, is_new] = node_numbers.try_emplace(pair.node, result.nodes.size());
    if (is_new) result.nodes.push_back({known.find(pair.node)});
    LabelledNode& node = result.nodes[entry->second];
    const int64_t label = label_numbers.try_emplace(pair.label, std::ssize(label_numbers)).first->second;
    if (label == std::ssize(result.label_names)) result.label_names.push_back(pair.label);
    if (!node.has(label)) node.labels.push_back(label);
    if (label >= kMostLabels) {
      throw InputError(
          {file},
          TY_TEXT(
              "This file has more than {0} different labels, which is the limit. Check that it is a label file, with the node first."),
          kMostLabels);
    }
  }
  result.labels = std::ssize(label_numbers);
  result.unknown_nodes = std::ranges::count_if(result.nodes, [](const LabelledNode& node) { return !node.row; });
  if (result.unknown_nodes == std::ssize(result.nodes)) {
    throw InputError(
        {file},
        TY_TEXT(
            "None of these nodes is in the graph; the first is \"{0}\". Use the graph's own node names in the first column."),
        pairs.front().node);
  }
  std::erase_if(result.nodes, [](const LabelledNode& node) { return !node.row; });
  if (result.labels < 2) {
    throw InputError({file},
                     TY_TEXT("Every node has the label \"{0}\". Classification needs at least two different labels."),
                     pairs.front().label);
  }
  return result;
}

Features features_of(const Embedding& embedding, Nodes nodes) {
  Features features(std::ssize(nodes), embedding.dim);
  for (int64_t at = 0; at < features.rows(); ++at)
    features.set(at, embedding.values.subspan(*nodes[at].row * embedding.dim, embedding.dim));
  return features;
}

/// A label that all the training nodes have, or none, has no weights: it always comes first, or last.
struct LabelClassifier {
  std::vector<float> weights;
  float constant = 0;

  float score(const Features& features, int64_t row) const {
    return weights.empty() ? constant : features.dot(row, weights);
  }
};

LabelClassifier fit_label(const Features& features, Nodes nodes, int64_t label, const Progress& progress) {
  constexpr float kCertain = std::numeric_limits<float>::infinity();
  std::vector<bool> positive;
  for (const LabelledNode& node : nodes) positive.push_back(node.has(label));
  const int64_t count = std::count(positive.begin(), positive.end(), true);
  if (count == 0 || count == features.rows()) return {.constant = count == 0 ? -kCertain : kCertain};
  return {fit_logistic(features, positive, kInversePenalty, progress)};
}

struct LabelTally {
  int64_t hits = 0;
  int64_t guessed_or_true = 0;

  double f1() const { return hits == 0 ? 0 : 2 * static_cast<double>(hits) / static_cast<double>(guessed_or_true); }
  LabelTally operator+(const LabelTally& other) const {
    return {hits + other.hits, guessed_or_true + other.guessed_or_true};
  }
};

std::vector<LabelTally> tally_guesses(const Features& features, Nodes nodes,
                                      const std::vector<LabelClassifier>& classifiers) {
  std::vector<LabelTally> tallies(classifiers.size());
  std::vector<std::pair<float, int64_t>> ranking(classifiers.size());
  for (int64_t row = 0; row < features.rows(); ++row) {
    for (int64_t label = 0; label < std::ssize(ranking); ++label)
      ranking[label] = {-classifiers[label].score(features, row), label};
    LabelledNode& node = nodes[row];
    std::ranges::partial_sort(ranking, ranking.begin() + std::ssize(node.labels));
    for (size_t place = 0; place < node.labels.size(); ++place) {
      const int64_t guess = ranking[place].second;
      tallies[guess].hits += node.has(guess) ? 1 : 0;
      node.hits += node.has(guess) ? 1 : 0;
      ++tallies[guess].guessed_or_true;
      ++tallies[node.labels[place]].guessed_or_true;
    }
  }
  return tallies;
}

void guess_commonest(Nodes train, Nodes test, int64_t labels) {
  std::vector<int64_t> counts(labels), order(labels);
  for (const LabelledNode& node : train) {
    for (const int64_t label : node.labels) ++counts[label];
  }
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int64_t label) { return counts[label]; });
  for (LabelledNode& node : test) {
    node.guesses += std::ssize(node.labels);
    node.baseline_hits += std::ranges::count_if(std::span(order).first(node.labels.size()),
                                                [&](int64_t label) { return node.has(label); });
  }
}

Estimate estimate_of(Nodes nodes) {
  PairedMeans means;
  for (const LabelledNode& node : nodes) {
    const auto guesses = static_cast<double>(node.guesses);
    if (guesses > 0)
      means.add(*node.row, static_cast<double>(node.hits) / guesses, static_cast<double>(node.baseline_hits) / guesses,
                guesses);
  }
  return means.as_share();
}

/// `report` takes the share of the labels that are fitted.
std::vector<LabelClassifier> fit_labels(const Embedding& embedding, Nodes train, int64_t labels,
                                        const Progress& progress, const std::function<void(double)>& report) {
  const Features features = features_of(embedding, train);
  std::vector<LabelClassifier> classifiers(labels);
  std::mutex mutex;
  double fitted = 0;
  parallel_for(labels, 1, [&](int64_t label, int64_t /*end*/) {
    classifiers[label] = fit_label(features, train, label, progress);
    const std::scoped_lock lock(mutex);
    report(++fitted / static_cast<double>(labels));
  });
  return classifiers;
}

std::vector<LabelTally> score_split(const Embedding& embedding, const std::vector<LabelClassifier>& classifiers,
                                    Nodes test, const Progress& progress) {
  std::mutex mutex;
  std::vector<LabelTally> tallies(classifiers.size());
  parallel_for(std::ssize(test), 1024, [&](int64_t begin, int64_t end) {
    progress.throw_if_cancelled();
    const Nodes part = test.subspan(begin, end - begin);
    const std::vector<LabelTally> found = tally_guesses(features_of(embedding, part), part, classifiers);
    const std::scoped_lock lock(mutex);
    std::ranges::transform(tallies, found, tallies.begin(), std::plus());
  });
  return tallies;
}

}  // namespace

void check_labels(const DataFile& labels, const Names& names) { read_labelling(labels, names); }

Classification classify_nodes(const Embedding& embedding, const DataFile& labels, double train_fraction, int repeats,
                              uint64_t seed, const Progress& progress) {
  const bool is_share = train_fraction > 0 && train_fraction < 1;
  if (!is_share)
    throw InputError(TY_TEXT("The share of nodes to train on must lie between 0 and 1, not {0}."), train_fraction);
  if (repeats < 1) throw InputError(TY_TEXT("The number of splits must be at least 1, not {0}."), repeats);
  Labelling labelling = read_labelling(labels, embedding.names);
  Classification result{.labelled_nodes = std::ssize(labelling.nodes) + labelling.unknown_nodes,
                        .unknown_nodes = labelling.unknown_nodes,
                        .notices = labelling.notices};
  const int64_t known_nodes = result.labelled_nodes - result.unknown_nodes;
  if (train_fraction * static_cast<double>(known_nodes) < 2) {
    throw InputError(
        {labels.path},
        TY_TEXT(
            "Too few of the graph's nodes have a label: {0}. A share of {1} leaves fewer than two to train on. Label more nodes, or train on a larger share."),
        known_nodes, train_fraction);
  }
  const auto trained = static_cast<int64_t>(train_fraction * static_cast<double>(known_nodes));
  for (int split = 0; split < repeats; ++split) {
    shuffle(labelling.nodes, RandomStream(seed, kSplitPurpose, split));
    const Nodes nodes = labelling.nodes;
    const auto report = [&](double done) { progress.report(TY_TEXT("Classifying nodes"), (split + done) / repeats); };
    const std::vector<LabelTally> tallies =
        score_split(embedding, fit_labels(embedding, nodes.first(trained), labelling.labels, progress, report),
                    nodes.subspan(trained), progress);
    guess_commonest(nodes.first(trained), nodes.subspan(trained), labelling.labels);
    result.micro_f1 += std::reduce(tallies.begin(), tallies.end()).f1() / repeats;
    for (const LabelTally& tally : tallies)
      result.macro_f1 += tally.f1() / static_cast<double>(labelling.labels * repeats);
  }
  result.estimate = estimate_of(labelling.nodes);
  result.estimate.value = result.micro_f1;
  return result;
}

std::vector<Text> write_labels(const Embedding& embedding, const DataFile& labels, std::span<const uint32_t> asked,
                               RowSink& rows, const Progress& progress) {
  Labelling labelling = read_labelling(labels, embedding.names);
  const std::vector<LabelClassifier> classifiers =
      fit_labels(embedding, labelling.nodes, labelling.labels, progress,
                 [&](double done) { progress.report(TY_TEXT("Classifying nodes"), done); });
  std::unordered_map<uint32_t, std::span<const int64_t>> given;
  for (const LabelledNode& node : labelling.nodes) given[*node.row] = node.labels;
  const bool has_several = std::ranges::any_of(given, [](const auto& entry) { return entry.second.size() > 1; });
  const auto spelled = [&](std::span<const int64_t> numbers) {
    std::vector<std::string> names;
    for (const int64_t label : numbers) names.push_back(labelling.label_names[label]);
    return joined(names, "|");
  };
  rows.header({"name", "prediction", "confidence", "label"});
  Features features(1, embedding.dim);
  std::vector<float> chances(classifiers.size());
  for (const uint32_t row : asked) {
    progress.throw_if_cancelled();
    features.set(0, embedding.vector(row));
    std::ranges::transform(classifiers, chances.begin(),
                           [&](const LabelClassifier& one) { return 1 / (1 + std::exp(-one.score(features, 0))); });
    std::vector<int64_t> predicted = {std::ranges::max_element(chances) - chances.begin()};
    for (int64_t label = 0; has_several && label < labelling.labels; ++label) {
      if (chances[label] > 0.5F && label != predicted[0]) predicted.push_back(label);
    }
    rows.text(embedding.names[row]);
    rows.text(spelled(predicted));
    rows.number(chances[predicted[0]] / (has_several ? 1 : std::reduce(chances.begin(), chances.end())));
    rows.text(given.contains(row) ? spelled(given.at(row)) : "");
    rows.end_row();
  }
  if (labelling.unknown_nodes > 0) {
    labelling.notices.emplace_back(TY_TEXT("{0} labelled nodes are not in the graph, and are left out."),
                                   labelling.unknown_nodes);
  }
  labelling.notices.emplace_back(
      TY_TEXT("The {0} nodes that have a label were learned from, so their predictions are too good to judge by."),
      given.size());
  return labelling.notices;
}

}  // namespace ty::graph
