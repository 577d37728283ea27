#pragma once

// The interface of each format of table: it gives pieces that any thread can split into batches of columns.

#include "engine/core/memory_claim.h"
#include "engine/data/dataset.h"
#include "engine/data/read_options.h"
#include "engine/data/text/source.h"
#include "engine/sql/query.h"

namespace ty::data {

inline constexpr size_t kMostTableColumns = 10000;
inline constexpr size_t kShownRows = 50;

/// Some rows, and where each is in its file. A Parquet file's rows count as its lines.
struct Batch {
  const Cells& cells;
  std::function<Location(size_t row)> where;
  /// It is empty unless some columns were asked for as numbers, and the format stores them so. A date is days since
  /// 1970.
  std::span<const std::span<const double>> numbers;

  bool has_numbers(size_t column) const { return !numbers.empty() && !numbers[column].empty(); }
  size_t rows() const { return has_numbers(0) ? numbers[0].size() : cells[0].size(); }
};

/// The type that a file's format gives a column. It is never guessed again, but that text may spell dates.
enum class Declared {
  none,
  text,
  /// Any cells of text have a decimal point.
  number,
  date,
  /// The column is one place of a list of numbers.
  list_item,
};

/// Takes a batch, and returns false to stop.
using TakeBatch = std::function<bool(const Batch&)>;

/// The rows that were left out for a fault.
struct BadRows {
  int64_t count = 0;
  std::optional<BadRow> first;

  /// Counts a bad row. `fault` makes its BadRow, which is slow, so it is called only for the first.
  void add(const auto& fault) {
    if (count++ == 0) first = fault();
  }
  void add_later(const BadRows& later) {
    if (count == 0) first = later.first;
    count += later.count;
  }
};

struct TablePiece {
  /// Hands over the rows, about `batch_rows` at a time. Returns false if `take` stopped it. Throws InputError.
  std::function<bool(size_t batch_rows, BadRows& bad, const TakeBatch& take)> split;
  /// How much of the whole has been read, from 0 to 1.
  double fraction = 0;
  std::vector<Text> warnings;
};

/// Returns the next piece, or nothing at the end. Throws InputError.
using NextPiece = std::function<std::optional<TablePiece>()>;

/// One file, or all the files of LibSVM. It holds neither their text nor a descriptor.
class TablePart {
 public:
  virtual ~TablePart() = default;
  /// Reads from the first row, in pieces of about that much text. The part must outlive them. The columns that
  /// `as_numbers` marks may come as numbers, and all others come as cells.
  virtual NextPiece pieces(size_t piece_bytes, const std::vector<bool>& as_numbers) const = 0;

  /// Sets the width. Throws InputError past kMostTableColumns.
  void set_width(size_t columns);
  /// Reads up to kShownRows rows. Those of text include the bad ones.
  virtual std::vector<std::vector<std::string>> first_rows() const;

  fs::path file;
  std::string_view format;
  size_t width = 0;
  /// It is 0 if the format does not state its number of rows.
  uint64_t declared_rows = 0;
  /// It is empty if the part has no header.
  std::vector<std::string> header;
  /// It is empty if the format has no types.
  std::vector<Declared> declared;
  /// This warning is set if the header could also be a row of data.
  std::optional<Text> header_warning;
  /// Only delimited text has one.
  std::optional<char> separator;
  std::vector<Text> warnings;
};

/// How much of a source is read. The start is enough only for a preview.
enum class Extent { whole, start };

enum class TableFormat { text, json_lines, parquet, workbook };

/// Tells the format by the file's first bytes. Throws InputError.
TableFormat table_format(const TextFile& file);

/// Opens a file of any format but LibSVM. `queries` must outlive it. Throws InputError.
std::unique_ptr<TablePart> open_part(const fs::path& file, const ReadOptions& options, Extent extent, Queries& queries);

std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options);
std::unique_ptr<TablePart> open_workbook(const fs::path& file, const ReadOptions& options, Extent extent);
std::unique_ptr<TablePart> open_json_lines(const TextFile& file, Extent extent);
std::unique_ptr<TablePart> open_parquet(const fs::path& file, const ReadOptions& options, Queries& queries);

inline constexpr Pattern kUnevenList = TY_TEXT(
    "The column \"{0}\" holds lists of {1} numbers, and this row does not. Complete the list, or empty the cell.");

/// Gives each place of a list of numbers, such as [0.5, 1], a column of its own.
std::unique_ptr<TablePart> expand_lists(std::unique_ptr<TablePart> part);

bool looks_like_libsvm(const Source& start, const ReadOptions& options);
/// Reads all of `extent` to count the columns.
std::unique_ptr<TablePart> open_libsvm(std::vector<fs::path> files, Extent extent, const Progress& progress);

}  // namespace ty::data
