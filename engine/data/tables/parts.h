#pragma once

// A file, or a folder of parts, as one stream of rows of text.

#include <unistd.h>

#include "engine/core/files.h"
#include "engine/core/progress.h"
#include "engine/data/read_options.h"
#include "engine/data/tables/query.h"

namespace ty::data {

/// Some rows, and where each is in its file. A Parquet file's rows count as its lines.
struct Batch {
  const Cells& cells;
  std::function<Location(size_t row)> where;
  /// How much of the whole was read before it, from 0 to 1.
  double fraction = 0;
};

/// Returns false to stop.
using TakeBatch = std::function<bool(const Batch&)>;

inline constexpr size_t kShownRows = 50;

/// One open file.
class TablePart {
 public:
  virtual ~TablePart() = default;
  /// From the first row. False if `take` stopped it. Throws InputError.
  virtual bool scan(Queries& queries, const TakeBatch& take) = 0;

  size_t width = 0;
  /// Empty without a header.
  std::vector<std::string> header;
  /// None for Parquet.
  std::optional<char> separator;
  std::vector<Text> warnings;
  /// Up to kShownRows, even if they cannot be read.
  std::vector<std::vector<std::string>> first_rows;
};

bool is_parquet(const fs::path& file);
std::unique_ptr<TablePart> open_parquet(const fs::path& file, Queries& queries);
std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options, const Progress& progress,
                                          size_t limit_bytes);

/// Owns a descriptor. Its path is safe in SQL, where a file's own name could be a pattern or hold quotes.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  std::string path() const { return "/proc/self/fd/" + std::to_string(number_); }

 private:
  int number_;
};

class TableStream {
 public:
  /// The start is one batch, from the first 512 KiB of text.
  enum class Extent { whole, start };

  /// Opens the first part that has columns. Throws InputError.
  TableStream(const fs::path& source, ReadOptions options, Progress progress, Extent extent = Extent::whole);

  const TablePart& first() const { return *first_; }
  /// None is empty, and no two are the same. A column without a heading has its number from 1.
  const std::vector<std::string>& names() const { return names_; }
  /// May be called again. Throws InputError, also if a part has other columns than the first.
  void scan(const TakeBatch& take);

 private:
  std::unique_ptr<TablePart> open(const fs::path& file);

  std::vector<fs::path> files_;
  ReadOptions options_;
  Progress progress_;
  Extent extent_;
  std::unique_ptr<Queries> queries_;
  std::unique_ptr<TablePart> first_;
  std::vector<std::string> names_;
};

}  // namespace ty::data
