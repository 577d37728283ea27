#include "engine/data/images/file_names.h"

#include <algorithm>
#include <array>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/links.h"
#include "engine/data/tables/partitions.h"

namespace ty::data {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (size_t begin = 0; begin < name.size();) {
    const size_t end = std::min(name.find_first_of("-_. ", begin), name.size());
    if (end > begin) words.push_back(lower_case(name.substr(begin, end - begin)));
    begin = end + 1;
  }
  return words;
}

bool is_idx_word(std::string_view word) { return is_among(word, {"idx1", "idx2", "idx3", "idx4", "ubyte"}); }

bool has_table_extension(const fs::path& file) {
  return is_among(lower_case(file.extension().string()), {".csv", ".tsv", ".txt", ".xlsx", ".jsonl", ".parquet"});
}

/// It stops at the first other entry, so a folder of pictures costs one look.
bool holds_only_parts(const fs::path& folder, bool of_any_name, int depth) {
  bool has_part = false;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure)) {
    const std::string name = entry->path().filename();
    if (is_hidden(name) || (name.starts_with('_') && !has_picture_name(name))) continue;
    std::error_code broken_link;
    has_part =
        entry->is_directory(broken_link)
            ? is_partition(name) && depth < kDeepestPartition && holds_only_parts(entry->path(), true, depth + 1)
            : has_table_extension(name) && (of_any_name || name.starts_with("part-") || name.starts_with("part."));
    if (!has_part) break;
  }
  return has_part;
}

}  // namespace

bool is_hidden(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || is_among(name, {"__MACOSX", "@eaDir", "Thumbs.db", "desktop.ini"});
}

bool has_picture_name(std::string_view name) {
  constexpr size_t kLongestEnding = std::string_view(".jpeg").size();
  name.remove_prefix(name.size() - std::min(name.size(), kLongestEnding));
  const size_t dot = name.rfind('.');
  return dot != std::string_view::npos &&
         is_among(lower_case(name.substr(dot + 1)),
                  {"jpg",  "jpeg", "jpe", "jfif", "png", "bmp", "gif", "webp", "tif", "tiff", "heic", "heif",
                   "avif", "jxl",  "jp2", "ppm",  "pgm", "pbm", "pnm", "dcm",  "psd", "exr",  "svg"});
}

bool is_table_in_parts(const fs::path& folder) {
  return !is_partition(folder.filename()) && holds_only_parts(folder, folder.extension() == ".parquet", 0);
}

bool has_table_name(const fs::path& file) { return has_table_extension(file) || is_table_in_parts(file); }

bool has_label_table_name(const fs::path& file) {
  const std::string name = lower_case(file.stem().string());
  const auto holds = [&](const char* word) { return name.find(word) != std::string::npos; };
  return has_table_name(file) && lower_case(file.extension().string()) != ".txt" &&
         std::ranges::any_of(std::array{"label", "annotation", "metadata", "truth", "_classes"}, holds);
}

bool is_folder_of_tables(const fs::path& folder) {
  const std::string name = lower_case(folder.filename().string());
  return std::ranges::any_of(std::array{"annot", "label", "meta", "split", "list", "csv"},
                             [&](const char* start) { return name.starts_with(start); });
}

bool has_array_name(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".npy" || extension == ".idx" ||
         std::ranges::any_of(words_of(file.filename().string()), is_idx_word);
}

Listing list_folder(const fs::path& folder, size_t most_pictures) {
  Listing listing;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end;
       !failure && entry != end && listing.pictures.size() < most_pictures; entry.increment(failure)) {
    const fs::path& path = entry->path();
    if (is_hidden(path)) continue;
    // An fs::path stores each of its components as a path of its own, so it takes far more memory than its text.
    require_memory(16.0 * path.native().size());
    if (std::error_code broken_link; entry->is_directory(broken_link) && !is_table_in_parts(path)) {
      (entry->is_symlink(broken_link) && leads_upward(path) ? listing.upward_links : listing.folders).push_back(path);
    } else {
      (has_picture_name(path.native()) ? listing.pictures : listing.others).push_back(path);
    }
  }
  if (failure) {
    throw InputError({folder}, TY_TEXT("Cannot read this folder: {0}. Check its permissions."), failure.message());
  }
  for (auto* paths : {&listing.folders, &listing.pictures, &listing.others})
    std::ranges::sort(*paths, {}, &fs::path::native);
  return listing;
}

ArrayName array_name(std::string_view name) {
  using Role = ArrayName::Role;
  ArrayName meaning;
  for (const std::string& word : words_of(name)) {
    if (is_among(word, {"y", "label", "labels", "target", "targets"})) {
      meaning.role = Role::labels;
    } else if (is_among(word, {"x", "image", "images", "imgs", "data", "features", "inputs"})) {
      if (meaning.role == Role::unknown) meaning.role = Role::samples;
    } else if (!is_idx_word(word) && !is_among(word, {"npy", "idx", "gz"})) {
      meaning.group += word + ' ';
      if (split_named(word) != SplitName::none) meaning.split = split_named(word);
    }
  }
  return meaning;
}

namespace {

/// A table belongs to the folder if it has the folder's name or its split's, or else if it says that it holds labels.
std::optional<fs::path> table_beside(const fs::path& given) {
  constexpr size_t kManyPictures = 256;
  const fs::path folder = fs::absolute(given.has_filename() ? given : given.parent_path());
  if (list_folder(folder, 1).pictures.empty()) return std::nullopt;
  const SplitName split = split_named(folder.filename().string());
  std::optional<fs::path> labels;
  for (const fs::path& other : list_folder(folder.parent_path(), kManyPictures).others) {
    if (!has_table_name(other)) continue;
    const SplitName named = split_in_name(other);
    if (other.stem() == folder.filename() || (split != SplitName::none && named == split)) return other;
    // Test pictures may have the same names as those that the labels are for.
    const bool trains = split == SplitName::none || split == SplitName::train;
    if (!labels && trains && (named == SplitName::train || (named == SplitName::none && has_label_table_name(other))))
      labels = other;
  }
  return labels;
}

}  // namespace

std::optional<fs::path> labels_beside(const fs::path& file) {
  if (std::error_code failure; fs::is_directory(file, failure)) {
    try {
      return table_beside(file);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }
  const ArrayName samples = array_name(file.filename().string());
  std::error_code failure;
  if (!has_array_name(file) || samples.role == ArrayName::Role::labels || !fs::is_regular_file(file, failure))
    return std::nullopt;
  std::optional<fs::path> first;
  for (fs::directory_iterator entry(fs::absolute(file).parent_path(), failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const fs::path& other = entry->path();
    if (is_hidden(other) || !has_array_name(other)) continue;
    const ArrayName name = array_name(other.filename().string());
    if (name.role == ArrayName::Role::labels && name.group == samples.group && (!first || other < *first))
      first = other;
  }
  return first;
}

}  // namespace ty::data
