#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ty {

class Descriptor;

namespace fs = std::filesystem;
using Bytes = std::span<const std::byte>;

inline Bytes bytes_of(std::string_view text) { return std::as_bytes(std::span(text)); }

/// A file being written. Destroying it closes it. Every call throws WriteError on failure.
class WritableFile {
 public:
  virtual ~WritableFile() = default;
  virtual void append(Bytes bytes) = 0;
  /// Starts writing what was appended to the disk, so that a later sync() has less to wait for. It may do nothing.
  virtual void start_sync() {}
  /// Returns once the bytes are on the disk.
  virtual void sync() = 0;
};

/// The calls that change the disk. Tests put a failing one in its place. Every call throws WriteError on failure.
class FileSystem {
 public:
  virtual ~FileSystem() = default;
  /// Creates the file, or empties it.
  virtual std::unique_ptr<WritableFile> create(const fs::path& file);
  virtual void create_folders(const fs::path& folder);
  virtual void rename(const fs::path& from, const fs::path& to);
  /// Makes the folder's list of names durable.
  virtual void sync_folder(const fs::path& folder);
  /// Removes a file or a folder with its contents. One that is absent is no error.
  virtual void remove(const fs::path& path);
  /// Reads a synced file from the disk, past the system's cache. Every piece but the last has `piece_bytes`.
  virtual void read_back(const fs::path& file, size_t piece_bytes, const std::function<void(Bytes)>& take);

  static FileSystem& real();
};

/// Whether a file must survive a power cut. One that can be made again need not wait for the disk.
enum class Durability { synced, cached };

/// A whole file mapped read-only. It holds no descriptor. Throws InputError if the file cannot be read.
/// Touching a page that the file has lost kills the process, so this is only for files that Trainyard wrote and that
/// nobody changes. Everything else is read.
class MappedFile {
 public:
  explicit MappedFile(const fs::path& file);
  ~MappedFile();
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;

  Bytes bytes() const { return {static_cast<const std::byte*>(address_), size_}; }
  std::string_view text() const { return {static_cast<const char*>(address_), size_}; }

 private:
  void* address_ = nullptr;
  size_t size_ = 0;
};

/// Takes a part of a MappedFile out of this process's memory. It stays readable.
void release_mapped_pages(Bytes bytes);

/// Replaces the file in one step, as AtomicFile does.
void write_file(const fs::path& file, std::string_view contents, Durability durability = Durability::synced);
/// Creates the file if need be. Does not wait for the disk. Throws WriteError.
void append_to_file(const fs::path& file, std::string_view contents);
/// Fills `into` from `offset`, and returns the count, which is less only at the end of the file. Throws InputError,
/// which names `file`.
size_t read_at(const Descriptor& opened, const fs::path& file, size_t offset, std::span<char> into);
/// Reads a plain file, or its first `most_bytes`. Throws InputError.
std::string read_file(const fs::path& file, size_t most_bytes = SIZE_MAX);
/// Reads a plain file of any size. Every piece but the last has `piece_bytes`. Throws InputError.
void read_in_pieces(const fs::path& file, size_t piece_bytes, const std::function<void(Bytes)>& take);
/// Returns the size of a plain file that can be read. Throws InputError for anything else.
size_t readable_file_size(const fs::path& file);
/// Lists a folder, or returns nothing if it is absent. Throws Error if it cannot be read.
std::vector<fs::path> folder_entries(const fs::path& folder);
/// Removes a folder if it is empty, and returns whether it is gone.
bool remove_if_empty(const fs::path& folder);
/// Whether the path is on a network file system, where another machine may change or remove files.
bool is_on_network(const fs::path& path);
/// Whether both exist, and are the same file or folder.
bool same_file(const fs::path& one, const fs::path& other);

/// Returns sixteen random hexadecimal digits, for a name that nobody else takes.
std::string random_id();
/// Whether `text` is sixteen hexadecimal digits in lower case, as such an id and a fingerprint are.
bool is_hex_id(std::string_view text);

/// Writes all the bytes to an open file. Throws WriteError, which names `path`.
void write_all(int descriptor, const fs::path& path, Bytes bytes);
/// Throws the WriteError for an errno value.
[[noreturn]] void fail_write(const fs::path& path, int code);
/// Returns the system's message for an errno value.
std::string system_message(int code);

}  // namespace ty
