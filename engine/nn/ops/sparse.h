// Products of a sparse matrix and a dense one: the message passing of graph networks, and layers on bags of words.
#pragma once

#include <functional>

#include "engine/nn/ops/dropout.h"

namespace ty::nn {
namespace kernels {

/// A matrix in CSR form on an engine's device, or a window of its rows.
struct SparseRows {
  /// The entries are counted off in blocks of this many. A block that lies within one row is summed apart from it, so
  /// that no thread is left alone with a hub's row.
  static constexpr uint32_t kBlock = 512;
  static constexpr uint32_t kNoRow = UINT32_MAX;

  uint32_t first = 0;
  uint32_t rows = 0;
  uint64_t* offsets = nullptr;
  uint32_t* columns = nullptr;
  /// Null stands for ones.
  float* weights = nullptr;
  /// With 0, every row is summed in one piece.
  uint32_t blocks = 0;
  /// For each block, the row that it lies within, or kNoRow.
  uint32_t* block_rows = nullptr;

  SparseRows window(int64_t first_row, int64_t count) const {
    SparseRows part = *this;
    part.first = static_cast<uint32_t>(first_row);
    part.rows = static_cast<uint32_t>(count);
    return part;
  }
};

/// `to` = matrix times x, plus the addend and the bias, which may be null. Each sum is gathered by one thread in a
/// fixed order, so there are no atomics. A first pass, `of_blocks`, has a row for each block and fills `block_sums`.
struct SparseProduct {
  uint32_t rows, channels;
  Type type;
  SparseRows matrix;
  bool of_blocks = false;
  const void* x = nullptr;
  float* block_sums = nullptr;
  const void* addend = nullptr;
  const float* bias = nullptr;
  /// It drops entries of the matrix. An entry's number is its row and its column times these steps, which a transposed
  /// matrix swaps.
  FusedDropout dropout;
  uint32_t row_step = 0, column_step = 0;
  /// It has x's type, or is fp32.
  Destination to;

