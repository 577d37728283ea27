// DuckDB tells no row's line, takes only one kind of line end a file, and does not notice a gzip file that is cut
// short. So it gets the rows of data in pieces, each row ending in LF, and we keep where each came from.

#include <sys/mman.h>

#include <algorithm>

#include "engine/data/tables/layout.h"
#include "engine/data/tables/parts.h"

namespace ty::data {
namespace {

constexpr size_t kPieceBytes = size_t{8} << 20;
constexpr size_t kLongestRowBytes = size_t{4} << 20;

class DelimitedPart : public TablePart {
 public:
  DelimitedPart(Source source, const ReadOptions& options)
      : source_(std::move(source)), layout_(detect_table_layout(source_, options)) {
    width = layout_.width;
    header = layout_.header;
    separator = layout_.separator;
    warnings = layout_.warnings;
    for (size_t row = 0; row < std::min(kShownRows, layout_.body.size()); ++row) {
      first_rows.emplace_back(layout_.body[row].fields).resize(width);
    }
  }

  bool scan(Queries& queries, const TakeBatch& take) override {
    for (size_t position = layout_.begin; position < layout_.end;) {
      cut_piece(position);
      if (!starts_.empty() && !read_piece(queries, take)) return false;
    }
    return true;
  }

 private:
  char delimiter() const { return layout_.separator == kBlank ? '\t' : layout_.separator; }

  void cut_piece(size_t& position) {
    const std::string_view text = source_.text;
    piece_.clear();
    starts_.clear();
    while (position < layout_.end && piece_.size() < kPieceBytes) {
      if (text.substr(position).starts_with("\xEF\xBB\xBF")) position += 3;
      std::string_view line = text.substr(position, kLongestRowBytes);
      line = line.substr(0, std::ranges::find_if(line, [](char c) { return c == '\n' || c == '\r'; }) - line.begin());
      const size_t start = position, kept = piece_.size();
      if (holds_no_data(line)) {
        position += line.size() + 1;
        continue;
      }
      if (layout_.separator == kBlank || line.find('"') != std::string_view::npos) {
        if (!copy_quoted_row(position)) {
          piece_.resize(kept);
          continue;
        }
      } else {
        piece_ += line;
        position += line.size();
      }
      if (position++ - start >= kLongestRowBytes) {
        throw InputError(source_.at(start), TY_TEXT("This row is longer than 4 MiB. Check its quotes, or shorten it."));
      }
      piece_ += '\n';
      starts_.push_back(start);
    }
  }

  /// An empty row, a comment, or the header again.
  bool holds_no_data(std::string_view line) const {
    const auto is_filler = [&](char c) {
      return c == ' ' || c == '\t' || c == '"' || c == '\x1A' || c == layout_.separator;
    };
    if (std::ranges::all_of(line, is_filler) || trimmed(line) == layout_.header_line) return true;
    return line.starts_with('#') && width > 1 &&
           (line.starts_with("# ") || line.find(layout_.separator) == std::string_view::npos) &&
           static_cast<size_t>(std::ranges::count(line, layout_.separator)) + 1 != width;
  }

  /// Up to a line end outside quotes, without blanks before a field. False if only the file's start cuts the row off.
  bool copy_quoted_row(size_t& position) {
    const std::string_view text = source_.text;
    const size_t start = position;
    bool at_field = true, may_open = true, quoted = false;
    for (; position < text.size() && position - start < kLongestRowBytes; ++position) {
      const char letter = text[position];
      if (!quoted && (letter == '\n' || letter == '\r')) break;
      const bool blank = letter == ' ' || (letter == '\t' && layout_.separator != '\t');
      if (blank && at_field) continue;
      at_field = !quoted && (layout_.separator == kBlank ? blank : letter == layout_.separator);
      if (letter == '"' && (quoted || may_open)) {
        quoted = !quoted;
        may_open = true;
      } else {
        may_open = at_field;
      }
      piece_ += at_field ? delimiter() : letter;
    }
    if (at_field && layout_.separator == kBlank) piece_.pop_back();
    return !quoted || source_.whole;
  }

  bool read_piece(Queries& queries, const TakeBatch& take) const {
    const Descriptor memory(::memfd_create("table", MFD_CLOEXEC));
    if (::write(memory.number(), piece_.data(), piece_.size()) != std::ssize(piece_)) {
      throw Error({source_.file}, TY_TEXT("This table cannot be read: {0}. Close other programs, and try again."),
                  system_message(errno));
    }
    std::string sql = "FROM read_csv('" + memory.path() +
                      "', auto_detect = false, header = false, compression = 'none', " +
                      R"(strict_mode = true, quote = '"', escape = '"', new_line = '\n', parallel = false, delim = ')" +
                      delimiter() + "', max_line_size = " + std::to_string(kLongestRowBytes) +
                      ", buffer_size = " + std::to_string(kPieceBytes + 2 * kLongestRowBytes) + ", columns = {";
    for (size_t column = 0; column < width; ++column) sql += "c" + std::to_string(column) + ": 'VARCHAR',";
    size_t done = 0;
    try {
      const bool whole = queries.run(sql + "})", [&](const Cells& cells) {
        const auto where = [&](size_t row) { return source_.at(starts_.at(done + row)); };
        const bool more = take({cells, where, static_cast<double>(starts_[0]) / source_.text.size()});
        done += cells[0].size();
        return more;
      });
      if (whole && done != starts_.size()) throw QueryError(TY_TEXT("a quote is not closed"));
      return whole;
    } catch (const QueryError& failure) {
      throw_at_faulty_row();
      throw InputError(source_.at(starts_[std::min(done, starts_.size() - 1)]),
                       TY_TEXT("A row from here on cannot be read ({0}). Check the quotes and the separator."),
                       failure.what());
    }
  }

  void throw_at_faulty_row() const {
    for (const size_t start : starts_) {
      RowReader row(source_, layout_.separator, start);
      row.keep_comments();
      if (!row.next()) continue;
      if (row.written_fields() < width || row.fields().size() > width) {
        throw InputError(
            row.where(),
            TY_TEXT(
                "This row has {0} columns, and the table has {1}. Fix or remove it; a value that holds the separator needs quotes."),
            row.written_fields(), width);
      }
      const std::string_view written = source_.text.substr(start, row.position() - start);
      for (const std::string_view field : row.fields()) {
        if (!field.starts_with('"') || field.data() < written.data() || field.data() >= written.data() + written.size())
          continue;
        throw InputError(
            row.where(),
            TY_TEXT(
                "The value {0} goes on after its closing quote. Put quotes around all of it, and double those inside."),
            excerpt(field));
      }
    }
  }

  Source source_;
  TableLayout layout_;
  std::string piece_;
  /// The offset in the source of each row of the piece.
  std::vector<size_t> starts_;
};

}  // namespace

std::unique_ptr<TablePart> open_delimited(const fs::path& file, const ReadOptions& options, const Progress& progress,
                                          size_t limit_bytes) {
  Source source = open_source(file, progress, limit_bytes);
  require_text(source);
  return std::make_unique<DelimitedPart>(std::move(source), options);
}

}  // namespace ty::data
