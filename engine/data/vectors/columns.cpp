// Reads vectors from the rows of a table: a list or columns of numbers, and perhaps one of names and one of labels.

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/data/columns/roles.h"
#include "engine/data/tables/column_lists.h"
#include "engine/data/tables/stream.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/sample.h"
#include "engine/data/vectors/builder.h"

namespace ty::data {
namespace {

/// Returns the first rows, with the places of lists left empty.
std::vector<SampleRow> sample_of(const TableStream& stream, const std::vector<bool>& in_lists) {
  const size_t enough = std::clamp<size_t>(200'000 / in_lists.size(), 20, 2000);
  std::vector<SampleRow> rows;
  const auto add = [&](const Batch& batch) {
    for (size_t row = 0; row < batch.rows() && rows.size() < enough; ++row) {
      std::vector<std::string>& cells = rows.emplace_back().fields;
      for (size_t at = 0; at < in_lists.size(); ++at) cells.emplace_back(in_lists[at] ? "" : batch.cells[at][row]);
    }
    return rows.size() < enough;
  };
  stream.scan(add, in_lists);
  return rows;
}

bool is_amount(std::string_view cell) { return read_amount(cell).readings.any(); }
bool is_no_amount(std::string_view cell) { return !is_amount(cell) && !is_missing_word(cell); }

/// Returns what a heading such as "d12" or "emb_3" has before its number, or nothing if it ends in none.
std::optional<std::string> stem_of(const std::string& heading) {
  const size_t digits = heading.find_last_not_of("0123456789") + 1;
  return digits < heading.size() ? std::optional(heading.substr(0, digits)) : std::nullopt;
}

/// Where nearly all columns are numbered as one series, the few others are facts such as a year, and no part of it.
/// This moves them out of `columns`, and returns them.
std::vector<size_t> take_side_columns(std::vector<size_t>& columns, const std::vector<std::string>& names) {
  constexpr size_t kShortestSeries = 4;
  std::map<std::string, size_t> lengths;
  for (const size_t column : columns) {
    if (const std::optional<std::string> stem = stem_of(names[column])) ++lengths[*stem];
  }
  const auto is_outside = [&](size_t column) {
    return !stem_of(names[column]) || lengths[*stem_of(names[column])] < kShortestSeries;
  };
  const auto outside = static_cast<size_t>(std::ranges::count_if(columns, is_outside));
  if (2 * outside > columns.size() - outside) return {};
  std::vector<size_t> beside;
  std::ranges::copy_if(columns, std::back_inserter(beside), is_outside);
  std::erase_if(columns, is_outside);
  return beside;
}

struct VectorColumns {
  std::optional<size_t> name;
  std::optional<size_t> label;
  std::vector<size_t> numbers;
  std::vector<size_t> beside;
  std::optional<bool> decimal_comma = false;
};

class VectorColumnChooser {
 public:
  VectorColumnChooser(const TableStream& stream, const std::vector<bool>& in_lists)
      : stream_(stream), names_(stream.names()), in_lists_(in_lists), rows_(sample_of(stream, in_lists)) {
    for (size_t column = 0; column < names_.size(); ++column) is_text_.push_back(holds_text(column));
  }

  VectorColumns choose(std::vector<Text>& warnings) const {
    const Headings headings = stream_.headings();
    const ReadOptions& options = stream_.options();
    VectorColumns chosen;
    const std::optional<size_t> index = headings.find(Role::index, options);
    chosen.name =
        options.role_columns.contains(Role::name) ? headings.find(Role::name, options) : find_name_column(index);
    chosen.label = headings.find_likely(Role::label, options, [&](size_t column) {
      return column != chosen.name && column != index && is_text_[column] && cells(column).any(is_no_amount) &&
             !all_differ(column);
    });
    if (chosen.label && in_lists_[*chosen.label]) chosen.label.reset();
    const std::vector<bool> named = named_columns();
    const bool has_list = std::ranges::count(in_lists_, true) > 0;
    std::vector<std::string> unused;
    for (size_t column = 0; column < names_.size(); ++column) {
      if (column == chosen.name || column == chosen.label) continue;
      const bool is_used = !named.empty() ? named[column]
                                          : !is_text_[column] && column != index && !is_key(column) &&
                                                (in_lists_[column] || !names_date(names_[column]));
      is_used ? chosen.numbers.push_back(column) : unused.push_back(names_[column]);
    }
    if (named.empty()) chosen.beside = take_side_columns(chosen.numbers, names_);
    if (chosen.numbers.empty())
      throw InputError({headings.file},
                       TY_TEXT("No column holds numbers. A vector is a row of them, perhaps after its name."));
    if (!unused.empty()) {
      unused.resize(std::min<size_t>(unused.size(), 10));
      warnings.emplace_back(TY_TEXT("Columns that are no part of the vectors are left out: {0}."), joined(unused));
    }
    DecimalMark all;
    for (const size_t column : chosen.numbers) all += cells(column).decimal_mark();
    const std::optional<char> separator = stream_.first().separator;
    if (separator && !has_list)
      chosen.decimal_comma = options.decimal_comma ? options.decimal_comma : all.is_comma(separator);
    return chosen;
  }

 private:
  /// Marks the columns of the option `numbers`, else those of the only list. Returns nothing if there is neither.
  std::vector<bool> named_columns() const {
    std::vector<std::string> wholes;
    std::vector<size_t> whole_of;
    std::vector<Answer> lists;
    for (size_t column = 0; column < names_.size(); ++column) {
      // The places of the list "v" are called v_0, v_1 ...
      const std::string name =
          in_lists_[column] ? names_[column].substr(0, stream_.first().header.empty() ? 0 : names_[column].rfind('_'))
                            : names_[column];
      if (!in_lists_[column] || wholes.empty() || wholes.back() != name) {
        wholes.push_back(name);
        if (in_lists_[column]) lists.push_back({Text::verbatim(name), "numbers", name});
      }
      whole_of.push_back(wholes.size() - 1);
    }
    if (trimmed(stream_.options().numbers).empty()) {
      if (lists.size() < 2) return lists.empty() ? std::vector<bool>() : in_lists_;
      throw Question(
          {stream_.first().file},
          {TY_TEXT(
               "Several columns hold lists of numbers, such as \"{0}\" and \"{1}\". Name the vector's in the option numbers."),
           lists[0].value, lists[1].value},
          lists);
    }
    const std::vector<std::string_view> types = given_types(wholes, stream_.options().numbers, {});
    std::vector<bool> named(names_.size());
    for (size_t column = 0; column < named.size(); ++column) named[column] = !types[whole_of[column]].empty();
    return named;
  }

  ColumnView cells(size_t column) const { return column_of(rows_, column); }
  bool holds_text(size_t column) const {
    if (in_lists_[column] || stream_.declared(column) == Declared::text) return !in_lists_[column];
    const size_t amounts = cells(column).count(is_amount);
    return 2 * amounts <= rows_.size() && cells(column).count(is_no_amount) >= amounts;
  }
  bool all_differ(size_t column) const { return cells(column).distinct() == rows_.size(); }
  bool is_key(size_t column) const {
    const std::string& name = names_[column];
    return suggests_role(name, Role::name) || names_role(name, Role::id) || names_role(name, Role::index);
  }

  /// Whether the first column counts the rows, or is distinct whole numbers before nothing but fractions.
  bool starts_with_ids() const {
    bool are_ids =
        stream_.first().header.empty() && names_.size() > 2 && cells(0).all(is_whole_number) && all_differ(0);
    for (size_t column = 1; are_ids && column < names_.size(); ++column)
      are_ids = !cells(column).any(is_amount) || cells(column).count(is_whole_number) < cells(column).count(is_amount);
    return rows_.size() > 4 && (are_ids || cells(0).counts_rows());
  }

  /// An index names the rows only if no other column does.
  std::optional<size_t> find_name_column(std::optional<size_t> index) const {
    for (size_t column = 0; column < names_.size(); ++column) {
      if (column == index || in_lists_[column] || suggests_role(names_[column], Role::label) || is_given(column))
        continue;
      if (is_key(column) || (is_text_[column] && all_differ(column) && !suggests_role(names_[column], Role::text)))
        return column;
    }
    if (index) return all_differ(*index) ? index : std::nullopt;
    return !in_lists_[0] && !is_given(0) && starts_with_ids() ? std::optional<size_t>(0) : std::nullopt;
  }

  bool is_given(size_t column) const {
    return stream_.options().role_columns.contains(Role::label) &&
           stream_.headings().find(Role::label, stream_.options()) == column;
  }

  const TableStream& stream_;
  const std::vector<std::string>& names_;
  const std::vector<bool>& in_lists_;
  std::vector<SampleRow> rows_;
  std::vector<bool> is_text_;
};

/// Returns NaN for a cell that is no number. Throws Question.
double number_at(const TableStream& stream, const Batch& batch, size_t column, size_t row, std::optional<bool> comma) {
  if (batch.has_numbers(column)) return batch.numbers[column][row];
  const std::string_view cell = batch.cells[column][row];
  if (const std::optional<double> plain = comma == false ? plain_number(cell) : std::nullopt) return *plain;
  const Readings readings = read_amount(cell.empty() && stream.first().format == "libsvm" ? "0" : cell).readings;
  if (!comma && readings.differ()) throw unclear_decimal_mark(batch.where(row), cell, stream.names()[column]);
  return (comma == true ? readings.with_decimal_comma : readings.with_decimal_point).value_or(NAN);
}

}  // namespace

void read_vector_columns(const fs::path& source, Settings& options, VectorBuilder& into, const Progress& progress) {
  ReadOptions given = read_options(options);
  given.expands_lists = true;
  const TableStream stream(source, given, progress, into.previews() ? Extent::start : Extent::whole);
  into.format = stream.first().format;
  into.warnings = stream.first().warnings;
  write_options({.separator = stream.first().separator, .header = !stream.first().header.empty()}, options);
  std::vector<bool> as_numbers(stream.names().size());
  for (size_t column = 0; column < as_numbers.size(); ++column)
    as_numbers[column] = stream.declared(column) == Declared::list_item;
  const VectorColumns columns = VectorColumnChooser(stream, as_numbers).choose(into.warnings);
  options.set("name_column", stream.headings().option_for(columns.name));
  options.set("label_column", stream.headings().option_for(columns.label));
  for (size_t at = 0; !stream.first().header.empty() && at < columns.numbers.size(); ++at)
    into.dimension_names.push_back(stream.names()[columns.numbers[at]]);
  for (const size_t column : columns.beside) into.side_columns.names.push_back(stream.names()[column]);
  if (!columns.beside.empty()) {
    into.warnings.emplace_back(
        TY_TEXT("These columns are no part of the vectors, and are kept to colour a map by: {0}."),
        listed(into.side_columns.names));
  }
  into.expect(stream.declared_rows(), static_cast<double>(columns.numbers.size() + 2 * columns.beside.size()));
  as_numbers.assign(as_numbers.size(), false);
  for (const size_t column : columns.numbers) as_numbers[column] = true;
  for (const size_t column : columns.beside) as_numbers[column] = true;
  std::vector<double> values(columns.numbers.size());
  const auto add = [&](const Batch& batch) {
    for (size_t row = 0; row < batch.rows() && !into.full(); ++row) {
      const auto cell = [&](std::optional<size_t> column) {
        return column && !batch.has_numbers(*column) ? batch.cells[*column][row] : "";
      };
      for (size_t at = 0; at < values.size(); ++at) {
        values[at] = number_at(stream, batch, columns.numbers[at], row, columns.decimal_comma);
        if (!std::isnan(values[at])) continue;
        throw InputError(
            batch.where(row),
            TY_TEXT(
                "The column \"{0}\" holds \"{1}\", and a vector needs a number there. Fill it in, or remove the row."),
            stream.names()[columns.numbers[at]], excerpt(cell(columns.numbers[at])));
      }
      if (columns.name && cell(columns.name).empty())
        throw InputError(batch.where(row), TY_TEXT("This vector has no name. Fill it in, or set name_column to none."));
      into.add(cell(columns.name), values, cell(columns.label), [&] { return batch.where(row); });
      for (const size_t column : columns.beside) {
        make_room(into.side_columns.values);
        into.side_columns.values.push_back(number_at(stream, batch, column, row, columns.decimal_comma));
      }
    }
    return !into.full();
  };
  if (const BadRows bad = stream.scan(add, as_numbers); bad.first)
    throw InputError(bad.first->where(), bad.first->text());
}

}  // namespace ty::data
