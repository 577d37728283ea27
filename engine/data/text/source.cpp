#include "engine/data/text/source.h"

#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <cstring>

#include "engine/core/parallel.h"
#include "engine/core/units.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

constexpr size_t kStepBytes = size_t{1} << 20;

std::string gunzip(const fs::path& file, size_t packed_bytes, size_t limit_bytes, const Progress& progress) {
  ByteStream stream(file);
  std::string text;
  text.reserve(std::min(limit_bytes, packed_bytes * 4) + kStepBytes);
  do {
    progress.report(TY_TEXT("Unpacking"), stream.fraction());
    // A growing string holds its old and its new bytes at once.
    require_memory(file, 3.0 * text.size());
  } while (stream.fill(text, text.size() + kStepBytes / 8) && text.size() <= limit_bytes);
  return text;
}

/// The offset of the first byte that is no UTF-8 text, else the size.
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

Source open_source(const fs::path& file, const Progress& progress, size_t limit_bytes) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  Source source{.file = file, .text = mapped->text(), .owner = mapped};
  if (source.text.starts_with(kGzipMagic)) {
    const auto unpacked = std::make_shared<const std::string>(gunzip(file, source.text.size(), limit_bytes, progress));
    source.text = *unpacked;
    source.owner = unpacked;
  }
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
            "This is not UTF-8 text. Save it with the UTF-8 encoding (\"CSV UTF-8\" in a spreadsheet), and unpack any archive but gzip."));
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

void require_memory(const fs::path& file, double bytes) {
  static const int64_t kInstalledBytes = int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  if (bytes <= static_cast<double>(kInstalledBytes)) return;
  throw InputError({file},
                   TY_TEXT("Reading this needs at least {0} of memory, and this computer has {1}. Use a larger one."),
                   format_bytes(static_cast<int64_t>(bytes)), format_bytes(kInstalledBytes));
}

std::string excerpt(std::string_view value) {
  constexpr size_t kLongest = 60;
  size_t size = std::min({value.size(), value.find_first_of("\r\n"), kLongest});
  while (size > 0 && size < value.size() && (value[size] & 0xC0) == 0x80) --size;
  std::string shown(value.substr(0, size));
  // A terminal would obey control codes.
  std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' ' && letter != '\t'; }, '?');
  return size < value.size() ? shown + "…" : shown;
}

}  // namespace ty::data
