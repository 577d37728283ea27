#include "engine/models/gnn/propagation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"

namespace ty::gnn {
namespace {

constexpr int64_t kNodesAtOnce = 4096;

/// Calls visit(source, weight) for each edge into the node.
void for_edges_into(const Adjacency& incoming, int64_t node, const auto& visit) {
  if (node + 1 >= std::ssize(incoming.offsets)) return;
  for (uint64_t entry = incoming.offsets[node]; entry < incoming.offsets[node + 1]; ++entry)
    visit(incoming.targets[entry], incoming.weights.empty() ? 1.0 : double{incoming.weights[entry]});
}

double inverse_or_zero(double value) { return value > 0 ? 1 / value : 0; }

}  // namespace

Csr propagation_matrix(const Adjacency& incoming, int64_t nodes, Convolution convolution) {
  const bool is_gcn = convolution == Convolution::gcn;
  const double total = std::accumulate(incoming.weights.begin(), incoming.weights.end(), 0.0);
  const double mean_weight = total > 0 ? total / static_cast<double>(incoming.weights.size()) : 1;
  Csr matrix{.offsets = std::vector<uint64_t>(nodes + 1)};
  std::vector<double> loops(nodes, is_gcn ? mean_weight : 0), factors(nodes);
  parallel_for(nodes, kNodesAtOnce, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) {
      double degree = 0;
      uint64_t entries = is_gcn ? 1 : 0;
      for_edges_into(incoming, node, [&](uint32_t source, double weight) {
        if (is_gcn && source == node) {
          loops[node] = weight;
        } else {
          degree += weight;
          ++entries;
        }
      });
      matrix.offsets[node + 1] = entries;
      factors[node] = inverse_or_zero(is_gcn ? std::sqrt(degree + loops[node]) : degree);
    }
  });
  std::partial_sum(matrix.offsets.begin(), matrix.offsets.end(), matrix.offsets.begin());
  matrix.allocate_entries(true);
  parallel_for(nodes, kNodesAtOnce, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) {
      uint64_t place = matrix.offsets[node];
      const auto add = [&](uint32_t source, double weight) {
        matrix.columns[place] = source;
        matrix.weights[place++] = static_cast<float>(weight * factors[node] * (is_gcn ? factors[source] : 1));
      };
      if (is_gcn) add(node, loops[node]);
      for_edges_into(incoming, node, [&](uint32_t source, double weight) {
        if (!is_gcn || source != node) add(source, weight);
      });
    }
  });
  return matrix;
}

std::vector<float> transposed_mean_weights(const Adjacency& both_ways) {
  std::vector<double> degrees(both_ways.offsets.size() - 1);
  parallel_for(std::ssize(degrees), kNodesAtOnce, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node)
      for_edges_into(both_ways, node, [&](uint32_t /*source*/, double weight) { degrees[node] += weight; });
  });
  require_memory(4 * static_cast<double>(both_ways.targets.size()));
  std::vector<float> weights(both_ways.targets.size());
  parallel_for(std::ssize(degrees), kNodesAtOnce, [&](int64_t begin, int64_t end) {
    uint64_t place = both_ways.offsets[begin];
    for (int64_t node = begin; node < end; ++node) {
      for_edges_into(both_ways, node, [&](uint32_t source, double weight) {
        weights[place++] = static_cast<float>(weight * inverse_or_zero(degrees[source]));
      });
    }
  });
  return weights;
}

}  // namespace ty::gnn
