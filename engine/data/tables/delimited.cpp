#include <algorithm>
#include <ranges>
#include <utility>

#include "engine/data/tables/layout.h"
#include "engine/data/tables/workbook.h"
#include "engine/data/text/pieces.h"

namespace ty::data {
namespace {

/// Files that were joined end to end repeat the header, and DOS ends one with a Ctrl-Z.
bool holds_no_data(const RowReader& row, const TableLayout& layout) {
  const std::vector<std::string_view>& fields = row.fields();
  if (fields[0].starts_with('#')) {
    if (row.written_fields() != layout.width &&
        (fields[0].starts_with("# ") || fields[0] == "#" || row.written_fields() == 1))
      return true;
  }
  const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
  return (fields.size() == 1 && fields[0] == "\x1A") ||
         std::ranges::equal(fields | std::views::filter(is_filled), layout.header | std::views::filter(is_filled));
}

BadRow fault_of(const RowReader& row, const TableLayout& layout) {
  if (!row.misquoted().empty()) {
    return BadRow(
        row.where(),
        TY_TEXT(
            "The value {0} goes on after its closing quote. Put quotes around all of it and double those inside, or leave such rows out with the import option skip_bad_rows."),
        excerpt(row.misquoted()));
  }
  return BadRow(
      row.where(),
      TY_TEXT(
          "This row has {0} columns, and the table has {1}. Fix it (a value that holds the separator needs quotes), or leave such rows out with the import option skip_bad_rows."),
      row.written_fields(), layout.width);
}

bool split_rows(const Source& piece, const TableLayout& layout, size_t batch_rows, BadRows& bad,
                const TakeBatch& take) {
  batch_rows = std::min(batch_rows, piece.text.size() / layout.width + 1);
  Cells cells(layout.width, std::vector<std::string_view>(batch_rows));
  std::vector<size_t> starts;
  const Batch batch{cells, [&](size_t row) { return piece.at(starts.at(row)); }};
  RowReader row(piece, layout.separator, 0, SIZE_MAX, RowStyle::table);
  while (row.next()) {
    require_short_row(piece, row.row_begin(), row.position());
    if (holds_no_data(row, layout)) continue;
    const std::vector<std::string_view>& fields = row.fields();
    if (fields.size() > layout.width || row.written_fields() < layout.width || !row.misquoted().empty()) {
      bad.add([&] { return fault_of(row, layout); });
      continue;
    }
    for (size_t column = 0; column < layout.width; ++column)
      cells[column][starts.size()] = column < fields.size() ? fields[column] : std::string_view();
    starts.push_back(row.row_begin());
    if (starts.size() < batch_rows) continue;
    if (!take(batch)) return false;
    starts.clear();
  }
  for (auto& column : cells) column.resize(starts.size());
  return starts.empty() || take(batch);
}

class DelimitedPart : public TablePart {
 public:
  DelimitedPart(const Source& start, const ReadOptions& options)
      : layout_(detect_table_layout(start, options)), encoding_(options.encoding) {
    file = start.file;
    format = "csv";
    set_width(layout_.width);
    header = layout_.header;
    header_warning = layout_.header_warning;
    separator = layout_.separator;
    warnings = layout_.warnings;
    layout_.body = {};
  }

  std::vector<std::vector<std::string>> first_rows() const override {
    return shown_rows(open_source({file, encoding_}, {}, layout_.begin + (size_t{1} << 20)), layout_.begin);
  }

  NextPiece pieces(size_t piece_bytes, const std::vector<bool>& /*as_numbers*/) const override {
    const auto text =
        std::make_shared<TextPieces>(TextFile(file, encoding_), layout_.begin, layout_.end.value_or(SIZE_MAX));
    return [this, text, piece_bytes]() -> std::optional<TablePiece> {
      std::optional<Source> rows = text->next(
          piece_bytes, [&](const Source& held) { return end_of_row_at(held, layout_.separator, piece_bytes - 1); });
      if (!rows) return std::nullopt;
      TablePiece piece{.fraction = text->fraction()};
      if (text->ended() && !layout_.end)
        rows->text = rows->text.substr(0, end_before_totals(*rows, 0, layout_, piece.warnings));
      piece.split = [this, rows = std::move(*rows)](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
        require_text(rows);
        return split_rows(rows, layout_, batch_rows, bad, take);
      };
      return piece;
    };
  }

 protected:
  const TableLayout& layout() const { return layout_; }

  std::vector<std::vector<std::string>> shown_rows(const Source& text, size_t begin) const {
    std::vector<std::vector<std::string>> rows;
    RowReader row(text, layout_.separator, begin, layout_.end.value_or(SIZE_MAX), RowStyle::table);
    try {
      while (rows.size() < kShownRows && row.next()) {
        if (!holds_no_data(row, layout_)) rows.emplace_back(row.fields().begin(), row.fields().end()).resize(width);
      }
    } catch (const InputError&) {
      // The full read reports this row.
      return rows;
    }
    return rows;
  }

 private:
  TableLayout layout_;
  std::string encoding_;
};

/// A sheet has titles, a header and totals as its CSV would, and also the types of its cells.
class SheetPart : public DelimitedPart {
 public:
  SheetPart(const Sheet& sheet, const ReadOptions& options) : DelimitedPart(sheet.text, options), rows_(sheet.text) {
    format = "xlsx";
    separator.reset();
    rows_.lines_before = sheet.text.at(layout().begin).line - 1;
    rows_.text = rows_.text.substr(0, layout().end.value_or(SIZE_MAX)).substr(layout().begin);
    for (size_t column = 0; column < width; ++column)
      declared.push_back(column < sheet.last_number.size() && sheet.last_number[column] > layout().begin
                             ? Declared::number
                             : Declared::text);
  }

  std::vector<std::vector<std::string>> first_rows() const override { return shown_rows(rows_, 0); }

  NextPiece pieces(size_t /*piece_bytes*/, const std::vector<bool>& /*as_numbers*/) const override {
    return [this, done = false]() mutable -> std::optional<TablePiece> {
      if (std::exchange(done, true)) return std::nullopt;
      return TablePiece{[this](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
        return split_rows(rows_, layout(), batch_rows, bad, take);
      }};
    };
  }

 private:
  Source rows_;
};

}  // namespace

std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options) {
  constexpr int64_t kFewestLines = 8;
  Source start = open_source({file, options.encoding}, {}, size_t{1} << 20);
  if (!start.whole && count_line_ends(start.text) < kFewestLines)
    start = open_source({file, options.encoding}, {}, 3 * kLongestRowBytes);
  require_text(start);
  return std::make_unique<DelimitedPart>(start, options);
}

std::unique_ptr<TablePart> open_workbook(const fs::path& file, const ReadOptions& options, Extent extent) {
  ReadOptions tabbed = options;
  tabbed.separator = '\t';
  return std::make_unique<SheetPart>(
      read_sheet(file, options.sheet, extent == Extent::start ? size_t{1} << 19 : SIZE_MAX), tabbed);
}

}  // namespace ty::data
