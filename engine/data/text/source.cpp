#include "engine/data/text/source.h"

#include <utf8.h>

#include <algorithm>
#include <cstring>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/growing_array.h"
#include "engine/data/text/byte_stream.h"
#include "engine/data/text/other_formats.h"

namespace ty::data {
namespace {

constexpr size_t kStepBytes = size_t{1} << 20;

HeldText read_stream(const TextFile& file, size_t most_bytes, const Progress& progress) {
  ByteStream stream(file.path, file.encoding);
  const auto text = std::make_shared<GrowingArray<char>>();
  for (size_t unfilled = 0; unfilled == 0 && text->size() < most_bytes;) {
    progress.report(TY_TEXT("Unpacking"), stream.fraction());
    // A small file gets a small block, since there may be thousands of parts.
    const std::span room = text->extend(std::clamp<size_t>(text->size() / 4, 4096, kStepBytes));
    unfilled = room.size() - stream.read(room);
    text->drop_last(unfilled);
  }
  return {{text->view().data(), text->size()}, text};
}

/// Returns the offset of the first byte that is not UTF-8 text, or else the text's size.
size_t first_invalid(std::string_view text) {
  // Most text is ASCII, which can be passed over a word at a time.
  size_t ascii = 0;
  for (uint64_t word = 0; ascii + sizeof word <= text.size(); ascii += sizeof word) {
    std::memcpy(&word, text.data() + ascii, sizeof word);
    if ((word & 0x8080808080808080) != 0) break;
  }
  return std::min<size_t>(utf8::find_invalid(text.begin() + ascii, text.end()) - text.begin(), text.find('\0'));
}

}  // namespace

Location Source::at(size_t offset) const { return {file, lines_before + count_line_ends(text.substr(0, offset)) + 1}; }

Source open_source(const TextFile& file, const Progress& progress, size_t limit_bytes) {
  // One byte past the limit shows whether there is more.
  const size_t most_bytes = std::max(limit_bytes, limit_bytes + 1);
  const bool is_plain = read_file(file.path, kGzipMagic.size()) != kGzipMagic && file.encoding.empty();
  const HeldText held = is_plain ? load_file(file.path, most_bytes) : read_stream(file, most_bytes, progress);
  Source source{.file = file.path, .text = held.text, .owner = held.owner, .is_start = true};
  if (source.text.size() > limit_bytes) {
    const size_t line_end = source.text.find_last_of("\r\n", limit_bytes);
    size_t size = line_end == std::string_view::npos ? limit_bytes : line_end;
    while (size > 0 && (source.text[size] & 0xC0) == 0x80) --size;
    source.text = source.text.substr(0, size);
    source.whole = false;
  }
  if (source.text.starts_with("\xEF\xBB\xBF")) source.text.remove_prefix(3);
  return source;
}

void require_text(const Source& source) {
  if (source.is_start) refuse_other_format(source);
  const std::vector<size_t> cuts = cut_at_lines(source.text, 0, 4 * kStepBytes);
  std::vector<size_t> faults(cuts.size(), SIZE_MAX);
  parallel_for(std::ssize(cuts) - 1, 1, [&](int64_t index, int64_t) {
    const std::string_view piece = source.text.substr(cuts[index], cuts[index + 1] - cuts[index]);
    const size_t fault = first_invalid(piece);
    if (fault < piece.size()) faults[index] = cuts[index] + fault;
  });
  if (const size_t first = std::ranges::min(faults); first != SIZE_MAX) {
    throw InputError(
        source.at(first),
        TY_TEXT(
            "This is not UTF-8 text. Save it as UTF-8 (\"CSV UTF-8\" in a spreadsheet), or name its encoding in the option encoding, such as windows-1252."));
  }
}

int64_t count_line_ends(std::string_view text) {
  int64_t count = 0;
  for (size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) ++count;
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    count += at == 0 || text[at - 1] != '\r' ? 1 : 0;
  return count;
}

std::vector<size_t> cut_at_lines(std::string_view text, size_t begin, size_t piece_bytes) {
  std::vector<size_t> cuts = {begin};
  while (cuts.back() < text.size()) {
    const size_t line_end = text.find_first_of("\r\n", cuts.back() + piece_bytes);
    cuts.push_back(std::min(line_end, text.size() - 1) + 1);
  }
  return cuts;
}

void require_memory_for_text(const std::vector<fs::path>& files) {
  double bytes = 0;
  for (const fs::path& file : files) bytes += static_cast<double>(readable_file_size(file));
  require_memory(bytes);
}

std::string excerpt(std::string_view value) {
  constexpr size_t kLongest = 60;
  size_t size = std::min({value.size(), value.find_first_of("\r\n"), kLongest});
  while (size > 0 && size < value.size() && (value[size] & 0xC0) == 0x80) --size;
  const std::string shown = printable(value.substr(0, size));
  return size < value.size() ? shown + "…" : shown;
}

}  // namespace ty::data
