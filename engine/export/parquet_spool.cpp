#include "engine/export/parquet_spool.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "engine/export/output.h"
#include "engine/sql/query.h"

namespace ty {
namespace {

/// The file loses its name at once, so nothing is left of it however the process ends.
std::shared_ptr<const Descriptor> scratch_beside(const fs::path& output) {
  const fs::path name = partial_name_in(output_target(output).parent_path());
  auto file = std::make_shared<const Descriptor>(name, O_RDWR | O_CREAT | O_EXCL, 0600);
  if (file->number() < 0)
    throw WriteError({output}, TY_TEXT("This file cannot be written ({0}). Choose another place."),
                     system_message(file->failure()));
  ::unlink(name.c_str());
  return file;
}

}  // namespace

ParquetSpool::ParquetSpool(fs::path output) : output_(std::move(output)) {
  if (std::optional<Text> reason = why_no_duckdb()) throw Error(std::move(*reason));
  rows_ = scratch_beside(output_);
}

void ParquetSpool::append(std::string_view rows) { write_all(rows_->number(), output_, bytes_of(rows)); }

void ParquetSpool::write(const std::vector<ParquetColumn>& columns, AtomicFile& file) const {
  std::string selected, types;
  for (size_t at = 0; at < columns.size(); ++at) {
    selected += fmt::format("c{} AS {}, ", at, quoted_name(columns[at].name));
    types += fmt::format("c{}: '{}', ", at, columns[at].type);
  }
  const std::shared_ptr<const Descriptor> parquet = scratch_beside(output_);
  // A group of rows is held in memory, and a row of vectors is long.
  const std::string sql = fmt::format(
      R"(COPY (SELECT {} FROM read_csv('{}', auto_detect = false, header = false, compression = 'none', delim = ',',)"
      R"( quote = '"', escape = '"', new_line = '\n', allow_quoted_nulls = false, max_line_size = 8000000, columns = {{{}}})))"
      " TO '{}' (FORMAT parquet, USE_TMP_FILE false, ROW_GROUP_SIZE 16384)",
      selected, descriptor_path(rows_->number()), types, descriptor_path(parquet->number()));
  try {
    open_queries()->run(sql);
  } catch (const QueryError& failure) {
    throw WriteError({output_}, TY_TEXT("This file cannot be written ({0}). Choose another place."), failure);
  }
  std::string buffer(size_t{1} << 20, '\0');
  for (size_t at = 0, got = 0; (got = read_at(*parquet, output_, at, buffer)) > 0; at += got)
    file.append(std::string_view(buffer).substr(0, got));
}

}  // namespace ty
