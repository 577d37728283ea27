#pragma once

// Recognises what the names of files, folders and arrays say about their contents.

#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/data/splits.h"

namespace ty::data {

/// Whether the entry is one that systems and tools leave in a folder: .DS_Store, ._1.jpg, __MACOSX.
bool is_hidden(const fs::path& path);
/// Also accepts picture formats that cannot be decoded, so that such files are reported and not overlooked.
bool has_picture_name(std::string_view name);
/// Accepts the extensions of tables and lists.
bool has_table_name(const fs::path& file);
/// Accepts only those that say that they hold labels, such as "trainLabels.csv" and "metadata.jsonl".
bool has_label_table_name(const fs::path& file);
/// Whether the folder is one of those that hold only the tables, beside the pictures' folder.
bool is_folder_of_tables(const fs::path& folder);
/// Whether the folder is one table, as Spark and pandas write it: nothing but parts, perhaps in folders such as
/// label=cat. A listing has it among the files.
bool is_table_in_parts(const fs::path& folder);
/// Accepts the names of NumPy and IDX files, such as "x.npy" and "t10k-images-idx3-ubyte.gz".
bool has_array_name(const fs::path& file);

/// A folder's entries in the order of their names, without the hidden ones.
struct Listing {
  std::vector<fs::path> folders;
  std::vector<fs::path> pictures;
  std::vector<fs::path> others;
  /// Links to this folder or to one above it. They are not among `folders`, so no walk can go round in a circle.
  std::vector<fs::path> upward_links;
};

/// Stops after `most_pictures`, whichever the system lists first. Throws InputError.
Listing list_folder(const fs::path& folder, size_t most_pictures = SIZE_MAX);

/// "X_train.npy" holds the samples of the group "train", and "train-labels-idx1-ubyte.gz" its labels.
struct ArrayName {
  enum class Role { unknown, samples, labels } role = Role::unknown;
  std::string group;
  SplitName split = SplitName::none;
};

ArrayName array_name(std::string_view name);

/// Returns the file with the labels for a NumPy or IDX file of samples, or for a folder of loose pictures, if there is
/// one.
std::optional<fs::path> labels_beside(const fs::path& file);

}  // namespace ty::data
