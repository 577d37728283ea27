#include <algorithm>
#include <atomic>
#include <cctype>
#include <chrono>

#include "engine/core/parallel.h"
#include "engine/snapshot/chunks.h"
#include "engine/snapshot/folder.h"
#include "engine/snapshot/manifest.h"
#include "engine/snapshot/snapshot.h"

namespace ty {
namespace {

/// Also the most descriptors that a write holds.
constexpr size_t kWriters = 4;
constexpr size_t kWriteBackBytes = size_t{16} << 20;

void write_synced(FileSystem& files, const fs::path& path, Bytes bytes, const std::stop_token& abandon = {}) {
  const std::unique_ptr<WritableFile> file = files.create(path);
  for (; bytes.size() > kWriteBackBytes; bytes = bytes.subspan(kWriteBackBytes)) {
    if (abandon.stop_requested()) return;
    file->append(bytes.first(kWriteBackBytes));
    file->start_sync();
  }
  file->append(bytes);
  file->sync();
}

std::string file_name(size_t index, std::string name) {
  name.resize(std::min<size_t>(name.size(), 64));
  const auto unsafe = [](unsigned char letter) { return letter > 'z' || std::isalnum(letter) == 0; };
  std::ranges::replace_if(name, unsafe, '_');
  return std::to_string(index) + "-" + name + ".bin";
}

snapshot::Manifest draft_manifest(const SnapshotHeader& header, const State& state) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  snapshot::Manifest manifest{header, std::chrono::duration_cast<std::chrono::milliseconds>(now).count()};
  for (const Tensor& tensor : state) {
    if (snapshot::tensor_bytes(tensor.type, tensor.shape) != std::ssize(tensor.bytes)) {
      throw Error(TY_TEXT("The size of the tensor \"{0}\" does not match its shape."), tensor.name);
    }
    manifest.tensors.push_back({{tensor.name, tensor.type, tensor.shape, std::ssize(tensor.bytes)},
                                file_name(manifest.tensors.size(), tensor.name)});
  }
  return manifest;
}

void add_checksums(const State& state, snapshot::Manifest& manifest) {
  std::vector<snapshot::TensorScan> scans = snapshot::scan(state);
  for (size_t at = 0; at < state.size(); ++at) {
    if (!scans[at].finite) {
      throw Error(
          TY_TEXT(
              "The tensor \"{0}\" holds a number that is not finite, so no snapshot was taken. Lower the learning rate."),
          state[at].name);
    }
    manifest.tensors[at].checksums = std::move(scans[at].checksums);
  }
}

/// One thread leads the checks while the others write. The first to fail makes the writers give up.
void write_tensors(const fs::path& draft, const State& state, snapshot::Manifest& manifest, FileSystem& files) {
  std::stop_source abandon;
  std::atomic<size_t> next = 0;
  on_threads(1 + static_cast<int>(std::min(state.size(), kWriters)), [&](int thread) {
    try {
      if (thread == 0) return add_checksums(state, manifest);
      for (size_t at = next++; at < state.size() && !abandon.stop_requested(); at = next++) {
        write_synced(files, draft / manifest.tensors[at].file, state[at].bytes, abandon.get_token());
      }
    } catch (...) {
      abandon.request_stop();
      throw;
    }
  });
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  std::error_code failure;
  fs::create_hard_link(from, to, failure);
  if (failure) write_synced(FileSystem::real(), to, MappedFile(from).bytes());
}

}  // namespace

SnapshotInfo write_snapshot(const fs::path& folder, const SnapshotHeader& header, const State& state,
                            FileSystem& files) {
  snapshot::Manifest manifest = draft_manifest(header, state);
  const fs::path path = snapshot::publish(folder, header.step, files, [&](const fs::path& draft) {
    write_tensors(draft, state, manifest, files);
    write_synced(files, draft / snapshot::kManifestFile, bytes_of(snapshot::encode(manifest)));
  });
  return snapshot::describe(path, manifest);
}

SnapshotInfo copy_snapshot(const fs::path& snapshot, const fs::path& folder) {
  SnapshotInfo info = load_snapshot(snapshot).info;
  info.path = snapshot::publish(folder, info.header.step, FileSystem::real(), [&](const fs::path& draft) {
    for (const snapshot::StoredTensor& tensor : snapshot::read_manifest(snapshot).tensors) {
      link_or_copy(snapshot / tensor.file, draft / tensor.file);
    }
    link_or_copy(snapshot / snapshot::kManifestFile, draft / snapshot::kManifestFile);
  });
  return info;
}

void prune_snapshots(const fs::path& folder, int64_t keep, FileSystem& files) {
  snapshot::sweep(folder, files);
  for (const snapshot::Entry& entry : snapshot::entries_in(folder)) {
    if (entry.superseded) snapshot::retire(entry.path, files);
  }
  const std::vector<SnapshotInfo> snapshots = list_snapshots(folder);
  // A run that fell back past damaged contents writes below steps that still look good. Its latest work must stay.
  const auto latest = std::ranges::max_element(snapshots, {}, [](const SnapshotInfo& info) {
    return std::tuple(info.ok, info.created_unix_ms, info.header.step);
  });
  int64_t kept = 0;
  for (auto at = snapshots.rbegin(); at != snapshots.rend(); ++at) {
    if (kept >= std::max<int64_t>(keep, 1) && &*at != &*latest) {
      snapshot::retire(at->path, files);
    } else if (at->ok) {
      ++kept;
    }
  }
}

}  // namespace ty
