// Reads vectors from the rows of a table: columns of numbers, and perhaps one of names and one of labels.

#include <algorithm>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/tables/stream.h"
#include "engine/data/text/cells.h"
#include "engine/data/vectors/builder.h"

namespace ty::data {
namespace {

struct ColumnLook {
  int64_t numbers = 0;
  int64_t words = 0;
  bool counts_rows = true;
  bool needs_point = false;
  bool needs_comma = false;
  std::set<std::string> spellings;
};

struct TableLook {
  std::vector<ColumnLook> columns;
  int64_t rows = 0;
};

TableLook look_at(const TableStream& stream) {
  const int64_t enough = std::clamp<int64_t>(200'000 / std::ssize(stream.names()), 20, 2000);
  TableLook look{std::vector<ColumnLook>(stream.names().size())};
  std::optional<uint64_t> first_number;
  stream.scan([&](const Batch& batch) {
    for (size_t row = 0; row < batch.cells[0].size() && look.rows < enough; ++row, ++look.rows) {
      if (look.rows == 0) first_number = whole_number(unpadded(batch.cells[0][row]));
      for (size_t at = 0; at < look.columns.size(); ++at) {
        ColumnLook& column = look.columns[at];
        const std::string_view cell = unpadded(batch.cells[at][row]);
        const Readings readings = read_amount(cell).readings;
        column.numbers += readings.any() ? 1 : 0;
        column.words += readings.any() || is_missing_word(cell) ? 0 : 1;
        column.needs_point |= readings.any() && !readings.with_decimal_comma;
        column.needs_comma |= readings.any() && !readings.with_decimal_point;
        column.counts_rows &=
            at == 0 && first_number && *first_number < 2 && whole_number(cell) == *first_number + look.rows;
        if (at == 0 || !readings.any()) column.spellings.emplace(cell);
      }
    }
    return look.rows < enough;
  });
  return look;
}

bool is_name_heading(std::string_view heading) {
  static const std::set<std::string> kWords = {"name",   "id",  "word",  "token",   "node",
                                               "entity", "key", "index", "unnamed0"};
  return kWords.contains(simplified(heading)) || lower_case(heading).ends_with("_id");
}

struct VectorColumns {
  std::optional<size_t> name;
  std::optional<size_t> label;
  std::vector<size_t> numbers;
  bool decimal_comma = false;
};

/// Chooses the column that the option names, else the first that `suits`. Stores the choice in the option.
std::optional<size_t> choose_column(const TableStream& stream, Settings& options, const char* key, const auto& suits) {
  const std::string given = given_option(options, key).value_or("");
  std::optional<size_t> chosen;
  if (trimmed(given).empty()) {
    for (size_t column = stream.names().size(); column-- > 0;) chosen = suits(column) ? column : chosen;
  } else if (lower_case(given) != "none") {
    chosen = Headings{stream.first().file, stream.names(), stream.names().size()}.given(given);
  }
  options.set(key, chosen ? stream.names()[*chosen] : "none");
  return chosen;
}

VectorColumns choose_vector_columns(const TableStream& stream, Settings& options, std::vector<Text>& warnings) {
  const TableLook look = look_at(stream);
  const std::vector<std::string>& names = stream.names();
  const auto is_text = [&](size_t column) { return look.columns[column].words >= look.columns[column].numbers; };
  const auto all_differ = [&](size_t column) { return std::ssize(look.columns[column].spellings) == look.rows; };
  VectorColumns chosen;
  chosen.name = choose_column(stream, options, "name_column", [&](size_t column) {
    if (is_name_heading(names[column])) return true;
    return !suggests_role(names[column], Role::label) &&
           ((is_text(column) && all_differ(column)) || (look.columns[column].counts_rows && look.rows > 4));
  });
  chosen.label = choose_column(stream, options, "label_column", [&](size_t column) {
    return column != chosen.name && (suggests_role(names[column], Role::label) ||
                                     (is_text(column) && look.columns[column].words > 0 && !all_differ(column) &&
                                      std::ranges::none_of(names, [](const std::string& heading) {
                                        return suggests_role(heading, Role::label);
                                      })));
  });
  std::vector<std::string> unused;
  for (size_t column = 0; column < names.size(); ++column) {
    if (column == chosen.name || column == chosen.label) continue;
    if (is_text(column) || is_name_heading(names[column]))
      unused.push_back(names[column]);
    else
      chosen.numbers.push_back(column);
  }
  if (chosen.numbers.empty())
    throw InputError({stream.first().file},
                     TY_TEXT("No column holds numbers. A vector is a row of them, perhaps after its name."));
  if (!unused.empty()) {
    unused.resize(std::min<size_t>(unused.size(), 10));
    warnings.emplace_back(TY_TEXT("Columns that are no part of the vectors are left out: {0}."), joined(unused));
  }
  const auto any = [&](bool ColumnLook::* need) {
    return std::ranges::any_of(chosen.numbers, [&](size_t column) { return look.columns[column].*need; });
  };
  chosen.decimal_comma =
      stream.options().decimal_comma.value_or(any(&ColumnLook::needs_comma) && !any(&ColumnLook::needs_point));
  return chosen;
}

}  // namespace

void read_vector_columns(const fs::path& source, Settings& options, VectorBuilder& into, const Progress& progress) {
  const TableStream stream(source, read_options(options), progress, into.previews() ? Extent::start : Extent::whole);
  into.format = stream.first().format;
  into.warnings = stream.first().warnings;
  write_options({.separator = stream.first().separator, .header = !stream.first().header.empty()}, options);
  const VectorColumns columns = choose_vector_columns(stream, options, into.warnings);
  into.expect(stream.declared_rows(), static_cast<double>(columns.numbers.size()));
  const bool sparse = into.format == "libsvm";
  std::vector<double> values(columns.numbers.size());
  const BadRows bad = stream.scan([&](const Batch& batch) {
    for (size_t row = 0; row < batch.cells[0].size() && !into.full(); ++row) {
      const auto cell = [&](std::optional<size_t> column) { return column ? unpadded(batch.cells[*column][row]) : ""; };
      for (size_t at = 0; at < values.size(); ++at) {
        const std::string_view written = cell(columns.numbers[at]);
        const Readings readings = read_amount(sparse && written.empty() ? "0" : written).readings;
        const std::optional<double> number =
            columns.decimal_comma ? readings.with_decimal_comma : readings.with_decimal_point;
        if (!number) {
          throw InputError(
              batch.where(row),
              TY_TEXT(
                  "The column \"{0}\" holds \"{1}\", and a vector needs a number there. Fill it in, or remove the row."),
              stream.names()[columns.numbers[at]], excerpt(written));
        }
        values[at] = *number;
      }
      if (columns.name && cell(columns.name).empty())
        throw InputError(batch.where(row), TY_TEXT("This vector has no name. Fill it in, or set name_column to none."));
      into.add(cell(columns.name), values, cell(columns.label), [&] { return batch.where(row); });
    }
    return !into.full();
  });
  if (bad.first) throw InputError(bad.first->where(), bad.first->text());
}

}  // namespace ty::data
