#pragma once

// The interface of each format of table: it gives pieces that any thread can split into rows of text.

#include "engine/data/dataset.h"
#include "engine/data/read_options.h"
#include "engine/data/tables/query.h"
#include "engine/data/text/source.h"

namespace ty::data {

inline constexpr size_t kMostTableColumns = 10000;
inline constexpr size_t kShownRows = 50;

/// Some rows, and where each is in its file. A Parquet file's rows count as its lines.
struct Batch {
  const Cells& cells;
  std::function<Location(size_t row)> where;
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
  /// Reads from the first row, in pieces of about that much text. The part must outlive them.
  virtual NextPiece pieces(size_t piece_bytes) const = 0;

  fs::path file;
  std::string_view format;
  size_t width = 0;
  /// It is 0 if the format does not state its number of rows.
  uint64_t declared_rows = 0;
  /// It is empty if the part has no header.
  std::vector<std::string> header;
  /// This warning is set if the header could also be a row of data.
  std::optional<Text> header_warning;
  /// Only delimited text has one.
  std::optional<char> separator;
  std::vector<Text> warnings;
  /// These are up to kShownRows rows for a preview, even if they are bad rows.
  std::vector<std::vector<std::string>> first_rows;
};

/// How much of a source is read. The start is enough only for a preview.
enum class Extent { whole, start };

std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options);

bool is_parquet(const fs::path& file);
std::unique_ptr<TablePart> open_parquet(const fs::path& file, Queries& queries);

bool looks_like_libsvm(const Source& start, const ReadOptions& options);
/// Reads all of `extent` to count the columns.
std::unique_ptr<TablePart> open_libsvm(std::vector<fs::path> files, Extent extent, const Progress& progress);

}  // namespace ty::data
