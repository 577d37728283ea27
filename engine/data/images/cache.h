#pragma once

// Writes and maps the imported form of samples. docs/internals/stored-formats.md describes the file.

#include <future>
#include <memory>

#include "engine/core/atomic_file.h"
#include "engine/data/images/labels.h"

namespace ty::data {

inline constexpr std::string_view kSampleCacheMark = "TYIMAGE\n";

struct StoredRow {
  /// Where the row's data lie, after the file's header.
  uint64_t offset = 0;
  uint64_t bytes = 0;
  /// This is the hash of the values, or of the picture's file.
  uint64_t hash = 0;
  /// This is the modified_time() of a picture's file.
  int64_t modified = 0;
  SampleShape shape;
  Encoding encoding = Encoding::bytes;
};

uint64_t hash_of(Bytes bytes);
/// Returns the file's modification time in nanoseconds, which is only ever compared for equality.
int64_t modified_time(const fs::path& file);

/// Takes the training rows, then the validation rows. It keeps only their index in memory. Throws WriteError.
class SampleCacheWriter {
 public:
  explicit SampleCacheWriter(const fs::path& file);
  ~SampleCacheWriter();

  /// Sets the row's offset and bytes.
  void add(StoredRow row, std::string_view name, Bytes data);
  std::span<const StoredRow> rows() const { return rows_; }
  /// Returns the fingerprint.
  std::string commit(const SampleFacts& facts, const Targets& targets, const Tones& tones);

 private:
  struct Hasher;
  void flush();

  AtomicFile file_;
  std::unique_ptr<Hasher> data_hasher_;
  std::vector<std::byte> pending_;
  uint64_t data_bytes_ = 0;
  std::vector<StoredRow> rows_;
  std::string names_;
  std::vector<uint64_t> name_offsets_ = {0};
  /// A block is hashed and written while the next one fills.
  std::vector<std::byte> flushed_;
  std::future<void> flushing_;
};

/// Throws Error if the file is damaged, and InputError if a picture that it points to is gone.
std::shared_ptr<const Samples> map_sample_cache(const fs::path& file);

}  // namespace ty::data