  template <class T, int V>
  TY_HOST_DEVICE void add_entries(uint32_t row, uint64_t begin, uint64_t end, uint32_t channel, Pack<V>& sum) const {
    const DropoutMask mask = dropout.mask();
    const auto weight_of = [&](uint64_t entry, uint32_t column) {
      const float weight = matrix.weights == nullptr ? 1 : matrix.weights[entry];
      return mask.threshold == 0 ? weight : weight * mask(row * row_step + column * column_step);
    };
    const auto row_of = [&](uint32_t column) {
      return static_cast<const T*>(x) + uint64_t{column} * channels + channel;
    };
    // Only the CPU has such wide packs.
    if constexpr (V > 8) {
      for (uint64_t entry = begin; entry < end; ++entry) {
        const float weight = weight_of(entry, matrix.columns[entry]);
        if (weight == 0) continue;
        const T* in = row_of(matrix.columns[entry]);
        TY_UNROLL for (int lane = 0; lane < V; ++lane) sum[lane] += weight * widen(in[lane]);
      }
    } else {
      // A GPU's thread asks for several rows before it waits for the first. Past the end it repeats the last one.
      constexpr int kAtOnce = 4;
      for (uint64_t first = begin; first < end; first += kAtOnce) {
        const auto entry = [&](int at) { return first + at < end ? first + at : end - 1; };
        uint32_t columns[kAtOnce];
        Lanes<T, V> in[kAtOnce];
        for (int at = 0; at < kAtOnce; ++at) columns[at] = matrix.columns[entry(at)];
        for (int at = 0; at < kAtOnce; ++at) in[at] = load_raw<T, V>(row_of(columns[at]), 0);
        const Pack<kAtOnce> weights = each_lane<kAtOnce>([&](int at) { return weight_of(entry(at), columns[at]); });
        for (int at = 0; at < kAtOnce; ++at) {
          const float weight = first + at < end ? weights[at] : 0;
          TY_UNROLL for (int lane = 0; lane < V; ++lane) sum[lane] += weight * widen(in[at][lane]);
        }
      }
    }
  }

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    constexpr uint64_t kBlock = SparseRows::kBlock;
    const uint64_t place = uint64_t{row} * channels + channel;
    Pack<V> sum = load_or<float, V>(bias, channel, 0);
    if (of_blocks) {
      const uint32_t owner = matrix.block_rows[row];
      if (owner - matrix.first >= matrix.rows) return;
      add_entries<T, V>(owner, row * kBlock, (row + 1) * kBlock, channel, sum);
      return store<float, V>(block_sums + place, 0, sum);
    }
    const uint32_t own = matrix.first + row;
    uint64_t begin = matrix.offsets[own];
    const uint64_t end = matrix.offsets[own + 1];
    const uint64_t first_block = (begin + kBlock - 1) / kBlock;
    if (matrix.blocks > 0 && first_block < end / kBlock) {
      add_entries<T, V>(own, begin, first_block * kBlock, channel, sum);
      for (uint64_t block = first_block; block < end / kBlock; ++block) {
        const Pack<V> part = load<float, V>(block_sums + block * channels, channel);
        TY_UNROLL for (int lane = 0; lane < V; ++lane) sum[lane] += part[lane];
      }
      begin = end / kBlock * kBlock;
    }
    add_entries<T, V>(own, begin, end, channel, sum);
    if (addend != nullptr) {
      const Pack<V> other = load<T, V>(static_cast<const T*>(addend) + place, 0);
      TY_UNROLL for (int lane = 0; lane < V; ++lane) sum[lane] += other[lane];
    }
    if (to.array.type == Type::f32) return store<float, V>(to.array.floats() + place, 0, sum, to.add);
    store<T, V>(static_cast<T*>(to.array.data) + place, 0, sum, to.add);
  }
};

/// Gives each parent `branches` children: itself, and then one entry from each of `branches` - 1 even stretches of its
/// row, weighted by the stretch's length. So the weighted sum of the children estimates the row's product without bias,
/// no entry is drawn twice, and a short row is taken whole. A branch that is left over repeats the parent, with no
/// weight.
struct DrawNeighbours {
  uint32_t count, branches;
  SparseRows matrix;
  /// Whether each row begins with its own node, which is then always taken.
  bool own_first;
  uint64_t seed;
  uint32_t hop;
  const StepState* state;
  const uint32_t* parents;
  uint32_t* children;
  float* weights;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint32_t parent = parents[at / branches];
    const uint64_t branch = at % branches;
    const uint64_t begin = matrix.offsets[parent] + (own_first ? 1 : 0);
    const uint64_t length = matrix.offsets[parent + 1] - begin;
    children[at] = parent;
    weights[at] = branch == 0 && own_first ? matrix.weights[begin - 1] : 0;
    if (branch == 0) return;
    const uint64_t low = (branch - 1) * length / (branches - 1);
    const auto stretch = static_cast<uint32_t>(branch * length / (branches - 1) - low);
    if (stretch == 0) return;
    const uint64_t batch = state->batch.number;
    const RandomWords words =
        philox({at, 0x4E420000 + hop, static_cast<uint32_t>(batch), static_cast<uint32_t>(batch >> 32)}, seed);
    const uint64_t entry = begin + low + index_below(words.a, words.b, stretch);
    children[at] = matrix.columns[entry];
    weights[at] = matrix.weights[entry] * static_cast<float>(stretch);
  }
};

}  // namespace kernels

/// A constant of a net, which must outlive its programs. Only gradients read `transposed`.
struct SparseMatrix {
  kernels::SparseRows rows;
  kernels::SparseRows transposed;
};

/// Multiplies the matrix by the first input, and adds a second input if there is one. It has no ONNX form.
struct Aggregate {
  SparseMatrix matrix;
  bool bias = false;

  void infer(LayerDraft& layer) const;
  void lower(Lowering& layer) const;
};

/// A dense layer without a bias, whose input is the matrix. Its weights are inputs x outputs. Layers of this kind with
/// the same dropout drop the same entries.
struct SparseLinear {
  SparseMatrix matrix;
  int64_t inputs = 1;
  int64_t outputs = 1;
  float dropout = 0;

  void infer(LayerDraft& layer) const;
  void lower(Lowering& layer) const;
};

struct SparseOperands {
  kernels::SparseRows matrix;
  /// It may have more elements than a value of a net.
  Var x = kNone;
  /// It has a row for each of the whole matrix, also if that is a window.
  Var addend = kNone;
  Var bias = kNone;
  kernels::FusedDropout dropout;
  uint32_t row_step = 0, column_step = 0;
};

/// Emits the passes of a SparseProduct, without a gradient. `into` is called just before the last.
void multiply_sparse(Emitter& to, const SparseOperands& operands, const std::function<kernels::Destination()>& into);
/// Returns the product in a new buffer of x's type.
Var multiply_sparse(Emitter& to, const SparseOperands& operands);

}  // namespace ty::nn
