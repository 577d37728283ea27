#pragma once

// Reads one array in NumPy's or the IDX format, row by row.

#include <functional>
#include <vector>

#include "engine/core/files.h"

namespace ty::data {

/// Fills some of the buffer and says how much; 0 at the end. Throws InputError.
using ReadBytes = std::function<size_t(std::span<std::byte>)>;

/// A file, or a member of an archive.
struct ArrayFile {
  fs::path path;
  std::function<ReadBytes()> open;
  /// Returns an upper bound on its unpacked size.
  std::function<double()> most_bytes;
};

/// Describes a file on the disk, which may be gzipped.
ArrayFile array_file(const fs::path& file);
/// Lists the arrays in a ZIP archive. Each has the path ARCHIVE/NAME.
std::vector<ArrayFile> arrays_in_zip(const fs::path& archive);

struct ArrayHeader {
  /// NumPy's letter: b, u, i or f for numbers, and S or U for text.
  char type = 'u';
  size_t item_bytes = 1;
  bool big_endian = false;
  bool column_major = false;
  /// There is at least one axis.
  std::vector<int64_t> sizes;

  bool is_text() const { return type == 'S' || type == 'U'; }
  bool is_bytes() const { return item_bytes == 1 && (type == 'u' || type == 'b'); }
};

/// Every call throws InputError or OutOfMemory.
class ArrayReader {
 public:
  explicit ArrayReader(const ArrayFile& file);

  const ArrayHeader& header() const { return header_; }
  int64_t rows() const { return header_.sizes[0]; }
  int64_t row_values() const { return row_values_; }

  /// Throws if the file is too small for the sizes in its header, so that a damaged header is not reported as a lack of
  /// memory.
  void require_whole() const;

  /// Moves to the next row. With the last, it checks the file's end and its checksum.
  void next() { next(1, row_); }
  /// Reads several rows, whose bytes are those that bytes() would give.
  void next(int64_t count, std::vector<std::byte>& rows);
  Bytes bytes() const { return row_; }
  void numbers(std::vector<double>& values) const { numbers(row_, values); }
  /// Any thread may call it, on bytes that next() has read.
  void numbers(Bytes bytes, std::vector<double>& values) const;
  /// Returns the current row as UTF-8 text.
  std::string text() const;

 private:
  void read(size_t size, std::vector<std::byte>& bytes);
  std::string read_text(size_t size);
  void read_numpy_header();
  void read_idx_header(std::string_view start);
  void gather_rows(int64_t count, std::vector<std::byte>& rows);

  fs::path path_;
  ReadBytes stream_;
  double most_bytes_;
  ArrayHeader header_;
  int64_t row_values_ = 1;
  int64_t rows_read_ = 0;
  std::vector<std::byte> row_;
  std::vector<std::byte> whole_;  ///< This holds all of a column-major array, which cannot be streamed by rows.
};

}  // namespace ty::data
