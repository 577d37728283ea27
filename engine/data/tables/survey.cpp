#include "engine/data/tables/survey.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/parallel.h"
#include "engine/data/table.h"
#include "engine/data/tables/column_lists.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

constexpr int64_t kSurveyRows = 20000;
constexpr int64_t kSurveyCells = 1000000;
constexpr size_t kFewValues = 10;
constexpr size_t kMostLongCodes = 256;

/// Counts the cells that only one of two conventions can read, and keeps the first that the two read differently.
struct Votes {
  int64_t usual = 0;
  int64_t other = 0;
  std::string ambiguous;
  Location where;

  bool settled() const { return ambiguous.empty() || usual != other; }
};

struct Evidence {
  /// This is the type that an import option gives the column, if any.
  std::string_view given_type;
  /// Whether the column is known to be empty in every row.
  bool stays_blank = false;
  int64_t numbers = 0, dates = 0, words = 0, missing_words = 0;
  bool leading_zeros = false, long_whole = false, several_units = false;
  std::string unit;
  std::set<double> values;
  Votes marks, order;

  void add(const Batch& batch, size_t column, size_t row) {
    const std::string_view cell = batch.cells[column][row];
    const auto vote = [&](Votes& votes, std::optional<double> usual, std::optional<double> other) {
      votes.usual += other ? 0 : 1;
      votes.other += usual ? 0 : 1;
      if (!usual || !other || usual == other || !votes.ambiguous.empty()) return;
      votes.ambiguous = cell;
      votes.where = batch.where(row);
    };
    if (is_missing_word(cell)) {
      missing_words += is_gap(cell) ? 0 : 1;
    } else if (const Amount amount = given_type.empty() ? read_amount(cell) : read_measure(cell);
               amount.readings.any()) {
      const auto [point, comma] = amount.readings;
      ++numbers;
      vote(marks, point, comma);
      const bool digits = cell.find_first_not_of("0123456789") == std::string_view::npos;
      leading_zeros = leading_zeros || (digits && cell.size() > 1 && cell[0] == '0');
      long_whole = long_whole || (digits && *point >= kExactWholeNumbers);
      several_units = several_units || (!unit.empty() && !amount.unit.empty() && amount.unit != unit);
      if (unit.empty()) unit = amount.unit;
      const double value = point ? *point : *comma;
      if (values.size() <= kMostLongCodes && !std::isnan(value)) values.insert(value);
    } else if (const DateReadings date = read_date(cell); date.any()) {
      ++dates;
      vote(order, date.day_first, date.month_first);
    } else {
      ++words;
    }
  }

  bool awaits_value() const { return numbers + dates + words == 0 && !stays_blank && given_type != kCategoryColumn; }

  std::string_view type() const {
    if (!given_type.empty()) return given_type;
    const int64_t all = numbers + dates + words;
    if (all == 0) return missing_words > 0 ? kCategoryColumn : kNumberColumn;
    // A few stray words are mistakes, and get an error at their line. Among few values, a word that repeats is a
    // category.
    const auto prevails = [&](int64_t count) { return (all - count) * 10 <= all || (all - count == 1 && count >= 3); };
    if (prevails(dates)) return kDateColumn;
    if (!prevails(numbers) || leading_zeros || several_units || (words > 1 && values.size() <= kFewValues))
      return kCategoryColumn;
    // Numbers that repeat, and that floats would round into each other, are codes and so become categories.
    const auto as_float = [](double value) { return static_cast<float>(value); };
    const bool merge = long_whole && values.size() <= kMostLongCodes && std::ssize(values) * 2 <= numbers &&
                       std::ranges::adjacent_find(values, {}, as_float) != values.end();
    return merge ? kCategoryColumn : kNumberColumn;
  }
};

class Survey {
 public:
  Survey(const TableStream& stream, const std::vector<std::string_view>& given)
      : stream_(stream),
        names_(stream.names()),
        separator_(stream.first().separator),
        given_comma_(stream.options().decimal_comma),
        columns_(names_.size()) {
    for (size_t column = 0; column < given.size(); ++column) columns_[column].given_type = given[column];
  }

