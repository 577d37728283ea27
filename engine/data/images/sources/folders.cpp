#include <algorithm>
#include <cctype>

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

Split split_in(const fs::path& folder, std::vector<fs::path> other_splits, bool preview_only,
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
    SourceRow row{.encoding = Encoding::picture_file, .named_by_folder = true};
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

/// Returns the first folder that is named as the split and holds pictures, or an empty path. "pets_train" counts only
/// if it has folders, since "freight train" may be a class.
fs::path folder_of_split(const std::vector<fs::path>& folders, SplitName name) {
  for (const fs::path& folder : folders) {
    if (split_named(folder.filename().string()) == name && holds_pictures(folder)) return folder;
  }
  const auto has_split_folders = [](const fs::path& folder) {
    return split_in_name(folder) != SplitName::none && list_folder(folder, 1).pictures.empty() &&
           holds_pictures(folder);
  };
  std::map<SplitName, std::vector<fs::path>> named;
  for (const fs::path& folder : folders) {
    if (has_split_folders(folder)) named[split_in_name(folder)].push_back(folder);
  }
  return named.size() > 1 && named[SplitName::train].size() == 1 && named[name].size() == 1 ? named[name][0]
                                                                                            : fs::path();
}

/// Steps into the only folder of a split where that is no class: seg_train/seg_train, or train/images.
fs::path unwrapped(const fs::path& split) {
  const Listing listing = list_folder(split, 1);
  if (listing.folders.size() != 1 || !listing.pictures.empty() || fs::is_symlink(listing.folders[0])) return split;
  const fs::path& inner = listing.folders[0];
  // A word such as "images" or "data" adds nothing to a split's name, and neither does a class's number.
  const std::string name = inner.filename();
  const bool adds_nothing =
      std::isalpha(static_cast<unsigned char>(name[0])) != 0 && split_named("train " + name) == SplitName::train;
  const bool repeats = split_in_name(inner) != SplitName::none && split_in_name(inner) == split_in_name(split);
  return adds_nothing || repeats ? unwrapped(inner) : split;
}

/// Returns the only one of the folders that holds a training split and another, or an empty path.
fs::path wrapper_among(const std::vector<fs::path>& folders) {
  constexpr size_t kMostBeside = 8;
  std::vector<fs::path> wrappers;
  for (size_t at = 0; at < folders.size() && folders.size() <= kMostBeside; ++at) {
    const std::vector<fs::path> inner = list_folder(folders[at], kGlanceRows).folders;
    if (!folder_of_split(inner, SplitName::train).empty() &&
        !(folder_of_split(inner, SplitName::validation).empty() && folder_of_split(inner, SplitName::test).empty())) {
      wrappers.push_back(folders[at]);
    }
  }
  return wrappers.size() == 1 ? wrappers[0] : fs::path();
}

void warn_of_unused(const std::vector<fs::path>& folders, std::initializer_list<fs::path> used, SampleSource& source) {
  for (const fs::path& other : folders) {
    if (std::ranges::count(used, other) == 0 && holds_pictures(other))
      source.warnings.emplace_back(TY_TEXT("The folder {0} is used neither for training nor for validation."), other);
  }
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
  const fs::path train = folder_of_split(top.folders, SplitName::train);
  if (const fs::path wrapper = train.empty() ? wrapper_among(top.folders) : ""; !wrapper.empty()) {
    source = with_label_tables(wrapper, open_picture_folder(wrapper, options), options);
    warn_of_unused(top.folders, {wrapper}, source);
    return source;
  }
  const auto named_apart = [&](SplitName name) {
    fs::path found = folder_of_split(top.folders, name);
    if (!lies_within(real_path(found), real_path(train))) return found;
    options.skipped_links->insert(fs::is_symlink(found) ? found : train);
    return fs::path();
  };
  const fs::path test = named_apart(SplitName::test);
  fs::path validation = named_apart(SplitName::validation);
  if (validation.empty()) validation = test;
  const fs::path given = options.other_split.value_or("");
  const Split training =
      train.empty() ? Split{}
                    : split_in(unwrapped(train), {validation, test, given}, options.preview_only, source.warnings);
  std::vector<Text> warnings;
  const Split whole = split_in(folder, {given}, options.preview_only, warnings);
  // Beside "car" and "plane", a folder of pictures named "train" is a class.
  if (train.empty() || (validation.empty() && training.classes.empty() && whole.classes.size() > 1)) {
    return {.format = "folders",
            .train = reader_of(folder, whole, options),
            .warnings = warnings,
            .class_folders = whole.classes.size()};
  }
  options.skipped_links->insert(top.upward_links.begin(), top.upward_links.end());
  source.class_folders = training.classes.size();
  source.train = reader_of(folder, training, options);
  if (!validation.empty()) {
    const Split second = split_in(unwrapped(validation), {train, given}, options.preview_only, source.warnings);
    options.skipped_links->insert(second.strays.begin(), second.strays.end());
    if (second.classes.empty() == training.classes.empty()) {
      source.validation = reader_of(folder, second, options);
    } else {
      source.warnings.emplace_back(
          TY_TEXT("The folder {0} is left out, since only one of it and {1} has class folders."), validation,
          train.filename());
    }
  }
  warn_of_unused(whole.classes, {train, validation}, source);
  return source;
}

}  // namespace ty::data
