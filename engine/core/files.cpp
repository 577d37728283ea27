#include "engine/core/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>

#include "engine/core/descriptor.h"
#include "engine/core/error.h"

namespace ty {
namespace {

using Fail = void (*)(const fs::path& file, int code);

[[noreturn]] void fail_read(const fs::path& path, int code) {
  throw InputError({path}, TY_TEXT("Cannot read this file: {0}. Check the path and its permissions."),
                   system_message(code));
}

/// Reads until `into` is full or the file ends, and returns the count. `fail` throws the error for an errno value.
size_t read_fully(const Descriptor& opened, const fs::path& file, size_t offset, std::span<char> into, Fail fail) {
  if (opened.failure() != 0) fail(file, opened.failure());
  size_t filled = 0;
  while (filled < into.size()) {
    const ssize_t got = ::pread(opened.number(), into.data() + filled, into.size() - filled, offset + filled);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail(file, errno);
    filled += std::max<ssize_t>(got, 0);
  }
  return filled;
}

size_t plain_file_size(const Descriptor& opened, const fs::path& file) {
  if (opened.failure() != 0) fail_read(file, opened.failure());
  struct stat status = {};
  if (::fstat(opened.number(), &status) != 0) fail_read(file, errno);
  if (S_ISDIR(status.st_mode))
    throw InputError({file},
                     TY_TEXT("This is a folder, where a file was expected. Give this folder itself, or a file in it."));
  if (!S_ISREG(status.st_mode)) throw InputError({file}, TY_TEXT("This is not a plain file. Give the path of one."));
  return status.st_size;
}

void read_pieces(const Descriptor& opened, const fs::path& file, size_t piece_bytes,
                 const std::function<void(Bytes)>& take, Fail fail) {
  const auto piece = std::make_unique_for_overwrite<char[]>(piece_bytes);
  for (size_t offset = 0, got = piece_bytes; got == piece_bytes; offset += got) {
    got = read_fully(opened, file, offset, {piece.get(), piece_bytes}, fail);
    if (got == 0) return;
    take(bytes_of({piece.get(), got}));
  }
}

/// Returns an errno value. It avoids the standard library's iterator, which cannot use the reserve of descriptors.
int list_names(const fs::path& folder, std::vector<fs::path>& entries) {
  const Descriptor opened(folder, O_RDONLY | O_DIRECTORY);
  if (opened.failure() != 0) return opened.failure();
  std::vector<dirent64> buffer(128);
  while (true) {
    const ssize_t filled = ::getdents64(opened.number(), buffer.data(), std::span(buffer).size_bytes());
    if (filled <= 0) return filled < 0 ? errno : 0;
    for (ssize_t at = 0; at < filled;) {
      const auto* entry = reinterpret_cast<const dirent64*>(reinterpret_cast<const char*>(buffer.data()) + at);
      if (const std::string_view name = entry->d_name; name != "." && name != "..") entries.push_back(folder / name);
      at += entry->d_reclen;
    }
  }
}

class PosixFile : public WritableFile {
 public:
  PosixFile(const fs::path& path, int flags) : path_(path), file_(path, flags) {
    if (file_.failure() != 0) fail_write(path_, file_.failure());
  }

  void append(Bytes bytes) override { write_all(file_.number(), path_, bytes); }

  // A failure here shows again in sync().
  void start_sync() override { ::sync_file_range(file_.number(), 0, 0, SYNC_FILE_RANGE_WRITE); }

  void sync() override {
    if (::fsync(file_.number()) != 0) fail_write(path_, errno);
  }

 private:
  fs::path path_;
  Descriptor file_;
};

}  // namespace

std::string system_message(int code) { return std::generic_category().message(code); }

void fail_write(const fs::path& path, int code) {
  throw WriteError({path}, TY_TEXT("Cannot write here: {0}. Check that the folder exists, is writable and has room."),
                   system_message(code));
}

void write_all(int descriptor, const fs::path& path, Bytes bytes) {
  constexpr size_t kPieceBytes = size_t{16} << 20;
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), std::min(bytes.size(), kPieceBytes));
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) fail_write(path, errno);
    bytes = bytes.subspan(written);
  }
}

std::unique_ptr<WritableFile> FileSystem::create(const fs::path& file) {
  return std::make_unique<PosixFile>(file, O_WRONLY | O_CREAT | O_TRUNC);
}

