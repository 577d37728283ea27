// Each core takes a stretch of the blocks. Once it knows which tokens occur before its stretch, it can list those that
// first occur in it. Those lists, concatenated, are the nodes in order.

#include "engine/data/graphs/numbering.h"

#include <algorithm>
#include <charconv>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

namespace ty::data {
namespace {

/// Maps integer tokens and named tokens into one dense range of indices, called places.
struct Places {
  uint32_t integers;
  size_t count;

  uint32_t operator()(uint32_t token) const { return token >= kNamedToken ? token - kNamedToken + integers : token; }
};

/// A bit set with a bit for each place.
using Seen = std::vector<uint64_t>;

template <class Visit>
void each_end(std::span<EdgeBlock> blocks, Visit visit) {
  for (EdgeBlock& block : blocks) {
    for (Edge& edge : block.edges) {
      visit(edge.source);
      visit(edge.target);
    }
  }
}

/// Returns, for each stretch, the set of tokens that occur in the stretches before it.
std::vector<Seen> seen_before(std::span<const std::span<EdgeBlock>> stretches, Places places) {
  require_memory(static_cast<double>(stretches.size() * places.count) / 8);
  std::vector<Seen> before(stretches.size());
  parallel_for(std::ssize(stretches), 1, [&](int64_t at, int64_t) {
    before[at].resize(places.count / 64 + 1);
    if (at == 0) return;
    each_end(stretches[at - 1], [places, seen = before[at].data()](uint32_t token) {
      seen[places(token) / 64] |= uint64_t{1} << places(token) % 64;
    });
  });
  for (size_t at = 2; at < before.size(); ++at)
    std::ranges::transform(before[at], before[at - 1], before[at].begin(), std::bit_or());
  return before;
}

std::vector<uint32_t> unseen_tokens(std::span<EdgeBlock> stretch, Seen seen, Places places) {
  std::vector<uint32_t> tokens;
  each_end(stretch, [&tokens, places, bits = seen.data()](uint32_t token) {
    const uint64_t bit = uint64_t{1} << places(token) % 64;
    if ((bits[places(token) / 64] & bit) != 0) return;
    bits[places(token) / 64] |= bit;
    make_room(tokens);
    tokens.push_back(token);
  });
  return tokens;
}

/// Returns each node's token, in order of first appearance.
std::vector<uint32_t> tokens_in_order(std::span<EdgeBlock> blocks, Places places) {
  // The bits of this many stretches take as much memory as a number for each place.
  constexpr size_t kMostStretches = 32;
  const size_t count = std::min({blocks.size(), static_cast<size_t>(core_count()), kMostStretches});
  std::vector<std::span<EdgeBlock>> stretches;
  stretches.reserve(count);
  for (size_t at = 0; at < count; ++at)
    stretches.emplace_back(blocks.data() + blocks.size() * at / count,
                           blocks.data() + blocks.size() * (at + 1) / count);
  std::vector<Seen> before = seen_before(stretches, places);
  std::vector<std::vector<uint32_t>> lists(count);
  parallel_for(std::ssize(stretches), 1,
               [&](int64_t at, int64_t) { lists[at] = unseen_tokens(stretches[at], std::move(before[at]), places); });
  std::vector<uint32_t> tokens;
  for (const std::vector<uint32_t>& list : lists) {
    make_room(tokens, list.size());
    tokens.insert(tokens.end(), list.begin(), list.end());
  }
  return tokens;
}

/// Estimates how much of an array indexed by place the tokens touch, which is little if their ids lie close together.
double touched_bytes(std::span<const uint32_t> tokens, Places places) {
  constexpr size_t kHugePageBytes = size_t{2} << 20, kPlacesAPage = kHugePageBytes / sizeof(uint32_t);
  std::vector<uint8_t> touched(places.count / kPlacesAPage + 1);
  for (const uint32_t token : tokens) touched[places(token) / kPlacesAPage] = 1;
  return static_cast<double>(
      std::min(places.count * sizeof(uint32_t), std::ranges::count(touched, 1) * kHugePageBytes));
}

OwnedNames spelled(std::span<const uint32_t> tokens, const SharedNames& names) {
  OwnedNames spellings;
  std::array<char, 10> digits{};
  for (const uint32_t token : tokens) {
    add_name_if_room(spellings,
                     token >= kNamedToken
                         ? names.name(token)
                         : std::string_view(digits.begin(), std::to_chars(digits.begin(), digits.end(), token).ptr));
  }
  return spellings;
}

}  // namespace

ParsedGraph number_nodes(std::vector<EdgeBlock> blocks, uint32_t integers, const SharedNames& names,
                         const Progress& progress) {
  constexpr int64_t kNodesATask = 1 << 14;
  const Places places{integers, integers + names.token_count()};
  progress.report(TY_TEXT("Numbering nodes"), 0);
  const std::vector<uint32_t> tokens = tokens_in_order(blocks, places);

  progress.report(TY_TEXT("Numbering nodes"), 0.3);
  require_memory(touched_bytes(tokens, places));
  const std::shared_ptr<void> pages = allocate_pages(places.count * sizeof(uint32_t));
  auto* const numbers = static_cast<uint32_t*>(pages.get());
  parallel_for(std::ssize(tokens), kNodesATask, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) numbers[places(tokens[node])] = static_cast<uint32_t>(node);
  });
  std::vector<OwnedNames> spellings(tokens.size() / kNodesATask + 1);
  parallel_for(std::ssize(tokens), kNodesATask, [&](int64_t begin, int64_t end) {
    spellings[begin / kNodesATask] = spelled(std::span(tokens).subspan(begin, end - begin), names);
  });
  ParsedGraph graph{.blocks = std::move(blocks)};
  graph.names.append_all(spellings);

  progress.report(TY_TEXT("Numbering nodes"), 0.6);
  parallel_for(std::ssize(graph.blocks), 1, [&](int64_t at, int64_t) {
    each_end({&graph.blocks[at], 1}, [numbers, places](uint32_t& token) { token = numbers[places(token)]; });
  });
  return graph;
}

}  // namespace ty::data
