#pragma once

// The stored form of a table. docs/tables.md describes it.

#include "engine/data/tables/column_builder.h"

namespace ty::data {

inline constexpr std::string_view kTableMark = "TYTABLE\n";

/// Rows arrive in order, but are stored a column at a time. So they wait in a file beside the cache, not in memory.
class TableWriter {
 public:
  TableWriter(fs::path cache, std::vector<ColumnBuilder>& columns);
  /// Removes that file.
  ~TableWriter();
  TableWriter(const TableWriter&) = delete;
  TableWriter& operator=(const TableWriter&) = delete;

  /// Takes the columns' values, if they have become many.
  void make_room();
  /// Writes the cache, and returns its fingerprint.
  std::string finish(int64_t rows, bool numbered_rows, const Progress& progress);

 private:
  fs::path cache_;
  fs::path waiting_;
  std::unique_ptr<WritableFile> waiting_file_;
  std::vector<ColumnBuilder>& columns_;
  /// The rows in each block of the waiting file. A block has them a column at a time.
  std::vector<size_t> blocks_;
};

/// Throws Error if it is damaged or of another version.
Table map_table_cache(const fs::path& file);

}  // namespace ty::data
