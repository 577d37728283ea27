#include <algorithm>

#include "engine/data/images/sources/formats.h"
#include "engine/data/images/sources/links.h"

namespace ty::data {
namespace {

constexpr size_t kGlanceRows = 48;
constexpr size_t kManyPictures = 10'000;

bool finds_picture(const fs::path& folder, int& folders_left) {
  if (--folders_left < 0) return false;
  const Listing listing = list_folder(folder, 1);
  return !listing.pictures.empty() || std::ranges::any_of(listing.folders, [&](const fs::path& inner) {
    return finds_picture(inner, folders_left);
  });
}

/// One split: a folder for each class, or else pictures with no labels.
struct Split {
  fs::path folder;
  std::vector<fs::path> classes;
  ClassPlaces places;
  /// The links beside the classes that are not followed.
  std::vector<fs::path> strays;
};

/// Appends the pictures at any depth of `folder`, which lies in the class `own`.
void collect(const Split& split, const fs::path& own, const fs::path& folder, size_t most,
             std::vector<fs::path>& pictures, std::set<fs::path>& skipped_links) {
  if (pictures.size() >= most) return;
  Listing listing = list_folder(folder, most - pictures.size());
  std::ranges::move(listing.pictures, std::back_inserter(pictures));
  skipped_links.insert(listing.upward_links.begin(), listing.upward_links.end());
  for (const fs::path& inner : listing.folders) {
    if (split.places.strays(inner, own)) {
      skipped_links.insert(inner);
    } else {
      collect(split, own, inner, most, pictures, skipped_links);
    }
  }
}

Split split_at(const fs::path& folder, std::vector<fs::path> other_splits, bool preview_only,
               std::vector<Text>& warnings) {
  Listing listing = list_folder(folder, preview_only ? kManyPictures : SIZE_MAX);
  std::erase_if(other_splits, [&](const fs::path& other) {
    std::error_code failure;
    return !fs::is_directory(other, failure) || lies_within(real_path(folder), real_path(other));
  });
  Split split{.folder = folder, .strays = listing.upward_links};
  split.places = ClassPlaces(listing.folders, other_splits, split.strays);
  for (const fs::path& inner : listing.folders) {
    if (preview_only && split.classes.size() == kGlanceRows) break;
    if (holds_pictures(inner)) {
      split.classes.push_back(inner);
    } else {
      warnings.emplace_back(TY_TEXT("The folder {0} holds no pictures, so it is not a class."), inner);
    }
  }
  if (!split.classes.empty() && !listing.pictures.empty()) {
    warnings.emplace_back(TY_TEXT("Pictures outside the class folders are left out: {0}, such as {1}."),
                          listing.pictures.size(), listing.pictures[0]);
  }
  return split;
}

SplitReader reader_of(const fs::path& source, const Split& split, const SourceOptions& options) {
  options.skipped_links->insert(split.strays.begin(), split.strays.end());
  return [=](const RowSink& sink) {
    const std::vector<fs::path> folders = split.classes.empty() ? std::vector{split.folder} : split.classes;
    SourceRow row{.encoding = Encoding::picture_file};
    for (size_t index = 0; index < folders.size(); ++index) {
      std::vector<fs::path> pictures;
      collect(split, folders[index], folders[index], options.preview_only ? kGlanceRows / folders.size() : SIZE_MAX,
              pictures, *options.skipped_links);
      if (!split.classes.empty()) row.class_name = folders[index].filename();
      for (size_t at = 0; at < pictures.size(); ++at) {
        row.name = pictures[at].lexically_relative(source);
        row.data = bytes_of(pictures[at].native());
        row.where.file = pictures[at];
        row.fraction = (index + static_cast<double>(at) / pictures.size()) / folders.size();
        if (!sink(row)) return;
      }
    }
  };
}

}  // namespace

SampleSource open_picture(const fs::path& file) {
  return {"picture", [=](const RowSink& sink) {
            sink({.name = file.filename(),
                  .encoding = Encoding::picture_file,
                  .data = bytes_of(file.native()),
                  .where = {file}});
          }};
}

bool holds_pictures(const fs::path& folder) {
  int folders_left = 1000;
  return finds_picture(folder, folders_left);
}

SampleSource open_picture_folder(const fs::path& folder, const SourceOptions& options) {
  SampleSource source{"folders"};
  // A split may well be a link to a folder beside it, so the splits are looked for among all the folders.
  const Listing top = list_folder(folder, options.preview_only ? kManyPictures : SIZE_MAX);
  const auto named = [&](SplitName name) {
    const auto found = std::ranges::find_if(top.folders, [&](const fs::path& inner) {
      return split_named(inner.filename().string()) == name && holds_pictures(inner);
    });
    return found == top.folders.end() ? fs::path() : *found;
  };
  const fs::path train = named(SplitName::train);
  const auto named_apart = [&](SplitName name) {
    fs::path found = named(name);
    if (!lies_within(real_path(found), real_path(train))) return found;
    options.skipped_links->insert(fs::is_symlink(found) ? found : train);
    return fs::path();
  };
  const fs::path test = named_apart(SplitName::test);
  fs::path validation = named_apart(SplitName::validation);
  if (validation.empty()) validation = test;
  const fs::path given = options.other_split.value_or("");
  const Split training =
      train.empty() ? Split{} : split_at(train, {validation, test, given}, options.preview_only, source.warnings);
  std::vector<Text> warnings;
  const Split whole = split_at(folder, {given}, options.preview_only, warnings);
  // Beside "car" and "plane", a folder of pictures named "train" is a class.
  if (train.empty() || (validation.empty() && training.classes.empty() && whole.classes.size() > 1)) {
    return {.format = "folders", .train = reader_of(folder, whole, options), .warnings = warnings};
  }
  options.skipped_links->insert(top.upward_links.begin(), top.upward_links.end());
  source.train = reader_of(folder, training, options);
  if (!validation.empty()) {
    const Split second = split_at(validation, {train, given}, options.preview_only, source.warnings);
    options.skipped_links->insert(second.strays.begin(), second.strays.end());
    if (second.classes.empty() == training.classes.empty()) {
      source.validation = reader_of(folder, second, options);
    } else {
      source.warnings.emplace_back(
          TY_TEXT("The folder {0} is left out, since only one of it and {1} has class folders."), validation,
          train.filename());
    }
  }
  for (const fs::path& other : whole.classes) {
    if (other != train && other != validation)
      source.warnings.emplace_back(TY_TEXT("The folder {0} is used neither for training nor for validation."), other);
  }
  return source;
}

}  // namespace ty::data
