#include "engine/data/columns/near_rows.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/data/columns/hashed_column.h"

namespace ty {
namespace {

/// The columns that all parts have, over the rows of all parts.
class JoinedColumns {
 public:
  JoinedColumns(std::span<const ComparedRows> parts, std::span<const std::string> ignored) : parts_(parts) {
    const Table& first = parts[0].table;
    for (size_t index = 0; index < first.columns.size(); ++index) {
      if (std::ranges::count(ignored, first.columns[index].profile.name) > 0) continue;
      std::vector<HashedColumn> pieces;
      for (const ComparedRows& part : parts) {
        if (const TableColumn* column = counterpart_of(first, index, part.table)) pieces.emplace_back(*column);
      }
      if (pieces.size() == parts.size()) columns_.push_back(std::move(pieces));
    }
    for (const ComparedRows& part : parts) rows_ += std::ssize(part.rows);
  }

  int64_t rows() const { return rows_; }
  size_t width() const { return columns_.size(); }
  double log_agreement(size_t column) const { return std::log(columns_[column][0].agreement(parts_[0].rows)); }

  /// A row's hash is the sum of its cells', so a `factor` of -1 takes a column out again.
  void add_to(std::span<uint64_t> hashes, size_t column, int factor) const {
    size_t at = 0;
    for (size_t part = 0; part < parts_.size(); ++part) {
      for (const uint32_t row : parts_[part].rows) {
        uint64_t mixed = columns_[column][part].at(row) + (column + 1) * 0x9E3779B97F4A7C15;
        for (const int shift : {32, 29}) mixed = (mixed ^ mixed >> shift) * 0xBF58476D1CE4E5B9;
        hashes[at++] += static_cast<uint64_t>(factor) * (mixed ^ mixed >> 32);
      }
    }
  }

  float share_equal(uint32_t one, uint32_t other) const {
    const auto equal = std::ranges::count_if(
        columns_, [&](const std::vector<HashedColumn>& column) { return cell(column, one) == cell(column, other); });
    return static_cast<float>(equal) / static_cast<float>(width());
  }

 private:
  uint64_t cell(const std::vector<HashedColumn>& column, size_t row) const {
    size_t part = 0;
    while (row >= parts_[part].rows.size()) row -= parts_[part++].rows.size();
    return column[part].at(parts_[part].rows[row]);
  }

  std::span<const ComparedRows> parts_;
  std::vector<std::vector<HashedColumn>> columns_;
  int64_t rows_ = 0;
};

/// Pairs each row with the first that has its hash.
std::vector<NearPair> pairs_by_hash(std::span<const uint64_t> hashes) {
  std::vector<std::pair<uint64_t, uint32_t>> sorted(hashes.size());
  for (uint32_t row = 0; row < hashes.size(); ++row) sorted[row] = {hashes[row], row};
  std::ranges::sort(sorted);
  std::vector<NearPair> pairs;
  for (size_t first = 0, at = 1; at < sorted.size(); ++at) {
    if (sorted[at].first != sorted[first].first) first = at;
    if (first != at) pairs.push_back({sorted[first].second, sorted[at].second, 1});
  }
  return pairs;
}

}  // namespace

std::optional<std::vector<NearPair>> near_rows(std::span<const ComparedRows> parts,
                                               std::span<const std::string> ignored, std::vector<Text>& notices,
                                               const Progress& progress) {
  constexpr size_t kMostBlocks = 16;
  const JoinedColumns columns(parts, ignored);
  require_memory(static_cast<double>(columns.rows()) * 6 * sizeof(uint64_t));
  std::vector<double> log_agreements(columns.width());
  for (size_t column = 0; column < columns.width(); ++column) log_agreements[column] = columns.log_agreement(column);
  const double log_twins = std::accumulate(log_agreements.begin(), log_agreements.end(), std::log(columns.rows()));
  if (log_twins > std::log(kNaturalTwins)) {
    notices.emplace_back(TY_TEXT("The columns have so few values that equal rows are bound to occur. None is listed."));
    return std::nullopt;
  }
  std::vector<uint64_t> whole(columns.rows());
  for (size_t column = 0; column < columns.width(); ++column) columns.add_to(whole, column, 1);
  std::vector<NearPair> pairs = pairs_by_hash(whole);

  // Each block of columns is left out in turn, unless the others could then agree by chance.
  const size_t equal_pairs = pairs.size(), blocks = std::min(columns.width(), kMostBlocks);
  for (size_t block = 0; block < blocks; ++block) {
    progress.report(TY_TEXT("Comparing the rows"), static_cast<double>(block) / static_cast<double>(blocks));
    std::vector<uint64_t> rest = whole;
    double log_twins_of_rest = log_twins;
    for (size_t column = block; column < columns.width(); column += blocks) {
      columns.add_to(rest, column, -1);
      log_twins_of_rest -= log_agreements[column];
    }
    if (log_twins_of_rest > std::log(kNegligibleTwins)) continue;
    for (const NearPair& pair : pairs_by_hash(rest)) {
      if (whole[pair.one] != whole[pair.other])
        pairs.push_back({pair.one, pair.other, columns.share_equal(pair.one, pair.other)});
    }
    if (std::cmp_greater(pairs.size() - equal_pairs, columns.rows() / 5)) {
      notices.emplace_back(
          TY_TEXT("Rows that differ in little are usual in this table, so only equal ones are listed."));
      pairs.resize(equal_pairs);
      break;
    }
  }
  return pairs;
}

}  // namespace ty
