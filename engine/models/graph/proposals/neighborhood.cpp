#include "engine/models/graph/proposals/neighborhood.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"

namespace ty::graph {
namespace {

/// Returns at most `count` of the nodes that pass the test: those with the highest merit.
std::vector<uint32_t> best_of(std::span<const uint32_t> nodes, int64_t count, const auto& merit, const auto& passes) {
  std::vector<std::pair<float, uint32_t>> heap;
  for (const uint32_t node : nodes) {
    const std::pair entry(merit(node), node);
    const bool is_full = std::ssize(heap) == count;
    if ((is_full && entry < heap.front()) || !passes(node)) continue;
    if (is_full) std::ranges::pop_heap(heap, std::greater());
    is_full ? heap.back() = entry : heap.emplace_back(entry);
    std::ranges::push_heap(heap, std::greater());
  }
  std::vector<uint32_t> best(heap.size());
  std::ranges::transform(heap, best.begin(), &std::pair<float, uint32_t>::second);
  return best;
}

}  // namespace

void Neighborhood::visit(uint32_t source) {
  for (const uint32_t node : reached_) paths_[node] = {};
  reached_.clear();
  source_ = source;
  for (const uint32_t middle : graph_.neighbors(source)) {
    if (graph_.is_hub(middle) || graph_.degree(middle) < 2) continue;
    const auto degree = static_cast<float>(graph_.degree(middle));
    const float inverse = 1 / degree, by_log = 1 / std::log(degree), by_root = 1 / std::sqrt(degree);
    for (const uint32_t target : graph_.neighbors(middle)) {
      Paths& paths = paths_[target];
      if (paths.common++ == 0) reached_.push_back(target);
      paths.resource_allocation += inverse;
      paths.adamic_adar += by_log;
      paths.by_root += by_root;
    }
    if (!graph_.directed() || !graph_.has_edge(source, middle)) continue;
    for (const uint32_t target : graph_.successors(middle)) ++paths_[target].forward;
  }
}

std::vector<uint32_t> Neighborhood::best_by_adamic_adar(int64_t count) const {
  return best_of(
      reached_, count, [&](uint32_t node) { return paths_[node].adamic_adar; },
      [&](uint32_t node) { return graph_.is_open(source_, node); });
}

std::vector<uint32_t> Neighborhood::candidates(int64_t breadth) {
  const int64_t count = breadth + graph_.degree(source_) / 2;
  const auto is_open = [&](uint32_t node) { return graph_.is_open(source_, node); };
  std::vector<uint32_t> targets =
      best_of(reached_, count, [&](uint32_t node) { return paths_[node].by_root; }, is_open);
  // Where no triangles close, as between two kinds of node, paths of three edges are all that there is.
  add_far_candidates(graph_.has_two_kinds() ? count : breadth, targets);
  if (graph_.directed()) std::ranges::copy_if(graph_.neighbors(source_), std::back_inserter(targets), is_open);
  std::ranges::sort(targets);
  targets.erase(std::ranges::unique(targets).begin(), targets.end());
  return targets;
}

void Neighborhood::add_far_candidates(int64_t count, std::vector<uint32_t>& targets) {
  constexpr int64_t kMostMiddles = 64;
  const auto weight_of = [&](uint32_t node) {
    return paths_[node].by_root / std::sqrt(static_cast<float>(graph_.degree(node)));
  };
  std::vector<uint32_t> ends;
  for (const uint32_t middle : best_of(reached_, kMostMiddles, weight_of,
                                       [&](uint32_t node) { return node != source_ && !graph_.is_hub(node); })) {
    const float weight = weight_of(middle);
    for (const uint32_t target : graph_.neighbors(middle)) {
      if (far_[target] == 0) ends.push_back(target);
      far_[target] += weight;
    }
  }
  std::ranges::copy(best_of(
                        ends, count, [&](uint32_t node) { return far_[node]; },
                        [&](uint32_t node) { return graph_.is_open(source_, node); }),
                    std::back_inserter(targets));
  for (const uint32_t node : ends) far_[node] = 0;
}

void Neighborhood::write_features(uint32_t target, std::span<float> features) const {
  const auto real = [](int64_t count) { return static_cast<float>(count); };
  const bool is_edge = graph_.has_edge(source_, target),
             is_answer = graph_.directed() && graph_.has_edge(target, source_);
  // These sum over the paths of three edges, other than those that pass through the pair's own nodes.
  const bool passes_target = graph_.are_neighbors(source_, target) && !graph_.is_hub(target);
  const float own = passes_target ? 1 / real(graph_.degree(target)) : 0, own_root = std::sqrt(own);
  float by_roots = 0, by_degrees = 0;
  for (const uint32_t middle : graph_.neighbors(target)) {
    const Paths& paths = paths_[middle];
    if (paths.common <= (passes_target ? 1 : 0) || middle == source_ || graph_.is_hub(middle)) continue;
    const float inverse = 1 / real(graph_.degree(middle));
    by_roots += (paths.by_root - own_root) * std::sqrt(inverse);
    by_degrees += (paths.resource_allocation - own) * inverse;
  }

  auto [first, second] = graph_.canonical(source_, target);
  const auto size = [&](uint32_t node) { return std::pair(graph_.degree(node), graph_.clustering(node)); };
  if (!graph_.directed() && !graph_.has_two_kinds() && size(second) < size(first)) std::swap(first, second);
  const int64_t own_neighbor = is_edge && !is_answer ? 1 : 0, own_edge = is_edge ? 1 : 0;
  const Paths& paths = paths_[target];
  auto next = features.begin();
  for (const float value :
       {std::log1p(paths.common), std::log1p(100 * paths.resource_allocation), std::min(paths.common, 1.0F),
        std::log1p(100 * by_roots), std::log1p(1000 * by_degrees),
        std::log1p(real(graph_.degree(first) - own_neighbor)), std::log1p(real(graph_.degree(second) - own_neighbor)),
        std::sqrt(graph_.clustering(first)), std::sqrt(graph_.clustering(second))})
    *next++ = value;
  if (!graph_.directed()) return;
  for (const float value :
       {is_answer ? 1.0F : 0.0F, std::log1p(paths.forward),
        std::log1p(real(std::ssize(graph_.successors(source_)) - own_edge)),
        std::log1p(real(graph_.in_degree(target) - own_edge)), std::log1p(real(std::ssize(graph_.successors(target))))})
    *next++ = value;
}

void visit_sources(const LinkGraph& graph, std::span<const uint32_t> sources, const Progress& progress,
                   const std::function<void(Neighborhood&, size_t)>& use) {
  const auto threads = static_cast<int>(std::min<size_t>(core_count(), sources.size() / 64 + 1));
  require_memory(static_cast<double>(threads * graph.nodes() * (sizeof(Neighborhood::Paths) + 8)));
  std::atomic<size_t> next = 0;
  on_threads(threads, [&](int thread) {
    Neighborhood around(graph);
    for (size_t at = next++, visited = 0; at < sources.size(); at = next++) {
      progress.throw_if_cancelled();
      if (thread == 0 && visited++ % 256 == 0)
        progress.report(TY_TEXT("Scoring pairs"), static_cast<double>(at) / static_cast<double>(sources.size()));
      around.visit(sources[at]);
      use(around, at);
    }
  });
}

}  // namespace ty::graph
