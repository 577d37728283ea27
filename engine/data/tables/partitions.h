#pragma once

// Spark, Hive and pandas store a column in the names of folders: year=2024/part-0.parquet.

#include <string>
#include <utility>
#include <vector>

#include "engine/core/files.h"

namespace ty::data {

inline constexpr int kDeepestPartition = 16;

/// Whether a folder's name is KEY=VALUE.
bool is_partition(const std::string& name);

/// Replaces each folder named KEY=VALUE by the parts in it, at any depth. Throws InputError.
std::vector<fs::path> with_partitions(const std::vector<fs::path>& parts);

/// Throws InputError for two files such as train_text.txt and train_labels.txt, which are columns and not parts.
void refuse_labels_apart(const std::vector<fs::path>& files);

/// Returns the keys and values of the folders between a source and one of its parts.
std::vector<std::pair<std::string, std::string>> partitions_of(const fs::path& part, const fs::path& source);

}  // namespace ty::data
