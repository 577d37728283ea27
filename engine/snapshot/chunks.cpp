#include "engine/snapshot/chunks.h"

#include <xxhash.h>

#include <algorithm>
#include <mutex>

#include "engine/core/parallel.h"

namespace ty::snapshot {
namespace {

struct Chunk {
  size_t tensor;
  int64_t index;
};

}  // namespace

// NaN and infinity have an exponent of all ones, so adding one to the exponent carries into the sign bit only for them.
bool all_finite(Bytes floats) {
  using Word [[gnu::may_alias]] = uint32_t;
  const auto* words = reinterpret_cast<const Word*>(floats.data());
  const auto carry = [words](size_t at) { return (words[at] & 0x7F800000U) + 0x00800000U; };
  const size_t count = floats.size() / sizeof(Word);
  // The compiler vectorises a loop at -O2 only if its length is fixed.
  constexpr size_t kBlock = 256;
  uint32_t carries = 0;
  size_t done = 0;
  for (; done + kBlock <= count; done += kBlock) {
    for (size_t at = 0; at < kBlock; ++at) carries |= carry(done + at);
  }
  for (; done < count; ++done) carries |= carry(done);
  return (carries >> 31) == 0;
}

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
