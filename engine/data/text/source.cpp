#include "engine/data/text/source.h"

#include <unistd.h>
#include <utf8.h>
#include <zlib.h>

#include <algorithm>

#include "engine/core/parallel.h"
#include "engine/core/units.h"

namespace ty::data {
namespace {

constexpr std::string_view kGzipMagic = "\x1f\x8b";
constexpr size_t kStepBytes = size_t{1} << 20;

/// Leaves out what tools and people put beside the parts: _SUCCESS, .crc files, backups and notes.
bool is_data_file(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return !(name.starts_with('.') || name.starts_with('_') || name.ends_with('~') || name.ends_with(".crc") ||
           name.ends_with(".md") || name.starts_with("readme") || name.starts_with("license") ||
           name.starts_with("licence") || name == "thumbs.db" || name == "desktop.ini");
}

std::string gunzip(const fs::path& file, std::string_view packed, size_t limit_bytes, const Progress& progress) {
  z_stream stream = {};
  if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  std::string text;
  text.reserve(std::min(limit_bytes, packed.size() * 4) + kStepBytes);
  for (std::string_view rest = packed; text.size() <= limit_bytes;) {
    progress.report(TY_TEXT("Unpacking"), 1 - static_cast<double>(rest.size()) / packed.size());
    // A growing string holds its old and its new bytes at once.
    require_memory(file, 3.0 * text.size());
    const size_t offered = std::min(rest.size(), kStepBytes);
    const size_t room = std::min(kStepBytes, packed.size() * 16);
    text.resize(text.size() + room);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(rest.data()));
    stream.avail_in = offered;
    stream.next_out = reinterpret_cast<Bytef*>(text.data() + text.size() - room);
    stream.avail_out = room;
    const int status = inflate(&stream, Z_NO_FLUSH);
    rest.remove_prefix(offered - stream.avail_in);
    text.resize(text.size() - stream.avail_out);
    if (status == Z_STREAM_END) {
      if (rest.find_first_not_of('\0') == std::string_view::npos) break;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      throw InputError({file}, TY_TEXT("This gzip file is cut short or damaged. Copy or download it again."));
    }
  }
  return text;
}

}  // namespace

Location Source::at(size_t offset) const { return {file, count_line_ends(text.substr(0, offset)) + 1}; }

std::vector<fs::path> list_parts(const fs::path& source) {
  std::error_code failure;
  if (!fs::is_directory(source, failure)) return {source};
  std::vector<fs::path> parts;
  for (fs::directory_iterator entry(source, failure), end; !failure && entry != end; entry.increment(failure)) {
    if (is_data_file(entry->path())) parts.push_back(entry->path());
  }
  if (failure) {
    throw InputError({source}, TY_TEXT("Cannot read this folder: {0}. Check its permissions."), failure.message());
  }
  if (parts.empty()) throw InputError({source}, TY_TEXT("This folder holds no data files. Choose another."));
  std::ranges::sort(parts);
  return parts;
}

Source open_source(const fs::path& file, const Progress& progress, size_t limit_bytes) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  Source source{.file = file, .text = mapped->text(), .owner = mapped};
  if (source.text.starts_with(kGzipMagic)) {
    const auto unpacked = std::make_shared<const std::string>(gunzip(file, source.text, limit_bytes, progress));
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
  const std::vector<size_t> cuts = cut_at_lines(source.text, 0, kStepBytes / 2);
  std::vector<size_t> faults(cuts.size(), SIZE_MAX);
  parallel_for(std::ssize(cuts) - 1, 1, [&](int64_t index, int64_t) {
    const std::string_view piece = source.text.substr(cuts[index], cuts[index + 1] - cuts[index]);
    const size_t fault =
        std::min<size_t>(utf8::find_invalid(piece.begin(), piece.end()) - piece.begin(), piece.find('\0'));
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
  char previous = 0;
  for (const char letter : text) {
    if (letter == '\r' || (letter == '\n' && previous != '\r')) ++count;
    previous = letter;
  }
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
