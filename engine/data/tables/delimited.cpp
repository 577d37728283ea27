// DuckDB tells no row's line, takes only one kind of line end a file, and does not notice a gzip file that is cut
// short. So it gets the rows of data in pieces, each row ending in LF, and we keep where each came from. A piece
// without quotes is cut at its separators, which is several times as fast.

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "engine/data/tables/cells.h"
#include "engine/data/tables/layout.h"
#include "engine/data/text/pieces.h"

namespace ty::data {
namespace {

/// Finds the rows of data in a piece of text.
class RowWalker {
 public:
  RowWalker(std::string_view text, const TableLayout& layout) : text_(text), layout_(layout) {}

  /// Goes to the next row's line, past empty rows, comments and repeats of the header. Returns false at the end.
  bool next_line(size_t limit = SIZE_MAX) {
    while (next_ < std::min(text_.size(), limit)) {
      begin = next_ + (text_.substr(next_).starts_with("\xEF\xBB\xBF") ? 3 : 0);
      end = line_end(text_, begin);
      next_ = end + 1;
      if (!holds_no_data(line())) return true;
    }
    return false;
  }

  std::string_view line() const { return text_.substr(begin, end - begin); }

  /// Extends the row to a line end outside quotes, and returns its count of fields. `put` gets its letters, without the
  /// blanks before a field.
  size_t follow_quotes(const auto& put) {
    const char separator = layout_.separator;
    bool at_field = true, may_open = true, quoted = false, closed = false;
    size_t fields = 1, opened = begin;
    misquoted.reset();
    for (end = begin; end < text_.size() && end - begin < kLongestRowBytes; ++end) {
      const char letter = text_[end];
      if (!quoted && (letter == '\n' || letter == '\r')) break;
      const bool blank = letter == ' ' || (letter == '\t' && separator != '\t');
      if (blank && at_field) continue;
      at_field = !quoted && (separator == kBlank ? blank : letter == separator);
      if (letter == '"' && (quoted || may_open)) {
        if (!quoted && !closed) opened = end;
        closed = std::exchange(quoted, !quoted);
        may_open = true;
      } else {
        if (closed && !at_field && !blank && !misquoted) misquoted = opened;
        closed = closed && !at_field;
        may_open = at_field;
      }
      fields += at_field ? 1 : 0;
      put(at_field ? layout_.delimiter() : letter);
    }
    unclosed = quoted;
    if (quoted && !misquoted) misquoted = opened;
    next_ = end + 1;
    return at_field && separator == kBlank ? fields - 1 : fields;
  }

  /// Finds the same end as follow_quotes(), but from quote to quote: one core does this for the whole file.
  void skip_quotes() {
    const std::string_view reach = text_.substr(0, begin + kLongestRowBytes);
    const std::string_view blanks = layout_.separator == kBlank ? "" : layout_.separator == '\t' ? " " : " \t";
    for (size_t at = begin, closed = begin; (at = text_.substr(0, end).find('"', at)) != std::string_view::npos;) {
      const size_t before = text_.substr(begin, at - begin).find_last_not_of(blanks);
      const char last = before == std::string_view::npos ? layout_.separator : text_[begin + before];
      if (at++ != closed && last != layout_.separator && last != layout_.delimiter()) continue;
      at = closed = std::min(reach.find('"', at), reach.size() - 1) + 1;
      if (closed > end) end = line_end(text_, closed);
    }
    next_ = end + 1;
  }

  size_t begin = 0;
  size_t end = 0;
  /// Set by follow_quotes(): where a value starts that does not end with its closing quote.
  std::optional<size_t> misquoted;
  bool unclosed = false;

 private:
  bool holds_no_data(std::string_view line) const {
    const auto is_filler = [&](char c) {
      return c == ' ' || c == '\t' || c == '"' || c == '\x1A' || c == layout_.separator;
    };
    if (std::ranges::all_of(line, is_filler) || trimmed(line) == layout_.header_line) return true;
    return line.starts_with('#') && layout_.width > 1 &&
           (line.starts_with("# ") || line.find(layout_.separator) == std::string_view::npos) &&
           static_cast<size_t>(std::ranges::count(line, layout_.separator)) + 1 != layout_.width;
  }

