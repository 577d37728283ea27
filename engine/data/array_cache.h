#pragma once

// Stores a few arrays as one file that is mapped, not parsed. docs/internals/stored-formats.md has the layout.

#include <array>
#include <string>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::data {

struct CachedArrays {
  /// Each kind of data gives these two header fields its own meaning.
  uint32_t variant = 0;
  uint64_t count = 0;
  std::array<Bytes, 8> arrays;
  std::shared_ptr<const void> owner;

  template <class T>
  std::span<const T> at(size_t index) const {
    return {reinterpret_cast<const T*>(arrays.at(index).data()), arrays.at(index).size() / sizeof(T)};
  }
};

/// Writes the file, which begins with the eight bytes of `mark`. Returns the fingerprint, which is also the checksum.
std::string write_array_cache(std::string_view mark, const CachedArrays& contents, const fs::path& file,
                              const Progress& progress);

/// Throws Error if the file is absent, damaged or of another version.
CachedArrays map_array_cache(std::string_view mark, const fs::path& file);
/// Does what map_array_cache() does, but reads the file into memory, since someone else may change it.
CachedArrays read_array_cache(std::string_view mark, const fs::path& file);

}  // namespace ty::data
