// A group's neighbours follow from its number alone, so all cores fill in their groups' rows without sharing any.

#include "tests/benchmarks/planted_graph.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/core/tensor.h"

namespace ty {
namespace {

struct Arrays {
  std::vector<uint64_t> offsets;
  std::shared_ptr<void> targets;
  std::vector<uint64_t> name_offsets = {0};
  std::string name_text;
};

class Planter {
 public:
  Planter(uint32_t groups, int64_t edges) : groups_(groups), inside_(edges * 4 / 5 / groups) {
    for (int64_t edge = inside_; edge < edges / groups; ++edge) {
      const RandomWords words = RandomStream(1, kShifts, edge).next();
      shifts_.push_back(1 + index_below(words.a, words.b, groups - 1));
    }
  }

  /// Calls take(node, neighbours) for each node of the group. The neighbours are in order.
  template <class Take>
  void each_node(uint32_t group, const Take& take) const {
    std::vector<Members> inside(kGroupNodes);
    RandomStream random(1, kInside, group);
    for (int64_t count = 0; count < inside_;) {
      const auto [source, target] = ends_of(random.next());
      if (source == target || (inside[source][target / 64] >> target % 64 & 1) != 0) continue;
      inside[source][target / 64] |= uint64_t{1} << target % 64;
      inside[target][source / 64] |= uint64_t{1} << source % 64;
      ++count;
    }
    const std::vector<uint64_t> outside = outside_of(group);
    auto next = outside.begin();
    std::vector<uint32_t> neighbours;
    for (uint32_t member = 0; member < kGroupNodes; ++member) {
      neighbours.clear();
      const auto add_outside_below = [&](uint32_t node) {
        for (; next != outside.end() && *next < pair_of(member, node); ++next)
          neighbours.push_back(static_cast<uint32_t>(*next));
      };
      for (uint32_t word = 0; word < std::tuple_size_v<Members>; ++word) {
        for (uint64_t bits = inside[member][word]; bits != 0; bits &= bits - 1) {
          const uint32_t node = node_of(group, 64 * word + std::countr_zero(bits));
          add_outside_below(node);
          neighbours.push_back(node);
        }
      }
      add_outside_below(UINT32_MAX);
      take(node_of(group, member), neighbours);
    }
  }

 private:
  enum Purpose : uint32_t { kShifts, kInside, kOutside };
  using Members = std::array<uint64_t, (kGroupNodes + 63) / 64>;

  /// Squaring a draw makes hubs.
  static std::pair<uint32_t, uint32_t> ends_of(const RandomWords& words) {
    const double draw = unit_float(words.c);
    return {index_below(words.a, words.b, kGroupNodes), static_cast<uint32_t>(draw * draw * kGroupNodes)};
  }
  static uint64_t pair_of(uint32_t member, uint32_t node) { return uint64_t{member} << 32 | node; }

  /// Scrambled, or tables cut by the remainders of node numbers could hold each group whole.
  uint32_t node_of(uint32_t group, uint32_t member) const {
    return member * groups_ + (group + (member * member * 2654435761U >> 8)) % groups_;
  }

  /// The nth edge that leaves a group goes to the one that is the nth shift further on.
  std::vector<uint64_t> outside_of(uint32_t group) const {
    std::vector<uint64_t> pairs;
    for (uint32_t edge = 0; edge < shifts_.size(); ++edge) {
      const auto [own, far] = ends_of(RandomStream(1, kOutside, pair_of(group, edge)).next());
      pairs.push_back(pair_of(own, node_of((group + shifts_[edge]) % groups_, far)));
      const uint32_t other = (group + groups_ - shifts_[edge]) % groups_;
      const auto [source, target] = ends_of(RandomStream(1, kOutside, pair_of(other, edge)).next());
      pairs.push_back(pair_of(target, node_of(other, source)));
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
  }

  uint32_t groups_;
  int64_t inside_;
  std::vector<uint32_t> shifts_;
};

}  // namespace

Graph planted_graph(uint32_t nodes, int64_t edges) {
  const uint32_t groups = nodes / kGroupNodes;
  if (groups < 2 || edges > int64_t{100} * nodes)
    throw std::invalid_argument("Give 1000 nodes or more, and at most 100 edges a node.");
  const Planter planter(groups, edges);
  const auto each_node = [&](const auto& take) {
    parallel_for(groups, 16, [&](int64_t begin, int64_t end) {
      for (int64_t group = begin; group < end; ++group) planter.each_node(static_cast<uint32_t>(group), take);
    });
  };
  const auto arrays = std::make_shared<Arrays>();
  std::vector<uint64_t>& offsets = arrays->offsets;
  offsets.resize(size_t{groups} * kGroupNodes + 1);
  each_node([&](uint32_t node, std::span<const uint32_t> neighbours) { offsets[node + 1] = neighbours.size(); });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  arrays->targets = allocate_pages(offsets.back() * sizeof(uint32_t));
  auto* targets = static_cast<uint32_t*>(arrays->targets.get());
  each_node([&](uint32_t node, std::span<const uint32_t> neighbours) {
    std::ranges::copy(neighbours, targets + offsets[node]);
  });
  for (size_t node = 0; node + 1 < offsets.size(); ++node)
    arrays->name_offsets.push_back((arrays->name_text += std::to_string(node)).size());
  const Adjacency both_ways{offsets, {targets, offsets.back()}};
  return {{arrays->name_offsets, arrays->name_text},
          static_cast<int64_t>(offsets.back() / 2),
          Direction::undirected,
          both_ways,
          both_ways,
          arrays};
}

}  // namespace ty