  std::string_view text_;
  const TableLayout& layout_;
  size_t next_ = 0;
};

bool has_quotes(std::string_view text) { return text.find('"') != std::string_view::npos; }

size_t end_of_rows(std::string_view text, size_t bytes, const TableLayout& layout) {
  if (!has_quotes(text) && text.size() < kLongestRowBytes + bytes) return line_end(text, bytes - 1);
  RowWalker row(text, layout);
  while (row.next_line(bytes)) row.skip_quotes();
  return row.end;
}

/// A file in memory. DuckDB reads it by its path.
struct MemoryFile {
  MemoryFile() = default;
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { ::close(number); }

  int number = ::memfd_create("table", MFD_CLOEXEC);
};

class PieceSplitter {
 public:
  PieceSplitter(const Source& piece, const TableLayout& layout, BadRows& bad, const TakeBatch& take)
      : piece_(piece), layout_(layout), bad_(bad), take_(take) {}

  bool split_plain(size_t batch_rows) {
    batch_rows = std::min(batch_rows, piece_.text.size() / layout_.width + 1);
    Cells cells(layout_.width, std::vector<std::string_view>(batch_rows));
    for (RowWalker row(piece_.text, layout_); row.next_line();) {
      require_short_row(piece_, row.begin, row.end);
      if (!(layout_.separator == kBlank ? cut_at_blanks(row.line(), cells) : cut_line(row.line(), cells))) {
        bad_.add([&] { return ragged(row.begin, row.follow_quotes([](char) {})); });
        continue;
      }
      starts_.push_back(row.begin);
      if (starts_.size() < batch_rows) continue;
      if (!hand_over(cells, 0)) return false;
      starts_.clear();
    }
    for (auto& column : cells) column.resize(starts_.size());
    return starts_.empty() || hand_over(cells, 0);
  }

  bool split_quoted(Queries& queries) {
    const std::string rows = even_rows();
    if (starts_.empty()) return true;
    const MemoryFile memory;
    if (::write(memory.number, rows.data(), rows.size()) != std::ssize(rows)) {
      throw Error({piece_.file}, TY_TEXT("This table cannot be read: {0}. Close other programs, and try again."),
                  system_message(errno));
    }
    std::string sql = "FROM read_csv('" + descriptor_path(memory.number) +
                      "', auto_detect = false, header = false, compression = 'none', " +
                      R"(strict_mode = true, quote = '"', escape = '"', new_line = '\n', parallel = false, delim = ')" +
                      layout_.delimiter() + "', max_line_size = " + std::to_string(rows.size() + 1024) +
                      ", buffer_size = " + std::to_string(rows.size() + 4096) + ", columns = {";
    for (size_t column = 0; column < layout_.width; ++column) sql += "c" + std::to_string(column) + ": 'VARCHAR',";
    size_t done = 0;
    try {
      for (const NextChunk next = queries.run(sql + "})"); const std::optional<Chunk> chunk = next();) {
        if (!hand_over(chunk->cells, done)) return false;
        done += chunk->cells[0].size();
      }
      if (done != starts_.size()) throw QueryError(TY_TEXT("a quote is not closed"));
      return true;
    } catch (const QueryError& failure) {
      throw InputError(piece_.at(starts_[std::min(done, starts_.size() - 1)]),
                       TY_TEXT("A row from here on cannot be read ({0}). Check the quotes and the separator."),
                       failure);
    }
  }

 private:
  /// Splits the line into the batch's next row. Returns false if it is ragged; separators at its end make no columns.
  [[gnu::flatten]] bool cut_line(std::string_view line, Cells& cells) const {
    const size_t row = starts_.size();
    const char separator = layout_.separator;
    size_t at = 0;
    for (std::vector<std::string_view>& column : cells) {
      if (at > line.size()) return false;
      const size_t stop = std::min(line.find(separator, at), line.size());
      column[row] = unpadded({line.data() + at, stop - at});
      at = stop + 1;
    }
    return at >= line.size() || line.find_first_not_of(std::string{separator, ' ', '\t'}, at) == std::string_view::npos;
  }

  bool cut_at_blanks(std::string_view line, Cells& cells) const {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
    const char* at = line.begin();
    for (std::vector<std::string_view>& column : cells) {
      const char* const first = std::find_if_not(at, line.end(), is_blank);
      if (first == line.end()) return false;
      at = std::find_if(first, line.end(), is_blank);
      column[starts_.size()] = unpadded({first, at});
    }
    return std::all_of(at, line.end(), is_blank);
  }

