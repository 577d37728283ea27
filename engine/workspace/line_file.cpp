#include "engine/workspace/line_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "engine/core/descriptor.h"

namespace ty {

std::string read_whole_lines(const fs::path& file, int64_t& offset, size_t enough_bytes) {
  const Descriptor opened(file, O_RDONLY);
  std::string lines;
  std::array<char, 1 << 14> buffer;
  for (ssize_t got = 0;
       (got = ::pread(opened.number(), buffer.data(), buffer.size(), offset + std::ssize(lines))) > 0;) {
    lines.append(buffer.data(), got);
    if (lines.size() >= enough_bytes && std::string_view(buffer.data(), got).find('\n') != std::string_view::npos)
      break;
  }
  lines.resize(lines.rfind('\n') + 1);
  offset += std::ssize(lines);
  return lines;
}

void drop_torn_line(const fs::path& file) {
  int64_t whole_bytes = 0;
  read_whole_lines(file, whole_bytes);
  std::error_code ignored;
  // No lines may also mean that the file could not be opened just now.
  if (whole_bytes > 0 || fs::file_size(file, ignored) < 256) fs::resize_file(file, whole_bytes, ignored);
}

std::string_view take_line(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(std::min(lines.size(), line.size() + 1));
  return line;
}

}  // namespace ty
