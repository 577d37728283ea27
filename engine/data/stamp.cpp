#include <sys/stat.h>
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

/// What is known of a source without reading it, in two parts.
struct Facts {
  /// This lists names, sizes and modification times. Workspaces store its hash, so its spelling must never change.
  std::string outline;
  /// This lists inodes and change times, which no program can copy to another file.
  std::string identity;
  /// The last change time that is not its file's modification time, as after a chmod or a copy that keeps times.
  int64_t touched_unix_ms = 0;

  void add_time(const fs::path& path, std::error_code& failure) {
    outline += std::to_string(fs::last_write_time(path, failure).time_since_epoch().count()) + '/';
    struct stat status = {};
    ::stat(path.c_str(), &status);
    for (const int64_t number : {static_cast<int64_t>(status.st_ino), status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
      identity += std::to_string(number) + '/';
    if (status.st_ctim.tv_sec != status.st_mtim.tv_sec || status.st_ctim.tv_nsec != status.st_mtim.tv_nsec)
      touched_unix_ms = std::max(touched_unix_ms, status.st_ctim.tv_sec * 1000 + status.st_ctim.tv_nsec / 1'000'000);
  }

  void add_file(const fs::path& file, std::error_code& failure) {
    const std::string size = std::to_string(fs::file_size(file, failure));
    outline += '/';
    if (failure) return;
    outline += size + '/';
    add_time(file, failure);
  }
};

std::string hash_of(const std::string& text) { return std::to_string(XXH3_64bits(text.data(), text.size())); }

/// A stamp is its outline, a blank and its identity.
std::string outline_of(const std::string& stamp) { return stamp.substr(0, stamp.find(' ')); }
std::string identity_of(const std::string& stamp) { return stamp.substr(outline_of(stamp).size()); }

/// Whether the file is one that other programs modify merely by reading a store.
bool is_bookkeeping(const fs::path& file) { return file.filename() == "lock.mdb"; }

void add_nested(Facts& facts, std::deque<fs::path> folders, int64_t entries_left) {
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
      facts.add_time(folders.front(), failure);
      continue;
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
      facts.outline += entry.path().filename().string();
      if (entry.is_directory(failure)) {
        folders.push_back(entry.path());
      } else {
        facts.add_file(entry.path(), failure);
      }
    }
  }
}

std::optional<Facts> facts_of(const fs::path& source) {
  std::vector<fs::path> parts;
  try {
    parts = list_parts(source);
  } catch (const InputError&) {
    return std::nullopt;
  }
  Facts facts;
  std::deque<fs::path> folders;
  int64_t pictures = 0;
  std::error_code failure;
  for (const fs::path& part : parts) {
    if (is_bookkeeping(part)) continue;
    if (part != source) facts.outline += part.filename().string();
    if (has_picture_name(part.native()) && ++pictures > kMostEntries) continue;
    if (fs::is_directory(part, failure)) {
      folders.push_back(part);
      continue;
    }
    facts.add_file(part, failure);
    if (failure && part == source) return std::nullopt;
  }
  add_nested(facts, std::move(folders), kMostEntries);
  for (const std::optional<fs::path>& beside : {labels_beside(source), names_beside(source)}) {
    if (!beside) continue;
    // Stored outlines lack the table beside a folder, so it counts only in the identity.
    const size_t length = facts.outline.size();
    facts.add_file(*beside, failure);
    if (fs::is_directory(source, failure)) facts.outline.resize(length);
    if (const std::optional<Facts> inner = is_table_in_parts(*beside) ? facts_of(*beside) : std::nullopt)
      facts.identity += inner->outline + inner->identity;
  }
  // Not every kind of data reads these, so they stay out of the outline: only reading the source tells if they matter.
  for (const fs::path& split : splits_beside(source)) {
    Facts more;
    more.add_file(split, failure);
    facts.identity += split.filename().string() + more.outline + more.identity;
  }
  return facts;
}

}  // namespace

std::optional<std::string> source_stamp(const fs::path& source) {
  const std::optional<Facts> facts = facts_of(source);
  return facts ? std::optional(hash_of(facts->outline) + ' ' + hash_of(facts->identity)) : std::nullopt;
}

std::optional<std::string> source_stamp(const fs::path& source, const Settings& options) {
  std::optional<std::string> stamp = source_stamp(source);
  for (const char* key : {"validation", "test", "nodes"}) {
    const std::optional<std::string> other = given_option(options, key);
    if (!stamp || !other) continue;
    const std::string more = source_stamp(*other).value_or("");
    stamp = outline_of(*stamp) + '+' + outline_of(more) + identity_of(*stamp) + identity_of(more);
  }
  return stamp;
}

bool is_outline_only(const std::string& stamp) { return !stamp.empty() && identity_of(stamp).empty(); }

StampMatch compare_stamps(const std::string& stored, const std::string& now) {
  if (stored == now) return StampMatch::same;
  if (outline_of(stored) != outline_of(now)) return StampMatch::different;
  return identity_of(stored).empty() ? StampMatch::outline_only : StampMatch::other_files;
}

bool is_untouched(const fs::path& source, const Settings& options, const std::string& stamp, int64_t since_unix_ms) {
  const std::optional<std::string> now = source_stamp(source, options);
  const StampMatch match = now ? compare_stamps(stamp, *now) : StampMatch::different;
  if (match != StampMatch::outline_only) return match == StampMatch::same;
  return std::ranges::all_of(paths_of_source(source, options), [&](const fs::path& path) {
    return facts_of(path).value_or(Facts()).touched_unix_ms <= since_unix_ms;
  });
}

}  // namespace ty
