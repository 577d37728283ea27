#pragma once

// A dataset's two files: its record, and its parsed form. They lie in separate folders, since a person may delete all
// the parsed forms to make room.

#include <optional>
#include <string>
#include <vector>

#include "engine/workspace/dataset_record.h"

namespace ty::dataset_files {

fs::path record_file(const fs::path& root, std::string_view id);
fs::path parsed_file(const fs::path& root, std::string_view fingerprint);

/// These two list only the files that are named as Trainyard names its own.
std::vector<std::string> record_ids(const fs::path& root);
std::vector<std::string> parsed_fingerprints(const fs::path& root);

/// Nothing if the file is gone. Throws Error if it cannot be read or is damaged. The source is not looked at.
std::optional<DatasetRecord> read_record(const fs::path& root, const std::string& id);
/// Returns once it is on the disk. The caller holds the workspace's lock. Throws WriteError.
void write_record(const fs::path& root, const DatasetRecord& record);

}  // namespace ty::dataset_files
