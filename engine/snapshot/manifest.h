#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/snapshot/snapshot.h"

namespace ty::snapshot {

inline constexpr std::string_view kManifestFile = "manifest";

struct StoredTensor {
  TensorInfo info;
  std::string file;  ///< It is a file name within the snapshot's folder.
  std::vector<uint64_t> checksums;
};

struct Manifest {
  SnapshotHeader header;
  int64_t created_unix_ms = 0;
  std::vector<StoredTensor> tensors;
};

/// Returns nothing if a length is negative or the product overflows.
std::optional<int64_t> tensor_bytes(ElementType type, const std::vector<int64_t>& shape);

/// Turns a manifest into a SnapshotInfo that is marked `ok`.
SnapshotInfo describe(const fs::path& snapshot, const Manifest& manifest);

/// Returns the contents of the manifest file.
std::string encode(const Manifest& manifest);

/// Throws Error if the snapshot's manifest is missing or damaged, and LaterFormat if a later release wrote it.
Manifest read_manifest(const fs::path& snapshot);

/// Checks one snapshot as list_snapshots() does.
SnapshotInfo read_info(const fs::path& snapshot);

}  // namespace ty::snapshot
