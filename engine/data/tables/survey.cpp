#include "engine/data/tables/survey.h"

#include <algorithm>
#include <set>

#include "engine/data/table.h"
#include "engine/data/tables/cells.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

constexpr int64_t kSurveyRows = 20000;
constexpr int64_t kSurveyCells = 1000000;
constexpr size_t kFewValues = 10;
constexpr size_t kMostLongCodes = 256;

/// The cells that only one of two conventions can read, and the first that they read differently.
struct Votes {
  int64_t usual = 0;
  int64_t other = 0;
  std::string doubtful;
  Location where;

  bool settled() const { return doubtful.empty() || usual != other; }
};

struct Evidence {
  int64_t numbers = 0, dates = 0, words = 0, missing_words = 0;
  bool leading_zeros = false, long_whole = false, several_units = false;
  std::string_view unit;
  std::set<double> values;
  Votes marks, order;

  void add(const Batch& batch, size_t column, size_t row) {
    const std::string_view cell = batch.cells[column][row];
    const auto vote = [&](Votes& votes, std::optional<double> usual, std::optional<double> other) {
      votes.usual += other ? 0 : 1;
      votes.other += usual ? 0 : 1;
      if (!usual || !other || usual == other || !votes.doubtful.empty()) return;
      votes.doubtful = cell;
      votes.where = batch.where(row);
    };
    if (is_missing_word(cell)) {
      missing_words += is_gap(cell) ? 0 : 1;
    } else if (const Amount amount = read_amount(cell); amount.readings.any()) {
      const auto [point, comma] = amount.readings;
      ++numbers;
      vote(marks, point, comma);
      const bool digits = cell.find_first_not_of("0123456789") == std::string_view::npos;
      leading_zeros = leading_zeros || (digits && cell.size() > 1 && cell[0] == '0');
      long_whole = long_whole || (digits && *point >= kExactWholeNumbers);
      several_units = several_units || (!unit.empty() && !amount.unit.empty() && amount.unit != unit);
      if (!amount.unit.empty()) unit = amount.unit;
      const double value = point ? *point : *comma;
      if (values.size() <= kMostLongCodes && !std::isnan(value)) values.insert(value);
    } else if (const DateReadings date = read_date(cell); date.any()) {
      ++dates;
      vote(order, date.day_first, date.month_first);
    } else {
      ++words;
    }
  }

  std::string_view type() const {
    const int64_t all = numbers + dates + words;
    if (all == 0) return missing_words > 0 ? kCategoryColumn : kNumberColumn;
    // A few strays are mistakes, and get an error at their line. Among few values, a word that repeats is one more.
    const auto prevails = [&](int64_t count) { return (all - count) * 10 <= all || (all - count == 1 && count >= 3); };
    if (prevails(dates)) return kDateColumn;
    if (!prevails(numbers) || leading_zeros || several_units || (words > 1 && values.size() <= kFewValues))
      return kCategoryColumn;
    // Codes that repeat, and that floats would round into each other.
    const auto as_float = [](double value) { return static_cast<float>(value); };
    const bool merge = long_whole && values.size() <= kMostLongCodes && std::ssize(values) * 2 <= numbers &&
                       std::ranges::adjacent_find(values, {}, as_float) != values.end();
    return merge ? kCategoryColumn : kNumberColumn;
  }
};

