#include "engine/core/system_files.h"

#include <unistd.h>

#include <array>
#include <charconv>
#include <climits>
#include <fstream>

#include "engine/core/text.h"

namespace ty {

std::string line_after(const fs::path& file, std::string_view key) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with(key)) return line.substr(key.size());
  }
  return {};
}

std::optional<double> number_after(const fs::path& file, std::string_view key) {
  const std::string line = line_after(file, key);
  const std::string_view rest = trimmed(line);
  double number = 0;
  if (std::from_chars(rest.begin(), rest.end(), number).ec != std::errc()) return std::nullopt;
  return number;
}

std::string host_name() {
  std::array<char, HOST_NAME_MAX + 1> name = {};
  ::gethostname(name.data(), HOST_NAME_MAX);
  return name.data();
}

}  // namespace ty
