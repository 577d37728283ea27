#pragma once

#include <memory>
#include <string>

#include "engine/core/descriptor.h"
#include "engine/core/files.h"

struct z_stream_s;

namespace ty::data {

inline constexpr std::string_view kGzipMagic = "\x1f\x8b";

/// A file, and the encoding of its text as iconv names it. Without one, the text is UTF-8.
struct TextFile {
  TextFile(fs::path file, std::string name = {}) : path(std::move(file)), encoding(std::move(name)) {}

  fs::path path;
  std::string encoding;
};

/// A view of some text, with the owner that keeps it alive.
struct HeldText {
  std::string_view text;
  std::shared_ptr<const void> owner;
};

/// Reads a plain file, or its first `most_bytes`, on all cores. Throws InputError or OutOfMemory.
HeldText load_file(const fs::path& file, size_t most_bytes = SIZE_MAX);

/// A file's bytes from its start, unpacked if it is gzip, and in UTF-8 if it has an encoding. Every call throws
/// InputError if they cannot be read.
class ByteStream {
 public:
  explicit ByteStream(fs::path file, const std::string& encoding = {});
  ~ByteStream();

  /// Appends until `text` has `size` bytes. Returns false if the file ended before.
  bool fill(std::string& text, size_t size);
  /// Fills `into` and returns the count, which is less only at the end.
  size_t read(std::span<char> into) { return decoder_ ? decode(into) : read_encoded(into); }
  /// Returns how much of the file has been read, from 0 to 1.
  double fraction() const { return static_cast<double>(offset_) / static_cast<double>(file_bytes_ + 1); }

 private:
  size_t read_encoded(std::span<char> into) { return gzip_ ? unpack(into) : read_raw(into); }
  size_t decode(std::span<char> into);
  size_t read_raw(std::span<char> into);
  size_t unpack(std::span<char> into);

  fs::path file_;
  Descriptor opened_;
  size_t file_bytes_ = 0;
  size_t offset_ = 0;
  std::unique_ptr<z_stream_s> gzip_;
  std::string packed_;
  bool between_members_ = false;
  std::shared_ptr<void> decoder_;
  std::string encoded_;
  std::string decoded_;
  int64_t decoded_lines_ = 0;
};

}  // namespace ty::data
