#include "engine/data/graphs/numbered_edges.h"

#include <algorithm>
#include <bit>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/graphs/numbering.h"

namespace ty::data {

std::optional<ParsedGraph> read_numbered_edges(const ArrayFile& file, bool by_column, const ReadOptions& options,
                                               const Progress& progress) {
  constexpr int64_t kRowsABatch = 1 << 12;
  constexpr uint64_t kFewestEdgesABlock = 1 << 15;
  ArrayReader reader(file);
  const auto edges = static_cast<uint64_t>(by_column ? reader.row_values() : reader.rows());
  if ((by_column ? reader.rows() : reader.row_values()) != 2 || edges == 0 || options.source || options.target ||
      options.weight || options.two_node_kinds == true || !options.role_columns.empty())
    return std::nullopt;

  require_memory(static_cast<double>(edges * sizeof(Edge)));
  // Each core numbers some of the blocks.
  const int block_bits = std::countr_zero(std::bit_floor(std::max(edges / core_count(), kFewestEdgesABlock)));
  const uint64_t block_edges = uint64_t{1} << block_bits;
  std::vector<EdgeBlock> blocks;
  for (uint64_t first = 0; first < edges; first += block_edges)
    blocks.emplace_back().edges.resize(std::min(block_edges, edges - first));

  // This keeps the table of numbers in proportion to the edges.
  const auto limit = static_cast<double>(std::min<uint64_t>(16 * edges, kNamedToken));
  uint32_t largest = 0;
  std::vector<std::byte> rows;
  std::vector<double> values;
  for (uint64_t taken = 0; taken < 2 * edges;) {
    progress.report(TY_TEXT("Reading edges"), static_cast<double>(taken) / static_cast<double>(2 * edges));
    reader.next(by_column ? 1 : std::min(kRowsABatch, reader.rows() - static_cast<int64_t>(taken / 2)), rows);
    reader.numbers(rows, values);
    for (const double value : values) {
      const uint32_t node = value >= 0 && value < limit ? static_cast<uint32_t>(value) : 0;
      if (node != value) return std::nullopt;
      const bool is_target = by_column ? taken >= edges : taken % 2 == 1;
      const uint64_t at = by_column ? taken - (is_target ? edges : 0) : taken / 2;
      Edge& edge = blocks[at >> block_bits].edges[at & (block_edges - 1)];
      (is_target ? edge.target : edge.source) = node;
      largest = std::max(largest, node);
      ++taken;
    }
  }
  return number_nodes(std::move(blocks), largest + 1, SharedNames(), progress);
}

}  // namespace ty::data
