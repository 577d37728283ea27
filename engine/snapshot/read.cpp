#include <algorithm>

#include "engine/core/memory.h"
#include "engine/snapshot/chunks.h"
#include "engine/snapshot/folder.h"
#include "engine/snapshot/manifest.h"
#include "engine/snapshot/snapshot.h"

namespace ty {
namespace {

using snapshot::Manifest;
using snapshot::StoredTensor;

void check_size(const fs::path& snapshot, const StoredTensor& tensor) {
  std::error_code failure;
  const auto bytes = static_cast<int64_t>(fs::file_size(snapshot / tensor.file, failure));
  if (failure) {
    throw Error(TY_TEXT("The file {0}, which holds the tensor \"{1}\", cannot be read: {2}. Use another snapshot."),
                tensor.file, tensor.info.name, failure.message());
  }
  if (bytes != tensor.info.bytes) {
    throw Error(
        TY_TEXT("The file {0}, which holds the tensor \"{1}\", has {2} bytes instead of {3}. Use another snapshot."),
        tensor.file, tensor.info.name, bytes, tensor.info.bytes);
  }
}

/// Whether to read the snapshot rather than map it. A process is killed if a file that it has mapped is truncated, or
/// is deleted by another machine.
bool should_read_into_memory(const SnapshotInfo& snapshot) {
  constexpr int64_t kSmallBytes = int64_t{32} << 20;
  return snapshot.bytes <= kSmallBytes ||
         (is_on_network(snapshot.path) && snapshot.bytes <= host_memory().free_bytes / 2);
}

Tensor load_tensor(const fs::path& snapshot, const StoredTensor& tensor, bool read) {
  const auto with = [&](Bytes bytes, std::shared_ptr<const void> owner) {
    return Tensor{tensor.info.name, tensor.info.type, tensor.info.shape, bytes, std::move(owner)};
  };
  if (read) {
    const auto text = std::make_shared<const std::string>(read_file(snapshot / tensor.file));
    return with(bytes_of(*text), text);
  }
  const auto file = std::make_shared<const MappedFile>(snapshot / tensor.file);
  return with(file->bytes(), file);
}

void check_contents(const StoredTensor& tensor, const snapshot::TensorScan& found) {
  if (tensor.checksums != found.checksums) {
    const int64_t chunk = std::ranges::mismatch(tensor.checksums, found.checksums).in1 - tensor.checksums.begin();
    throw Error(
        TY_TEXT("The tensor \"{0}\" is damaged: {1} fails its checksum from byte {2} on. Use another snapshot."),
        tensor.info.name, tensor.file, chunk * snapshot::kChunkBytes);
  }
  if (!found.finite) {
    throw Error(TY_TEXT("The tensor \"{0}\" holds a number that is not finite. Use another snapshot."),
                tensor.info.name);
  }
}

/// Checks the manifest and the files' sizes. If `progress` is given, it also loads and verifies the contents.
LoadedSnapshot examine(const fs::path& path, const Progress* progress) {
  LoadedSnapshot loaded{.info = {.path = path}};
  SnapshotInfo& info = loaded.info;
  if (const auto entry = snapshot::entry_of(path)) info.header.step = entry->step;
  try {
    const Manifest manifest = snapshot::read_manifest(path);
    info = snapshot::describe(path, manifest);
    for (const StoredTensor& tensor : manifest.tensors) check_size(path, tensor);
    if (progress != nullptr) {
      const bool read = should_read_into_memory(info);
      for (const StoredTensor& tensor : manifest.tensors) loaded.state.push_back(load_tensor(path, tensor, read));
      const std::vector<snapshot::TensorScan> scans = snapshot::scan(loaded.state, *progress);
      for (size_t at = 0; at < scans.size(); ++at) check_contents(manifest.tensors[at], scans[at]);
    }
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& failure) {
    const fs::path file = failure.where().file.filename();
    info.ok = false;
    info.later_format = dynamic_cast<const LaterFormat*>(&failure) != nullptr;
    info.problem = file.empty()
                       ? failure.text()
                       : Text(TY_TEXT("The snapshot's file {0} cannot be opened. Check its permissions."), file);
  }
  info.pinned = snapshot::has_mark(path, snapshot::kPinFile);
  info.finished = snapshot::has_mark(path, snapshot::kFinishedFile);
  return loaded;
}

}  // namespace

std::vector<SnapshotInfo> list_snapshots(const fs::path& folder) {
  std::vector<SnapshotInfo> snapshots;
  for (const snapshot::Entry& entry : snapshot::entries_in(folder)) {
    if (entry.superseded) continue;
    SnapshotInfo info = examine(entry.path, nullptr).info;
    // The run's owner may have removed it meanwhile, which is no damage.
    if (info.ok || !snapshot::is_removed(entry.path)) snapshots.push_back(std::move(info));
  }
  return snapshots;
}

SnapshotInfo verify_snapshot(const fs::path& snapshot, const Progress& progress) {
  return examine(snapshot, &progress).info;
}

LoadedSnapshot load_snapshot(const fs::path& snapshot, const Progress& progress) {
  LoadedSnapshot loaded = examine(snapshot, &progress);
  if (loaded.info.later_format) throw LaterFormat(Location{snapshot}, loaded.info.problem);
  if (!loaded.info.ok) throw Error(Location{snapshot}, loaded.info.problem);
  return loaded;
}

SnapshotInfo snapshot::read_info(const fs::path& snapshot) { return examine(snapshot, nullptr).info; }

bool is_snapshot(const fs::path& folder) {
  std::error_code absent;
  return snapshot::entry_of(folder) && fs::exists(folder / snapshot::kManifestFile, absent);
}

}  // namespace ty
