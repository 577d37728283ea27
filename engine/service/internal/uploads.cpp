#include "engine/service/internal/uploads.h"

#include <set>

#include "engine/data/source_files.h"
#include "engine/service/internal/memory_data.h"

namespace ty {
namespace {

std::set<fs::path> uploads_in_use(const Workspace& workspace) {
  std::set<fs::path> sources, used;
  const auto keep = [&](const fs::path& source, const Settings& options) {
    const fs::path inner = within_uploads(source);
    if (inner.empty() || !sources.insert(inner).second) return;
    for (const SourceFile& file : files_of_source(workspace.root / kUploadsFolder / inner, options))
      used.insert(file.path);
    used.insert(workspace.root / kUploadsFolder / inner.parent_path() / kNoteFile);
  };
  const auto keep_named = [&](const Settings& settings) {
    for (const Field& field : settings.fields()) {
      if (may_name_path(field)) keep(settings.get(field.key).value_or(""), import_options());
    }
  };
  for (const DatasetRecord& dataset : workspace.catalog.list()) {
    keep(dataset.source, dataset.options);
    keep_named(dataset.options);
  }
  for (const RunRecord& run : workspace.runs()) {
    const RunSpec spec = workspace.spec_of(RunFolder(run.folder));
    keep(spec.dataset.source, spec.dataset.options);
    keep_named(spec.dataset.options);
    keep_named(spec.settings);
  }
  return used;
}

void drop_unused(const fs::path& path, const std::set<fs::path>& used) {
  if (used.contains(path) || path.filename() == kMirrorMark || path.filename() == kOwnUploadsMark) return;
  std::error_code absent;
  const bool is_old = fs::last_write_time(path, absent) < fs::file_time_type::clock::now() - std::chrono::hours(1);
  if (fs::is_directory(fs::symlink_status(path, absent))) {
    for (const fs::path& entry : folder_entries(path)) drop_unused(entry, used);
    if (is_old) remove_if_empty(path);
  } else if (is_old) {
    FileSystem::real().remove(path);
  }
}

}  // namespace

fs::path within_uploads(const fs::path& path) {
  for (auto step = path.begin(), before = step; step != path.end(); before = step++) {
    if (*before != kUploadsFolder || !is_hex_id(step->native())) continue;
    fs::path rest;
    for (; step != path.end(); ++step) rest /= *step;
    return rest;
  }
  return {};
}

std::vector<fs::path> upload_folders(const fs::path& root) {
  std::error_code absent;
  if (!fs::is_directory(root / kUploadsFolder, absent)) return {};
  std::vector<fs::path> folders = folder_entries(root / kUploadsFolder);
  std::erase_if(folders, [&](const fs::path& folder) {
    return !fs::exists(folder / kMirrorMark, absent) && !fs::exists(folder / kOwnUploadsMark, absent);
  });
  return folders;
}

void drop_unused_uploads(const Workspace& workspace) {
  const std::vector<fs::path> folders = upload_folders(workspace.root);
  if (folders.empty() || !workspace.catalog.problems().empty()) return;
  std::set<fs::path> used;
  try {
    used = uploads_in_use(workspace);
  } catch (const Error&) {
    return;  // A run that cannot be read may need any of them.
  }
  for (const fs::path& folder : folders) drop_unused(folder, used);
}

}  // namespace ty
