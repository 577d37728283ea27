// A row is "label qid:7 3:0.5 10:1 # comment". It becomes a row of cells, in which an absent entry is empty.

#include <algorithm>
#include <utility>

#include "engine/data/tables/in_order.h"
#include "engine/data/tables/part.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/pieces.h"

namespace ty::data {
namespace {

constexpr size_t kLibSvmPieceBytes = size_t{1} << 20;
constexpr size_t kLibSvmPieceCells = size_t{1} << 18;

struct SparseRow {
  size_t begin = 0;
  std::string_view label;
  std::string_view qid;
  std::vector<std::pair<uint64_t, std::string_view>> entries;
  /// This is the first malformed word, if there is one.
  std::string_view fault;

  /// Reads the next row from `position` on. Returns false at the end.
  bool read(const Source& source, size_t& position) {
    for (label = {}; label.empty() && position < source.text.size();) {
      begin = position;
      position = line_end(source.text, begin) + 1;
      require_short_row(source, begin, position - 1);
      std::string_view line = source.text.substr(begin, position - 1 - begin);
      if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
      split(line.substr(0, line.find('#')));
    }
    return !label.empty();
  }

 private:
  void split(std::string_view line) {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\x1A'; };
    qid = fault = {};
    entries.clear();
    for (const char* at = line.begin(); (at = std::find_if_not(at, line.end(), is_blank)) != line.end();) {
      const std::string_view word(at, std::find_if(at, line.end(), is_blank));
      at = word.end();
      if (!add(word) && fault.empty()) fault = word;
    }
  }

  /// A comma would pass for a mark of thousands, and XGBoost reads "1:2" as a label with its weight.
  bool add(std::string_view word) {
    if (label.empty()) return (label = word).find_first_of(",:") == std::string_view::npos;
    const size_t colon = word.find(':');
    if (colon >= word.size() - 1 || word.find(',') != std::string_view::npos) return false;
    const std::string_view key = word.substr(0, colon), value = word.substr(colon + 1);
    if (key == "qid") return std::exchange(qid, value).empty();
    const std::optional<uint64_t> index = whole_number(key);
    if (!index) return false;
    ascending_ = entries.empty() || (ascending_ && *index > entries.back().first);
    if (!ascending_ && std::ranges::count(entries, *index, &decltype(entries)::value_type::first) > 0) return false;
    entries.emplace_back(*index, value);
    return true;
  }

  bool ascending_ = true;
};

struct SparseShape {
  bool has_qid = false;
  size_t features = 0;

  void add(const SparseShape& other) {
    has_qid = has_qid || other.has_qid;
    features = std::max(features, other.features);
  }
  size_t first_feature() const { return has_qid ? 2 : 1; }
};

SparseShape shape_of(const Source& piece) {
  require_text(piece);
  SparseShape shape;
  SparseRow row;
  for (size_t position = 0; row.read(piece, position);) {
    if (!row.fault.empty()) continue;
    shape.add({.has_qid = !row.qid.empty()});
    for (const auto& [index, value] : row.entries) {
      if (index >= kMostTableColumns - shape.first_feature()) {
        throw InputError(
            piece.at(row.begin),
            TY_TEXT(
                "The index {0} is too high: a table has at most {1} columns, with its label. Keep fewer features, and number them from 0."),
            index, kMostTableColumns);
      }
      shape.add({.features = index + 1});
    }
  }
  return shape;
}

class LibSvmPart : public TablePart {
 public:
  LibSvmPart(std::vector<fs::path> files, Extent extent, const Progress& progress) : files_(std::move(files)) {
    file = files_[0];
    format = "libsvm";
    const auto next = texts(SIZE_MAX);
    bool first = true;
    run_in_order([&]() -> Work {
      const auto text = std::exchange(first, false) || extent == Extent::whole ? next() : std::nullopt;
      if (!text) return {};
      progress.report(TY_TEXT("Counting the columns"), text->second);
      return [this, piece = text->first]() -> Finish {
        return [this, shape = shape_of(piece)] {
          shape_.add(shape);
          return true;
        };
      };
    });
    header = {"label"};
    if (shape_.has_qid) header.emplace_back("qid");
    for (size_t index = 0; index < shape_.features; ++index) header.push_back("f" + std::to_string(index));
    width = header.size();
  }

