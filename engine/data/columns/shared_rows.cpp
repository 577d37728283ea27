#include "engine/data/columns/shared_rows.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <unordered_set>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/columns/hashed_column.h"

namespace ty {
namespace {

constexpr int64_t kHashedRows = 1 << 16;
constexpr int64_t kMostHeldCells = 1 << 23;

struct ColumnPair {
  HashedColumn trained;
  HashedColumn scored;
  /// The chance that two training rows have the same value.
  double agreement = 1;
};

std::vector<ColumnPair> compared_columns(const Table& train, const Table& scored) {
  std::vector<ColumnPair> pairs;
  for (size_t index = 0; index < train.columns.size(); ++index) {
    if (const TableColumn* other = counterpart_of(train, index, scored))
      pairs.push_back({HashedColumn(train.columns[index]), HashedColumn(*other)});
  }
  return pairs;
}

std::vector<uint64_t> hash_rows(std::span<const ColumnPair> pairs, HashedColumn ColumnPair::* side,
                                std::span<const uint32_t> rows) {
  std::vector<uint64_t> hashes(rows.size());
  for (const ColumnPair& pair : pairs) {
    for (size_t at = 0; at < rows.size(); ++at) {
      const uint64_t mixed = hashes[at] ^ (pair.*side).at(rows[at]);
      hashes[at] = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15 + 1;
    }
  }
  return hashes;
}

/// Sorts the pairs, and counts the first ones that suffice to find the candidates for copies. Returns 0 if the columns
/// have so few values that equal rows are bound to occur.
size_t count_telling_columns(const Table& train, std::vector<ColumnPair>& pairs, std::span<const uint32_t> trained) {
  // A sample from all over a column brings the whole column into memory.
  int64_t held_cells = 0;
  for (ColumnPair& pair : pairs) {
    pair.agreement = pair.trained.agreement(trained);
    held_cells += train.rows;
    if (held_cells < kMostHeldCells) continue;
    train.release(0, train.rows);
    held_cells = 0;
  }
  std::ranges::stable_sort(pairs, {}, &ColumnPair::agreement);
  auto twins = static_cast<double>(trained.size());
  size_t telling = 0;
  while (telling < pairs.size() && twins > kNegligibleTwins) twins *= pairs[telling++].agreement;
  return twins > kNaturalTwins ? 0 : telling;
}

/// Returns the rows whose hash another of them shares, each with its hash. Equal ones stand together, in their order.
std::vector<std::pair<uint64_t, uint32_t>> rows_with_twins(std::span<const ColumnPair> pairs,
                                                           std::span<const uint32_t> rows) {
  const std::vector<uint64_t> hashes = hash_rows(pairs, &ColumnPair::trained, rows);
  std::vector<std::pair<uint64_t, uint32_t>> sorted(rows.size()), twins;
  for (size_t at = 0; at < rows.size(); ++at) sorted[at] = {hashes[at], rows[at]};
  std::ranges::sort(sorted);
  for (size_t at = 0; at < sorted.size(); ++at) {
    if ((at > 0 && sorted[at - 1].first == sorted[at].first) ||
        (at + 1 < sorted.size() && sorted[at + 1].first == sorted[at].first))
      twins.push_back(sorted[at]);
  }
  return twins;
}

std::vector<uint32_t> every_row(const Table& table) {
  require_memory(static_cast<double>(table.rows * sizeof(uint32_t)));
  std::vector<uint32_t> rows(table.rows);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace

bool have_same_rows(const Table& one, const Table& other) {
  if (one.rows != other.rows) return false;
  const std::vector<ColumnPair> pairs = compared_columns(one, other);
  if (pairs.empty()) return false;
  return std::ranges::all_of(pairs, [&](const ColumnPair& pair) {
    bool same = true;
    for (int64_t row = 0; same && row < one.rows; ++row) same = pair.trained.at(row) == pair.scored.at(row);
    one.release(0, one.rows);
    other.release(0, other.rows);
    return same;
  });
}

std::vector<uint32_t> rows_without_copies(const Table& train, std::span<const uint32_t> trained, const Table& scored,
                                          std::span<const uint32_t> rows) {
  std::vector<ColumnPair> pairs = compared_columns(train, scored);
  // A few telling columns find the candidates, and only those are compared in full.
  const size_t telling = count_telling_columns(train, pairs, trained);
  train.release(0, train.rows);
  if (telling == 0) return {rows.begin(), rows.end()};

  require_memory(static_cast<double>(rows.size() * 6 * sizeof(uint64_t)));
  const std::span keys = std::span(pairs).first(telling);
  const std::vector<uint64_t> key_of_row = hash_rows(keys, &ColumnPair::scored, rows);
  scored.release(0, scored.rows);
  const std::unordered_set<uint64_t> wanted(key_of_row.begin(), key_of_row.end());
  std::unordered_set<uint64_t> found_keys, found_rows;
  std::mutex mutex;
  parallel_for(std::ssize(trained), kHashedRows, [&](int64_t begin, int64_t end) {
    const std::span part = trained.subspan(begin, end - begin);
    const std::vector<uint64_t> key_of_part = hash_rows(keys, &ColumnPair::trained, part);
    for (size_t at = 0; at < part.size(); ++at) {
      if (!wanted.contains(key_of_part[at])) continue;
      const uint64_t whole = hash_rows(pairs, &ColumnPair::trained, part.subspan(at, 1))[0];
      const std::scoped_lock lock(mutex);
      found_keys.insert(key_of_part[at]);
      found_rows.insert(whole);
    }
    const auto [lowest, highest] = std::ranges::minmax(part);
    train.release(lowest, highest - lowest + 1);
  });
  std::vector<uint32_t> others;
  for (size_t at = 0; at < rows.size(); ++at) {
    if (!found_keys.contains(key_of_row[at]) ||
        !found_rows.contains(hash_rows(pairs, &ColumnPair::scored, rows.subspan(at, 1))[0]))
      others.push_back(rows[at]);
  }
  return others;
}

std::vector<uint32_t> groups_of_copies(const Table& table, std::span<const uint32_t> rows,
                                       std::span<const std::string> ignored) {
  std::vector<ColumnPair> pairs = compared_columns(table, table);
  std::erase_if(pairs, [&](const ColumnPair& pair) {
    return std::ranges::count(ignored, pair.trained.column->profile.name) > 0;
  });
  const size_t telling = count_telling_columns(table, pairs, rows);
  std::vector<uint32_t> candidates;
  if (telling > 0) {
    for (const auto& twin : rows_with_twins(std::span(pairs).first(telling), rows)) candidates.push_back(twin.second);
  }
  std::ranges::sort(candidates);
  const std::vector<std::pair<uint64_t, uint32_t>> twins = rows_with_twins(pairs, candidates);
  table.release(0, table.rows);
  if (twins.empty()) return {};
  std::vector<uint32_t> groups = every_row(table);
  for (size_t at = 1; at < twins.size(); ++at) {
    if (twins[at].first == twins[at - 1].first) groups[twins[at].second] = groups[twins[at - 1].second];
  }
  return groups;
}

void note_shared_rows(const Table& train, const Table& scored, std::vector<Text>& notices) {
  if (std::max(train.rows, scored.rows) > UINT32_MAX) return;
  const int64_t shared =
      scored.rows - std::ssize(rows_without_copies(train, every_row(train), scored, every_row(scored)));
  if (shared > 0) {
    notices.emplace_back(
        TY_TEXT(
            "{0} of the {1} rows that are set apart equal a training row in every column. They are left out of scores."),
        shared, scored.rows);
  }
}

}  // namespace ty
