#include "engine/snapshot/chunks.h"

#include <xxhash.h>

#include <algorithm>
#include <mutex>

#include "engine/core/finite.h"
#include "engine/core/parallel.h"

namespace ty::snapshot {
namespace {

struct Chunk {
  size_t tensor;
  int64_t index;
};

}  // namespace

uint64_t checksum(Bytes bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::vector<TensorScan> scan(const State& state, const Progress& progress) {
  std::vector<TensorScan> scans(state.size());
  std::vector<Chunk> chunks;
  for (size_t tensor = 0; tensor < state.size(); ++tensor) {
    scans[tensor].checksums.resize(chunk_count(std::ssize(state[tensor].bytes)));
    for (int64_t index = 0; index < std::ssize(scans[tensor].checksums); ++index) chunks.push_back({tensor, index});
  }
  const Text stage = TY_TEXT("Checking the snapshot");
  progress.report(stage, 0);
  std::mutex mutex;
  int64_t done = 0;
  parallel_for(std::ssize(chunks), 16, [&](int64_t begin, int64_t end) {
    for (const auto [tensor, index] : std::span(chunks).subspan(begin, end - begin)) {
      const Bytes rest = state[tensor].bytes.subspan(index * kChunkBytes);
      const Bytes bytes = rest.first(std::min(std::ssize(rest), kChunkBytes));
      scans[tensor].checksums[index] = checksum(bytes);
      if (state[tensor].type == ElementType::float32 && !all_finite(bytes)) {
        const std::scoped_lock lock(mutex);
        scans[tensor].finite = false;
      }
    }
    const std::scoped_lock lock(mutex);
    done += end - begin;
    progress.report(stage, static_cast<double>(done) / static_cast<double>(chunks.size()));
  });
  return scans;
}

}  // namespace ty::snapshot
