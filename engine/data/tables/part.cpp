#include "engine/data/tables/part.h"

#include "engine/data/tables/workbook.h"
#include "engine/data/text/other_formats.h"

namespace ty::data {
namespace {

/// The mark is followed by a page's header or the footer, which start with a control code. "PAR1,PAR2" is a CSV.
bool starts_as_parquet(std::string_view start) {
  return start.size() > 4 && start.starts_with("PAR1") && start[4] < ' ' && start[4] != '\t' && start[4] != '\n' &&
         start[4] != '\r';
}

}  // namespace

void TablePart::set_width(size_t columns) {
  width = columns;
  if (width <= kMostTableColumns) return;
  throw InputError({file}, TY_TEXT("This table has {0} columns, and the most is {1}. Remove some."), width,
                   kMostTableColumns);
}

std::vector<std::vector<std::string>> TablePart::first_rows() const {
  std::vector<std::vector<std::string>> rows;
  const NextPiece next = pieces(size_t{1} << 16, {});
  const std::optional<TablePiece> piece = next();
  if (!piece) return rows;
  BadRows ignored;
  piece->split(kShownRows, ignored, [&](const Batch& batch) {
    rows.resize(std::min(batch.rows(), kShownRows));
    for (const auto& column : batch.cells) {
      for (size_t row = 0; row < rows.size(); ++row) {
        require_memory(static_cast<double>(column[row].size()));
        rows[row].emplace_back(column[row]);
      }
    }
    return false;
  });
  return rows;
}

TableFormat table_format(const TextFile& file) {
  const std::string mark = read_file(file.path, 5);
  if (starts_as_parquet(mark)) return TableFormat::parquet;
  if (mark.starts_with("PK\x03\x04")) return is_workbook(file.path) ? TableFormat::workbook : TableFormat::text;
  if (!trimmed(open_source(file, {}, 256).text).starts_with('{')) return TableFormat::text;
  return is_json_lines(open_source(file, {}, size_t{1} << 20)) ? TableFormat::json_lines : TableFormat::text;
}

std::unique_ptr<TablePart> open_part(const fs::path& file, const ReadOptions& options, Extent extent,
                                     Queries& queries) {
  const TableFormat format = table_format({file, options.encoding});
  if (format == TableFormat::parquet) return open_parquet(file, options, queries);
  std::unique_ptr<TablePart> part = format == TableFormat::workbook ? open_workbook(file, options, extent)
                                    : format == TableFormat::json_lines
                                        ? open_json_lines({file, options.encoding}, extent)
                                        : open_delimited(file, options);
  return options.expands_lists ? expand_lists(std::move(part)) : std::move(part);
}

}  // namespace ty::data
