#pragma once

// Recognises the names that people give to the splits of their data.

#include <array>
#include <vector>

#include "engine/core/files.h"
#include "engine/schema/settings.h"

namespace ty::data {

enum class SplitName { none, train, validation, test };

/// Recognises a name that is nothing but a split's: "Train", "val", "t10k", "training_set", "seg_test", "test-images".
SplitName split_named(std::string_view name);

/// Recognises a split's word anywhere in a name: "wn18_valid.tsv", "test2id.txt". The last one counts.
SplitName split_in_name(const fs::path& file);

struct SplitFiles {
  std::vector<fs::path> train;
  std::vector<fs::path> validation;
  std::vector<fs::path> test;
};

/// Sorts the parts of a source by their names, where one is for training. The options `validation` and `test` replace
/// those splits. Throws InputError.
SplitFiles files_of_splits(const fs::path& source, const Settings& options, std::vector<Text>& warnings);
/// Does the same with only some of the source's parts.
SplitFiles files_of_splits(const fs::path& source, const std::vector<fs::path>& files, const Settings& options,
                           std::vector<Text>& warnings);

/// Lists the files that are named as a training file is, but for the split: valid.txt and test.txt for train.txt.
std::vector<fs::path> splits_beside(const fs::path& file);

}  // namespace ty::data
