#pragma once

#include <zlib.h>

#include "engine/data/table.h"
#include "engine/sql/query.h"
#include "tests/support/testing.h"

#define TY_SKIP_WITHOUT_TABLES() \
  if (const auto reason = ::ty::why_no_duckdb()) QSKIP(reason->str().c_str())

namespace ty::testing {

using TableOptions = std::vector<std::pair<std::string, std::string>>;

inline fs::path table_case(const char* name) {
  return fs::path(TRAINYARD_SOURCE_DIR) / "tests/engine/tables/cases" / name;
}

inline Settings options_of(const TableOptions& given) {
  Settings options = import_options();
  for (const auto& [key, value] : given) options.set(key, value);
  return options;
}

struct ImportedTable {
  DatasetProfile profile;
  Table table;
};

inline ImportedTable import_table_file(const fs::path& source, const TableOptions& options = {}) {
  const Scratch scratch;
  ImportedTable imported{import_dataset(source, "table", options_of(options), scratch / "cache")};
  imported.table = *std::get<std::shared_ptr<const Table>>(load_dataset(scratch / "cache"));
  return imported;
}

inline ImportedTable import_table_text(std::string_view text, const TableOptions& options = {}) {
  return import_table_file(Scratch().write("t.csv", text), options);
}

/// "name:type=value|value name:type=...", with nothing for a missing value.
inline QString described(const Table& table) {
  QStringList columns;
  for (const TableColumn& column : table.columns) {
    QStringList values;
    for (int64_t row = 0; row < table.rows; ++row) {
      if (column.missing(row)) {
        values << "";
      } else if (is_coded(column.profile)) {
        values << std::string(column.spellings[column.codes[row]]).c_str();
      } else {
        values << QString::number(column.numbers[row], 'g', 7);
      }
    }
    columns << QString::fromStdString(column.profile.name + ':' + column.profile.type[0] + '=') + values.join('|');
  }
  return columns.join(' ');
}

/// Has DuckDB write the result of a query.
inline fs::path write_parquet(const fs::path& file, const std::string& select) {
  fs::create_directories(file.parent_path());
  open_queries()->run("COPY (" + select + ") TO '" + file.string() + "' (FORMAT parquet)");
  return file;
}

inline std::string gzipped(const std::string& text) {
  const Scratch scratch;
  gzFile file = gzopen((scratch / "packed").c_str(), "wb");
  gzwrite(file, text.data(), text.size());
  gzclose(file);
  return read_file(scratch / "packed");
}

inline QString in_english(const std::vector<Text>& texts) {
  QStringList lines;
  for (const Text& text : texts) lines << text.str().c_str();
  return lines.join('\n');
}

}  // namespace ty::testing
