#include "tests/engine/graph/reference.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace ty::testing {
namespace {

using graph::kContextRows;
using graph::kNegatives;
using graph::kWalkNodes;
using Gradients = std::vector<std::vector<double>>;

/// Adds the term weight x (-log sigmoid(sign x v.c) + decay/2 x (|v|^2 + |c|^2)), and returns it without the decay.
double add_term(std::span<const double> vertex, std::span<const double> context, double sign, double weight,
                double decay, std::vector<double>& on_vertex, std::vector<double>& on_context) {
  const double margin = sign * std::inner_product(vertex.begin(), vertex.end(), context.begin(), 0.0);
  const double gradient = sign / (1 + std::exp(margin));
  for (size_t at = 0; at < vertex.size(); ++at) {
    on_vertex[at] += weight * (gradient * context[at] - decay * vertex[at]);
    on_context[at] += weight * (gradient * vertex[at] - decay * context[at]);
  }
  return weight * std::log1p(std::exp(-margin));
}

}  // namespace

std::vector<int> neighbours_on_walk(const graph::Tile& tile, int position, int window) {
  const auto walk_of = [&](int at) { return std::popcount(tile.starts << (31 - at)); };
  std::vector<int> found;
  for (int at = 0; at < kWalkNodes; ++at) {
    if (at != position && std::abs(at - position) <= window && walk_of(at) == walk_of(position)) found.push_back(at);
  }
  return found;
}

void ReferenceModel::train(int64_t first_number, std::span<const graph::Tile> tiles) {
  const std::vector<double> old_vertex = vertex;
  const std::vector<double> old_context = context;
  const size_t dim = rule.dim;
  int64_t number = first_number;
  for (const graph::Tile& tile : tiles) {
    Gradients on_vertex(kWalkNodes, std::vector<double>(dim));
    Gradients on_context(kContextRows, std::vector<double>(dim));
    const auto term = [&](int from, int to, double sign, double weight) {
      loss += add_term({&old_vertex[tile.nodes[from] * dim], dim}, {&old_context[tile.nodes[to] * dim], dim}, sign,
                       weight, rule.weight_decay, on_vertex[from], on_context[to]);
    };
    for (int from = 0; from < kWalkNodes; ++from) {
      for (const int to : neighbours_on_walk(tile, from, rule.window)) {
        ++pairs;
        term(from, to, 1, 1);
        for (int other = kWalkNodes; other < kContextRows; ++other) {
          term(from, other, -1, double{rule.negative_weight} / kNegatives);
        }
      }
    }

    const double remaining = 1 - static_cast<double>(number++) / static_cast<double>(rule.total_tiles);
    const std::span nodes(tile.nodes);
    for (int at = 0; at < kContextRows; ++at) {
      const auto copies =
          std::ranges::count(at < kWalkNodes ? nodes.first(kWalkNodes) : nodes.last(kNegatives), nodes[at]);
      const double writers = static_cast<double>(copies) + (rule.parallel_tiles - 1) * double{frequency[nodes[at]]};
      const double step = rule.learning_rate * std::min(remaining, 4 / writers);
      const auto change = [&](double force) {
        return std::clamp<double>(step * force, -rule.max_change, rule.max_change);
      };
      for (size_t column = 0; column < dim; ++column) {
        context[nodes[at] * dim + column] += change(on_context[at][column]);
        if (at < kWalkNodes) vertex[nodes[at] * dim + column] += change(on_vertex[at][column]);
      }
    }
  }
}

}  // namespace ty::testing
