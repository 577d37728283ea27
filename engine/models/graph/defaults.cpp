#include "engine/models/graph/defaults.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "engine/family/refit.h"
#include "engine/models/graph/settings.pb.h"
#include "engine/schema/values.h"

namespace ty::graph {
namespace {

constexpr double kNodesPerWalk = 16;
constexpr double kCachedTableBytes = 32 << 20;
constexpr double kLeastRateOfHalves = 0.01;

/// Rounds to two significant figures, so 1234 becomes 1200.
double two_figures(double value) {
  const double exponent = std::floor(std::log10(value)) - 1;
  // Whole powers of ten are exact, so the result prints without a tail of digits.
  const double unit = std::pow(10, std::abs(exponent));
  return exponent < 0 ? std::round(value * unit) / unit : std::round(value / unit) * unit;
}

}  // namespace

void resolve_settings(std::string_view model, const GraphSizes& graph, int64_t start_dim,
                      proto::GraphSettings& settings) {
  const auto edges = static_cast<double>(graph.edges);
  // Only nodes with an edge are trained.
  const double nodes =
      std::clamp(static_cast<double>(graph.nodes - graph.isolated_nodes), 1.0, std::max(1.0, 2 * edges));
  if (edges == 0) throw InputError(TY_TEXT("The graph has no edges, so there is nothing to learn from."));

  label_shares(settings);
  if (!settings.has_dim() && start_dim > 0) settings.set_dim(static_cast<int>(std::clamp<int64_t>(start_dim, 2, 1024)));
  if (!settings.has_holdout() && !settings.test_edges().empty()) settings.set_holdout(0);
  if (!settings.has_directed()) settings.set_directed(graph.directed);
  const double degree = std::max(2.0, static_cast<double>(graph.both_ways_entries) / nodes);
  if (!settings.has_window()) {
    // A walk forgets where it was once it could have reached some 100,000 nodes. Pairs further apart are noise.
    const auto steps = static_cast<int>(std::lround(std::log(1e5) / std::log(degree)));
    settings.set_window(model == kLine ? 2 : std::clamp(steps, 2, 5));
  }
  // Sparse and small graphs need more passes over their edges.
  const double enough_pairs = std::max({600 * edges, 4000 * nodes, 10'000 * std::min(nodes, 1e5)});
  if (!settings.has_epochs()) settings.set_epochs(std::llround(two_figures(enough_pairs / edges)));
  if (!settings.has_learning_rate()) {
    // A short run needs a higher rate to get away from the tiny initial vectors.
    const double shortfall = 2500 * nodes / (static_cast<double>(settings.epochs()) * edges);
    settings.set_learning_rate(two_figures(0.025 * std::clamp(shortfall, 1.0, 4.0)));
  }
  if (!settings.has_weight_decay()) {
    // Decay erases any signal that is weaker than itself. Few edges are easy to overfit and need more of it, while many
    // edges and a wide window dilute each edge's signal.
    settings.set_weight_decay(two_figures(std::clamp(1 / (degree * settings.window()), 0.001, 0.01)));
  }
  if (!settings.has_precision()) {
    // Halves gain nothing on tables that fit a GPU's cache, and would round away the steps of a low rate.
    const bool halves =
        8 * nodes * settings.dim() > kCachedTableBytes && settings.learning_rate() >= kLeastRateOfHalves;
    settings.set_precision(halves ? proto::GraphSettings::FP16 : proto::GraphSettings::FP32);
  }
  // Under 20 edges would measure nothing, and over 10,000 add no precision.
  if (!settings.has_holdout()) settings.set_holdout(edges < 2000 ? 0 : std::min(0.01, two_figures(10'000 / edges)));
  settings.set_refit(settings.holdout() > 0 &&
                     (settings.has_refit() ? settings.refit() : is_worth_refitting(settings.holdout())));

  const auto pairs = static_cast<double>(total_pairs(settings, graph.edges));
  if (!settings.has_batch_size()) settings.set_batch_size(std::llround(two_figures(std::clamp(pairs / 200, 1e3, 1e5))));
  if (!settings.has_parallel_walks()) {
    // A small table cannot take many concurrent writers, and a short run needs most tiles to see earlier ones' updates.
    const double tiles = pairs / full_tile_pairs(settings.window());
    settings.set_parallel_walks(
        static_cast<int>(std::clamp(std::min(nodes / kNodesPerWalk, tiles / 200), 1.0, 4096.0)));
  }
}

void resolve_for_words(proto::GraphSettings& settings) {
  // Two steps lead through "the" to any word, and decay erases the faint signal of the rare ones.
  if (!settings.has_window()) settings.set_window(1);
  if (!settings.has_weight_decay()) settings.set_weight_decay(0);
  // Most pairs occur once, and more passes learn those by heart.
  if (!settings.has_epochs()) settings.set_epochs(200);
}

int limit_parallel_tiles(int tiles, int64_t nodes, double contention) {
  return static_cast<int>(std::clamp<double>(static_cast<double>(nodes) / kNodesPerWalk / contention, 1, tiles));
}

std::vector<double> label_shares(const proto::GraphSettings& settings) {
  const Field share{.key = "label_shares", .type = FieldType::real, .min = 0.001, .max = 0.99};
  std::vector<double> shares;
  std::istringstream list(settings.label_shares() + ",");
  for (std::string item; std::getline(list, item, ',');) shares.push_back(std::get<double>(parse_setting(share, item)));
  return shares;
}

int64_t total_pairs(const proto::GraphSettings& settings, int64_t edges) {
  constexpr int64_t kMostPairs = int64_t{1} << 52;
  if (settings.epochs() > kMostPairs / edges) {
    throw InputError(TY_TEXT("{0} epochs of {1} edges are too many. Use at most {2}."), settings.epochs(), edges,
                     kMostPairs / edges);
  }
  return settings.epochs() * edges;
}

int64_t steps_for(const proto::GraphSettings& settings, int64_t pairs) {
  return (pairs + settings.batch_size() - 1) / settings.batch_size();
}

}  // namespace ty::graph
