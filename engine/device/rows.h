#pragma once

// Work on the rows of arrays, written once for every device.
//
// An op has `kLanes` and `operator()(row, team)`. On a GPU a team of that many threads owns the row, and on the CPU one
// thread does. CpuRows and GpuRows run ops, and have the same functions: code that takes one as a template argument
// serves both. No op uses atomics, so a device gives the same bits every time.

#include <cstdint>

#include "engine/core/random.h"
#include "engine/device/product.h"

#ifdef __CUDACC__
#define TY_ROW_CODE __device__ __forceinline__
#else
#define TY_ROW_CODE inline
#endif

namespace ty {

/// An allowance for what cuBLAS and its workspace take of a GPU's memory.
inline constexpr int64_t kBlasBytes = int64_t{96} << 20;

/// The team on the CPU. On a GPU, all lanes must make each of these calls together.
struct SoloTeam {
  static constexpr int kLanes = 1;

  TY_HOST_DEVICE int lane() const { return 0; }
  TY_HOST_DEVICE float sum(float value) const { return value; }
  TY_HOST_DEVICE float max(float value) const { return value; }
  /// What one lane wrote before, all see after.
  TY_HOST_DEVICE void sync() const {}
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

/// Like share(), and hands over values[at] too. A GPU's lane asks for several before it waits for the first.
template <class Team, class Visit>
TY_ROW_CODE void sweep(const Team& team, const float* values, int64_t count, Visit visit) {
  constexpr int kAhead = Team::kLanes == 1 ? 1 : 8;
  for (int64_t first = team.lane(); first < count; first += int64_t{kAhead} * Team::kLanes) {
    float ahead[kAhead];
    for (int at = 0; at < kAhead; ++at)
      ahead[at] = at * Team::kLanes < count - first ? values[first + at * Team::kLanes] : 0;
    for (int at = 0; at < kAhead; ++at) {
      if (at * Team::kLanes < count - first) visit(first + at * Team::kLanes, ahead[at]);
    }
  }
}

/// Copies the rows that `ids` name.
template <class Number>
struct GatherRows {
  static constexpr int kLanes = 128;
  const float* table;
  const uint32_t* ids;
  int64_t width;
  Number* to;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    sweep(team, table + ids[row] * width, width, [&](int64_t at, float value) { to[row * width + at] = value; });
  }
};

}  // namespace ty
