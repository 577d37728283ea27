#include <leveldb/db.h>
#include <leveldb/env.h>
#include <leveldb/helpers/memenv.h>

#include <algorithm>
#include <atomic>

#include "engine/core/error.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/stores.h"

namespace ty::data {
namespace {

using leveldb::Status;

/// The fewest that LevelDB accepts. It maps its tables, so most of these hold no descriptor.
constexpr int kMostOpenFiles = 74;

/// Opening a LevelDB locks it, replays its log into a new table, writes a new manifest and may start to compact.
/// Here all that goes to memory, and compaction is refused its files.
class ReadOnlyEnv : public leveldb::EnvWrapper {
 public:
  ReadOnlyEnv() : EnvWrapper(Env::Default()), memory_(leveldb::NewMemEnv(Env::Default())) {}

  Status NewSequentialFile(const std::string& name, leveldb::SequentialFile** file) override {
    return holder_of(name).NewSequentialFile(name, file);
  }
  Status NewRandomAccessFile(const std::string& name, leveldb::RandomAccessFile** file) override {
    return holder_of(name).NewRandomAccessFile(name, file);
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

 private:
  Env& holder_of(const std::string& name) const { return memory_->FileExists(name) ? *memory_ : *target(); }

  std::unique_ptr<Env> memory_;
  std::atomic<bool> compacting_ = false;
};

double bytes_in(const fs::path& folder) {
  double total = 1;
  for (const fs::path& file : list_folder(folder).others) {
    std::error_code failure;
    const uintmax_t size = fs::file_size(file, failure);
    if (!failure) total += static_cast<double>(size);
  }
  return total;
}

}  // namespace

void read_leveldb(const fs::path& folder, const RecordSink& sink) {
  const auto require = [&](const Status& status) {
    if (!status.ok()) {
      throw InputError({folder}, TY_TEXT("This LevelDB cannot be read ({0}). Copy or write it again."),
                       status.ToString());
    }
  };
  ReadOnlyEnv files;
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
  const double total_bytes = bytes_in(folder);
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
