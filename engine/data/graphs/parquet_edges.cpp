#include "engine/data/graphs/parquet_edges.h"

#include <algorithm>

#include "engine/data/growing_array.h"
#include "engine/data/tables/part.h"

namespace ty::data {
namespace {

/// Quotes keep a name such as #tag from being a comment.
void append_field(GrowingArray<char>& text, std::string_view cell, bool last) {
  char* out = text.extend(cell.size() + std::ranges::count(cell, '"') + 3).data();
  *out++ = '"';
  for (const char letter : cell) out = std::fill_n(out, letter == '"' ? 2 : 1, letter);
  *out++ = '"';
  *out = last ? '\n' : '\t';
}

}  // namespace

Source open_edges(const fs::path& file, const ReadOptions& options, const Progress& progress, size_t limit_bytes) {
  if (!is_parquet(file)) return open_source({file, options.encoding}, progress, limit_bytes);
  const std::unique_ptr<Queries> queries = open_queries();
  const std::unique_ptr<TablePart> part = open_parquet(file, *queries);
  const auto text = std::make_shared<GrowingArray<char>>();
  for (size_t column = 0; column < part->width; ++column)
    append_field(*text, part->header[column], column + 1 == part->width);
  // A cell takes at least a letter, two quotes and a separator.
  if (limit_bytes == SIZE_MAX) require_memory(4.0 * part->declared_rows * part->width);
  BadRows none;
  const NextPiece next = part->pieces(0);
  for (std::optional<TablePiece> piece; text->size() <= limit_bytes && (piece = next());) {
    progress.report(TY_TEXT("Unpacking"), piece->fraction);
    piece->split(0, none, [&](const Batch& batch) {
      for (size_t row = 0; row < batch.cells[0].size() && text->size() <= limit_bytes; ++row) {
        for (size_t column = 0; column < part->width; ++column)
          append_field(*text, batch.cells[column][row], column + 1 == part->width);
      }
      return true;
    });
  }
  return {.file = file,
          .text = {text->view().data(), text->size()},
          .whole = text->size() <= limit_bytes,
          .owner = text,
          .lines_before = -1};
}

ReadOptions edge_options(const fs::path& file, ReadOptions options) {
  if (!is_parquet(file)) return options;
  options.format = "edge_list";
  options.separator = '\t';
  options.header = true;
  return options;
}

}  // namespace ty::data
