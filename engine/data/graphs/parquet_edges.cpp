#include "engine/data/graphs/parquet_edges.h"

#include "engine/data/growing_array.h"
#include "engine/data/tables/part.h"
#include "engine/data/tables/workbook.h"
#include "engine/data/text/other_formats.h"
#include "engine/data/text/rows.h"

namespace ty::data {

Source open_edges(const fs::path& file, const ReadOptions& options, const Progress& progress, size_t limit_bytes) {
  const TableFormat format = table_format({file, options.encoding});
  if (format == TableFormat::workbook) return read_sheet(file, options.sheet, limit_bytes).text;
  if (format == TableFormat::text) {
    Source source = open_source({file, options.encoding}, progress, limit_bytes);
    // Any other XML would go to GraphML's reader.
    if (source.text.starts_with('<')) refuse_other_format(source);
    return source;
  }
  const std::unique_ptr<Queries> queries = open_queries();
  const std::unique_ptr<TablePart> part =
      open_part(file, options, limit_bytes == SIZE_MAX ? Extent::whole : Extent::start, *queries);
  const auto text = std::make_shared<GrowingArray<char>>();
  const auto append = [&](std::string_view cell, size_t column) {
    append_quoted(*text, cell);
    text->push_back(column + 1 == part->width ? '\n' : '\t');
  };
  // pandas stores its index last. A matrix has its rows' names first, under no heading.
  const bool ends_in_names = part->declared_rows + 1 == part->width && part->header.back() == "__index_level_0__";
  const auto stored = [&](size_t column) { return ends_in_names ? (column + part->width - 1) % part->width : column; };
  for (size_t column = 0; column < part->width; ++column)
    append(ends_in_names && column == 0 ? "" : part->header[stored(column)], column);
  // A cell takes at least a letter, two quotes and a separator.
  if (limit_bytes == SIZE_MAX) require_memory(4.0 * part->declared_rows * part->width);
  BadRows bad;
  const NextPiece next = part->pieces(size_t{1} << 20, {});
  for (std::optional<TablePiece> piece; text->size() <= limit_bytes && (piece = next());) {
    progress.report(TY_TEXT("Unpacking"), piece->fraction);
    piece->split(1024, bad, [&](const Batch& batch) {
      for (size_t row = 0; row < batch.cells[0].size() && text->size() <= limit_bytes; ++row) {
        for (size_t column = 0; column < part->width; ++column) append(batch.cells[stored(column)][row], column);
      }
      return true;
    });
    if (bad.first) throw InputError(bad.first->where(), bad.first->text());
  }
  return {.file = file,
          .text = {text->view().data(), text->size()},
          .whole = text->size() <= limit_bytes,
          .owner = text,
          .lines_before = -1};
}

ReadOptions edge_options(const fs::path& file, ReadOptions options) {
  std::error_code absent;
  const TableFormat format =
      fs::is_regular_file(file, absent) ? table_format({file, options.encoding}) : TableFormat::text;
  if (format == TableFormat::text) return options;
  options.separator = '\t';
  options.decimal_comma = false;
  if (format != TableFormat::workbook) options.header = true;
  return options;
}

}  // namespace ty::data
