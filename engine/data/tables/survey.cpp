#include "engine/data/tables/survey.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/parallel.h"
#include "engine/data/table.h"
#include "engine/data/tables/column_lists.h"
#include "engine/data/tables/column_roles.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/decimal_mark.h"

namespace ty::data {
namespace {

constexpr int64_t kSurveyRows = 20000;
constexpr int64_t kSurveyCells = 1000000;
constexpr size_t kFewValues = 10;
constexpr size_t kMostLongCodes = 256;

/// Counts the dates that can be read only with the day first, or only with the month first, and keeps the first that
/// the two orders read differently.
struct OrderVotes {
  int64_t usual = 0;
  int64_t other = 0;
  std::string ambiguous;

  void add(std::string_view cell, const DateReadings& date) {
    usual += date.month_first ? 0 : 1;
    other += date.day_first ? 0 : 1;
    if (ambiguous.empty() && date.day_first && date.month_first && date.day_first != date.month_first) ambiguous = cell;
  }
  bool settled() const { return ambiguous.empty() || usual != other; }
};

/// What says that a column's numbers are a spreadsheet's dates.
enum class Serials { nothing, heading, option };

struct Evidence {
  /// This is the type that an import option gives the column, if any.
  std::string_view given_type;
  Declared declared = Declared::none;
  /// Whether a heading or an option calls it an id, an index or a time.
  bool is_id = false, is_time = false;
  Serials serials = Serials::nothing;
  /// Whether no later row can change the type of a column that is empty so far.
  bool stays_blank = false;
  int64_t numbers = 0, dates = 0, words = 0, missing_words = 0;
  bool leading_zeros = false, long_whole = false, negative = false, several_units = false;
  double least = INFINITY, largest = 0;
  std::string unit, short_date;
  std::set<double> values;
  DecimalMark marks;
  Location first_ambiguous;
  OrderVotes order;

  bool has_points() const { return declared == Declared::number || declared == Declared::list_item; }

  void add_number(double value) {
    if (std::isnan(value)) return;
    ++numbers;
    negative = negative || value < 0;
    least = std::min(least, std::abs(value));
    largest = std::max(largest, std::abs(value));
    if (values.size() <= kMostLongCodes) values.insert(value);
  }

  void add_stored(std::span<const double> stored) {
    for (const double value : stored) {
      if (declared == Declared::date) {
        dates += std::isnan(value) ? 0 : 1;
      } else {
        add_number(value);
        long_whole = long_whole || (value >= kExactWholeNumbers && value == std::trunc(value));
      }
    }
  }

  void add(const Batch& batch, size_t column, size_t row) {
    const std::string_view cell = batch.cells[column][row];
    if (is_missing_word(cell)) {
      missing_words += is_gap(cell) ? 0 : 1;
    } else if (const Amount amount = given_type.empty() ? read_amount(cell) : read_measure(cell);
               amount.readings.any()) {
      const auto [point, comma] = amount.readings;
      add_number(point ? *point : *comma);
      if (marks.ambiguous.empty() && !has_points() && amount.readings.differ()) first_ambiguous = batch.where(row);
      if (!has_points()) marks.add(cell, amount.readings);
      const bool digits = cell.find_first_not_of("0123456789") == std::string_view::npos;
      leading_zeros = leading_zeros || (digits && cell.size() > 1 && cell[0] == '0');
      // pandas writes the ids of a column with gaps as 20000001.0.
      long_whole = long_whole || ((digits || (is_id && cell.ends_with(".0"))) && point >= kExactWholeNumbers);
      several_units = several_units || (!unit.empty() && !amount.unit.empty() && amount.unit != unit);
      if (unit.empty()) unit = amount.unit;
    } else if (const DateReadings date = read_date(cell); date.any()) {
      ++dates;
      order.add(cell, date);
      if (date.lacks_century && short_date.empty()) short_date = cell;
    } else {
      ++words;
    }
  }

  bool awaits_value() const { return numbers + dates + words == 0 && !stays_blank && given_type != kCategoryColumn; }

  /// Serials from 1910 to 2100 are believed, if one is from 1980 or later, or has dates beside it. Smaller numbers
  /// alone may as well be days since 1970 or 1960, as R and SAS count them.
  bool holds_serials() const {
    constexpr double kSerialOf1910 = 3654, kSerialOf1980 = 29221, kSerialOf2100 = 73051;
    if (numbers == 0 || serials != Serials::heading) return numbers > 0 && serials == Serials::option;
    return !negative && least >= kSerialOf1910 && largest < kSerialOf2100 && (largest >= kSerialOf1980 || dates > 0) &&
           unit.empty() && !leading_zeros && words * 10 <= numbers + dates;
  }

