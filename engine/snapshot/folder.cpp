#include "engine/snapshot/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "engine/core/error.h"
#include "engine/snapshot/manifest.h"

namespace ty::snapshot {
namespace {

constexpr std::string_view kStepPrefix = "step-";
constexpr std::string_view kHiddenPrefix = ".partial-";

std::string name_of(int64_t step, int64_t generation) {
  const std::string name = fmt::format("{}{:012}", kStepPrefix, step);
  return generation == 0 ? name : fmt::format("{}.{}", name, generation);
}

fs::path hidden_path(const fs::path& snapshot) {
  return snapshot.parent_path() / (std::string(kHiddenPrefix) + snapshot.filename().string());
}

/// Whether the file is the manifest, the pinned or finished marker, or named like a tensor's file: 0-NAME.bin.
bool is_own_file(const fs::path& file) {
  const std::string name = file.filename();
  const size_t digits = name.find_first_not_of("0123456789");
  return name == kManifestFile || name == kPinFile || name == kFinishedFile ||
         (name.ends_with(".bin") && digits > 0 && name[digits] == '-');
}

/// Runs a clean-up and returns whether it worked. Its failure must not hide the outcome of the write, and sweep()
/// repeats it later.
bool try_to(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const WriteError&) {
    return false;
  }
}

}  // namespace

std::optional<Entry> entry_of(const fs::path& path) {
  const std::string name = path.filename();
  if (!name.starts_with(kStepPrefix)) return std::nullopt;
  Entry entry{.path = path};
  const char* end = name.data() + name.size();
  const char* dot = std::from_chars(name.data() + kStepPrefix.size(), end, entry.step).ptr;
  if (dot != end) std::from_chars(dot + 1, end, entry.generation);
  if (name != name_of(entry.step, entry.generation)) return std::nullopt;
  return entry;
}

bool has_mark(const fs::path& snapshot, std::string_view mark) {
  std::error_code absent;
  return fs::exists(snapshot / mark, absent);
}

bool is_removed(const fs::path& snapshot) {
  std::error_code failure;
  if (!fs::is_directory(snapshot, failure)) return !failure || failure == std::errc::no_such_file_or_directory;
  try {
    const std::vector<fs::path> files = folder_entries(snapshot);
    return files.empty() ? !fs::exists(snapshot, failure) : std::ranges::none_of(files, is_own_file);
  } catch (const Error&) {
    return false;
  }
}

std::vector<Entry> entries_in(const fs::path& folder) {
  std::vector<Entry> entries;
  for (const fs::path& path : folder_entries(folder)) {
    if (std::optional<Entry> entry = entry_of(path)) entries.push_back(std::move(*entry));
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.step, entry.generation); });
  for (size_t at = 1; at < entries.size(); ++at) entries[at - 1].superseded = entries[at - 1].step == entries[at].step;
  return entries;
}

fs::path publish(const fs::path& folder, int64_t step, FileSystem& files,
                 const std::function<void(const fs::path&)>& fill) {
  files.create_folders(folder);
  std::vector<Entry> replaced = entries_in(folder);
  std::erase_if(replaced, [step](const Entry& entry) { return entry.step != step; });
  for (const Entry& entry : replaced) {
    if (const SnapshotInfo old = read_info(entry.path); old.later_format) throw LaterFormat({old.path}, old.problem);
  }
  fs::path snapshot = folder / name_of(step, replaced.empty() ? 0 : replaced.back().generation + 1);
  const fs::path draft = hidden_path(snapshot);
  try {
    files.remove(draft);
    files.create_folders(draft);
    fill(draft);
    for (const std::string_view mark : {kPinFile, kFinishedFile}) {
      if (!replaced.empty() && has_mark(replaced.back().path, mark)) files.create(draft / mark)->sync();
    }
    files.sync_folder(draft);
    files.rename(draft, snapshot);
  } catch (...) {
    try_to([&] { files.remove(draft); });
    throw;
  }
  files.sync_folder(folder);
  files.sync_folder(folder / "..");
  for (const Entry& entry : replaced) try_to([&] { retire(entry.path, files); });
  return snapshot;
}

void retire(const fs::path& snapshot, FileSystem& files) {
  if (is_removed(snapshot)) return;
  if (const std::vector<fs::path> inside = folder_entries(snapshot); !std::ranges::all_of(inside, is_own_file)) {
    files.remove(snapshot / kManifestFile);
    for (const fs::path& file : inside) {
      if (is_own_file(file)) files.remove(file);
    }
    return;
  }
  const fs::path hidden = hidden_path(snapshot);
  files.remove(hidden);
  files.rename(snapshot, hidden);
  files.sync_folder(snapshot.parent_path());
  files.remove(hidden);
}

fs::path trial_file(const fs::path& folder) { return hidden_path(folder / "trial"); }

std::vector<fs::path> leftovers_in(const fs::path& folder) {
  std::vector<fs::path> paths = folder_entries(folder);
  std::erase_if(paths, [&](const fs::path& path) {
    const std::string name = path.filename();
    return !(name.starts_with(kHiddenPrefix) && entry_of(name.substr(kHiddenPrefix.size()))) &&
           path != trial_file(folder);
  });
  return paths;
}

void sweep(const fs::path& folder, FileSystem& files) {
  for (const fs::path& path : leftovers_in(folder)) files.remove(path);
}

}  // namespace ty::snapshot
