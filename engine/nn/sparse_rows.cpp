#include "engine/nn/sparse_rows.h"

namespace ty::nn {

kernels::SparseRows allocate_sparse_rows(Engine& engine, const std::string& name, const SparseSize& size) {
  const int64_t blocks = size.long_rows ? size.entries / kernels::SparseRows::kBlock : 0;
  return {.rows = static_cast<uint32_t>(size.rows),
          .offsets = engine.allocate_array<uint64_t>(name, size.rows + 1),
          .columns = engine.allocate_array<uint32_t>(name, size.entries),
          .weights = size.weighted ? engine.allocate_array<float>(name, size.entries) : nullptr,
          .blocks = static_cast<uint32_t>(blocks),
          .block_rows = blocks > 0 ? engine.allocate_array<uint32_t>(name, blocks) : nullptr};
}

void upload_sparse_rows(Engine& engine, const kernels::SparseRows& to, const Adjacency& rows) {
  constexpr uint64_t kBlock = kernels::SparseRows::kBlock;
  std::vector<uint32_t> block_rows(to.blocks, kernels::SparseRows::kNoRow);
  for (uint32_t row = 0; row < to.rows && to.blocks > 0; ++row) {
    for (uint64_t block = (rows.offsets[row] + kBlock - 1) / kBlock; block < rows.offsets[row + 1] / kBlock; ++block)
      block_rows[block] = row;
  }
  const auto upload = [&](void* address, Bytes bytes) {
    if (!bytes.empty()) engine.upload(address, bytes);
  };
  upload(to.offsets, std::as_bytes(rows.offsets));
  upload(to.columns, std::as_bytes(rows.targets));
  upload(to.weights, std::as_bytes(rows.weights));
  upload(to.block_rows, std::as_bytes(std::span(block_rows)));
  engine.finish();
}

}  // namespace ty::nn
