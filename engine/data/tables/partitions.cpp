#include "engine/data/tables/partitions.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "engine/data/headings.h"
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

void refuse_labels_apart(const std::vector<fs::path>& files) {
  const auto words_around = [](const fs::path& file, std::string_view roles) {
    std::vector<std::string> words = words_of_heading(file.filename().string());
    const size_t found = std::erase_if(words, [&](const std::string& word) { return is_one_of(word, roles); });
    return found == 1 ? std::optional(words) : std::nullopt;
  };
  std::map<std::vector<std::string>, fs::path> files_of_texts;
  for (const fs::path& file : files) {
    if (const auto rest = words_around(file, "text texts")) files_of_texts.try_emplace(*rest, file);
  }
  for (const fs::path& labels : files) {
    const auto rest = words_around(labels, "label labels");
    const auto texts = rest ? files_of_texts.find(*rest) : files_of_texts.end();
    if (texts == files_of_texts.end()) continue;
    throw InputError(
        {labels},
        TY_TEXT("By its name, this file holds the labels of {0}. Put both into one table, with a column for each."),
        texts->second.filename());
  }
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
