#pragma once

// Key-value stores, read in the order of their keys. Nothing in a store's folder is written, locked or created.

#include <functional>

#include "engine/core/files.h"

namespace ty::data {

/// Takes a record and the share of the store that has been read, and returns whether it wants more.
using RecordSink = std::function<bool(std::string_view key, std::string_view value, double fraction)>;

/// Both throw InputError.
void read_lmdb(const fs::path& data_file, const RecordSink& sink);
void read_leveldb(const fs::path& folder, const RecordSink& sink);

}  // namespace ty::data
