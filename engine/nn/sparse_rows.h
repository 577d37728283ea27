// Puts sparse matrices on an engine's device.
#pragma once

#include "engine/data/graph.h"
#include "engine/nn/engine.h"

namespace ty::nn {

struct SparseSize {
  int64_t rows = 0;
  int64_t entries = 0;
  bool weighted = true;
  /// Whether a row may be long enough to be worth summing in blocks.
  bool long_rows = true;
};

kernels::SparseRows allocate_sparse_rows(Engine& engine, const std::string& name, const SparseSize& size);
/// `rows` must have the size that was allocated. It returns when the copy is done.
void upload_sparse_rows(Engine& engine, const kernels::SparseRows& to, const Adjacency& rows);

}  // namespace ty::nn
