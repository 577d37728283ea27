#include <fcntl.h>
#include <leveldb/db.h>
#include <leveldb/env.h>
#include <leveldb/helpers/memenv.h>

#include <algorithm>
#include <atomic>

#include "engine/core/error.h"
#include "engine/core/memory.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/stores.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

using leveldb::Status;

/// This is the lowest limit that LevelDB accepts. The tables here hold no descriptor between reads.
constexpr int kMostOpenFiles = 74;

/// LevelDB's own class maps its tables, and touching one that was cut short meanwhile would end the process.
class TableFile : public leveldb::RandomAccessFile {
 public:
  TableFile(fs::path file, std::atomic<size_t>& refused_bytes)
      : file_(std::move(file)), refused_bytes_(refused_bytes) {}

  /// No exception may pass through the library.
  Status Read(uint64_t offset, size_t size, leveldb::Slice* result, char* scratch) const override {
    try {
      const MemoryClaim claim(static_cast<double>(size));
      *result = {scratch, read_at(Descriptor(file_, O_RDONLY | O_NONBLOCK), file_, offset, {scratch, size})};
      return Status::OK();
    } catch (const Error& failure) {
      if (dynamic_cast<const OutOfMemory*>(&failure) != nullptr) refused_bytes_ = size;
      return Status::IOError(failure.what());
    }
  }

 private:
  fs::path file_;
  std::atomic<size_t>& refused_bytes_;
};

/// Opening a LevelDB locks it, replays its log into a new table, writes a new manifest and may start to compact.
/// Here all that goes to memory, and compaction is refused its files.
class ReadOnlyEnv : public leveldb::EnvWrapper {
 public:
  ReadOnlyEnv() : EnvWrapper(Env::Default()), memory_(leveldb::NewMemEnv(Env::Default())) {}

  Status NewSequentialFile(const std::string& name, leveldb::SequentialFile** file) override {
    return holder_of(name).NewSequentialFile(name, file);
  }
  Status NewRandomAccessFile(const std::string& name, leveldb::RandomAccessFile** file) override {
    if (memory_->FileExists(name)) return memory_->NewRandomAccessFile(name, file);
    *file = FileExists(name) ? new TableFile(name, refused_bytes) : nullptr;
    return *file != nullptr ? Status::OK() : Status::NotFound(name);
  }
  Status NewWritableFile(const std::string& name, leveldb::WritableFile** file) override {
    *file = nullptr;
    return compacting_ ? Status::NotSupported(name) : memory_->NewWritableFile(name, file);
  }
  Status NewAppendableFile(const std::string& name, leveldb::WritableFile** /*file*/) override {
    return Status::NotSupported(name);
  }
  Status RenameFile(const std::string& from, const std::string& to) override { return memory_->RenameFile(from, to); }
  Status RemoveFile(const std::string& name) override { return memory_->RemoveFile(name); }
  Status CreateDir(const std::string& name) override { return memory_->CreateDir(name); }
  Status RemoveDir(const std::string& name) override { return memory_->RemoveDir(name); }
  Status LockFile(const std::string& name, leveldb::FileLock** lock) override { return memory_->LockFile(name, lock); }
  Status UnlockFile(leveldb::FileLock* lock) override { return memory_->UnlockFile(lock); }
  Status NewLogger(const std::string& name, leveldb::Logger** log) override { return memory_->NewLogger(name, log); }
  void Schedule(void (*work)(void*), void* argument) override {
    compacting_ = true;
    target()->Schedule(work, argument);
  }

  /// The size of a block for which the memory had no room, or 0.
  std::atomic<size_t> refused_bytes = 0;

 private:
  Env& holder_of(const std::string& name) const { return memory_->FileExists(name) ? *memory_ : *target(); }

  std::unique_ptr<Env> memory_;
  std::atomic<bool> compacting_ = false;
};

/// Adds up the sizes of the files whose names have that ending.
double bytes_in(const fs::path& folder, std::string_view ending) {
  double total = 1;
  for (const fs::path& file : list_folder(folder).others) {
    std::error_code failure;
    const uintmax_t size = fs::file_size(file, failure);
    if (!failure && file.native().ends_with(ending)) total += static_cast<double>(size);
  }
  return total;
}

}  // namespace

void read_leveldb(const fs::path& folder, const RecordSink& sink) {
  ReadOnlyEnv files;
  const auto require = [&](const Status& status) {
    if (files.refused_bytes > 0) throw OutOfMemory(static_cast<double>(files.refused_bytes));
    if (!status.ok()) {
      throw InputError({folder}, TY_TEXT("This LevelDB cannot be read ({0}). Copy or write it again."),
                       status.ToString());
    }
  };
  // The log is replayed into a sorted list, which then becomes a table in memory.
  require_memory(3 * bytes_in(folder, ".log"));
  leveldb::Options options;
  options.env = &files;
  options.max_open_files = kMostOpenFiles;
  options.paranoid_checks = true;
  options.compression = leveldb::kNoCompression;
  leveldb::DB* opened = nullptr;
  require(leveldb::DB::Open(options, folder, &opened));
  const std::unique_ptr<leveldb::DB> store(opened);
  leveldb::ReadOptions reading;
  reading.verify_checksums = true;
  reading.fill_cache = false;
  const std::unique_ptr<leveldb::Iterator> record(store->NewIterator(reading));
  const double total_bytes = bytes_in(folder, "");
  double read_bytes = 0;
  for (record->SeekToFirst(); record->Valid() && record->status().ok(); record->Next()) {
    const leveldb::Slice key = record->key();
    const leveldb::Slice value = record->value();
    read_bytes += static_cast<double>(value.size());
    if (!sink({key.data(), key.size()}, {value.data(), value.size()}, std::min(read_bytes / total_bytes, 1.0))) return;
  }
  require(record->status());
}

}  // namespace ty::data
