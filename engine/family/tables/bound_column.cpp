#include "engine/family/tables/bound_column.h"

#include <algorithm>
#include <numbers>

namespace ty {

BoundColumn::BoundColumn(const TableEncoding::Column& fitted, const TableColumn& column)
    : fitted_(fitted), column_(column) {
  if (fitted.kind() != TableEncoding::CATEGORY) {
    number_of_code_ = numbers_of_spellings(column, fitted.kind() == TableEncoding::DATE);
    return;
  }
  check_dates(column, false);
  match = match_categories(categories_.emplace(column), {fitted.categories().begin(), fitted.categories().end()});
}

float BoundColumn::number(int64_t row) const {
  if (column_.missing(row)) return NAN;
  const double value = !column_.codes.empty() ? number_of_code_[column_.codes[row]]
                       : fitted_.exact()      ? column_.exact(row)
                                              : column_.numbers[row];
  return static_cast<float>(
      std::clamp<double>((value - fitted_.mean()) / fitted_.deviation(), -kMostDeviations, kMostDeviations));
}

int BoundColumn::category(int64_t row) const {
  const uint32_t code = categories_->codes()[row];
  return code == kMissingCode ? -1 : match.known_of_code[code];
}

int BoundColumn::write(int64_t row, float* inputs) const {
  const bool is_category = fitted_.kind() == TableEncoding::CATEGORY;
  const float value = is_category ? 0 : number(row);
  if (is_category ? column_.missing(row) : std::isnan(value)) {
    if (fitted_.flagged()) inputs[fitted_.width() - 1] = 1;
  } else if (is_category) {
    if (const int index = category(row); index >= 0) inputs[index] = 1;
  } else {
    *inputs++ = value;
    for (const double period_days : periods_of(fitted_)) {
      const double angle =
          2 * std::numbers::pi * (fitted_.with_hour() ? column_.exact(row) : column_.numbers[row]) / period_days;
      *inputs++ = static_cast<float>(std::sin(angle));
      *inputs++ = static_cast<float>(std::cos(angle));
    }
  }
  return fitted_.width();
}

}  // namespace ty