  std::string_view type() const {
    if (!given_type.empty()) return given_type;
    if (declared == Declared::date || holds_serials()) return kDateColumn;
    if (declared == Declared::list_item) return kNumberColumn;
    const std::string_view spelled = spelled_type();
    return declared == Declared::text && spelled == kNumberColumn && numbers > 0 ? kCategoryColumn : spelled;
  }

  std::string_view spelled_type() const {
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
    // Ids are kept as they are spelled.
    return merge || (is_id && long_whole) ? kCategoryColumn : kNumberColumn;
  }
};

class Survey {
 public:
  Survey(const TableStream& stream, const std::vector<std::string_view>& given, const std::vector<Role>& roles)
      : stream_(stream),
        names_(stream.names()),
        separator_(stream.first().separator),
        given_comma_(stream.options().decimal_comma),
        columns_(names_.size()) {
    const std::string& dates = stream.options().dates;
    const std::vector<bool> is_dated = named_columns(names_, lower_case(dates) == "none" ? "" : dates);
    for (size_t column = 0; column < given.size(); ++column) {
      const bool has_date_heading = dates.empty() && (names_date(names_[column]) || roles[column] == Role::time);
      const auto is = [&](Role role) { return roles[column] == role || names_role(names_[column], role); };
      columns_[column] = {.given_type = given[column],
                          .declared = stream.declared(column),
                          .is_id = is(Role::id) || is(Role::index),
                          .is_time = roles[column] == Role::time || suggests_role(names_[column], Role::time),
                          .serials = is_dated[column]   ? Serials::option
                                     : has_date_heading ? Serials::heading
                                                        : Serials::nothing};
    }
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
        if (batch.has_numbers(column)) columns_[column].add_stored(batch.numbers[column]);
        columns_[column].stays_blank |= batch.has_numbers(column);
        for (size_t row = 0; row < batch.cells[column].size(); ++row) columns_[column].add(batch, column, row);
      }
    });
    rows_ += static_cast<int64_t>(batch.rows());
    all_marks_ = {};
    for (const Evidence& column : columns_) {
      if (column.type() == kNumberColumn) all_marks_ += column.marks;
    }
    if (sampling && !is_sampling() && stream_.extent() == Extent::whole) find_blank_columns();
    bool more = is_sampling();
    for (size_t column = 0; column < columns_.size(); ++column) more = more || is_undecided(column);
    return more;
  }

  ColumnPlan plan(size_t column, std::vector<Text>& warnings) const {
    const Evidence& seen = columns_[column];
    const std::string_view type = seen.type();
    if (type == kDateColumn) return plan_dates(column, warnings);
    if (type == kCategoryColumn && seen.declared == Declared::text && seen.given_type.empty() && !seen.is_id &&
        seen.spelled_type() == kNumberColumn) {
      warnings.emplace_back(
          TY_TEXT(
              "The file declares the column \"{0}\" as text, so its digits are categories. If they are numbers, name the column in the import option numbers."),
          names_[column]);
    }
    if (type != kNumberColumn) return {.type = type};
    const bool keeps_remainders =
        seen.largest >= kExactWholeNumbers && (seen.is_time || (seen.long_whole && seen.least >= kExactWholeNumbers));
    if (seen.has_points())
      return {.type = type,
              .keeps_remainders = keeps_remainders,
              .unit = seen.unit,
              .reads_measures = !seen.given_type.empty()};
    const std::optional<bool> comma = decimal_comma(seen.marks);
    if (!comma) throw unclear_decimal_mark(seen.first_ambiguous, seen.marks.ambiguous, names_[column]);
    return {.type = type,
            .decimal_comma = *comma,
            .keeps_remainders = keeps_remainders,
            .unit = seen.unit,
            .reads_measures = !seen.given_type.empty()};
  }

 private:
  ColumnPlan plan_dates(size_t column, std::vector<Text>& warnings) const {
    const Evidence& seen = columns_[column];
    ColumnPlan plan{.type = kDateColumn, .keeps_remainders = true, .reads_serials = seen.holds_serials()};
    if (seen.order.usual != seen.order.other) plan.month_first = seen.order.other > seen.order.usual;
    if (!seen.order.settled()) plan.month_first = order_of_other_dates();
    if (!seen.order.settled() && !plan.month_first) {
      warnings.emplace_back(
          TY_TEXT(
              "The column \"{0}\" was read as text, because {1} may have its day or its month first. Set the option date_order to day_first or month_first."),
          names_[column], excerpt(seen.order.ambiguous));
      return {.type = kCategoryColumn};
    }
    if (plan.reads_serials && seen.serials == Serials::heading) {
      warnings.emplace_back(
          TY_TEXT(
              "The numbers in the column \"{0}\" were read as a spreadsheet's dates: {1} is {2}. If they are none, set the import option dates to none."),
          names_[column], spelling_of_number(seen.largest), spelling_of_date(seen.largest - kSerialOf1970));
    }
    const DateReadings example = read_date(seen.short_date);
    if (const std::optional<double> days = plan.month_first == true ? example.month_first : example.day_first) {
      warnings.emplace_back(
          TY_TEXT(
              "The column \"{0}\" has years of two digits: {1} was read as {2}. If that is wrong, write them with four."),
          names_[column], excerpt(seen.short_date), spelling_of_date(*days));
    }
    return plan;
  }

  /// Returns whether the month is first, by the option, else by the table's other columns if they agree.
  std::optional<bool> order_of_other_dates() const {
    if (stream_.options().month_first) return stream_.options().month_first;
    std::set<bool> orders;
    for (const Evidence& seen : columns_) {
      if (seen.type() == kDateColumn && seen.order.usual != seen.order.other)
        orders.insert(seen.order.other > seen.order.usual);
    }
    return orders.size() == 1 ? std::optional(*orders.begin()) : std::nullopt;
  }

  bool is_sampling() const { return rows_ < kSurveyRows && rows_ * std::ssize(columns_) < kSurveyCells; }

  /// An empty column would keep the survey reading to the end on one core. This looks ahead on all of them.
  void find_blank_columns() {
    enum Content { kGaps, kMissingWords, kValues };
    std::map<size_t, Content> found;
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (columns_[column].awaits_value()) found[column] = kGaps;
    }
    if (found.empty()) return;
    stream_.scan_in_parallel(
        [&, awaited = found](const TablePiece& piece) -> Finish {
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
        },
        std::vector(columns_.size(), true));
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

  /// Decides by the option, else most of the column's own numbers, else the table's.
  std::optional<bool> decimal_comma(const DecimalMark& marks) const {
    if (given_comma_ && separator_) return given_comma_;
    if (marks.points != marks.commas) return marks.commas > marks.points;
    if ((all_marks_.points == 0) != (all_marks_.commas == 0)) return all_marks_.commas > 0;
    const std::optional<bool> own = marks.ambiguous.empty() ? false : marks.is_comma(separator_);
    return own ? own : given_comma_;
  }

  const TableStream& stream_;
  const std::vector<std::string>& names_;
  std::optional<char> separator_;
  std::optional<bool> given_comma_;
  std::vector<Evidence> columns_;
  DecimalMark all_marks_;
  int64_t rows_ = 0;
};

}  // namespace

