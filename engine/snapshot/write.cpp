#include <algorithm>
#include <atomic>
#include <cctype>
#include <chrono>
#include <utility>

#include "engine/core/finite.h"
#include "engine/core/parallel.h"
#include "engine/core/units.h"
#include "engine/snapshot/chunks.h"
#include "engine/snapshot/folder.h"
#include "engine/snapshot/manifest.h"
#include "engine/snapshot/snapshot.h"

namespace ty {
namespace {

/// This also limits how many descriptors a write holds.
constexpr size_t kWriterThreads = 4;
constexpr size_t kChunksBetweenWriteBacks = 16;

[[noreturn]] void fail_not_finite(const std::string& tensor) {
  throw Diverged(TY_TEXT("The tensor \"{0}\" holds a number that is not finite."), tensor);
}

/// Writes one file, and works out its checksums on the way.
class CheckedWriter {
 public:
  CheckedWriter(FileSystem& files, fs::path path) : files_(files), path_(std::move(path)), file_(files.create(path_)) {}

  void append(Bytes bytes) {
    constexpr size_t kChunk = snapshot::kChunkBytes;
    while (!bytes.empty()) {
      const Bytes part = bytes.first(std::min(bytes.size(), kChunk - pending_.size()));
      bytes = bytes.subspan(part.size());
      if (part.size() == kChunk) {
        write_chunk(part);
        continue;
      }
      pending_.insert(pending_.end(), part.begin(), part.end());
      if (pending_.size() == kChunk) write_chunk(std::exchange(pending_, {}));
    }
  }

  /// Syncs the file and verifies it by reading it back. Returns the checksums.
  std::vector<uint64_t> finish() {
    if (!pending_.empty()) write_chunk(pending_);
    file_->sync();
    file_.reset();
    std::vector<uint64_t> found;
    files_.read_back(path_, snapshot::kChunkBytes, [&](Bytes chunk) { found.push_back(snapshot::checksum(chunk)); });
    if (found != checksums_) {
      throw WriteError({path_}, TY_TEXT("The disk gave back other bytes than were written. Use another disk."));
    }
    return found;
  }

 private:
  void write_chunk(Bytes chunk) {
    checksums_.push_back(snapshot::checksum(chunk));
    file_->append(chunk);
    if (checksums_.size() % kChunksBetweenWriteBacks == 0) file_->start_sync();
  }

