#pragma once

// Work on the rows of arrays, written once for every device.
//
// An op has `kLanes` and `operator()(row, team)`. On a GPU a team of that many threads owns the row, and on the CPU one
// thread does. CpuRows and GpuRows run ops, and have the same functions: code that takes one as a template argument
// serves both. No op uses atomics, so a device gives the same bits every time.

#include <cstdint>

#include "engine/core/random.h"

#ifdef __CUDACC__
#define TY_ROW_CODE __device__ __forceinline__
#else
#define TY_ROW_CODE inline
#endif

namespace ty {

/// An allowance for what cuBLAS takes of a GPU's memory.
inline constexpr int64_t kBlasBytes = int64_t{96} << 20;

/// `count` products of row-major matrices that lie one after another. `to` has `rows` by `columns`.
struct Product {
  const float* a;
  const float* b;
  float* to;
  int64_t rows;
  int64_t columns;
  int64_t depth;
  bool a_transposed = false;
  bool b_transposed = false;
  int64_t count = 1;
  /// Otherwise a GPU rounds the factors to ten bits, for its tensor cores.
  bool exact = false;
};

/// The team on the CPU. On a GPU, all lanes must make each of these calls together.
struct SoloTeam {
  static constexpr int kLanes = 1;

  TY_HOST_DEVICE int lane() const { return 0; }
  TY_HOST_DEVICE float sum(float value) const { return value; }
  TY_HOST_DEVICE float max(float value) const { return value; }
  /// What one lane wrote before, all see after.
  TY_HOST_DEVICE void meet() const {}
  /// The first lane calls take(value, index) for each lane that is `chosen`, in their order. For up to 32 lanes.
  template <class Take>
  TY_HOST_DEVICE void funnel(bool chosen, float value, int64_t index, Take take) const {
    if (chosen) take(value, index);
  }
};

/// Shares out 0 to `count` among the team. A lane gets the same numbers each time.
template <class Team, class Visit>
TY_ROW_CODE void share(const Team& team, int64_t count, Visit visit) {
  for (int64_t at = team.lane(); at < count; at += Team::kLanes) visit(at);
}

/// Copies the rows that `ids` name.
struct GatherRows {
  static constexpr int kLanes = 32;
  const float* table;
  const uint32_t* ids;
  int64_t width;
  float* to;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const float* from = table + ids[row] * width;
    share(team, width, [&](int64_t at) { to[row * width + at] = from[at]; });
  }
};

}  // namespace ty
