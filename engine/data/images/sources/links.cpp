#include "engine/data/images/sources/links.h"

#include <algorithm>

#include "engine/data/images/file_names.h"

namespace ty::data {
namespace {

bool is_link(const fs::path& path) {
  std::error_code failure;
  return fs::is_symlink(path, failure);
}

/// Returns where the entry itself lies, without following it if it is a link.
fs::path place_of_entry(const fs::path& path) { return real_path(path.parent_path()) / path.filename(); }

/// Lists each entry that the link's target passes through after its last "..". Any of them may be another link.
std::vector<fs::path> entries_passed(const fs::path& link) {
  std::error_code failure;
  std::vector<fs::path> entries;
  fs::path way = link.parent_path();
  for (const fs::path& step : fs::read_symlink(link, failure)) {
    way /= step;
    if (step == "..") entries.clear();
    if (step.has_filename() && step != ".." && step != ".") entries.push_back(place_of_entry(way));
  }
  return entries;
}

}  // namespace

bool lies_within(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path real_path(const fs::path& path) {
  std::error_code failure;
  return fs::canonical(path, failure);
}

bool leads_upward(const fs::path& link) {
  const fs::path target = real_path(link);
  for (fs::path folder = fs::absolute(link).parent_path();; folder = folder.parent_path()) {
    if (lies_within(real_path(folder), target)) return true;
    // What stands before ".." is not above the link.
    if (!folder.has_relative_path() || folder.filename() == "..") return false;
  }
}

ClassPlaces::ClassPlaces(std::vector<fs::path>& classes, const std::vector<fs::path>& other_splits,
                         std::vector<fs::path>& strays) {
  const auto drop_links = [&](const auto& is_stray) {
    std::erase_if(classes, [&](const fs::path& folder) {
      if (!is_link(folder) || !is_stray(folder)) return false;
      strays.push_back(folder);
      return true;
    });
  };
  // First only the entries count, since two links to one folder elsewhere are not links to each other.
  for (const fs::path& folder : classes) owners_.emplace(place_of_entry(folder), folder);
  for (const fs::path& split : other_splits) owners_.emplace(real_path(split), split);
  drop_links([&](const fs::path& link) {
    return is_within_other(real_path(link), link) ||
           std::ranges::any_of(entries_passed(link),
                               [&](const fs::path& entry) { return is_within_other(entry, link); });
  });
  for (const fs::path& folder : classes) owners_.emplace(real_path(folder), folder);
  drop_links([&](const fs::path& link) { return holds_other(real_path(link), link); });
  for (const fs::path& stray : strays) {
    const auto place = owners_.find(real_path(stray));
    if (place != owners_.end() && place->second == stray) owners_.erase(place);
  }
  for (const fs::path& split : other_splits) {
    for (const fs::path& folder : list_folder(split).folders) {
      if (const fs::path place = real_path(folder); !holds_other(place, split)) owners_.emplace(place, split);
    }
  }
}

bool ClassPlaces::strays(const fs::path& folder, const fs::path& own) const {
  if (!is_link(folder)) return false;
  const fs::path target = real_path(folder);
  return is_within_other(target, own) || holds_other(target, own);
}

bool ClassPlaces::is_within_other(const fs::path& place, const fs::path& own) const {
  for (fs::path folder = place; folder.has_relative_path(); folder = folder.parent_path()) {
    if (const auto found = owners_.find(folder); found != owners_.end()) return found->second != own;
  }
  return false;
}

bool ClassPlaces::holds_other(const fs::path& place, const fs::path& own) const {
  // Paths are ordered step by step, so all that lies in a folder follows it.
  for (auto inner = owners_.upper_bound(place); inner != owners_.end() && lies_within(inner->first, place); ++inner) {
    if (inner->second != own) return true;
  }
  return false;
}

}  // namespace ty::data
