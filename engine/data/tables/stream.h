#pragma once

#include "engine/data/headings.h"
#include "engine/data/tables/in_order.h"
#include "engine/data/tables/part.h"

namespace ty::data {

/// A file, or a folder or glob of parts, as one stream of rows, in which options.missing_values are empty. Folders
/// such as year=2024 on the way to a part add a column.
class TableStream {
 public:
  /// Throws InputError, also if a part has other columns than the first.
  TableStream(const fs::path& source, ReadOptions options, Progress progress, Extent extent = Extent::whole);
  /// Reads only those files and folders of the source.
  TableStream(const fs::path& source, const std::vector<fs::path>& chosen, ReadOptions options, Progress progress,
              Extent extent);

  /// Returns the first part that has columns. It holds the warnings about all the parts.
  const TablePart& first() const { return *parts_[0]; }
  /// Adds up the rows of the parts whose format states how many they have.
  double declared_rows() const;
  /// Returns the columns' names, which are distinct and not empty. A column without a heading has its number from 1.
  const std::vector<std::string>& names() const { return names_; }
  /// The result is valid for as long as the stream is.
  Headings headings() const { return {first().file, header_, names_.size()}; }
  /// Returns the type that the parts declare. Where they disagree, as when one has only empty cells, it is none.
  Declared declared(size_t column) const { return declared_[column]; }
  /// Reads the rows for a preview.
  std::vector<std::vector<std::string>> first_rows() const;
  const ReadOptions& options() const { return options_; }
  Extent extent() const { return extent_; }

  /// Reads the rows on this thread. It stops after the piece with the first bad row, unless those are skipped. Throws
  /// InputError. The columns that `as_numbers` marks may come as numbers, and all others come as cells.
  BadRows scan(const TakeBatch& take, const std::vector<bool>& as_numbers = {}) const;
  /// `work` runs on all cores, and what it returns runs in the order of the rows. Throws InputError.
  void scan_in_parallel(const std::function<Finish(const TablePiece&)>& work,
                        const std::vector<bool>& as_numbers = {}) const;
  /// Returns how many rows fit a core's cache.
  size_t rows_in_cache() const { return std::max<size_t>(16, 16384 / names_.size()) | 1; }

 private:
  void open_later_parts(std::span<const fs::path> files);
  void require_same_columns() const;
  void name_columns();
  void declare_types();
  /// Returns the part's column for each of the first part's.
  std::vector<size_t> order_in(const TablePart& part) const;
  std::vector<std::string> partition_values(const TablePart& part) const;
  NextPiece pieces(size_t piece_bytes, const std::vector<bool>& as_numbers) const;

  fs::path source_;
  ReadOptions options_;
  Progress progress_;
  Extent extent_;
  std::unique_ptr<Queries> queries_;
  std::vector<std::unique_ptr<TablePart>> parts_;
  std::vector<std::string> partition_keys_;
  std::vector<std::string> header_;
  std::vector<std::string> names_;
  std::vector<Declared> declared_;
};

}  // namespace ty::data
