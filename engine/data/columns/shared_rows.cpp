#include "engine/data/columns/shared_rows.h"

#include <algorithm>
#include <atomic>
#include <bit>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/columns/roles.h"
#include "engine/data/headings.h"

namespace ty {
namespace {

constexpr int64_t kHashedRows = 1 << 16;

struct HashedColumn {
  explicit HashedColumn(const TableColumn& of) : column(&of) {
    require_memory(static_cast<double>(of.spellings.size() * sizeof(uint64_t)));
    for (int64_t code = 0; code < of.spellings.size(); ++code)
      of_code.push_back(std::hash<std::string_view>()(of.spellings[code]));
  }

  uint64_t at(int64_t row) const {
    if (column->missing(row)) return UINT64_MAX;
    return column->codes.empty() ? std::bit_cast<uint64_t>(column->exact(row)) : of_code[column->codes[row]];
  }

  const TableColumn* column;
  std::vector<uint64_t> of_code;
};

std::vector<uint64_t> hash_rows(const std::vector<HashedColumn>& columns, int64_t begin, int64_t end) {
  std::vector<uint64_t> hashes(end - begin);
  for (const HashedColumn& column : columns) {
    for (int64_t row = begin; row < end; ++row) {
      uint64_t& hash = hashes[row - begin];
      hash ^= column.at(row);
      hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15 + 1;
    }
  }
  return hashes;
}

}  // namespace

void note_shared_rows(const Table& train, const Table& scored, std::vector<Text>& notices) {
  std::vector<HashedColumn> trained, held;
  for (const TableColumn& column : train.columns) {
    const ColumnProfile& profile = column.profile;
    const TableColumn* other = find_column(scored, profile.name);
    const bool marks_rows =
        profile.role == Role::index || profile.role == Role::id || profile.role == Role::split ||
        (train.numbered_rows && &column == train.columns.data()) ||
        (data::names_role(profile.name, Role::id) && profile.distinct >= std::min(train.rows, kMostDistinctCounted));
    if (other == nullptr || marks_rows || is_coded(other->profile) != is_coded(profile)) continue;
    trained.emplace_back(column);
    held.emplace_back(*other);
  }
  if (held.empty()) return;
  require_memory(static_cast<double>(scored.rows * (sizeof(uint64_t) + 1)));
  std::vector<uint64_t> sorted = hash_rows(held, 0, scored.rows);
  std::ranges::sort(sorted);
  // Of equal rows, only the first is marked.
  std::vector<std::atomic<bool>> is_shared(sorted.size());
  std::atomic<int64_t> shared = 0;
  parallel_for(train.rows, kHashedRows, [&](int64_t begin, int64_t end) {
    for (const uint64_t hash : hash_rows(trained, begin, end)) {
      const auto equal = std::ranges::equal_range(sorted, hash);
      if (!equal.empty() && !is_shared[equal.begin() - sorted.begin()].exchange(true)) shared += std::ssize(equal);
    }
    train.release(begin, end - begin);
  });
  if (shared == 0) return;
  notices.emplace_back(
      TY_TEXT("{0} of the {1} rows that are scored are also training rows, which can flatter the scores."),
      shared.load(), scored.rows);
}

}  // namespace ty