void FileSystem::create_folders(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) fail_write(folder, failure.value());
}

void FileSystem::rename(const fs::path& from, const fs::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail_write(to, errno);
}

void FileSystem::sync_folder(const fs::path& folder) { PosixFile(folder, O_RDONLY | O_DIRECTORY).sync(); }

void FileSystem::remove(const fs::path& path) {
  std::error_code failure;
  std::vector<fs::path> children;
  const int code = fs::is_directory(fs::symlink_status(path, failure)) ? list_names(path, children) : 0;
  if (code != 0 && code != ENOENT) fail_write(path, code);
  for (const fs::path& child : children) FileSystem::remove(child);
  fs::remove(path, failure);
  if (failure) fail_write(path, failure.value());
}

void FileSystem::read_back(const fs::path& file, size_t piece_bytes, const std::function<void(Bytes)>& take) {
  const Descriptor opened(file, O_RDONLY);
  ::posix_fadvise(opened.number(), 0, 0, POSIX_FADV_DONTNEED);
  ::posix_fadvise(opened.number(), 0, 0, POSIX_FADV_SEQUENTIAL);
  read_pieces(opened, file, piece_bytes, take, fail_write);
}

FileSystem& FileSystem::real() {
  static FileSystem files;
  return files;
}

MappedFile::MappedFile(const fs::path& file) {
  const Descriptor opened(file, O_RDONLY | O_NONBLOCK);
  const size_t size = plain_file_size(opened, file);
  if (size == 0) return;
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, opened.number(), 0);
  if (address == MAP_FAILED) fail_read(file, errno);
  address_ = address;
  size_ = size;
}

MappedFile::~MappedFile() {
  if (address_ != nullptr) ::munmap(address_, size_);
}

void release_mapped_pages(Bytes bytes) {
  if (bytes.empty()) return;
  const size_t before = reinterpret_cast<uintptr_t>(bytes.data()) % static_cast<size_t>(::sysconf(_SC_PAGESIZE));
  ::madvise(const_cast<std::byte*>(bytes.data()) - before, bytes.size() + before, MADV_DONTNEED);
}

void append_to_file(const fs::path& file, std::string_view contents) {
  PosixFile(file, O_WRONLY | O_CREAT | O_APPEND).append(bytes_of(contents));
}

std::vector<fs::path> folder_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  const int code = list_names(folder, entries);
  if (code == 0 || code == ENOENT) return entries;
  throw Error({folder}, TY_TEXT("This folder cannot be read: {0}. Check its permissions."), system_message(code));
}

bool remove_if_empty(const fs::path& folder) { return ::rmdir(folder.c_str()) == 0 || errno == ENOENT; }

bool is_on_network(const fs::path& path) {
  // These are the magic numbers of NFS, three forms of SMB, FUSE, Ceph, 9P, AFS, Lustre, GPFS and BeeGFS.
  constexpr std::array<uint32_t, 11> kTypes = {0x6969,     0x517B,     0xFF534D42, 0xFE534D42, 0x65735546, 0x00C36400,
                                               0x01021997, 0x5346414F, 0x0BD00BD0, 0x47504653, 0x19830326};
  struct statfs disk = {};
  return ::statfs(path.c_str(), &disk) == 0 && std::ranges::count(kTypes, static_cast<uint32_t>(disk.f_type)) > 0;
}

bool same_file(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

std::string random_id() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

bool is_hex_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

size_t read_at(const Descriptor& opened, const fs::path& file, size_t offset, std::span<char> into) {
  return read_fully(opened, file, offset, into, fail_read);
}

std::string read_file(const fs::path& file, size_t most_bytes) {
  const Descriptor opened(file, O_RDONLY | O_NONBLOCK);
  std::string text(std::min(plain_file_size(opened, file), most_bytes), '\0');
  text.resize(read_at(opened, file, 0, text));
  return text;
}

void read_in_pieces(const fs::path& file, size_t piece_bytes, const std::function<void(Bytes)>& take) {
  const Descriptor opened(file, O_RDONLY | O_NONBLOCK);
  plain_file_size(opened, file);
  read_pieces(opened, file, piece_bytes, take, fail_read);
}

size_t readable_file_size(const fs::path& file) {
  return plain_file_size(Descriptor(file, O_RDONLY | O_NONBLOCK), file);
}

}  // namespace ty
