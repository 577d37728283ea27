#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/images/sources/formats.h"

namespace ty::data {
namespace {

using Opener = std::function<SampleSource(const SourceOptions&)>;

/// This many are enough to recognise a folder of pictures without listing a million.
constexpr size_t kFewPictures = 256;
constexpr int kMostWrappers = 4;

/// Returns nothing for a list, which only its rows can tell.
Opener opener_of_file(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  if (has_picture_name(file.native())) return [=](const SourceOptions&) { return open_picture(file); };
  if (extension == ".npz") return std::bind_front(open_npz, file);
  if (has_array_name(file)) return std::bind_front(open_array_file, file);
  if (has_cifar_name(file)) return [=](const SourceOptions&) { return open_cifar(file); };
  if (extension == ".mdb") return [=](const SourceOptions&) { return open_store(file); };
  return {};
}

/// Handles stores that lie side by side, such as mnist_train_lmdb and mnist_test_lmdb.
Opener opener_of_stores(const std::vector<fs::path>& folders) {
  const auto named = [&](SplitName split) {
    std::vector<fs::path> stores;
    for (const fs::path& folder : folders) {
      if (array_name(folder.filename().string()).split == split && is_store(folder)) stores.push_back(folder);
    }
    return stores;
  };
  const std::vector<fs::path> train = named(SplitName::train);
  if (train.empty()) return {};
  std::vector<fs::path> validation = named(SplitName::validation);
  if (validation.empty()) validation = named(SplitName::test);
  return [=](const SourceOptions&) {
    if (train.size() > 1 || validation.size() > 1) {
      throw InputError(
          {train[0].parent_path()},
          TY_TEXT("This folder holds several stores. Give one, and another as the option \"validation\"."));
    }
    SampleSource source = open_store(train[0]);
    if (validation.empty()) return source;
    const SampleSource second = open_store(validation[0]);
    source.validation = second.train;
    source.files.insert(source.files.end(), second.files.begin(), second.files.end());
    return source;
  };
}

SampleSource open_labelled_folder(const fs::path& folder, const SourceOptions& options) {
  return with_label_tables(folder, open_picture_folder(folder, options), options);
}

Opener opener_of_folder(const fs::path& folder, int wrappers = 0) {
  if (is_store(folder)) return [=](const SourceOptions&) { return open_store(folder); };
  const Listing listing = list_folder(folder, kFewPictures);
  const auto has_split = [](const fs::path& file) {
    const ArrayName name = array_name(file.filename().string());
    return has_array_name(file) && (name.role == ArrayName::Role::samples || name.split == SplitName::train);
  };
  if (std::ranges::any_of(listing.others, has_split)) return std::bind_front(open_array_folder, folder);
  if (std::ranges::any_of(listing.others, has_cifar_name))
    return [=](const SourceOptions&) { return open_cifar(folder); };
  if (Opener stores = opener_of_stores(listing.folders)) return stores;
  // Unpacking an archive often leaves the data one folder down.
  if (listing.folders.size() == 1 && listing.pictures.empty() && wrappers < kMostWrappers &&
      list_folder(listing.folders[0], 1).pictures.empty()) {
    const Opener inner = opener_of_folder(listing.folders[0], wrappers + 1);
    if (!inner) return {};
    return [inner, folder, links = listing.upward_links](const SourceOptions& options) {
      options.skipped_links->insert(links.begin(), links.end());
      return with_label_tables(folder, inner(options), options);
    };
  }
  // A folder of other data may hold a figure or two.
  const bool only_figures = listing.folders.empty() && listing.pictures.size() * 2 <= listing.others.size();
  if (only_figures || !holds_pictures(folder)) return {};
  return std::bind_front(open_labelled_folder, folder);
}

SampleSource open_one(const fs::path& given, const SourceOptions& options) {
  const fs::path path = fs::absolute(given.has_filename() ? given : given.parent_path());
  std::error_code failure;
  const bool is_folder = fs::is_directory(path, failure) && !is_table_in_parts(path);
  if (const Opener opener = is_folder ? opener_of_folder(path) : opener_of_file(path)) return opener(options);
  if (!is_folder) return path.extension() == ".bin" ? open_cifar(path) : open_picture_list(path, options);
  if (holds_pictures(path)) return open_labelled_folder(path, options);
  if (fs::exists(path / "batches.meta", failure))
    throw InputError({path}, TY_TEXT("This is CIFAR's version for Python. Download its binary version."));
  throw InputError(
      {path},
      TY_TEXT("This folder holds no pictures, no IDX, NumPy or CIFAR files, and no LMDB or LevelDB. Choose another."));
}

}  // namespace

SourceOptions source_options(const Settings& settings) {
  SourceOptions options{.validation = given_option(settings, "validation"), .root = given_option(settings, "root")};
  options.read = read_options(settings);
  if (const auto layout = given_option(settings, "layout")) options.channels_first = layout == "nchw";
  const std::optional<std::string> labels = given_option(settings, "labels_are");
  if (labels == "classes") options.labels_are = LabelsAre::classes;
  if (labels == "names") options.labels_are = LabelsAre::names;
  if (labels == "several") options.labels_are = LabelsAre::several;
  if (labels == "numbers") options.labels_are = LabelsAre::numbers;
  return options;
}

bool SourceOptions::ignores_labels() const {
  const auto label = read.role_columns.find(Role::label);
  return label != read.role_columns.end() && lower_case(label->second) == "none";
}

SourceOptions options_for_validation(const SampleSource& first, SourceOptions options) {
  options.preview = nullptr;
  if (first.has_tags) options.labels_are = LabelsAre::several;
  return options;
}

void add_validation(SampleSource& source, const SampleSource& second) {
  source.validation = second.validation ? second.validation : second.train;
  source.warnings.insert(source.warnings.end(), second.warnings.begin(), second.warnings.end());
  source.files.insert(source.files.end(), second.files.begin(), second.files.end());
  if (second.format != "list" || second.output_names == source.output_names ||
      !std::ranges::is_permutation(second.output_names, source.output_names)) {
    return;
  }
  // Columns of labels are matched by their names.
  std::vector<size_t> places;
  places.reserve(source.output_names.size());
  for (const std::string& name : source.output_names)
    places.push_back(std::ranges::find(second.output_names, name) - second.output_names.begin());
  source.validation = [reader = source.validation, places](const RowSink& sink) {
    reader([&](const SourceRow& row) {
      SourceRow ordered = row;
      for (size_t at = 0; at < places.size() && row.numbers.size() == places.size(); ++at)
        ordered.numbers[at] = row.numbers[places[at]];
      return sink(ordered);
    });
  };
}

bool is_sample_source(const fs::path& path, const ReadOptions& options) {
  try {
    const fs::path whole = fs::absolute(path.has_filename() ? path : path.parent_path());
    if (fs::is_directory(whole) && !is_table_in_parts(whole)) return static_cast<bool>(opener_of_folder(path));
    return opener_of_file(whole) || is_picture_list(whole, options);
  } catch (const InputError&) {
    return false;
  } catch (const fs::filesystem_error&) {
    return false;
  }
}

SampleSource open_samples(const fs::path& path, const SourceOptions& options) {
  for (const fs::path& needed : {path, options.validation.value_or(path), options.root.value_or(path)}) {
    if (std::error_code failure; !fs::exists(needed, failure) && !failure)
      throw InputError({needed}, TY_TEXT("There is no such file or folder. Check the path."));
  }
  SourceOptions own = options;
  own.other_split = options.validation;
  SampleSource source = open_one(path, own);
  for (const auto& [role, column] : options.read.role_columns) {
    if (source.format == "list" || lower_case(column) == "none") continue;
    throw InputError(
        {path}, TY_TEXT("The option {0}_column needs a table of labels, and there is none here. Remove the option."),
        kRoleNames.at(static_cast<size_t>(role)));
  }
  if (options.validation) {
    own.other_split = path;
    add_validation(source, open_one(*options.validation, options_for_validation(source, own)));
  }
  return source;
}

}  // namespace ty::data
