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

constexpr Pattern kInfinite = TY_TEXT(
    "The value {0} in the column \"{1}\" is infinite, or beyond 3.4e38. Put a number there, empty the cell to make it missing, or use the import option missing_values or skip_bad_rows.");
constexpr Pattern kNoSplit = TY_TEXT(
    "\"{0}\" in the column \"{1}\" is not train, validation or test. Fix the cell, or set the import option split_column to none.");

CellValue read_cell(std::string_view cell, const ColumnPlan& plan) {
  if (is_missing_word(cell)) return {};
  if (plan.type == kDateColumn) {
    const DateReadings date = read_date(cell);
    if (const std::optional<double> days = plan.month_first == true ? date.month_first : date.day_first) return {*days};
    if (const std::optional<double> days = plan.reads_serials ? read_serial_date(cell) : std::nullopt) return {*days};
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
  return std::isinf(static_cast<float>(*value)) ? CellValue{.fault = kInfinite} : CellValue{*value};
}

/// This is the fast path for numbers as programs write them. It lists the rows of all other cells.
[[gnu::flatten]] void read_plain_numbers(std::span<const std::string_view> cells, const ColumnPlan& plan,
                                         std::span<double> numbers, std::vector<size_t>& others) {
  const bool is_date = plan.type == kDateColumn;
  const fast_float::parse_options form(fast_float::chars_format::general, plan.decimal_comma ? ',' : '.');
  for (size_t row = 0; row < cells.size(); ++row) {
    const std::string_view cell = cells[row];
    numbers[row] = NAN;
    if (cell.empty()) continue;
    // The sign is taken off without a branch, which would be guessed wrong half the time.
    const int negative = cell[0] == '-' ? 1 : 0;
    double number = NAN;
    if (!is_date &&
        fast_float::from_chars_advanced(cell.begin() + negative, cell.end(), number, form).ptr == cell.end() &&
        !std::signbit(number) && std::isfinite(static_cast<float>(number))) {
      numbers[row] = number * (1 - 2 * negative);
    } else {
      others.push_back(row);
    }
  }
}

struct CellFault {
  size_t column = 0;
  Pattern text;
};

/// Each bad row has the fault of its first bad column.
using RowFaults = std::map<size_t, CellFault>;

/// Returns the column's values, which are in `parsed` unless the batch has them as numbers.
std::span<const double> numbers_in(const Batch& batch, size_t column, const ColumnPlan& plan,
                                   std::vector<double>& parsed, RowFaults& faults) {
  if (batch.has_numbers(column)) return batch.numbers[column];
  std::vector<size_t> others;
  parsed.resize(batch.rows());
  read_plain_numbers(batch.cells[column], plan, parsed, others);
  for (const size_t row : others) {
    const CellValue value = read_cell(batch.cells[column][row], plan);
    if (!value.fault.source.empty()) faults.try_emplace(row, column, value.fault);
    parsed[row] = value.number;
  }
  return parsed;
}

/// Returns whether any is infinite as a float.
bool store_floats(std::span<const double> numbers, const ColumnPlan& plan, uint32_t* values) {
  constexpr uint32_t kMagnitude = 0x7FFFFFFF, kInfinity = 0x7F800000;
  uint32_t infinite = 0;
  for (size_t row = 0; row < numbers.size(); ++row) {
    // Adding zero makes -0 the same value as 0.
    const auto bits = std::bit_cast<uint32_t>(static_cast<float>(numbers[row]) + 0.0F);
    infinite |= static_cast<uint32_t>((bits & kMagnitude) == kInfinity);
    values[row] = (bits & kMagnitude) > kInfinity ? kMissingCode : bits;
  }
  for (const double missing : plan.missing_numbers) {
    for (size_t row = 0; row < numbers.size(); ++row)
      values[row] = numbers[row] == missing ? kMissingCode : values[row];
  }
  return infinite != 0;
}

/// Remainders are rounded to a grid finer than a millisecond, since formats round the same time differently.
uint32_t remainder_of(double number, uint32_t bits) {
  constexpr double kSteps = int64_t{1} << 29;
  if (bits == kMissingCode) return 0;
  return std::bit_cast<uint32_t>(
      static_cast<float>(std::round((number - std::bit_cast<float>(bits)) * kSteps) / kSteps) + 0.0F);
}

void remove_rows(std::vector<uint32_t>& values, size_t first, const RowFaults& faults) {
  size_t kept = first;
  for (size_t at = first; at < values.size(); ++at) {
    if (!faults.contains(at - first)) values[kept++] = values[at];
  }
  values.resize(std::min(kept, values.size()));
}

}  // namespace

void TableBlock::add(const Batch& batch) {
  const size_t rows = batch.rows(), before = values[0].size();
  RowFaults faults;
  std::vector<double> parsed;
  for (size_t column = 0; column < plans_.size(); ++column) {
    const ColumnPlan& plan = plans_[column];
    make_room(values[column], rows);
    values[column].resize(before + rows, kMissingCode);
    uint32_t* const stored = &values[column][before];
    if (plan.type == kCategoryColumn) {
      NameTable& names = spellings[column];
      for (size_t row = 0; row < rows; ++row) {
        const std::string_view cell = batch.cells[column][row];
        const int64_t known = names.size();
        if (!is_gap(cell)) stored[row] = names.intern(cell);
        if (plan.role != Role::split) continue;
        if (names.size() > known) splits_.push_back(split_named(cell));
        if (is_gap(cell) || splits_[stored[row]] == SplitName::none) faults.try_emplace(row, column, kNoSplit);
      }
      continue;
    }
    const std::span<const double> numbers = numbers_in(batch, column, plan, parsed, faults);
    const bool has_infinite = store_floats(numbers, plan, stored);
    for (size_t row = 0; has_infinite && row < rows; ++row) {
      if (std::isinf(std::bit_cast<float>(stored[row]))) faults.try_emplace(row, column, kInfinite);
    }
    for (size_t row = 0; plan.keeps_remainders && row < rows; ++row)
      remainders[column].push_back(remainder_of(numbers[row], stored[row]));
  }
  for (const std::pair<const size_t, CellFault>& fault : faults) {
    bad.add([&] {
      const size_t row = fault.first, column = fault.second.column;
      const std::string cell = batch.has_numbers(column) ? spelling_of_number(batch.numbers[column][row])
                                                         : excerpt(batch.cells[column][row]);
      return BadRow(batch.where(row), fault.second.text, cell, plans_[column].name);
    });
  }
  for (size_t column = 0; !faults.empty() && column < plans_.size(); ++column) {
    remove_rows(values[column], before, faults);
    remove_rows(remainders[column], before, faults);
  }
}

TableBlock TableBlock::rows_of(SplitName split) const {
  const size_t marks = std::ranges::find(plans_, Role::split, &ColumnPlan::role) - plans_.begin();
  TableBlock chosen(plans_);
  chosen.spellings = spellings;
  for (size_t column = 0; column < plans_.size(); ++column) {
    for (size_t row = 0; row < values[marks].size(); ++row) {
      if (splits_[values[marks][row]] != split) continue;
      chosen.values[column].push_back(values[column][row]);
      if (plans_[column].keeps_remainders) chosen.remainders[column].push_back(remainders[column][row]);
    }
  }
  return chosen;
}

void TableBlock::add(const BadRows& ragged) {
  if (ragged.first && (!bad.first || ragged.first->where().line < bad.first->where().line)) bad.first = ragged.first;
  bad.count += ragged.count;
}

}  // namespace ty::data
