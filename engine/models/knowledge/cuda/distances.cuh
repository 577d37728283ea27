#pragma once

// Distances between many rows, and their slopes, tiled like a matrix product. A block of 16 by 16 threads owns 64 by 64
// results, and a thread 4 by 4 of them that lie 16 apart. The rate of reciprocal roots bounds the complex form, and
// that of additions the other. Nothing races.

#include "engine/models/knowledge/backend.h"

namespace ty::knowledge::gpu {

inline constexpr int kSide = 16;
inline constexpr int kEach = 4;
inline constexpr int kTile = kSide * kEach;
inline constexpr int kTileThreads = kSide * kSide;

__host__ __device__ constexpr int64_t tiles_of(int64_t count) { return (count + kTile - 1) / kTile; }

/// The set and the corner of this block's tile, of results that are `rows` by `columns` in each set.
struct TilePlace {
  int64_t set;
  int64_t row;
  int64_t column;

  __device__ TilePlace(int64_t rows, int64_t columns)
      : set(blockIdx.x / (tiles_of(rows) * tiles_of(columns))),
        row(blockIdx.x / tiles_of(columns) % tiles_of(rows) * kTile),
        column(blockIdx.x % tiles_of(columns) * kTile) {}
};

/// Zero outside the matrix, whose rows are `stride` apart.
__device__ __forceinline__ float cell(const float* values, int64_t row, int64_t rows, int64_t column, int64_t columns,
                                      int64_t stride) {
  return row < rows && column < columns ? values[row * stride + column] : 0;
}

template <int kParts>
__global__ void __launch_bounds__(kTileThreads) measure_distances(const Distances op) {
  __shared__ float a[kParts][kSide][kTile + 1];
  __shared__ float b[kParts][kSide][kTile + 1];
  const TilePlace tile(op.a_rows, op.b_rows);
  const int x = threadIdx.x % kSide;
  const int y = threadIdx.x / kSide;
  const int64_t run = op.dim / kParts;
  float sums[kEach][kEach] = {};
  for (int64_t first = 0; first < run; first += kSide) {
    __syncthreads();
    for (int part = 0; part < kParts; ++part) {
      for (int row = y; row < kTile; row += kSide) {
        a[part][x][row] =
            cell(op.a + tile.set * op.a_rows * op.dim + part * run, tile.row + row, op.a_rows, first + x, run, op.dim);
        b[part][x][row] = cell(op.b + tile.set * op.b_rows * op.dim + part * run, tile.column + row, op.b_rows,
                               first + x, run, op.dim);
      }
    }
    __syncthreads();
#pragma unroll 4
    for (int at = 0; at < kSide; ++at) {
#pragma unroll
      for (int i = 0; i < kEach; ++i) {
#pragma unroll
        for (int j = 0; j < kEach; ++j) {
          const float real = a[0][at][y + kSide * i] - b[0][at][x + kSide * j];
          const float imaginary = a[kParts - 1][at][y + kSide * i] - b[kParts - 1][at][x + kSide * j];
          const float square = fmaf(real, real, fmaf(imaginary, imaginary, kTinySquare));
          sums[i][j] += kParts == 1 ? fabsf(real) : square * rsqrtf(square);
        }
      }
    }
  }
#pragma unroll
  for (int i = 0; i < kEach; ++i) {
#pragma unroll
    for (int j = 0; j < kEach; ++j) {
      const int64_t row = tile.row + y + kSide * i;
      const int64_t column = tile.column + x + kSide * j;
      if (row < op.a_rows && column < op.b_rows) op.to[(tile.set * op.a_rows + row) * op.b_rows + column] = -sums[i][j];
    }
  }
}

/// The results are numbers of the rows of `a`, which a thread keeps in registers.
template <int kParts>
__global__ void __launch_bounds__(kTileThreads) trace_distances(const Distances op) {
  __shared__ float b[kParts][kSide][kTile];
  __shared__ float weights[kSide][kTile + 1];
  const int64_t run = op.dim / kParts;
  const TilePlace tile(op.a_rows, run);
  const int x = threadIdx.x % kSide;
  const int y = threadIdx.x / kSide;
  const float* set_weights = op.weights + tile.set * op.a_rows * op.b_rows;
  float own[kParts][kEach][kEach];
  float sums[kParts][kEach][kEach] = {};
#pragma unroll
  for (int at = 0; at < kParts * kEach * kEach; ++at) {
    const int part = at / (kEach * kEach), i = at / kEach % kEach, j = at % kEach;
    own[part][i][j] = cell(op.a + tile.set * op.a_rows * op.dim + part * run, tile.row + y + kSide * i, op.a_rows,
                           tile.column + x + kSide * j, run, op.dim);
  }
  for (int64_t first = 0; first < op.b_rows; first += kSide) {
    __syncthreads();
    for (int step = 0; step < kTile; step += kSide) {
      for (int part = 0; part < kParts; ++part)
        b[part][y][x + step] = cell(op.b + tile.set * op.b_rows * op.dim + part * run, first + y, op.b_rows,
                                    tile.column + x + step, run, op.dim);
      if (op.weights_transposed) {
        weights[y][x + step] = cell(set_weights, first + y, op.b_rows, tile.row + x + step, op.a_rows, op.a_rows);
      } else {
        weights[x][y + step] = cell(set_weights, tile.row + y + step, op.a_rows, first + x, op.b_rows, op.b_rows);
      }
    }
    __syncthreads();
#pragma unroll 4
    for (int other = 0; other < kSide; ++other) {
#pragma unroll
      for (int at = 0; at < kEach * kEach; ++at) {
        const int i = at / kEach, j = at % kEach;
        const float weight = weights[other][y + kSide * i];
        const float real = b[0][other][x + kSide * j] - own[0][i][j];
        if constexpr (kParts == 1) {
          sums[0][i][j] += real > 0 ? weight : real < 0 ? -weight : 0;
        } else {
          const float imaginary = b[1][other][x + kSide * j] - own[1][i][j];
          const float scale = weight * rsqrtf(fmaf(real, real, fmaf(imaginary, imaginary, kTinySquare)));
          sums[0][i][j] += scale * real;
          sums[1][i][j] += scale * imaginary;
        }
      }
    }
  }
#pragma unroll
  for (int at = 0; at < kParts * kEach * kEach; ++at) {
    const int part = at / (kEach * kEach), i = at / kEach % kEach, j = at % kEach;
    const int64_t row = tile.row + y + kSide * i;
    const int64_t column = tile.column + x + kSide * j;
    if (row < op.a_rows && column < run)
      op.to[(tile.set * op.a_rows + row) * op.dim + part * run + column] = sums[part][i][j];
  }
}

}  // namespace ty::knowledge::gpu
