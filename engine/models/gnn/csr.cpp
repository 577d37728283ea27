#include "engine/models/gnn/csr.h"

#include <numeric>

#include "engine/core/memory_claim.h"

namespace ty::gnn {

void Csr::allocate_entries(bool weighted) {
  const MemoryClaim claim(static_cast<double>(offsets.back()) * (weighted ? 8 : 4));
  columns.resize(offsets.back());
  weights.resize(weighted ? offsets.back() : 0);
}

Csr transposed(const Adjacency& matrix, int64_t columns) {
  Csr result{.offsets = std::vector<uint64_t>(columns + 1)};
  for (const uint32_t column : matrix.targets) ++result.offsets[column + 1];
  std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
  result.allocate_entries(!matrix.weights.empty());
  std::vector<uint64_t> next = result.offsets;
  for (uint32_t row = 0; row + 1 < matrix.offsets.size(); ++row) {
    for (uint64_t entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; ++entry) {
      const uint64_t place = next[matrix.targets[entry]]++;
      result.columns[place] = row;
      if (!matrix.weights.empty()) result.weights[place] = matrix.weights[entry];
    }
  }
  return result;
}

Csr selection(std::span<const uint32_t> rows) {
  Csr result{.offsets = std::vector<uint64_t>(rows.size() + 1), .columns = {rows.begin(), rows.end()}};
  std::iota(result.offsets.begin(), result.offsets.end(), 0);
  return result;
}

}  // namespace ty::gnn
