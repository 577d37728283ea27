#include "engine/service/point_column.h"

#include <array>
#include <cmath>

#include "engine/core/parallel.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/folding.h"

namespace ty {

PointColumn PointColumn::of(Role role) {
  // These are in the order of Role.
  const std::array<Text, 7> titles = {TY_TEXT("Label"), TY_TEXT("Error"),  TY_TEXT("Prediction"), TY_TEXT("Confidence"),
                                      TY_TEXT("Split"), TY_TEXT("Degree"), TY_TEXT("Cluster")};
  const Text& title = titles.at(static_cast<size_t>(role));
  return {.role = role, .key = lower_case(title.pattern), .title = title};
}

Text PointColumn::spelling(uint32_t code) const {
  const std::string_view spelled = spellings.view()[code];
  return role == Role::error || role == Role::split ? Text(Pattern{spelled}) : Text::verbatim(spelled);
}

SampleCell PointColumn::cell(int64_t row) const {
  if (is_coded()) return std::string(codes[row] < spellings.view().size() ? spellings.view()[codes[row]] : "");
  const double number = numbers[row];
  if (std::isnan(number)) return std::string();
  if (are_dates) return data::spelling_of_date(number);
  if (number == std::round(number) && std::abs(number) < 1e15) return static_cast<int64_t>(number);
  return number;
}

void PointFilter::apply(const PointColumn& values, std::span<uint8_t> passes) const {
  if (!values.is_coded()) {
    // A table holds 0.1 as a float, which is a little more than the 0.1 that was typed. Long numbers are held exactly.
    const auto as_held = [&](double bound) {
      return !values.are_dates && std::abs(bound) < 1e6 ? static_cast<float>(bound) : bound;
    };
    const double from = std::min(least, as_held(least)), to = std::max(most, as_held(most));
    for (size_t row = 0; row < passes.size(); ++row)
      passes[row] &= static_cast<int>(values.numbers[row] >= from) & static_cast<int>(values.numbers[row] <= to);
    return;
  }
  const Names spellings = values.spellings.view();
  const std::string wanted = data::folded(contains);
  std::vector<uint8_t> of_code(spellings.size() + 1);
  parallel_for(spellings.size(), 1 << 14, [&](int64_t begin, int64_t end) {
    for (int64_t code = begin; code < end; ++code)
      of_code[code] =
          equals ? spellings[code] == *equals : data::folded(spellings[code]).find(wanted) != std::string::npos;
  });
  for (size_t row = 0; row < passes.size(); ++row)
    passes[row] &= of_code[std::min<size_t>(values.codes[row], of_code.size() - 1)];
}

}  // namespace ty
