#pragma once

// A few arrays as one file that is mapped, not parsed. docs/formats.md has the layout.

#include <array>
#include <string>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::data {

struct CachedArrays {
  /// What these two mean is up to the kind of data.
  uint32_t variant = 0;
  uint64_t count = 0;
  std::array<Bytes, 8> arrays;
  std::shared_ptr<const void> owner;

  template <class T>
  std::span<const T> at(size_t index) const {
    return {reinterpret_cast<const T*>(arrays.at(index).data()), arrays.at(index).size() / sizeof(T)};
  }
};

/// `mark` has eight bytes. Returns the fingerprint, which is also the file's checksum.
std::string write_array_cache(std::string_view mark, const CachedArrays& contents, const fs::path& file,
                              const Progress& progress);

/// Throws Error if the file is absent, damaged or of another version.
CachedArrays map_array_cache(std::string_view mark, const fs::path& file);
/// As map_array_cache(), for a file that someone else may change. It is read into memory.
CachedArrays read_array_cache(std::string_view mark, const fs::path& file);

}  // namespace ty::data