  /// Returns the rows that are not ragged, as text that DuckDB can read.
  std::string even_rows() {
    std::string rows;
    rows.reserve(piece_.text.size() + 1);
    for (RowWalker row(piece_.text, layout_); row.next_line();) {
      const size_t kept = rows.size();
      const size_t written = row.follow_quotes([&](char letter) { rows += letter; });
      size_t fields = written;
      require_short_row(piece_, row.begin, row.end);
      if (layout_.separator == kBlank && rows.ends_with('\t')) rows.pop_back();
      // Empty fields at the end make no columns.
      for (; fields > layout_.width && !row.misquoted; --fields) {
        const size_t last = rows.size() - (rows.ends_with("\"\"") ? 3 : 1);
        if (rows[last] != layout_.delimiter()) break;
        rows.resize(last);
      }
      if (row.misquoted || fields != layout_.width) {
        if (row.misquoted) require_one_line(row);
        bad_.add([&] { return row.misquoted ? badly_quoted(row) : ragged(row.begin, written); });
        rows.resize(kept);
        continue;
      }
      rows += '\n';
      starts_.push_back(row.begin);
    }
    return rows;
  }

  /// A stray quote may have swallowed any number of rows, so they cannot be skipped as one.
  void require_one_line(const RowWalker& row) const {
    if (!row.unclosed && line_end(piece_.text, *row.misquoted) >= row.end) return;
    throw InputError(piece_.at(*row.misquoted),
                     TY_TEXT("The quote before {0} is not closed at the end of its column. Close or remove it."),
                     excerpt(piece_.text.substr(*row.misquoted + 1)));
  }

  BadRow ragged(size_t start, size_t fields) const {
    return BadRow(
        piece_.at(start),
        TY_TEXT(
            "This row has {0} columns, and the table has {1}. Fix it (a value that holds the separator needs quotes), or leave such rows out with the import option skip_bad_rows."),
        fields, layout_.width);
  }

  BadRow badly_quoted(const RowWalker& row) const {
    const std::string_view rest = piece_.text.substr(*row.misquoted);
    return BadRow(
        piece_.at(row.begin),
        TY_TEXT(
            "The value {0} goes on after its closing quote. Put quotes around all of it and double those inside, or leave such rows out with the import option skip_bad_rows."),
        excerpt(rest.substr(0, rest.find(layout_.separator, rest.find('"', 1)))));
  }

  bool hand_over(const Cells& cells, size_t first) const {
    return take_({cells, [&](size_t row) { return piece_.at(starts_.at(first + row)); }});
  }

  const Source& piece_;
  const TableLayout& layout_;
  BadRows& bad_;
  const TakeBatch& take_;
  /// The offset in the piece of each row that is handed over.
  std::vector<size_t> starts_;
};

class DelimitedPart : public TablePart {
 public:
  DelimitedPart(const Source& start, const ReadOptions& options, Queries& queries)
      : layout_(detect_table_layout(start, options)), queries_(queries) {
    file = start.file;
    format = "csv";
    width = layout_.width;
    header = layout_.header;
    header_warning = layout_.header_warning;
    separator = layout_.separator;
    warnings = layout_.warnings;
    for (SampleRow& row : std::exchange(layout_.body, {})) {
      if (first_rows.size() < kShownRows) first_rows.emplace_back(std::move(row.fields)).resize(width);
    }
  }

  NextPiece pieces(size_t piece_bytes) const override {
    const auto text = std::make_shared<TextPieces>(file, layout_.begin, layout_.end.value_or(SIZE_MAX));
    return [this, text, piece_bytes]() -> std::optional<TablePiece> {
      std::optional<Source> rows =
          text->next(piece_bytes, [&](std::string_view held) { return end_of_rows(held, piece_bytes, layout_); });
      if (!rows) return std::nullopt;
      TablePiece piece{.fraction = text->fraction()};
      if (text->ended() && !layout_.end)
        rows->text = rows->text.substr(0, end_before_totals(*rows, 0, layout_, piece.warnings));
      piece.split = [this, rows = std::move(*rows)](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
        require_text(rows);
        PieceSplitter splitter(rows, layout_, bad, take);
        return has_quotes(rows.text) ? splitter.split_quoted(queries_) : splitter.split_plain(batch_rows);
      };
      return piece;
    };
  }

 private:
  TableLayout layout_;
  Queries& queries_;
};

}  // namespace

std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options, Queries& queries) {
  constexpr int64_t kFewestLines = 8;
  Source start = open_source(file, {}, size_t{1} << 20);
  if (!start.whole && count_line_ends(start.text) < kFewestLines) start = open_source(file, {}, 3 * kLongestRowBytes);
  require_text(start);
  return std::make_unique<DelimitedPart>(start, options, queries);
}

}  // namespace ty::data