  NextPiece pieces(size_t /*piece_bytes*/, const std::vector<bool>& /*as_numbers*/) const override {
    return [this, next = texts(kLibSvmPieceCells / width)]() -> std::optional<TablePiece> {
      const auto text = next();
      if (!text) return std::nullopt;
      return TablePiece{[this, piece = text->first](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
                          return split(piece, batch_rows, bad, take);
                        },
                        text->second};
    };
  }

 private:
  using TextAndFraction = std::optional<std::pair<Source, double>>;

  /// Returns the pieces of all the files in turn. A short line can stand for many cells, so their lines are limited
  /// too.
  std::function<TextAndFraction()> texts(size_t most_lines) const {
    const auto find_cut = [most_lines](const Source& held) {
      const std::string_view text = held.text;
      size_t end = line_end(text, 0);
      for (size_t lines = 1; lines < most_lines && end < std::min(text.size(), kLibSvmPieceBytes); ++lines)
        end = line_end(text, end + 1);
      return end;
    };
    const size_t bytes = std::min(most_lines, kLibSvmPieceBytes / 64) * 64;
    return
        [this, find_cut, bytes, index = size_t{0}, text = std::shared_ptr<TextPieces>()]() mutable -> TextAndFraction {
          for (; index < files_.size(); ++index, text.reset()) {
            if (!text) text = std::make_shared<TextPieces>(files_[index]);
            if (auto piece = text->next(bytes, find_cut))
              return std::pair(*piece, (index + text->fraction()) / files_.size());
          }
          return std::nullopt;
        };
  }

  bool split(const Source& piece, size_t batch_rows, BadRows& bad, const TakeBatch& take) const {
    Cells cells(width);
    std::vector<size_t> starts;
    SparseRow row;
    batch_rows = std::min(batch_rows, kLibSvmPieceCells / width);
    for (size_t position = 0; position < piece.text.size(); starts.clear()) {
      for (auto& column : cells) column.assign(batch_rows, {});
      while (starts.size() < batch_rows && row.read(piece, position)) {
        if (!row.fault.empty()) {
          bad.add([&] {
            return BadRow(
                piece.at(row.begin),
                TY_TEXT(
                    "\"{0}\" does not fit a LibSVM row, which is one label and then each index once, as in 1 3:0.5 7:2. Fix it, or leave such rows out with the import option skip_bad_rows. If this is no LibSVM file, set the option separator."),
                excerpt(row.fault));
          });
          continue;
        }
        cells[0][starts.size()] = row.label;
        if (shape_.has_qid) cells[1][starts.size()] = row.qid;
        for (const auto& [index, value] : row.entries) {
          // A preview has counted only the first columns.
          if (index < shape_.features) cells[shape_.first_feature() + index][starts.size()] = value;
        }
        starts.push_back(row.begin);
      }
      for (auto& column : cells) column.resize(starts.size());
      if (!starts.empty() && !take({cells, [&](size_t at) { return piece.at(starts[at]); }})) return false;
    }
    return true;
  }

  std::vector<fs::path> files_;
  SparseShape shape_;
};

}  // namespace

bool looks_like_libsvm(const Source& start, const ReadOptions& options) {
  constexpr int64_t kRowsSampled = 200;
  if (options.separator || options.header == true) return false;
  int64_t rows = 0, fitting = 0, with_several = 0;
  bool only_times = true;
  const auto is_time = [](const auto& entry) {
    const std::string_view seconds = entry.second.substr(0, entry.second.find('.'));
    return entry.first < 60 && seconds.size() == 2 && whole_number(seconds).value_or(60) < 60;
  };
  SparseRow row;
  for (size_t position = 0; rows < kRowsSampled && row.read(start, position); ++rows) {
    if (!plain_number(row.label.substr(0, row.label.find_first_of(",:")))) continue;
    std::erase_if(row.entries, [](const auto& entry) { return !is_number(entry.second); });
    fitting += row.fault.empty() ? 1 : 0;
    // Forms that are not read, such as several labels, get an error instead of passing for categories.
    with_several += row.entries.size() > 1 ? 1 : 0;
    only_times = only_times && row.qid.empty() && std::ranges::all_of(row.entries, is_time);
  }
  return !only_times && (with_several * 2 >= rows || fitting * 10 >= rows * 9);
}

std::unique_ptr<TablePart> open_libsvm(std::vector<fs::path> files, Extent extent, const Progress& progress) {
  return std::make_unique<LibSvmPart>(std::move(files), extent, progress);
}

}  // namespace ty::data
