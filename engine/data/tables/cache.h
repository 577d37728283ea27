#pragma once

// Writes and maps the stored form of a table. docs/internals/stored-formats.md describes it.

#include "engine/core/descriptor.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/column_builder.h"
#include "engine/data/tables/convert.h"

namespace ty::data {

inline constexpr std::string_view kTableMark = "TYTABLE\n";

class ArrayWriter;

/// Rows arrive in order, but are stored a column at a time. So they wait in a file beside the cache, not in memory.
class TableWriter {
 public:
  /// The temporary file's name starts with `stem`.
  TableWriter(fs::path stem, std::span<const ColumnPlan> plans);
  /// Removes the temporary file.
  ~TableWriter();
  TableWriter(const TableWriter&) = delete;
  TableWriter& operator=(const TableWriter&) = delete;

  void add(const TableBlock& block);
  int64_t rows() const { return block_ends_.back() + std::ssize(columns_[0].values); }
  /// Appends the table to a cache, and returns its columns' profiles.
  std::vector<ColumnProfile> write(ArrayWriter& writer, uint64_t flags, const Progress& progress);
  /// It is known once the table is written.
  bool numbered_rows() const { return numbered_rows_; }
  const std::vector<ColumnBuilder>& columns() const { return columns_; }

 private:
  void tally();
  std::vector<uint32_t> read(size_t column, int64_t begin, int64_t end) const;

  fs::path stem_;
  std::vector<ColumnPlan> plans_;
  bool numbered_rows_ = false;
  fs::path waiting_;
  std::unique_ptr<WritableFile> waiting_file_;
  std::optional<Descriptor> waiting_reader_;
  /// The remainders of the plans that keep them follow as further columns.
  std::vector<ColumnBuilder> columns_;
  /// These are the rows at which the temporary file's blocks end, after a first 0. Each block is stored column by
  /// column.
  std::vector<int64_t> block_ends_ = {0};
};

/// Writes the cache, and gives the profile its fingerprint and its columns. A split that is null or empty is left out.
TableSizes write_table_cache(const fs::path& cache, TableWriter& train, TableWriter* validation, TableWriter* test,
                             DatasetProfile& profile, const Progress& progress);

/// Throws Error if it is damaged or of another version.
Table map_table_cache(const fs::path& file);
/// Does the same for a file that was just written, without reading all of it for its checksum.
Table map_fresh_table_cache(const fs::path& file);
/// Reads a stored table that is a part of another mapped file, whose own checksum covers it.
Table table_within(const fs::path& file, Bytes bytes, const std::shared_ptr<const void>& mapping);

}  // namespace ty::data
