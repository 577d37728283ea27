#include "engine/data/text/pieces.h"

#include <algorithm>
#include <utility>

namespace ty::data {

size_t line_end(std::string_view text, size_t from) {
  // The search goes a window at a time, or a file with only CR would be searched to its end for each line's LF.
  constexpr size_t kWindowBytes = 1024;
  const size_t limit = std::min(text.size(), from + kLongestRowBytes);
  for (; from < limit; from += kWindowBytes) {
    const std::string_view window = text.substr(from, kWindowBytes);
    const size_t feed = window.find('\n');
    const size_t found = std::min(feed, window.substr(0, feed).find('\r'));
    if (found != std::string_view::npos) return from + found;
  }
  return limit;
}

void require_short_row(const Source& source, size_t begin, size_t end) {
  if (end - begin < kLongestRowBytes) return;
  throw InputError(source.at(begin), TY_TEXT("This row is longer than 4 MiB. Check its quotes, or shorten it."));
}

TextPieces::TextPieces(const TextFile& file, size_t begin, size_t end)
    : file_(file.path), stream_(file.path, file.encoding), bytes_left_(end) {
  more_ = stream_.fill(held_, 3);
  if (held_ == "\xEF\xBB\xBF") held_.clear();
  hold(begin + 2);
  take(begin);
}

std::optional<Source> TextPieces::next(size_t bytes, const FindCut& find_cut) {
  // A piece is followed by at least this much, so the last one has the file's last rows whole.
  constexpr size_t kTailBytes = size_t{1} << 12;
  for (size_t wanted = bytes + 8 * kTailBytes;; wanted *= 2) {
    hold(wanted);
    if (ended()) return std::nullopt;
    const size_t cut = find_cut({.file = file_, .text = held_, .lines_before = lines_}) + 1;
    if (cut + kTailBytes <= held_.size()) return take(cut);
    if (!more_) return take(cut + kTailBytes);
  }
}

void TextPieces::hold(size_t bytes) {
  if (more_) {
    held_.reserve(bytes);
    more_ = stream_.fill(held_, bytes);
  }
  if (held_.size() < bytes_left_) return;
  held_.resize(bytes_left_);
  more_ = false;
}

Source TextPieces::take(size_t bytes) {
  bytes = std::min(bytes, held_.size());
  // Neither a CRLF nor a letter of a row that is too long is cut in two.
  if (bytes > 0 && held_[bytes - 1] == '\r' && held_[bytes] == '\n') ++bytes;
  while ((held_[bytes] & 0xC0) == 0x80) ++bytes;
  const auto text = std::make_shared<std::string>(std::exchange(held_, held_.substr(bytes)));
  text->resize(bytes);
  bytes_left_ -= bytes;
  const int64_t lines_before = std::exchange(lines_, lines_ + count_line_ends(*text));
  return {.file = file_, .text = *text, .owner = text, .lines_before = lines_before};
}

}  // namespace ty::data
