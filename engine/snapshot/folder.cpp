#include "engine/snapshot/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "engine/core/error.h"

namespace ty::snapshot {
namespace {

constexpr std::string_view kStepPrefix = "step-";
constexpr std::string_view kHiddenPrefix = ".partial-";

std::string name_of(int64_t step, int64_t generation) {
  const std::string name = fmt::format("{}{:012}", kStepPrefix, step);
  return generation == 0 ? name : fmt::format("{}.{}", name, generation);
}

fs::path hidden_twin(const fs::path& snapshot) {
  return snapshot.parent_path() / (std::string(kHiddenPrefix) + snapshot.filename().string());
}

/// For tidying up, which sweep() does again later, and whose failure must not hide the outcome of the write.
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

bool is_pinned(const fs::path& snapshot) {
  std::error_code absent;
  return fs::exists(snapshot / kPinFile, absent);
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
  fs::path snapshot = folder / name_of(step, replaced.empty() ? 0 : replaced.back().generation + 1);
  const fs::path draft = hidden_twin(snapshot);
  try {
    files.remove(draft);
    files.create_folders(draft);
    fill(draft);
    if (!replaced.empty() && is_pinned(replaced.back().path)) files.create(draft / kPinFile)->sync();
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
  const fs::path hidden = hidden_twin(snapshot);
  files.remove(hidden);
  files.rename(snapshot, hidden);
  files.sync_folder(snapshot.parent_path());
  files.remove(hidden);
}

fs::path trial_file(const fs::path& folder) { return hidden_twin(folder / "trial"); }

void sweep(const fs::path& folder, FileSystem& files) {
  for (const fs::path& path : folder_entries(folder)) {
    if (path.filename().string().starts_with(kHiddenPrefix)) files.remove(path);
  }
}

}  // namespace ty::snapshot
