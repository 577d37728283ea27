#include "engine/data/tables/warnings.h"

#include "engine/data/graphs/warnings.h"
#include "engine/data/table.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

/// If all spellings are measures in one unit, returns the first that only read_measure() can parse.
std::optional<std::string_view> find_measure(const Names& spellings) {
  constexpr int64_t kFewestMeasures = 3;
  std::optional<std::string_view> first;
  std::string_view unit;
  for (int64_t code = 0; code < spellings.size() && spellings.size() >= kFewestMeasures; ++code) {
    const std::string_view cell = spellings[code];
    if (is_missing_word(cell) || read_amount(cell).readings.any()) continue;
    const Amount measure = read_measure(cell);
    if (!measure.readings.any() || (first && measure.unit != unit)) return std::nullopt;
    unit = measure.unit;
    if (!first) first = cell;
  }
  return first;
}

}  // namespace

void warn_of_spellings(const ColumnProfile& column, const Names& spellings, std::vector<Text>& warnings) {
  for (int64_t code = 0; code < spellings.size(); ++code) {
    if (!is_missing_word(spellings[code])) continue;
    warnings.emplace_back(
        TY_TEXT(
            "\"{0}\" in the column \"{1}\" was kept as a category. If it means missing, name it in the import option missing_values."),
        spellings[code], column.name);
    break;
  }
  if (const auto measure = find_measure(spellings)) {
    warnings.emplace_back(
        TY_TEXT(
            "Values such as \"{0}\" in the column \"{1}\" were read as text. If they are numbers, name the column in the import option numbers."),
        excerpt(*measure), column.name);
  }
  if (const auto twins = column.type == kCategoryColumn ? find_look_alikes(spellings) : std::nullopt) {
    warnings.emplace_back(
        TY_TEXT(
            "\"{0}\" and \"{1}\" in the column \"{2}\" are different categories. If they should be one, spell them the same."),
        twins->first, twins->second, column.name);
  }
}

}  // namespace ty::data
