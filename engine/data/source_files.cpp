#include "engine/data/source_files.h"

#include <map>

#include "engine/data/dispatch.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/images/sources/links.h"

namespace ty {
namespace {

using FilesByPath = std::map<fs::path, SourceFile>;

void add_tree(const fs::path& path, const fs::path& top, FilesByPath& files, const Progress& progress) {
  progress.throw_if_cancelled();
  std::error_code absent;
  if (path != top && fs::is_symlink(path, absent)) {
    if (const fs::path real = data::real_path(path); !real.empty() && data::lies_within(real, top)) {
      files.try_emplace(path, SourceFile{path, real.lexically_relative(path.parent_path())});
      return;
    }
    if (data::leads_upward(path)) return;
  }
  if (fs::is_regular_file(path, absent)) files.try_emplace(path, SourceFile{path});
  if (!fs::is_directory(path, absent)) return;
  std::vector<fs::path> entries = folder_entries(path);
  // Merely reading an LMDB changes its lock.
  std::erase_if(entries,
                [](const fs::path& entry) { return data::is_hidden(entry) || entry.filename() == "lock.mdb"; });
  if (entries.empty()) files.try_emplace(path, SourceFile{.path = path, .is_folder = true});
  for (const fs::path& entry : entries) add_tree(entry, top, files, progress);
}

std::vector<fs::path> pictures_named_by(const fs::path& source, const Settings& settings, const Progress& progress) {
  std::vector<fs::path> paths;
  const auto take = [&](const data::SourceRow& row) {
    progress.throw_if_cancelled();
    if (row.encoding == data::Encoding::picture_file) paths.emplace_back(row.text());
    return row.encoding == data::Encoding::picture_file;
  };
  try {
    const data::SourceOptions options = data::source_options(settings);
    if (!data::is_sample_source(source, options.read)) return {};
    const data::SampleSource opened = data::open_samples(source, options);
    paths = opened.files;
    for (const data::SplitReader& split : {opened.train, opened.validation}) {
      if (split) split(take);
    }
  } catch (const InputError&) {
    // The import runs into the same fault, and reports it.
    return paths;
  }
  return paths;
}

std::vector<fs::path> name_files_beside(const fs::path& source) {
  const fs::path folder = source.parent_path();
  if (lower_case(source.filename().string()).find("2id") != std::string::npos)
    return {folder / "entity2id.txt", folder / "relation2id.txt"};
  if (data::has_cifar_name(source)) return {folder / "batches.meta.txt", folder / "fine_label_names.txt"};
  return {node_labels_beside(source)};
}

}  // namespace

std::vector<SourceFile> files_of_source(const fs::path& source, const Settings& options, const Progress& progress) {
  std::vector<fs::path> tops = glob_matches(source);
  if (tops.empty()) tops = paths_of_source(source, import_options());
  for (size_t at = 0, parts = tops.size(); at < parts; ++at)
    std::ranges::copy(name_files_beside(tops[at]), std::back_inserter(tops));
  std::ranges::copy(pictures_named_by(source, options, progress), std::back_inserter(tops));
  FilesByPath files;
  const auto is_covered = [&files](fs::path path) {
    while (path.has_relative_path() && !files.contains(path)) path = path.parent_path();
    return path.has_relative_path();
  };
  for (const fs::path& top : tops) {
    const fs::path whole = top.lexically_normal();
    if (whole.is_absolute() && !is_covered(whole)) add_tree(whole, whole, files, progress);
  }
  std::vector<SourceFile> sorted;
  sorted.reserve(files.size());
  for (auto& entry : files) sorted.push_back(std::move(entry.second));
  return sorted;
}

fs::path node_labels_beside(const fs::path& source) {
  for (const char* ending : {"-labels", "_labels"}) {
    fs::path beside = source.parent_path() / (source.stem().string() + ending + source.extension().string());
    if (std::error_code absent; fs::is_regular_file(beside, absent)) return beside;
  }
  return {};
}

fs::path mirror_above(const fs::path& path) {
  std::error_code absent;
  for (fs::path folder = fs::absolute(path, absent); folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / kMirrorMark, absent)) return folder;
  }
  return {};
}

}  // namespace ty
