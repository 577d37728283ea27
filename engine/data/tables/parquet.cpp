#include <fcntl.h>

#include <array>

#include "engine/data/tables/layout.h"
#include "engine/data/tables/parts.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// Its values become text, so that a table has the same types in every format.
class ParquetPart : public TablePart {
 public:
  ParquetPart(fs::path file, Queries& queries)
      : file_(std::move(file)), descriptor_(::open(file_.c_str(), O_RDONLY | O_CLOEXEC)) {
    run(queries, "SELECT column_name FROM (DESCRIBE FROM " + table_ + ")", [&](const Cells& cells) {
      header.insert(header.end(), cells[0].begin(), cells[0].end());
      return true;
    });
    width = header.size();
    if (width > kMostTableColumns) {
      throw InputError({file_}, TY_TEXT("This table has {0} columns, and the most is {1}. Remove some."), width,
                       kMostTableColumns);
    }
    run(queries, "SELECT COLUMNS(*)::VARCHAR FROM " + table_ + " LIMIT " + std::to_string(kShownRows),
        [&](const Cells& cells) {
          for (size_t row = 0; row < cells[0].size(); ++row) {
            std::vector<std::string>& shown = first_rows.emplace_back();
            for (const auto& column : cells) shown.emplace_back(column[row]);
          }
          return true;
        });
    run(queries, "SELECT count(*)::VARCHAR FROM " + table_, [&](const Cells& cells) {
      rows_ = whole_number(cells[0][0]).value_or(0);
      return true;
    });
  }

  bool scan(Queries& queries, const TakeBatch& take) override {
    int64_t done = 0;
    return run(queries, "SELECT COLUMNS(*)::VARCHAR FROM " + table_, [&](const Cells& cells) {
      const auto where = [&](size_t row) { return Location{file_, done + static_cast<int64_t>(row) + 1}; };
      const bool more = take({cells, where, static_cast<double>(done) / rows_});
      done += std::ssize(cells[0]);
      return more;
    });
  }

 private:
  bool run(Queries& queries, const std::string& sql, const std::function<bool(const Cells&)>& take) const {
    try {
      return queries.run(sql, take);
    } catch (const QueryError& failure) {
      std::string cause = failure.what();
      if (const size_t at = cause.find(descriptor_.path()); at != std::string::npos) {
        cause.replace(at, descriptor_.path().size(), file_.filename().string());
      }
      throw InputError({file_}, TY_TEXT("This Parquet file cannot be read ({0}). Copy or export it again."), cause);
    }
  }

  fs::path file_;
  Descriptor descriptor_;
  std::string table_ = "read_parquet('" + descriptor_.path() + "')";
  uint64_t rows_ = 0;
};

}  // namespace

bool is_parquet(const fs::path& file) {
  // The mark is followed by a page's header or the footer, which start with a control code. "PAR1,PAR2" is a CSV.
  std::array<char, 5> start = {};
  const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  return ::pread(descriptor.number(), start.data(), start.size(), 0) == 5 &&
         std::string_view(start.data(), 4) == "PAR1" && start[4] < ' ' && start[4] != '\t' && start[4] != '\n' &&
         start[4] != '\r';
}

std::unique_ptr<TablePart> open_parquet(const fs::path& file, Queries& queries) {
  return std::make_unique<ParquetPart>(file, queries);
}

}  // namespace ty::data
