#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/atomic_file.h"

namespace ty {

/// Streams an uncompressed ZIP archive. Every size is 64-bit, so that small archives take the same path as huge ones.
class ZipWriter {
 public:
  explicit ZipWriter(AtomicFile& file) : file_(file) {}

  void begin_member(std::string name);
  void append(Bytes bytes);
  void end_member();
  /// Writes the directory. The caller commits the file.
  void finish();

 private:
  struct Member {
    std::string name;
    uint64_t offset = 0;
    uint64_t size = 0;
    uint32_t crc = 0;
  };

  void write(Bytes bytes);

  AtomicFile& file_;
  uint64_t written_ = 0;
  std::vector<Member> members_;
};

}  // namespace ty
