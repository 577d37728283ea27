#include "engine/models/graph/proposals/pair_score.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "engine/core/random.h"
#include "engine/models/graph/holdout.h"
#include "engine/models/graph/proposals/newton.h"

namespace ty::graph {
namespace {

enum : uint32_t { kTenths = 0x54454E54, kSources, kKeptPairs };

constexpr size_t kMostFeatures = 14, kMostTerms = (kMostFeatures + 1) * (kMostFeatures + 2) / 2;
constexpr int64_t kFewestEdgesToLearn = 20;
/// Of a larger graph, only some nodes' pairs are learned from.
constexpr int64_t kMostEdgesToLearn = 150'000;

/// Pairs of nodes with their features, weighted so that they stand for all open pairs of their sources.
struct Examples {
  WeightedRows rows;
  std::vector<Link> pairs;

  int64_t positives() const {
    return std::ranges::count_if(rows.weights, [](float weight) { return weight > 0; });
  }
  void append(const Examples& more) {
    rows.width = more.rows.width;
    rows.values.insert(rows.values.end(), more.rows.values.begin(), more.rows.values.end());
    rows.weights.insert(rows.weights.end(), more.rows.weights.begin(), more.rows.weights.end());
    pairs.insert(pairs.end(), more.pairs.begin(), more.pairs.end());
  }
};

/// Takes each hidden edge of the sources. Of their other pairs it draws about `negatives`, most of them likely ones.
Examples draw_examples(const LinkGraph& graph, std::span<const uint32_t> sources, double negatives, uint64_t seed,
                       const Progress& progress) {
  constexpr int64_t kBreadth = 20;
  std::vector<Link> hidden = graph.hidden();
  for (size_t at = 0; !graph.directed() && at < graph.hidden().size(); ++at)
    hidden.push_back({hidden[at].target, hidden[at].source});
  std::ranges::sort(hidden);
  double edges = 0;
  for (const uint32_t source : sources) edges += static_cast<double>(graph.degree(source));
  // An undirected pair is met from both its ends.
  const double share = graph.directed() ? 1 : 0.5;

  std::vector<Examples> of_source(sources.size());
  visit_sources(graph, sources, progress, [&](Neighborhood& around, size_t at) {
    const uint32_t source = sources[at];
    Examples& own = of_source[at];
    own.rows.width = Neighborhood::feature_count(graph);
    const auto add = [&](uint32_t target, double weight) {
      own.rows.values.resize(own.rows.values.size() + own.rows.width);
      around.write_features(target, std::span(own.rows.values).last(own.rows.width));
      own.rows.weights.push_back(static_cast<float>(share * weight));
      own.pairs.push_back({source, target});
    };
    const auto is_hidden = [&](uint32_t target) { return std::ranges::binary_search(hidden, Link{source, target}); };
    for (const Link& edge : std::ranges::equal_range(hidden, source, {}, &Link::source)) {
      if (graph.is_open(source, edge.target)) add(edge.target, 1);
    }
    const double allowed = negatives * static_cast<double>(graph.degree(source)) / edges;
    RandomStream random(seed, kKeptPairs, source);
    const std::vector<uint32_t> likely = around.candidates(kBreadth);
    // The top of a list is decided among the pairs with the most paths, so those are kept more often.
    const auto merit = [&](uint32_t target) { return 0.1 + around.paths_to(target).by_root; };
    double merits = 0;
    for (const uint32_t target : likely) merits += merit(target);
    for (const uint32_t target : likely) {
      const double chance = std::min(0.7 * allowed * merit(target) / merits, 1.0);
      if (unit_float(random.next().a) < chance && !is_hidden(target)) add(target, -1 / chance);
    }
    const double draws = 0.3 * allowed;
    for (auto left = static_cast<int64_t>(draws + unit_float(random.next().a)); left > 0; --left) {
      const RandomWords words = random.next();
      const uint32_t target = index_below(words.a, words.b, graph.nodes());
      if (graph.is_open(source, target) && !is_hidden(target) && !std::ranges::binary_search(likely, target))
        add(target, -static_cast<double>(graph.nodes()) / draws);
    }
  });
  Examples all;
  for (const Examples& own : of_source) all.append(own);
  return all;
}

bool can_learn_from(const Examples& examples) {
  return examples.positives() >= 2 * kFewestEdgesToLearn &&
         std::ssize(examples.pairs) - examples.positives() >= kFewestEdgesToLearn;
}

double log_odds(const WeightedRows& rows) {
  double positives = 0, negatives = 0;
  for (const float weight : rows.weights) (weight > 0 ? positives : negatives) += std::abs(weight);
  return std::log(positives / negatives);
}

std::array<float, 4> scale_of(const WeightedRows& rows, size_t feature) {
  const auto count = static_cast<double>(rows.weights.size());
  double sum = 0, squares = 0;
  float low = INFINITY, high = -INFINITY;
  for (size_t at = 0; at < rows.weights.size(); ++at) {
    const float value = rows.row(at)[feature];
    sum += value;
    squares += double{value} * value;
    low = std::min(low, value);
    high = std::max(high, value);
  }
  const double deviation = std::sqrt(std::max(squares / count - std::pow(sum / count, 2), 1e-4));
  return {static_cast<float>(sum / count), static_cast<float>(1 / deviation), low, high};
}

}  // namespace

float cosine(const Embedding& embedding, int64_t source, int64_t target) {
  double product = 0;
  double source_square = 0;
  double target_square = 0;
  for (int64_t at = 0; at < embedding.dim; ++at) {
    const double left = embedding.values[source * embedding.dim + at];
    const double right = embedding.values[target * embedding.dim + at];
    product += left * right;
    source_square += left * left;
    target_square += right * right;
  }
  return product == 0 ? 0 : static_cast<float>(product / std::sqrt(source_square * target_square));
}

LinkGraph::EdgeTest in_tenth(int tenth, bool directed, uint64_t seed) {
  return [=](uint32_t source, uint32_t target) {
    const uint64_t key = directed ? uint64_t{source} << 32 | target : pair_key(source, target);
    return static_cast<int>(RandomStream(seed, kTenths, key).next().a % 10) == tenth;
  };
}

std::vector<uint32_t> some_sources(const LinkGraph& graph, int64_t most_edges, uint64_t seed) {
  double edges = 0;
  for (uint32_t node = 0; node < graph.nodes(); ++node) edges += static_cast<double>(graph.degree(node)) / 2;
  std::vector<uint32_t> sources;
  for (uint32_t node = 0; node < graph.nodes(); ++node) {
    if (graph.degree(node) > 0 &&
        unit_float(RandomStream(seed, kSources, node).next().a) * edges < static_cast<double>(most_edges))
      sources.push_back(node);
  }
  return sources;
}

PairScore::PairScore(const Graph& graph, bool directed, uint64_t seed, const Progress& progress)
    : directed_(directed), seed_(seed) {
  constexpr double kNegatives = 80'000, kPenalty = 3;
  const int64_t edges = std::ssize(graph.both_ways.targets) / 2 + 1;
  const auto tenths = static_cast<int>(std::clamp<int64_t>(kMostEdgesToLearn / edges, 1, 9));
  Examples examples;
  for (int tenth = 1; tenth <= tenths; ++tenth) {
    const LinkGraph rest(graph, directed, in_tenth(tenth, directed, seed));
    features_ = Neighborhood::feature_count(rest);
    examples.append(draw_examples(rest, some_sources(rest, kMostEdgesToLearn, seed),
                                  std::min(kNegatives / tenths, 20 * static_cast<double>(edges)), seed + tenth,
                                  progress));
  }
  if (!can_learn_from(examples)) return;
  for (size_t feature = 0; feature < features_; ++feature) scales_.push_back(scale_of(examples.rows, feature));
  WeightedRows terms{.width = (features_ + 1) * (features_ + 2) / 2, .weights = examples.rows.weights};
  terms.values.resize(terms.width * terms.weights.size());
  for (size_t at = 0; at < terms.weights.size(); ++at)
    expand(examples.rows.row(at), std::span(terms.values).subspan(at * terms.width, terms.width));
  std::vector<double> prior(terms.width);
  prior[0] = log_odds(terms);
  for (const double one : fit_by_newton(terms, prior, kPenalty, progress))
    coefficients_.push_back(static_cast<float>(one));
}

void PairScore::weigh_cosine(const Graph& graph, const Embedding& vectors, std::span<const uint32_t> held_out,
                             const Progress& progress) {
  constexpr double kNegatives = 40'000, kPenalty = 0.3;
  if (!is_learned() || std::ssize(held_out) < 2 * kFewestEdgesToLearn) return;
  std::unordered_set<uint64_t> keys;
  for (size_t at = 0; at < held_out.size(); at += 2) keys.insert(pair_key(held_out[at], held_out[at + 1]));
  const LinkGraph rest(graph, directed_,
                       [&](uint32_t one, uint32_t other) { return keys.contains(pair_key(one, other)); });
  // Enough nodes are taken to have some 300 of those edges.
  const int64_t edges = std::ssize(graph.both_ways.targets) / 2;
  const Examples examples =
      draw_examples(rest, some_sources(rest, std::max(kMostEdgesToLearn / 2, 300 * edges / std::ssize(keys)), seed_),
                    kNegatives, seed_, progress);
  if (!can_learn_from(examples)) return;

  WeightedRows rows{.width = 3, .weights = examples.rows.weights};
  for (size_t at = 0; at < examples.pairs.size(); ++at) {
    const auto [source, target] = examples.pairs[at];
    rows.values.insert(rows.values.end(), {1, logit(examples.rows.row(at)), cosine(vectors, source, target)});
  }
  // The run held out another share than a tenth, which only shifts the logits.
  const double shift =
      std::log(static_cast<double>(keys.size()) / static_cast<double>(edges - std::ssize(keys) + 1) * 9);
  const std::vector<double> fitted = fit_by_newton(rows, {shift, 1, 0}, kPenalty, progress);
  if (fitted[1] <= 0 || fitted[2] <= 0) return;
  stage_two_ = {static_cast<float>(fitted[0] - shift), static_cast<float>(fitted[1]), static_cast<float>(fitted[2])};
}

void PairScore::expand(std::span<const float> features, std::span<float> terms) const {
  terms[0] = 1;
  for (size_t at = 0; at < features_; ++at) {
    const auto [mean, factor, low, high] = scales_[at];
    terms[at + 1] = (std::clamp(features[at], low, high) - mean) * factor;
  }
  size_t next = features_ + 1;
  for (size_t one = 1; one <= features_; ++one) {
    for (size_t other = one; other <= features_; ++other) terms[next++] = terms[one] * terms[other];
  }
}

float PairScore::logit(std::span<const float> features) const {
  // These two are the paths of two edges and of three, on a logarithmic scale.
  if (!is_learned()) return features[1] + features[4] / 4 - 6;
  std::array<float, kMostTerms> terms = {};
  expand(features, terms);
  return std::inner_product(coefficients_.begin(), coefficients_.end(), terms.begin(), 0.0F);
}

float PairScore::by_structure(const Neighborhood& around, uint32_t target) const {
  std::array<float, kMostFeatures> features = {};
  around.write_features(target, features);
  return logit(features);
}

float PairScore::probability(float by_structure, float cosine) const {
  const auto [constant, of_structure, of_cosine] = stage_two_.value_or(std::array<float, 3>{0, 1, 0});
  return 1 / (1 + std::exp(-(constant + of_structure * by_structure + of_cosine * cosine)));
}

}  // namespace ty::graph