std::vector<bool> named_columns(const std::vector<std::string>& names, std::string_view list) {
  std::vector<bool> named(names.size());
  while (!(list = trimmed(list)).empty()) {
    // A name may hold commas, so the longest wins.
    size_t found = names.size(), length = list.size();
    for (; length != std::string_view::npos && length > 0; length = list.rfind(',', length - 1)) {
      const std::string_view name = trimmed(list.substr(0, length));
      found = std::ranges::find(names, name) - names.begin();
      if (found == names.size()) found = std::ranges::find(names, lower_case(name), lower_case) - names.begin();
      if (found == names.size()) found = std::min<size_t>(whole_number(name).value_or(0) - 1, names.size());
      if (found < names.size()) break;
    }
    if (found == names.size()) {
      throw InputError(TY_TEXT("There is no column \"{0}\". Give a number from 1 to {1}, or one of: {2}."),
                       list.substr(0, list.find(',')), names.size(), joined(names));
    }
    named[found] = true;
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return named;
}

class Survey {
 public:
  Survey(const TableStream& stream, std::optional<bool> decimal_comma, std::string_view categories)
      : names_(stream.names()),
        separator_(stream.first().separator),
        given_comma_(decimal_comma),
        as_categories_(named_columns(names_, categories)),
        columns_(names_.size()) {}

  /// False once it has seen enough.
  bool add(const Batch& batch) {
    const bool sampling = is_sampling();
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (as_categories_[column] || !(sampling || in_doubt(column))) continue;
      for (size_t row = 0; row < batch.cells[column].size(); ++row) columns_[column].add(batch, column, row);
    }
    rows_ += std::ssize(batch.cells[0]);
    all_marks_ = {};
    for (const Evidence& column : columns_) {
      if (column.type() != kNumberColumn) continue;
      all_marks_.usual += column.marks.usual;
      all_marks_.other += column.marks.other;
    }
    bool more = is_sampling();
    for (size_t column = 0; column < columns_.size(); ++column) more = more || in_doubt(column);
    return more;
  }

  ColumnPlan plan(size_t column, std::vector<Text>& warnings) const {
    const Evidence& seen = columns_[column];
    const std::string_view type = as_categories_[column] ? kCategoryColumn : seen.type();
    if (type == kDateColumn && !seen.order.settled()) {
      warnings.emplace_back(
          TY_TEXT(
              "The column \"{0}\" was read as text, because {1} may have its day or its month first. Write dates as 2024-12-31."),
          names_[column], excerpt(seen.order.doubtful));
      return {kCategoryColumn};
    }
    if (type != kNumberColumn) return {.type = type, .month_first = seen.order.other > seen.order.usual};
    const std::optional<bool> comma = decimal_comma(seen.marks);
    if (!comma) {
      throw InputError(
          seen.marks.where,
          TY_TEXT(
              "{0} in the column \"{1}\" may have decimals or thousands. Set the option decimal_comma to true or false."),
          excerpt(seen.marks.doubtful), names_[column]);
    }
    return {.type = type, .decimal_comma = *comma, .unit = seen.unit};
  }

 private:
  bool is_sampling() const { return rows_ < kSurveyRows && rows_ * std::ssize(columns_) < kSurveyCells; }

  bool in_doubt(size_t column) const {
    const Evidence& seen = columns_[column];
    if (as_categories_[column]) return false;
    if (seen.numbers + seen.dates + seen.words == 0) return true;
    return seen.type() == kDateColumn ? !seen.order.settled()
                                      : seen.type() == kNumberColumn && !decimal_comma(seen.marks);
  }

  /// By the option, else the column's own numbers, else the table's. Failing those, 1.250 is doubted only among
  /// semicolons.
  std::optional<bool> decimal_comma(const Votes& marks) const {
    if (given_comma_ && separator_) return given_comma_;
    if (marks.usual != marks.other) return marks.other > marks.usual;
    if ((all_marks_.usual == 0) != (all_marks_.other == 0)) return all_marks_.other > 0;
    if (marks.settled() || (separator_ != ';' && marks.doubtful.find(',') == std::string::npos)) return false;
    return std::nullopt;
  }

  const std::vector<std::string>& names_;
  std::optional<char> separator_;
  std::optional<bool> given_comma_;
  std::vector<bool> as_categories_;
  std::vector<Evidence> columns_;
  Votes all_marks_;
  int64_t rows_ = 0;
};

}  // namespace

std::vector<ColumnPlan> survey_columns(TableStream& stream, std::optional<bool> decimal_comma,
                                       std::string_view categories, std::vector<Text>& warnings) {
  Survey survey(stream, decimal_comma, categories);
  stream.scan([&](const Batch& batch) { return survey.add(batch); });
  std::vector<ColumnPlan> plans;
  plans.reserve(stream.names().size());
  for (size_t column = 0; column < stream.names().size(); ++column) plans.push_back(survey.plan(column, warnings));
  return plans;
}

}  // namespace ty::data
