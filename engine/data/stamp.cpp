#include <xxhash.h>

#include <algorithm>
#include <deque>

#include "engine/data/dispatch.h"
#include "engine/data/images/file_names.h"
#include "engine/data/text/source.h"

namespace ty {
namespace {

using namespace data;

/// How many pictures and nested entries a stamp looks at. Past that, a folder's own time stands for its contents.
constexpr int64_t kMostEntries = 4096;

std::string time_of(const fs::path& path, std::error_code& failure) {
  return std::to_string(fs::last_write_time(path, failure).time_since_epoch().count()) + '/';
}

std::string facts_of(const fs::path& file, std::error_code& failure) {
  const std::string size = '/' + std::to_string(fs::file_size(file, failure)) + '/';
  return failure ? "/" : size + time_of(file, failure);
}

/// Other programs touch these merely by reading a store.
bool is_bookkeeping(const fs::path& file) { return file.filename() == "lock.mdb"; }

std::string nested_facts(std::deque<fs::path> folders, int64_t entries_left) {
  std::string facts;
  std::error_code failure;
  for (; !folders.empty(); folders.pop_front()) {
    std::vector<fs::directory_entry> entries;
    if (entries_left > 0) {
      for (fs::directory_iterator entry(folders.front(), failure), end; !failure && entry != end && entries_left > 0;
           entry.increment(failure)) {
        if (is_hidden(entry->path()) || is_bookkeeping(entry->path())) continue;
        entries.push_back(*entry);
        --entries_left;
      }
    }
    if (entries_left <= 0) {
      facts += time_of(folders.front(), failure);
      continue;
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
      facts += entry.path().filename().string();
      if (entry.is_directory(failure)) {
        folders.push_back(entry.path());
      } else {
        facts += facts_of(entry.path(), failure);
      }
    }
  }
  return facts;
}

}  // namespace

std::optional<std::string> source_stamp(const fs::path& source) {
  std::vector<fs::path> parts;
  try {
    parts = list_parts(source);
  } catch (const InputError&) {
    return std::nullopt;
  }
  std::string facts;
  std::deque<fs::path> folders;
  int64_t pictures = 0;
  std::error_code failure;
  for (const fs::path& part : parts) {
    if (is_bookkeeping(part)) continue;
    if (part != source) facts += part.filename().string();
    if (has_picture_name(part.native()) && ++pictures > kMostEntries) continue;
    if (fs::is_directory(part, failure)) {
      folders.push_back(part);
      continue;
    }
    facts += facts_of(part, failure);
    if (failure && part == source) return std::nullopt;
  }
  facts += nested_facts(std::move(folders), kMostEntries);
  for (const std::optional<fs::path>& beside : {labels_beside(source), names_beside(source)}) {
    if (beside) facts += facts_of(*beside, failure);
  }
  return std::to_string(XXH3_64bits(facts.data(), facts.size()));
}

std::optional<std::string> source_stamp(const fs::path& source, const Settings& options) {
  std::optional<std::string> stamp = source_stamp(source);
  for (const char* split : {"validation", "test"}) {
    const std::optional<std::string> other = given_option(options, split);
    if (stamp && other) *stamp += '+' + source_stamp(*other).value_or("");
  }
  return stamp;
}

}  // namespace ty
