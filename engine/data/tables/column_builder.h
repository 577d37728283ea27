#pragma once

#include "engine/data/graphs/name_table.h"
#include "engine/data/label_case.h"
#include "engine/data/table.h"

namespace ty::data {

/// Gathers one column from the blocks, in order, and what its profile says of it.
class ColumnBuilder {
 public:
  ColumnBuilder(std::string name, std::string_view type) : name_(std::move(name)), type_(type) {}

  /// Appends to `values`. The codes of categories are those of `spellings`.
  void add(std::span<const uint32_t> block, const Names& spellings);
  /// Counts `values` into the profile. It is called once for each, before they are stored.
  void tally();

  /// Returns the column's profile. For numbers and dates, its histogram's bins are still empty.
  ColumnProfile profile() const;
  Names spellings() const { return spellings_.names(); }
  /// Whether the column only numbers the rows, going up by one from 0 or 1.
  bool counts_rows() const { return counts_rows_ && type_ == kNumberColumn && missing_ == 0; }

  /// The rows that have not been stored yet.
  std::vector<uint32_t> values;
  /// If it is set, the categories are labels.
  std::optional<LabelSpellings> labels;

 private:
  void tally_numbers();
  void count_distinct(uint32_t bits);

  std::string name_;
  std::string_view type_;
  NameTable spellings_;
  std::vector<int64_t> rows_of_code_;
  /// An open hash table of up to kMostDistinctCounted numbers, with kMissingCode in its free slots.
  std::vector<uint32_t> seen_;
  int64_t distinct_ = 0;
  int64_t rows_ = 0;
  int64_t missing_ = 0;
  bool whole_ = true;
  bool counts_rows_ = true;
  float first_ = 0;
  float low_ = INFINITY;
  float high_ = -INFINITY;
};

}  // namespace ty::data
