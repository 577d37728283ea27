#include "engine/data/graphs/parquet_edges.h"

#include "engine/data/tables/part.h"

namespace ty::data {
namespace {

/// Quotes keep a name such as #tag from being a comment.
void append_field(std::string& text, std::string_view cell, bool last) {
  text += '"';
  for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
  text += last ? "\"\n" : "\"\t";
}

}  // namespace

Source open_edges(const fs::path& file, const Progress& progress, size_t limit_bytes) {
  if (!is_parquet(file)) return open_source(file, progress, limit_bytes);
  const std::unique_ptr<Queries> queries = open_queries();
  const std::unique_ptr<TablePart> part = open_parquet(file, *queries);
  const auto text = std::make_shared<std::string>();
  for (size_t column = 0; column < part->width; ++column)
    append_field(*text, part->header[column], column + 1 == part->width);
  BadRows none;
  const NextPiece next = part->pieces(0);
  for (std::optional<TablePiece> piece; text->size() <= limit_bytes && (piece = next());) {
    progress.report(TY_TEXT("Unpacking"), piece->fraction);
    // A growing string holds its old and its new bytes at once.
    require_memory(file, 3.0 * text->size());
    piece->split(0, none, [&](const Batch& batch) {
      for (size_t row = 0; row < batch.cells[0].size(); ++row) {
        for (size_t column = 0; column < part->width; ++column)
          append_field(*text, batch.cells[column][row], column + 1 == part->width);
      }
      return true;
    });
  }
  return {.file = file, .text = *text, .whole = text->size() <= limit_bytes, .owner = text, .lines_before = -1};
}

ReadOptions edge_options(const fs::path& file, ReadOptions options) {
  if (!is_parquet(file)) return options;
  options.format = "edge_list";
  options.separator = '\t';
  options.header = true;
  return options;
}

}  // namespace ty::data
