#include "engine/data/images/lists/picture_finder.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/data/images/file_names.h"
#include "engine/data/question.h"
#include "engine/data/source_files.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

/// Counts the folders that are alike at the ends of both paths.
int shared_folders(fs::path one, fs::path other) {
  for (int count = 0;; ++count) {
    one = one.parent_path();
    other = other.parent_path();
    if (!one.has_filename() || one.filename() != other.filename()) return count;
  }
}

}  // namespace

PictureFinder::PictureFinder(const fs::path& list, std::optional<fs::path> root, size_t most_folders)
    : folder_(root.value_or(list.parent_path())),
      root_(std::move(root)),
      mirror_(mirror_above(list)),
      most_folders_(most_folders) {}

fs::path PictureFinder::as_written(std::string_view name) const {
  std::string written(name);
  std::error_code failure;
  if (written.find('\\') != std::string::npos && !fs::exists(folder_ / written, failure))
    std::ranges::replace(written, '\\', '/');
  // Caffe puts its root before every path, even one that starts with a slash.
  if (root_ && written.starts_with('/') && fs::exists(root_->string() + written, failure))
    return root_->string() + written;
  if (!mirror_.empty() && written.starts_with('/')) return mirror_.string() + written;
  return folder_ / written;
}

bool PictureFinder::is_as_written(std::string_view name) const {
  std::error_code failure;
  return fs::is_regular_file(as_written(name), failure);
}

void PictureFinder::index_pictures() {
  const fs::path start = fs::absolute(folder_.empty() ? "." : folder_);
  const bool looks_beside = !root_ && is_folder_of_tables(start) && list_folder(start, 1).pictures.empty();
  std::deque<std::pair<fs::path, SplitName>> waiting = {{looks_beside ? start.parent_path() : start, SplitName::none}};
  for (size_t visited = 0; !waiting.empty() && visited < most_folders_; ++visited, waiting.pop_front()) {
    const auto& [folder, split] = waiting.front();
    Listing listing;
    try {
      listing = list_folder(folder);
    } catch (const InputError&) {
      // A picture that is needed from there is reported as missing.
      continue;
    }
    for (const fs::path& picture : listing.pictures) {
      require_memory(128 + 2.0 * picture.native().size());
      by_stem_.emplace(picture.stem(), Found{picture, split});
      has_split_.at(static_cast<size_t>(split)) = true;
    }
    for (const fs::path& inner : listing.folders)
      waiting.emplace_back(inner, split == SplitName::none ? split_named(inner.filename().string()) : split);
  }
}

std::vector<const PictureFinder::Found*> PictureFinder::matches(std::string_view name) {
  if (!std::exchange(indexed_, true)) index_pictures();
  std::string text(name);
  std::ranges::replace(text, '\\', '/');
  const fs::path written = fs::path(text).lexically_normal();
  const bool has_extension = has_picture_name(text);
  // A path from another computer may have any folders. A relative one names at least its picture's own.
  const bool is_foreign = written.is_absolute() || text.find(":/") != std::string::npos;
  int most_shared = written.has_parent_path() && !is_foreign ? 1 : 0;
  std::vector<const Found*> best;
  for (auto [at, end] = by_stem_.equal_range(has_extension ? written.stem() : written.filename()); at != end; ++at) {
    const fs::path path = at->second.path;
    if (has_extension && lower_case(path.extension().string()) != lower_case(written.extension().string())) continue;
    const int shared = shared_folders(written, path);
    if (shared > most_shared) best.clear();
    if (shared >= most_shared) best.push_back(&at->second);
    most_shared = std::max(most_shared, shared);
  }
  return best;
}

fs::path PictureFinder::search(std::string_view name, SplitName split, std::string_view label, const Location& where) {
  if (is_as_written(name)) return as_written(name);
  std::vector<const Found*> found = matches(name);
  // The test pictures often have the same numbers as those to train on, and must never stand in for a missing one.
  const SplitName own =
      split != SplitName::none && has_split_.at(static_cast<size_t>(split)) ? split : SplitName::train;
  const auto prefer = [&](const auto& test) {
    if (std::ranges::any_of(found, test)) std::erase_if(found, std::not_fn(test));
  };
  if (split == own && has_split_.at(static_cast<size_t>(own)))
    std::erase_if(found, [&](const Found* one) { return one->split != own && one->split != SplitName::none; });
  prefer([&](const Found* one) { return one->split == own; });
  prefer([&](const Found* one) { return fs::path(one->path).parent_path().filename() == label; });
  if (found.size() < 2) return found.empty() ? as_written(name) : fs::path(found[0]->path);
  std::ranges::sort(found, {}, &Found::path);
  std::vector<Answer> answers;
  for (const Found* one : {found[0], found[1]}) {
    const fs::path folder = fs::path(one->path).parent_path();
    answers.push_back({{Pattern{"{0}"}, folder}, "root", folder});
  }
  if (answers[0].value == answers[1].value) answers.clear();
  throw Question(
      where,
      {TY_TEXT("\"{0}\" may be {1} or {2}. Set the option \"root\" to the pictures' folder, or write whole paths."),
       excerpt(name), found[0]->path, found[1]->path},
      answers);
}

}  // namespace ty::data
