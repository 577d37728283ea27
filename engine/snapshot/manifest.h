#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/snapshot/snapshot.h"

namespace ty::snapshot {

inline constexpr std::string_view kManifestFile = "manifest";

struct StoredTensor {
  TensorInfo info;
  std::string file;  ///< A name in the snapshot's folder.
  std::vector<uint64_t> checksums;
};

struct Manifest {
  SnapshotHeader header;
  int64_t created_unix_ms = 0;
  std::vector<StoredTensor> tensors;
};

/// Nothing if a length is negative or the product overflows.
std::optional<int64_t> tensor_bytes(ElementType type, const std::vector<int64_t>& shape);

/// What the manifest says, as a snapshot that is `ok`.
SnapshotInfo describe(const fs::path& snapshot, const Manifest& manifest);

/// The contents of the manifest file.
std::string encode(const Manifest& manifest);

/// Throws Error if the snapshot's manifest is missing or damaged, and LaterFormat.
Manifest read_manifest(const fs::path& snapshot);

/// Checks one snapshot as list_snapshots() does.
SnapshotInfo read_info(const fs::path& snapshot);

}  // namespace ty::snapshot
