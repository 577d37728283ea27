#include "engine/data/tables/convert.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <bit>

#include "engine/core/memory_claim.h"
#include "engine/data/table.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

/// A number (NaN for a missing one), or why the cell holds none: {0} is the cell, and {1} its column.
struct CellValue {
  double number = NAN;
  Pattern fault;
};

CellValue read_cell(std::string_view cell, const ColumnPlan& plan) {
  if (is_missing_word(cell)) return {};
  if (plan.type == kDateColumn) {
    const DateReadings date = read_date(cell);
    if (const std::optional<double> days = plan.month_first ? date.month_first : date.day_first) return {*days};
    return {
        .fault = TY_TEXT(
            "\"{0}\" in the column \"{1}\" is not a date like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.")};
  }
  std::optional<double> value = plan.decimal_comma ? std::nullopt : plain_number(cell);
  if (!value) {
    const Amount amount = plan.reads_measures ? read_measure(cell) : read_amount(cell);
    value = plan.decimal_comma ? amount.readings.with_decimal_comma : amount.readings.with_decimal_point;
    if (!value && amount.readings.any()) {
      return {
          .fault = TY_TEXT(
              "{0} in the column \"{1}\" has another decimal mark than expected. Fix the cell, or set the import option decimal_comma or skip_bad_rows.")};
    }
    if (!value || !(amount.unit.empty() || amount.unit == plan.unit)) {
      return {
          .fault = TY_TEXT(
              "\"{0}\" in the column \"{1}\" is not a number like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.")};
    }
  }
  if (!std::isinf(static_cast<float>(*value))) return {*value};
  return {
      .fault = TY_TEXT(
          "The value {0} in the column \"{1}\" is infinite, or beyond 3.4e38. Put a number there, empty the cell to make it missing, or use the import option missing_values or skip_bad_rows.")};
}

uint32_t stored_bits(double number, const ColumnPlan& plan) {
  if (std::ranges::find(plan.missing_numbers, number) != plan.missing_numbers.end()) return kMissingCode;
  // Adding zero makes -0 the same value as 0.
  return std::bit_cast<uint32_t>(static_cast<float>(number) + 0.0F);
}

/// This is the fast path for numbers as programs write them. It lists the rows of all other cells.
[[gnu::flatten]] void read_plain_numbers(std::span<const std::string_view> cells, const ColumnPlan& plan,
                                         uint32_t* values, std::vector<size_t>& others) {
  const bool is_date = plan.type == kDateColumn;
  const fast_float::parse_options form(fast_float::chars_format::general, plan.decimal_comma ? ',' : '.');
  for (size_t row = 0; row < cells.size(); ++row) {
    const std::string_view cell = cells[row];
    if (cell.empty()) continue;
    // The sign is taken off without a branch, which would be guessed wrong half the time.
    const int negative = cell[0] == '-' ? 1 : 0;
    double number = NAN;
    if (!is_date &&
        fast_float::from_chars_advanced(cell.begin() + negative, cell.end(), number, form).ptr == cell.end() &&
        !std::signbit(number) && std::isfinite(static_cast<float>(number))) {
      values[row] = stored_bits(number * (1 - 2 * negative), plan);
    } else {
      others.push_back(row);
    }
  }
}

}  // namespace

void TableBlock::add(const Batch& batch) {
  const size_t rows = batch.cells[0].size(), before = values[0].size();
  // This maps each bad row to its first bad column.
  std::map<size_t, size_t> faults;
  std::vector<size_t> others;
  for (size_t column = 0; column < plans_.size(); ++column) {
    const ColumnPlan& plan = plans_[column];
    make_room(values[column], rows);
    values[column].resize(before + rows, kMissingCode);
    if (plan.type == kCategoryColumn) continue;
    read_plain_numbers(batch.cells[column], plan, &values[column][before], others);
    for (const size_t row : others) {
      const CellValue value = read_cell(batch.cells[column][row], plan);
      if (!value.fault.source.empty()) faults.emplace(row, column);
      if (!std::isnan(value.number)) values[column][before + row] = stored_bits(value.number, plan);
    }
    others.clear();
  }
  std::vector<bool> is_bad(rows);
  for (const std::pair<const size_t, size_t>& fault : faults) {
    is_bad[fault.first] = true;
    bad.add([&] {
      const std::string_view cell = batch.cells[fault.second][fault.first];
      const ColumnPlan& plan = plans_[fault.second];
      return BadRow(batch.where(fault.first), read_cell(cell, plan).fault, excerpt(cell), plan.name);
    });
  }
  for (size_t column = 0; column < plans_.size(); ++column) {
    NameTable* const names = plans_[column].type == kCategoryColumn ? &spellings[column] : nullptr;
    if (names == nullptr && faults.empty()) continue;
    size_t kept = before;
    for (size_t row = 0; row < rows; ++row) {
      if (is_bad[row]) continue;
      const std::string_view cell = batch.cells[column][row];
      values[column][kept++] = names == nullptr || is_gap(cell) ? values[column][before + row] : names->intern(cell);
    }
    values[column].resize(kept);
  }
}

void TableBlock::add(const BadRows& ragged) {
  if (ragged.first && (!bad.first || ragged.first->where().line < bad.first->where().line)) bad.first = ragged.first;
  bad.count += ragged.count;
}

}  // namespace ty::data