std::vector<bool> numeric_columns(std::span<const ColumnPlan> plans) {
  std::vector<bool> numeric;
  for (const ColumnPlan& plan : plans) numeric.push_back(plan.type != kCategoryColumn && !plan.reads_serials);
  return numeric;
}

std::vector<ColumnPlan> survey_columns(const TableStream& stream, std::vector<Text>& warnings) {
  const std::vector<std::string>& names = stream.names();
  std::vector<std::string_view> given = given_types(names, stream.options().numbers, stream.options().categories);
  const bool is_libsvm = stream.first().format == "libsvm";
  for (size_t column = 0; is_libsvm && column < names.size(); ++column) {
    if (given[column].empty()) given[column] = names[column] == "qid" ? kCategoryColumn : kNumberColumn;
  }
  const std::vector<Role> roles = roles_in_table(stream);
  std::vector<bool> as_numbers(names.size());
  for (size_t column = 0; column < names.size(); ++column) {
    if (roles[column] == Role::split || roles[column] == Role::text) given[column] = kCategoryColumn;
    as_numbers[column] =
        given[column].empty() || (given[column] == kNumberColumn && stream.declared(column) != Declared::date);
  }
  Survey survey(stream, given, roles);
  if (!is_libsvm) stream.scan([&](const Batch& batch) { return survey.add(batch); }, as_numbers);

  std::vector<double> missing_numbers;
  for (const std::string& spelling : stream.options().missing_values) {
    if (const std::optional<double> number = plain_number(spelling)) missing_numbers.push_back(*number);
  }
  const std::optional<size_t> label = stream.headings().find(Role::label, stream.options());
  std::vector<ColumnPlan> plans;
  plans.reserve(names.size());
  for (size_t column = 0; column < names.size(); ++column) {
    ColumnPlan& plan = plans.emplace_back(survey.plan(column, warnings));
    plan.name = names[column];
    plan.merges_case = column == label && !stream.options().keep_label_case;
    // An index of dates is what a series in time is indexed by.
    const bool is_given = stream.options().role_columns.contains(roles[column]);
    plan.role = roles[column] == Role::index && plan.type == kDateColumn && !is_given ? Role::none : roles[column];
    if (plan.type == kNumberColumn) plan.missing_numbers = missing_numbers;
  }
  return plans;
}

}  // namespace ty::data
