#include "engine/data/tables/column_builder.h"

#include <algorithm>
#include <bit>

#include "engine/data/tables/cells.h"
#include "engine/data/text/source.h"

namespace ty::data {

float ColumnBuilder::number(const Batch& batch, size_t column, size_t row) const {
  const std::string_view cell = batch.cells[column][row];
  const bool is_date = plan_.type == kDateColumn;
  std::optional<double> value = is_date || plan_.decimal_comma ? std::nullopt : plain_number(cell);
  if (!value && is_missing_word(cell)) return NAN;
  if (is_date) {
    const DateReadings date = read_date(cell);
    value = plan_.month_first ? date.month_first : date.day_first;
    if (!value) {
      throw InputError(
          batch.where(row),
          TY_TEXT(
              "\"{0}\" in the column \"{1}\" is not a date like the others. Fix or empty the cell, or name the column in the import option categories."),
          excerpt(cell), name_);
    }
  } else if (!value) {
    const Amount amount = read_amount(cell);
    value = plan_.decimal_comma ? amount.readings.with_decimal_comma : amount.readings.with_decimal_point;
    if (!value && amount.readings.any()) {
      throw InputError(
          batch.where(row),
          TY_TEXT(
              "{0} in the column \"{1}\" has another decimal mark than expected. Fix the cell, or set the option decimal_comma."),
          excerpt(cell), name_);
    }
    if (!value || !(amount.unit.empty() || amount.unit == plan_.unit)) {
      throw InputError(
          batch.where(row),
          TY_TEXT(
              "\"{0}\" in the column \"{1}\" is not a number like the others. Fix or empty the cell, or name the column in the import option categories."),
          excerpt(cell), name_);
    }
  }
  if (std::isinf(static_cast<float>(*value))) {
    throw InputError(
        batch.where(row),
        TY_TEXT(
            "The value {0} in the column \"{1}\" is infinite, or beyond 3.4e38. Put a number there, or empty the cell to make it missing."),
        excerpt(cell), name_);
  }
  // Adding zero makes -0 the same value as 0.
  return static_cast<float>(*value) + 0.0F;
}

void ColumnBuilder::count_distinct(uint32_t bits) {
  if (std::ssize(distinct_) == kMostDistinctCounted) return;
  const auto place = std::ranges::lower_bound(distinct_, bits);
  if (place == distinct_.end() || *place != bits) distinct_.insert(place, bits);
}

void ColumnBuilder::add(const Batch& batch, size_t column) {
  const bool coded = plan_.type == kCategoryColumn;
  for (size_t row = 0; row < batch.cells[column].size(); ++row, ++rows_) {
    uint32_t bits = kMissingCode;
    if (coded) {
      if (!is_gap(batch.cells[column][row])) bits = spellings_.intern(batch.cells[column][row]);
    } else if (const float value = number(batch, column, row); !std::isnan(value)) {
      bits = std::bit_cast<uint32_t>(value);
      count_distinct(bits);
      whole_ = whole_ && value == std::trunc(value);
      if (rows_ == 0) first_ = value;
      counts_rows_ = counts_rows_ && (first_ == 0 || first_ == 1) &&
                     value == static_cast<float>(rows_ + static_cast<double>(first_));
    }
    missing_ += bits == kMissingCode ? 1 : 0;
    values.push_back(bits);
  }
}

ColumnProfile ColumnBuilder::profile() const {
  constexpr int64_t kFewestForText = 20;
  const int64_t distinct = spellings_.size() + std::ssize(distinct_);
  const bool is_text = spellings_.size() > kFewestForText && spellings_.size() * 2 > rows_ - missing_;
  return {.name = name_,
          .type = std::string(is_text ? kTextColumn : plan_.type),
          .missing = missing_,
          .distinct = distinct,
          .whole_numbers = plan_.type == kNumberColumn && whole_ && distinct > 0};
}

}  // namespace ty::data
