#include "engine/models/network/tables/bound_column.h"

#include <algorithm>
#include <numbers>

#include "engine/data/tables/cells.h"
#include "engine/data/text/source.h"

namespace ty::network {

BoundColumn::BoundColumn(const Encoding::Column& fitted, const TableColumn& column) : fitted_(fitted), column_(column) {
  const ColumnProfile& profile = column.profile;
  bool has_values = !is_coded(profile) && profile.distinct > 0;
  for (int64_t code = 0; code < column.spellings.size() && !has_values; ++code) {
    has_values = !data::is_missing_word(column.spellings[code]);
  }
  if (has_values && (profile.type == kDateColumn) != (fitted.kind() == Encoding::DATE)) {
    throw InputError(
        TY_TEXT(
            "The column \"{0}\" holds dates in only one of this table and the one that was trained on. Write dates as 2024-12-31."),
        profile.name);
  }
  if (fitted.kind() == Encoding::CATEGORY) {
    bind_categories();
    return;
  }
  for (int64_t code = 0; code < column.spellings.size(); ++code) {
    const std::optional<float> number = number_in(column.spellings[code]);
    if (!number && !data::is_missing_word(column.spellings[code])) {
      throw InputError(
          TY_TEXT("The column \"{0}\" held numbers in training, but row {1} has \"{2}\". Fix the cell, or empty it."),
          profile.name, std::ranges::find(column.codes, code) - column.codes.begin() + 1,
          data::excerpt(column.spellings[code]));
    }
    number_of_code_.push_back(number.value_or(NAN));
  }
}

void BoundColumn::bind_categories() {
  const Categories& categories = categories_.emplace(column_);
  const Spellings known({fitted_.categories().begin(), fitted_.categories().end()});
  for (size_t code = 0; code < categories.spellings.size(); ++code) {
    const std::string& spelling = categories.spellings[code];
    const int category = category_of_code_.emplace_back(known.find(spelling));
    if (category < 0) {
      unknown.push_back(data::excerpt(spelling));
      unknown_rows += categories.counts[code];
    } else if (!respelled && fitted_.categories(category) != spelling) {
      respelled = {data::excerpt(spelling), data::excerpt(fitted_.categories(category))};
    }
  }
}

float BoundColumn::number(int64_t row) const {
  // A value far outside those of training must not overflow inside the network.
  constexpr double kMostDeviations = 1e6;
  if (column_.missing(row)) return NAN;
  const double value = column_.codes.empty() ? column_.numbers[row] : number_of_code_[column_.codes[row]];
  return static_cast<float>(
      std::clamp((value - fitted_.mean()) / fitted_.deviation(), -kMostDeviations, kMostDeviations));
}

int BoundColumn::category(int64_t row) const {
  const uint32_t code = categories_->codes()[row];
  return code == kMissingCode ? -1 : category_of_code_[code];
}

int BoundColumn::write(int64_t row, float* inputs) const {
  if (fitted_.kind() == Encoding::CATEGORY ? column_.missing(row) : std::isnan(number(row))) {
    if (fitted_.flagged()) inputs[fitted_.width() - 1] = 1;
  } else if (fitted_.kind() == Encoding::CATEGORY) {
    if (const int index = category(row); index >= 0) inputs[index] = 1;
  } else {
    *inputs++ = number(row);
    if (fitted_.kind() != Encoding::DATE) return fitted_.width();
    for (const double period_days : {365.2425, 7.0}) {
      const double angle = 2 * std::numbers::pi * column_.numbers[row] / period_days;
      *inputs++ = static_cast<float>(std::sin(angle));
      *inputs++ = static_cast<float>(std::cos(angle));
    }
  }
  return fitted_.width();
}

}  // namespace ty::network
