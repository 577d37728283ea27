#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "engine/core/descriptor.h"
#include "engine/data/tables/part.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// A Parquet file. Its values become text, so that a table has the same types in every format.
class ParquetPart : public TablePart {
 public:
  ParquetPart(const fs::path& path, Queries& queries) : queries_(queries) {
    file = path;
    format = "parquet";
    for (const NextChunk next = query("SELECT column_name FROM (DESCRIBE FROM ", ")"); const auto chunk = next();)
      header.insert(header.end(), chunk->cells[0].begin(), chunk->cells[0].end());
    width = header.size();
    if (width > kMostTableColumns) {
      throw InputError({file}, TY_TEXT("This table has {0} columns, and the most is {1}. Remove some."), width,
                       kMostTableColumns);
    }
    if (const auto chunk = query("SELECT COLUMNS(*)::VARCHAR FROM ", " LIMIT " + std::to_string(kShownRows))())
      first_rows = rows_of(chunk->cells);
    if (const auto chunk = query("SELECT count(*)::VARCHAR FROM ")())
      declared_rows = whole_number(chunk->cells[0][0]).value_or(0);
  }

  NextPiece pieces(size_t /*piece_bytes*/) const override {
    return [this, next = query("SELECT COLUMNS(*)::VARCHAR FROM "),
            done = int64_t{0}]() mutable -> std::optional<TablePiece> {
      std::optional<Chunk> chunk = next();
      if (!chunk) return std::nullopt;
      const int64_t before = std::exchange(done, done + std::ssize(chunk->cells[0]));
      return TablePiece{[this, before, rows = std::move(*chunk)](size_t, BadRows&, const TakeBatch& take) {
                          return take({rows.cells, [&](size_t row) {
                                         return Location{file, before + static_cast<int64_t>(row) + 1};
                                       }});
                        },
                        static_cast<double>(before) / declared_rows};
    };
  }

 private:
  /// Runs the SQL that is `before`, then a read of this file, then `after`.
  NextChunk query(const std::string& before, const std::string& after = {}) const {
    const auto opened = std::make_shared<const Descriptor>(file, O_RDONLY);
    // The file's own name could be taken for a glob, or hold quotes.
    const std::string sql = before + "read_parquet('" + descriptor_path(opened->number()) + "')" + after;
    return [this, opened, sql, next = NextChunk()]() mutable {
      try {
        if (!next) next = queries_.run(sql);
        return next();
      } catch (const QueryError& failure) {
        std::string cause = failure.what();
        const std::string path = descriptor_path(opened->number());
        if (const size_t at = cause.find(path); at != std::string::npos)
          cause.replace(at, path.size(), file.filename().string());
        throw InputError({file}, TY_TEXT("This Parquet file cannot be read ({0}). Copy or export it again."), cause);
      }
    };
  }

  Queries& queries_;
};

}  // namespace

bool is_parquet(const fs::path& file) {
  // The mark is followed by a page's header or the footer, which start with a control code. "PAR1,PAR2" is a CSV.
  std::array<char, 5> start = {};
  const Descriptor descriptor(file, O_RDONLY | O_NONBLOCK);
  return ::pread(descriptor.number(), start.data(), start.size(), 0) == 5 &&
         std::string_view(start.data(), 4) == "PAR1" && start[4] < ' ' && start[4] != '\t' && start[4] != '\n' &&
         start[4] != '\r';
}

std::unique_ptr<TablePart> open_parquet(const fs::path& file, Queries& queries) {
  return std::make_unique<ParquetPart>(file, queries);
}

}  // namespace ty::data
