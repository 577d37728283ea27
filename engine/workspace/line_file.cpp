#include "engine/workspace/line_file.h"

#include <cerrno>
#include <fstream>
#include <sstream>

#include "engine/core/error.h"

namespace ty {

void append_lines(const fs::path& file, std::string_view lines) {
  std::ofstream out(file, std::ios::binary | std::ios::app);
  if (!(out << lines << std::flush)) {
    throw WriteError({file}, TY_TEXT("Cannot add to this file: {0}. Check that it is writable and has room."),
                     system_message(errno));
  }
}

std::string read_whole_lines(const fs::path& file, int64_t& offset) {
  std::ifstream in(file, std::ios::binary);
  std::ostringstream rest;
  if (in.seekg(offset)) rest << in.rdbuf();
  std::string lines = std::move(rest).str();
  lines.resize(lines.rfind('\n') + 1);
  offset += std::ssize(lines);
  return lines;
}

void drop_torn_line(const fs::path& file) {
  int64_t whole_bytes = 0;
  read_whole_lines(file, whole_bytes);
  std::error_code ignored;
  fs::resize_file(file, whole_bytes, ignored);
}

std::string_view take_line(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(std::min(lines.size(), line.size() + 1));
  return line;
}

}  // namespace ty
