// One random table gives the same dataset, however it is saved.

#include <fmt/core.h>

#include <chrono>
#include <random>

#include "tests/engine/tables/imported.h"
#include "tests/support/workbooks.h"

namespace ty::testing {
namespace {

enum class CellSort { fraction, whole, word, day, moment, long_id };

struct RandomColumn {
  std::string name;
  CellSort sort = CellSort::fraction;
  /// A fraction counts thousandths, a day days since 1970, and a moment seconds.
  std::vector<std::optional<int64_t>> values;
};

using RandomTable = std::vector<RandomColumn>;

const std::vector<std::string> kRandomWords = {"oak",        "red, fir", "5\" nail", "Größe", "a;b",
                                               "two\nlines", "#7",       "x|y",      "it's",  "数据"};

RandomTable random_table(uint32_t seed) {
  std::mt19937_64 random(seed);
  const auto below = [&](int64_t count) { return static_cast<int64_t>(random() % count); };
  const int64_t rows = 12 + below(40);
  RandomTable table(2 + below(6));
  for (RandomColumn& column : table) {
    // The first column is never empty, so that no row is.
    const bool is_first = &column == table.data();
    column.sort = is_first ? CellSort::fraction : static_cast<CellSort>(below(6));
    column.name = fmt::format("{} {}{}", below(2) == 0 ? "depth" : "Maß", &column - table.data(),
                              column.sort == CellSort::long_id ? " id" : "");
    for (int64_t row = 0; row < rows; ++row) {
      // The first row settles the order in dates: it is the 31st of a month.
      const int64_t day = row == 0 ? 19'753 : 10'000 + below(12'000);
      const std::array<int64_t, 6> drawn = {below(2'000'000) - 1'000'000,    below(2000) - 1000,
                                            below(std::ssize(kRandomWords)), day,
                                            day * 86'400 + below(86'400),    900'000'000'000'000 + below(1000)};
      column.values.emplace_back(drawn.at(static_cast<size_t>(column.sort)));
      if (!is_first && row > 0 && below(8) == 0) column.values.back().reset();
    }
  }
  return table;
}

struct CsvDialect {
  char separator = ',';
  char decimal_mark = '.';
  /// {0} is the year, {1} the month and {2} the day.
  const char* date = "{0}-{1:02}-{2:02}";
  std::string_view line_end = "\n";
  bool quotes_all = false;
  std::string_view start;
};

std::string spelled_cell(const RandomColumn& column, size_t row, const CsvDialect& dialect = {}) {
  const std::optional<int64_t> value = column.values[row];
  if (!value) return {};
  if (column.sort == CellSort::word) return kRandomWords[*value];
  if (column.sort == CellSort::fraction)
    return fmt::format("{}{}{}{:03}0", *value < 0 ? "-" : "", std::abs(*value) / 1000, dialect.decimal_mark,
                       std::abs(*value) % 1000);
  if (column.sort != CellSort::day && column.sort != CellSort::moment) return std::to_string(*value);
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(column.sort == CellSort::day ? *value : *value / 86'400)));
  const std::string day = fmt::format(fmt::runtime(dialect.date), static_cast<int>(date.year()),
                                      static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return column.sort == CellSort::day
             ? day
             : fmt::format("{} {:02}:{:02}:{:02}", day, *value / 3600 % 24, *value / 60 % 60, *value % 60);
}

std::string replaced_in(const std::string& text, const char* from, const char* to) {
  return QString::fromStdString(text).replace(from, to).toStdString();
}

std::string as_csv(const RandomTable& table, const CsvDialect& dialect) {
  std::string text(dialect.start);
  for (size_t line = 0; line <= table[0].values.size(); ++line) {
    for (const RandomColumn& column : table) {
      const std::string cell = line == 0 ? column.name : spelled_cell(column, line - 1, dialect);
      const bool quoted = dialect.quotes_all || cell.find_first_of({dialect.separator, '"', '\n'}) != std::string::npos;
      text += quoted ? '"' + replaced_in(cell, "\"", "\"\"") + '"' : cell;
      text += &column == &table.back() ? dialect.line_end : std::string_view(&dialect.separator, 1);
    }
  }
  return text;
}

std::string as_json_lines(const RandomTable& table) {
  std::string text;
  for (size_t row = 0; row < table[0].values.size(); ++row) {
    for (const RandomColumn& column : table) {
      if (!column.values[row] && row % 2 == 0) continue;
      const std::string cell = replaced_in(replaced_in(spelled_cell(column, row), "\"", "\\\""), "\n", "\\n");
      const bool is_string = column.sort >= CellSort::word && column.sort <= CellSort::moment;
      text += fmt::format("{}\"{}\": {}", &column == table.data() ? "{" : ", ", column.name,
                          cell.empty() ? "null"
                          : is_string  ? '"' + cell + '"'
                                       : cell);
    }
    text += "}\n";
  }
  return text;
}

std::string as_workbook(const RandomTable& table) {
  std::string cells;
  for (const RandomColumn& column : table) cells += text_cell(column.name);
  std::string rows = sheet_row(text_cell("Stock")) + sheet_row("") + sheet_row(cells);
  for (size_t row = 0; row < table[0].values.size(); ++row) {
    cells.clear();
    for (const RandomColumn& column : table) {
      const std::optional<int64_t> value = column.values[row];
      if (!value) {
        cells += "<c s='1'/>";
      } else if (column.sort == CellSort::day || column.sort == CellSort::moment) {
        const bool is_day = column.sort == CellSort::day;
        cells += number_cell(fmt::format("{}", 25'569 + static_cast<double>(*value) / (is_day ? 1 : 86'400)),
                             is_day ? 1 : 2);
      } else {
        cells += column.sort == CellSort::word ? text_cell(spelled_cell(column, row))
                                               : number_cell(spelled_cell(column, row));
      }
    }
    rows += sheet_row(cells);
  }
  return workbook({{"Stock", rows}});
}

std::string as_query(const RandomTable& table) {
  constexpr std::array kTypes = {"DECIMAL(12, 4)", "INTEGER", "VARCHAR", "DATE", "TIMESTAMP", "BIGINT"};
  std::string sql = "SELECT ";
  for (const RandomColumn& column : table) {
    sql += "unnest([";
    for (size_t row = 0; row < column.values.size(); ++row)
      sql += column.values[row] ? '\'' + replaced_in(spelled_cell(column, row), "'", "''") + "'," : "NULL,";
    sql += fmt::format("])::{} AS {},", kTypes.at(static_cast<size_t>(column.sort)), quoted_name(column.name));
  }
  return sql;
}

void compare_with_drawn(const Table& read, const RandomTable& table) {
  QCOMPARE(read.columns.size(), table.size());
  QCOMPARE(read.rows, std::ssize(table[0].values));
  for (size_t at = 0; at < table.size(); ++at) {
    const TableColumn& column = read.columns[at];
    const CellSort sort = table[at].sort;
    QCOMPARE(column.profile.name, table[at].name);
    for (int64_t row = 0; row < read.rows; ++row) {
      QCOMPARE(column.missing(row), !table[at].values[row]);
      if (column.missing(row)) continue;
      const auto value = static_cast<double>(table[at].values[row].value_or(0));
      if (sort == CellSort::word || sort == CellSort::long_id) {
        QCOMPARE(std::string(column.spellings[column.codes[row]]), spelled_cell(table[at], row));
      } else if (sort == CellSort::moment) {
        QVERIFY(std::abs(column.exact(row) * 86'400 - value) < 1e-3);
      } else {
        QVERIFY(column.numbers[row] == static_cast<float>(sort == CellSort::fraction ? value / 1000 : value));
      }
    }
  }
}

}  // namespace

class SameTableTest : public QObject {
  Q_OBJECT

 private slots:
  void every_format_and_dialect_gives_one_dataset_data() {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < (qEnvironmentVariableIsSet("TRAINYARD_FULL_TESTS") ? 200 : 16); ++seed)
      QTest::addRow("%d", seed) << seed;
  }
  void every_format_and_dialect_gives_one_dataset() {
    TY_SKIP_WITHOUT_TABLES();
    QFETCH(const int, seed);
    const RandomTable table = random_table(seed);
    const Scratch scratch;
    const ImportedTable clean = import_table_text(as_csv(table, {}));
    compare_with_drawn(clean.table, table);
    const std::vector files = {
        scratch.write("quoted.csv", as_csv(table, {.line_end = "\r\n", .quotes_all = true, .start = "\xEF\xBB\xBF"})),
        scratch.write("german.csv", as_csv(table, {';', ',', "{2:02}.{1:02}.{0}", "\r\n"})),
        scratch.write("american.tsv", as_csv(table, {.separator = '\t', .date = "{1}/{2}/{0}", .start = "Stock\n\n"})),
        scratch.write("british.txt.gz", gzipped(as_csv(table, {'|', '.', "{2:02}/{1:02}/{0}", "\r"}))),
        scratch.write("t.jsonl", as_json_lines(table)),
        scratch.write("t.xlsx", as_workbook(table)),
        write_parquet(scratch / "t.parquet", as_query(table))};
    for (const fs::path& file : files) {
      const ImportedTable other = import_table_file(file);
      QCOMPARE(file.filename().c_str() + described(other.table), file.filename().c_str() + described(clean.table));
      QVERIFY2(other.profile.fingerprint == clean.profile.fingerprint, file.filename().c_str());
    }
  }
};

TY_TEST(SameTableTest)

}  // namespace ty::testing

#include "same_table_test.moc"