  /// Returns false once it has seen enough rows.
  bool add(const Batch& batch) {
    const bool sampling = is_sampling();
    std::vector<size_t> open;
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (columns_[column].given_type != kCategoryColumn && (sampling || is_undecided(column))) open.push_back(column);
    }
    parallel_for(std::ssize(open), 8, [&](int64_t begin, int64_t end) {
      for (const size_t column : std::span(open).subspan(begin, end - begin)) {
        for (size_t row = 0; row < batch.cells[column].size(); ++row) columns_[column].add(batch, column, row);
      }
    });
    rows_ += std::ssize(batch.cells[0]);
    all_marks_ = {};
    for (const Evidence& column : columns_) {
      if (column.type() != kNumberColumn) continue;
      all_marks_.usual += column.marks.usual;
      all_marks_.other += column.marks.other;
    }
    if (sampling && !is_sampling() && stream_.extent() == Extent::whole) find_blank_columns();
    bool more = is_sampling();
    for (size_t column = 0; column < columns_.size(); ++column) more = more || is_undecided(column);
    return more;
  }

  ColumnPlan plan(size_t column, std::vector<Text>& warnings) const {
    const Evidence& seen = columns_[column];
    const std::string_view type = seen.type();
    if (type == kDateColumn && !seen.order.settled()) {
      warnings.emplace_back(
          TY_TEXT(
              "The column \"{0}\" was read as text, because {1} may have its day or its month first. Write dates as 2024-12-31."),
          names_[column], excerpt(seen.order.ambiguous));
      return {.type = kCategoryColumn};
    }
    if (type != kNumberColumn) return {.type = type, .month_first = seen.order.other > seen.order.usual};
    const std::optional<bool> comma = decimal_comma(seen.marks);
    if (!comma) {
      throw InputError(
          seen.marks.where,
          TY_TEXT(
              "{0} in the column \"{1}\" may have decimals or thousands. Set the option decimal_comma to true or false."),
          excerpt(seen.marks.ambiguous), names_[column]);
    }
    return {.type = type, .decimal_comma = *comma, .unit = seen.unit, .reads_measures = !seen.given_type.empty()};
  }

 private:
  bool is_sampling() const { return rows_ < kSurveyRows && rows_ * std::ssize(columns_) < kSurveyCells; }

  /// An empty column would keep the survey reading to the end on one core. This looks ahead on all of them.
  void find_blank_columns() {
    enum Content { kGaps, kMissingWords, kValues };
    std::map<size_t, Content> found;
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (columns_[column].awaits_value()) found[column] = kGaps;
    }
    if (found.empty()) return;
    stream_.scan_in_parallel([&, awaited = found](const TablePiece& piece) -> Finish {
      std::map<size_t, Content> here = awaited;
      BadRows bad;
      piece.split(stream_.rows_in_cache(), bad, [&](const Batch& batch) {
        for (auto& [column, content] : here) {
          for (const std::string_view cell : batch.cells[column]) {
            if (content != kValues && !is_gap(cell)) content = is_missing_word(cell) ? kMissingWords : kValues;
          }
        }
        return true;
      });
      return [&, here, doomed = bad.first && !stream_.options().skip_bad_rows] {
        for (const auto& [column, content] : here) found[column] = std::max(found[column], content);
        return !doomed && std::ranges::any_of(found, [](const auto& entry) { return entry.second != kValues; });
      };
    });
    for (const auto& [column, content] : found) {
      columns_[column].stays_blank = content != kValues;
      columns_[column].missing_words += content == kMissingWords ? 1 : 0;
    }
  }

  bool is_undecided(size_t column) const {
    const Evidence& seen = columns_[column];
    if (seen.awaits_value()) return true;
    return seen.type() == kDateColumn ? !seen.order.settled()
                                      : seen.type() == kNumberColumn && !decimal_comma(seen.marks);
  }

  /// Decides by the option, else the column's own numbers, else the table's. Failing those, 1.250 counts as ambiguous
  /// only in a file separated by semicolons.
  std::optional<bool> decimal_comma(const Votes& marks) const {
    if (given_comma_ && separator_) return given_comma_;
    if (marks.usual != marks.other) return marks.other > marks.usual;
    if ((all_marks_.usual == 0) != (all_marks_.other == 0)) return all_marks_.other > 0;
    if (marks.settled() || (separator_ != ';' && marks.ambiguous.find(',') == std::string::npos)) return false;
    return std::nullopt;
  }

  const TableStream& stream_;
  const std::vector<std::string>& names_;
  std::optional<char> separator_;
  std::optional<bool> given_comma_;
  std::vector<Evidence> columns_;
  Votes all_marks_;
  int64_t rows_ = 0;
};

}  // namespace

std::vector<ColumnPlan> survey_columns(const TableStream& stream, std::vector<Text>& warnings) {
  const std::vector<std::string>& names = stream.names();
  std::vector<std::string_view> given = given_types(names, stream.options().numbers, stream.options().categories);
  const bool is_libsvm = stream.first().format == "libsvm";
  for (size_t column = 0; is_libsvm && column < names.size(); ++column) {
    if (given[column].empty()) given[column] = names[column] == "qid" ? kCategoryColumn : kNumberColumn;
  }
  Survey survey(stream, given);
  if (!is_libsvm) stream.scan([&](const Batch& batch) { return survey.add(batch); });

  std::vector<double> missing_numbers;
  for (const std::string& spelling : stream.options().missing_values) {
    if (const std::optional<double> number = plain_number(spelling)) missing_numbers.push_back(*number);
  }
  std::vector<ColumnPlan> plans;
  plans.reserve(names.size());
  for (size_t column = 0; column < names.size(); ++column) {
    ColumnPlan& plan = plans.emplace_back(survey.plan(column, warnings));
    plan.name = names[column];
    if (plan.type == kNumberColumn) plan.missing_numbers = missing_numbers;
  }
  return plans;
}

}  // namespace ty::data
