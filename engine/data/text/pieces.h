#pragma once

#include <functional>
#include <optional>

#include "engine/data/text/byte_stream.h"
#include "engine/data/text/source.h"

namespace ty::data {

inline constexpr size_t kLongestRowBytes = size_t{4} << 20;

/// Returns the offset of the first CR or LF from `from` on. The search stops at the text's end, and at the limit on a
/// row's length.
size_t line_end(std::string_view text, size_t from);

/// Throws InputError if the row from `begin` to `end` reaches the limit.
void require_short_row(const Source& source, size_t begin, size_t end);

/// Cuts a text file of any size into pieces of whole rows, each of which owns its text and knows its lines.
class TextPieces {
 public:
  /// Returns the offset of the line end at which a piece of `text` should stop, looking no further than that.
  using FindCut = std::function<size_t(const Source& text)>;

  /// `begin` and `end` are offsets as in the file's Source.
  explicit TextPieces(const TextFile& file, size_t begin = 0, size_t end = SIZE_MAX);

  /// Returns the next piece, or nothing at the end. `bytes` is about how much text `find_cut` needs. Throws InputError.
  std::optional<Source> next(size_t bytes, const FindCut& find_cut);
  bool ended() const { return !more_ && held_.empty(); }
  double fraction() const { return stream_.fraction(); }

 private:
  void hold(size_t bytes);
  Source take(size_t bytes);

  fs::path file_;
  ByteStream stream_;
  std::string held_;
  bool more_ = true;
  size_t bytes_left_;
  int64_t lines_ = 0;
};

}  // namespace ty::data
