#pragma once

// A tensor is checked in chunks, so that all cores share the work and a message can say where the damage is.

#include <cstdint>
#include <vector>

#include "engine/core/progress.h"
#include "engine/core/tensor.h"

namespace ty::snapshot {

/// The chunk size is part of the stored format, and must not change.
inline constexpr int64_t kChunkBytes = int64_t{1} << 20;

inline int64_t chunk_count(int64_t bytes) { return bytes / kChunkBytes + (bytes % kChunkBytes > 0 ? 1 : 0); }

uint64_t checksum(Bytes bytes);

struct TensorScan {
  std::vector<uint64_t> checksums;  ///< There is one for each chunk.
  bool finite = true;
};

/// Reads every byte once, on all cores. The result has an entry for each tensor.
std::vector<TensorScan> scan(const State& state, const Progress& progress = {});

}  // namespace ty::snapshot
