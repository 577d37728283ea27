#include <algorithm>

#include "engine/data/images/sources/formats.h"

namespace ty::data {
namespace {

constexpr size_t kGlanceRows = 48;

/// Appends the pictures at any depth. `above` holds the folders on the way here, so that links cannot make a loop.
void collect(const fs::path& folder, size_t most, std::vector<fs::path>& pictures, std::vector<fs::path> above = {}) {
  std::error_code failure;
  const fs::path real = fs::canonical(folder, failure);
  if (pictures.size() >= most || std::ranges::count(above, real) > 0) return;
  above.push_back(real);
  const Listing listing = list_folder(folder, most - pictures.size());
  pictures.insert(pictures.end(), listing.pictures.begin(), listing.pictures.end());
  for (const fs::path& inner : listing.folders) collect(inner, most, pictures, above);
}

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
};

Split split_at(const fs::path& folder, bool glance, std::vector<Text>& warnings) {
  constexpr size_t kManyPictures = 10'000;
  const Listing listing = list_folder(folder, glance ? kManyPictures : SIZE_MAX);
  Split split{folder};
  for (const fs::path& inner : listing.folders) {
    if (glance && split.classes.size() == kGlanceRows) break;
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

SplitReader reader_of(const fs::path& source, const Split& split, bool glance) {
  return [=](const RowSink& sink) {
    const std::vector<fs::path> folders = split.classes.empty() ? std::vector{split.folder} : split.classes;
    SourceRow row{.encoding = Encoding::picture_file};
    for (size_t index = 0; index < folders.size(); ++index) {
      std::vector<fs::path> pictures;
      collect(folders[index], glance ? kGlanceRows / folders.size() : SIZE_MAX, pictures);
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
  std::vector<Text> warnings;
  const Split whole = split_at(folder, options.glance, warnings);
  const auto named = [&](SplitName name) {
    const auto found = std::ranges::find(whole.classes, name,
                                         [](const fs::path& inner) { return split_named(inner.filename().string()); });
    return found == whole.classes.end() ? fs::path() : *found;
  };
  const fs::path train = named(SplitName::train);
  fs::path validation = named(SplitName::validation);
  if (validation.empty()) validation = named(SplitName::test);
  const Split training = train.empty() ? Split{} : split_at(train, options.glance, source.warnings);
  // Beside "car" and "plane", a folder of pictures named "train" is a class.
  if (train.empty() || (validation.empty() && training.classes.empty() && whole.classes.size() > 1)) {
    return {.format = "folders", .train = reader_of(folder, whole, options.glance), .warnings = warnings};
  }
  source.train = reader_of(folder, training, options.glance);
  if (!validation.empty()) {
    const Split second = split_at(validation, options.glance, source.warnings);
    if (second.classes.empty() == training.classes.empty()) {
      source.validation = reader_of(folder, second, options.glance);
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
