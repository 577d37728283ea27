#include "engine/data/images/duplicates.h"

#include <algorithm>

#include "engine/core/memory_claim.h"

namespace ty::data {

bool are_all_alike(const Samples& samples, std::span<const StoredRow> rows) {
  constexpr int kLongestComparedSide = 512;
  const SampleFacts& facts = samples.facts;
  const SampleShape shape{facts.shape.channels, std::min(facts.shape.height, kLongestComparedSide),
                          std::min(facts.shape.width, kLongestComparedSide)};
  std::vector<std::byte> first;
  std::vector<std::byte> other;
  for (int64_t row = 1; row < std::ssize(rows); ++row) {
    if (rows[row].hash == rows[row - 1].hash) continue;
    if (!facts.decoded) return false;
    if (first.empty()) {
      first.resize(shape.size());
      other.resize(shape.size());
      samples.train->read(0, shape, Fit::stretch, first);
    }
    const bool trains = row < facts.train_rows;
    (trains ? samples.train : samples.validation)
        ->read(trains ? row : row - facts.train_rows, shape, Fit::stretch, other);
    if (other != first) return false;
  }
  return rows.size() > 1;
}

int64_t count_in_both_splits(std::span<const StoredRow> rows, int64_t train_rows) {
  if (std::ssize(rows) == train_rows) return 0;
  require_memory(static_cast<double>(train_rows * sizeof(uint64_t)));
  std::vector<uint64_t> hashes(train_rows);
  std::ranges::transform(rows.first(train_rows), hashes.begin(), &StoredRow::hash);
  std::ranges::sort(hashes);
  return std::ranges::count_if(rows.subspan(train_rows),
                               [&](const StoredRow& row) { return std::ranges::binary_search(hashes, row.hash); });
}

}  // namespace ty::data
