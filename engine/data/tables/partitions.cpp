#include "engine/data/tables/partitions.h"

#include <algorithm>
#include <charconv>

#include "engine/data/text/source.h"

namespace ty::data {
namespace {

void add_parts(const fs::path& part, int depth, std::vector<fs::path>& files) {
  std::error_code absent;
  if (depth == kDeepestPartition || !is_partition(part.filename()) || !fs::is_directory(part, absent))
    return files.push_back(part);
  if (fs::is_empty(part, absent)) return;
  for (const fs::path& inner : list_parts(part)) add_parts(inner, depth + 1, files);
}

std::string percent_decoded(std::string text) {
  for (size_t at = 0; (at = text.find('%', at)) != std::string::npos && at + 3 <= text.size(); ++at) {
    const char* const end = text.data() + at + 3;
    if (unsigned char letter = 0; std::from_chars(end - 2, end, letter, 16).ptr == end)
      text.replace(at, 3, 1, static_cast<char>(letter));
  }
  return text;
}

}  // namespace

bool is_partition(const std::string& name) { return name.find('=') != std::string::npos && !name.starts_with('='); }

std::vector<fs::path> with_partitions(const std::vector<fs::path>& parts) {
  std::vector<fs::path> files;
  for (const fs::path& part : parts) add_parts(part, 0, files);
  return files;
}

std::vector<std::pair<std::string, std::string>> partitions_of(const fs::path& part, const fs::path& source) {
  std::vector<std::pair<std::string, std::string>> found;
  const fs::path folder = part.parent_path();
  for (auto step = std::ranges::mismatch(folder, source).in1; step != folder.end(); ++step) {
    const std::string name = step->string();
    if (!is_partition(name)) continue;
    const std::string value = name.substr(name.find('=') + 1);
    found.emplace_back(percent_decoded(name.substr(0, name.find('='))),
                       value == "__HIVE_DEFAULT_PARTITION__" ? "" : percent_decoded(value));
  }
  return found;
}

}  // namespace ty::data