  FileSystem& files_;
  fs::path path_;
  std::unique_ptr<WritableFile> file_;
  std::vector<std::byte> pending_;
  std::vector<uint64_t> checksums_;
};

void write_checked(FileSystem& files, const fs::path& path, Bytes bytes) {
  CheckedWriter writer(files, path);
  writer.append(bytes);
  writer.finish();
}

std::string file_name(size_t index, std::string name) {
  name.resize(std::min<size_t>(name.size(), 64));
  const auto unsafe = [](unsigned char letter) { return letter > 'z' || std::isalnum(letter) == 0; };
  std::ranges::replace_if(name, unsafe, '_');
  return std::to_string(index) + "-" + name + ".bin";
}

snapshot::StoredTensor write_tensor(const fs::path& draft, size_t index, const TensorStream& tensor,
                                    FileSystem& files) {
  snapshot::StoredTensor stored{{tensor.name, tensor.type, tensor.shape}, file_name(index, tensor.name)};
  CheckedWriter writer(files, draft / stored.file);
  tensor.write_to([&](Bytes piece) {
    if (tensor.type == ElementType::float32 && !all_finite(piece)) fail_not_finite(tensor.name);
    writer.append(piece);
    stored.info.bytes += std::ssize(piece);
  });
  if (snapshot::tensor_bytes(tensor.type, tensor.shape) != stored.info.bytes) {
    throw Error(TY_TEXT("The size of the tensor \"{0}\" does not match its shape."), tensor.name);
  }
  stored.checksums = writer.finish();
  return stored;
}

SnapshotInfo write_streams(const fs::path& folder, const SnapshotHeader& header,
                           const std::vector<TensorStream>& tensors, size_t writers, FileSystem& files) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  snapshot::Manifest manifest{header, std::chrono::duration_cast<std::chrono::milliseconds>(now).count()};
  manifest.tensors.resize(tensors.size());
  const fs::path path = snapshot::publish(folder, header.step, files, [&](const fs::path& draft) {
    std::atomic<size_t> next = 0;
    on_threads(static_cast<int>(std::min(tensors.size(), writers)), [&](int) {
      for (size_t at = next++; at < tensors.size(); at = next++) {
        manifest.tensors[at] = write_tensor(draft, at, tensors[at], files);
      }
    });
    write_checked(files, draft / snapshot::kManifestFile, bytes_of(snapshot::encode(manifest)));
  });
  return snapshot::describe(path, manifest);
}

void copy_checked(const fs::path& from, const fs::path& to) {
  CheckedWriter writer(FileSystem::real(), to);
  read_in_pieces(from, snapshot::kChunkBytes, [&](Bytes piece) { writer.append(piece); });
  writer.finish();
}

void require_good(const SnapshotInfo& info, const fs::path& snapshot) {
  if (info.later_format) throw LaterFormat({snapshot}, info.problem);
  if (!info.ok) throw Error({snapshot}, info.problem);
}

SnapshotInfo duplicate(const fs::path& snapshot, const fs::path& folder, bool may_link, const Progress& progress) {
  SnapshotInfo info = snapshot::read_info(snapshot);
  require_good(info, snapshot);
  info.pinned = info.finished = false;
  info.path = snapshot::publish(folder, info.header.step, FileSystem::real(), [&](const fs::path& draft) {
    const auto copy = [&](const fs::path& name) {
      progress.throw_if_cancelled();
      std::error_code failure;
      // A hard link to a relative symbolic link would dangle in its new folder, so the path is resolved first.
      if (may_link) fs::create_hard_link(fs::canonical(snapshot / name, failure), draft / name, failure);
      if (failure || !may_link) copy_checked(snapshot / name, draft / name);
    };
    for (const snapshot::StoredTensor& tensor : snapshot::read_manifest(snapshot).tensors) {
      if (!fs::exists(draft / tensor.file)) copy(tensor.file);
    }
    copy(snapshot::kManifestFile);
    require_good(verify_snapshot(draft, progress), snapshot);
  });
  return info;
}

}  // namespace

SnapshotInfo write_snapshot(const fs::path& folder, const SnapshotHeader& header, const State& state,
                            FileSystem& files) {
  return write_streams(folder, header, streams_of(state), kWriterThreads, files);
}

SnapshotInfo stream_snapshot(const fs::path& folder, const SnapshotHeader& header,
                             const std::vector<TensorStream>& tensors, FileSystem& files) {
  return write_streams(folder, header, tensors, 1, files);
}

void require_finite(const State& state) {
  for (const Tensor& tensor : state) {
    if (tensor.type != ElementType::float32) continue;
    parallel_for(std::ssize(tensor.bytes), 16 * snapshot::kChunkBytes, [&](int64_t begin, int64_t end) {
      if (!all_finite(tensor.bytes.subspan(begin, end - begin))) fail_not_finite(tensor.name);
    });
  }
}

void try_snapshot_folder(const fs::path& folder, int64_t bytes, FileSystem& files) {
  try {
    files.create_folders(folder);
    write_checked(files, snapshot::trial_file(folder), bytes_of(std::string(4096, 'x')));
    files.remove(snapshot::trial_file(folder));
  } catch (const WriteError& failure) {
    throw WriteError(Location{folder}, failure.text());
  }
  std::error_code unknown;
  const fs::space_info disk = fs::space(folder, unknown);
  if (!unknown && disk.capacity > 0 && std::cmp_less(disk.available, bytes)) {
    throw WriteError({folder}, TY_TEXT("A snapshot needs {0}, and {1} is free here. Make room, or use another folder."),
                     format_bytes(bytes), format_bytes(static_cast<int64_t>(disk.available)));
  }
}

SnapshotInfo copy_snapshot(const fs::path& snapshot, const fs::path& folder) {
  return duplicate(snapshot, folder, true, {});
}

SnapshotInfo export_snapshot(const fs::path& snapshot, const fs::path& folder, const Progress& progress) {
  return duplicate(snapshot, folder, false, progress);
}

}  // namespace ty
