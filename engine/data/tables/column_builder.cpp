#include "engine/data/tables/column_builder.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/data/tables/histogram.h"

namespace ty::data {

void ColumnBuilder::add(std::span<const uint32_t> block, const Names& spellings) {
  make_room(values, block.size());
  values.insert(values.end(), block.begin(), block.end());
  if (spellings.size() == 0) return;
  std::vector codes(spellings.size(), kMissingCode);
  for (uint32_t& code : std::span(values).last(block.size())) {
    if (code == kMissingCode) continue;
    if (codes[code] == kMissingCode)
      codes[code] = spellings_.intern(labels ? labels->first_like(spellings[code]) : spellings[code]);
    code = codes[code];
  }
}

void ColumnBuilder::tally() {
  if (type_ == kCategoryColumn) {
    make_room(rows_of_code_, spellings_.size() - rows_of_code_.size());
    rows_of_code_.resize(spellings_.size());
    for (const uint32_t code : values) ++(code == kMissingCode ? missing_ : rows_of_code_[code]);
  } else {
    tally_numbers();
  }
  rows_ += std::ssize(values);
}

void ColumnBuilder::tally_numbers() {
  if (rows_ == 0 && !values.empty()) first_ = std::bit_cast<float>(values[0]);
  counts_rows_ = counts_rows_ && (first_ == 0 || first_ == 1);
  for (size_t row = 0; counts_rows_ && row < values.size(); ++row)
    counts_rows_ = std::bit_cast<float>(values[row]) == static_cast<float>(static_cast<double>(rows_ + row) + first_);
  for (size_t row = 0; whole_ && row < values.size(); ++row) {
    const auto value = std::bit_cast<float>(values[row]);
    whole_ = values[row] == kMissingCode || value == std::trunc(value);
  }
  for (size_t row = 0; distinct_ < kMostDistinctCounted && row < values.size(); ++row) {
    if (values[row] != kMissingCode) count_distinct(values[row]);
  }
  float low = low_, high = high_;
  int64_t missing = 0;
  for (const uint32_t bits : values) {
    // With the arguments in this order, std::min and std::max both ignore a NaN.
    low = std::min(low, std::bit_cast<float>(bits));
    high = std::max(high, std::bit_cast<float>(bits));
    missing += bits == kMissingCode ? 1 : 0;
  }
  low_ = low;
  high_ = high;
  missing_ += missing;
}

void ColumnBuilder::count_distinct(uint32_t bits) {
  const auto slot_of = [&](uint32_t number) -> uint32_t& {
    for (uint64_t at = number * 0x9E3779B97F4A7C15 >> 44;; ++at) {
      uint32_t& slot = seen_[at & (seen_.size() - 1)];
      if (slot == number || slot == kMissingCode) return slot;
    }
  };
  if (distinct_ * 2 >= std::ssize(seen_)) {
    const size_t slots = std::max<size_t>(16, seen_.size() * 2);
    require_memory(static_cast<double>(slots * sizeof(uint32_t)));
    for (const uint32_t number : std::exchange(seen_, std::vector(slots, kMissingCode))) slot_of(number) = number;
  }
  distinct_ += std::exchange(slot_of(bits), bits) == kMissingCode ? 1 : 0;
}

ColumnProfile ColumnBuilder::profile() const {
  constexpr int64_t kFewestForText = 20;
  const bool is_text = spellings_.size() > kFewestForText && spellings_.size() * 2 > rows_ - missing_;
  ColumnProfile profile{.name = name_,
                        .type = std::string(is_text ? kTextColumn : type_),
                        .missing = missing_,
                        .distinct = spellings_.size() + distinct_,
                        .whole_numbers = type_ == kNumberColumn && whole_ && distinct_ > 0};
  if (distinct_ > 0) profile.histogram = empty_bins(low_, high_, whole_);
  if (profile.type == kCategoryColumn) profile.histogram = most_frequent(spellings(), rows_of_code_);
  measure_lengths(spellings(), rows_of_code_, profile);
  return profile;
}

}  // namespace ty::data
