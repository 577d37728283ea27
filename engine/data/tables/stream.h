#pragma once

#include "engine/data/tables/in_order.h"
#include "engine/data/tables/part.h"

namespace ty::data {

/// A file, or a folder or glob of parts, as one stream of rows of text, in which options.missing_values are empty.
class TableStream {
 public:
  /// Throws InputError, also if a part has other columns than the first.
  TableStream(const fs::path& source, ReadOptions options, Progress progress, Extent extent = Extent::whole);

  /// Returns the first part that has columns. It holds the warnings about all the parts.
  const TablePart& first() const { return *parts_[0]; }
  /// Adds up the rows of the parts whose format states how many they have.
  double declared_rows() const;
  /// Returns the columns' names, which are distinct and not empty. A column without a heading has its number from 1.
  const std::vector<std::string>& names() const { return names_; }
  const ReadOptions& options() const { return options_; }
  Extent extent() const { return extent_; }

  /// Reads the rows on this thread. It stops after the piece with the first bad row, unless those are skipped. Throws
  /// InputError.
  BadRows scan(const TakeBatch& take) const;
  /// `work` runs on all cores, and what it returns runs in the order of the rows. Throws InputError.
  void scan_in_parallel(const std::function<Finish(const TablePiece&)>& work) const;
  /// Returns how many rows fit a core's cache.
  size_t rows_in_cache() const { return std::max<size_t>(16, 16384 / names_.size()) | 1; }

 private:
  std::unique_ptr<TablePart> open(const fs::path& file, const ReadOptions& options) const;
  void open_later_parts(std::span<const fs::path> files);
  void require_same_columns() const;
  void name_columns();
  NextPiece pieces(size_t piece_bytes) const;

  ReadOptions options_;
  Progress progress_;
  Extent extent_;
  std::unique_ptr<Queries> queries_;
  std::vector<std::unique_ptr<TablePart>> parts_;
  std::vector<std::string> names_;
};

}  // namespace ty::data
