#include "engine/core/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>

#include "engine/core/error.h"

namespace ty {
namespace {

[[noreturn]] void fail_write(const fs::path& path, int code) {
  throw WriteError({path}, TY_TEXT("Cannot write here: {0}. Check that the folder exists, is writable and has room."),
                   system_message(code));
}

[[noreturn]] void fail_read(const fs::path& path, int code) {
  throw InputError({path}, TY_TEXT("Cannot read this file: {0}. Check the path and its permissions."),
                   system_message(code));
}

struct Descriptor {
  int number;

  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) ::close(number);
  }
};

class PosixFile : public WritableFile {
 public:
  PosixFile(const fs::path& path, int flags) : path_(path), file_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (file_.number < 0) fail_write(path_, errno);
  }

  void append(Bytes bytes) override {
    constexpr size_t kPieceBytes = size_t{16} << 20;
    while (!bytes.empty()) {
      const ssize_t written = ::write(file_.number, bytes.data(), std::min(bytes.size(), kPieceBytes));
      if (written < 0 && errno == EINTR) continue;
      if (written < 0) fail_write(path_, errno);
      bytes = bytes.subspan(written);
    }
  }

  // A failure here shows again in sync().
  void start_sync() override { ::sync_file_range(file_.number, 0, 0, SYNC_FILE_RANGE_WRITE); }

  void sync() override {
    if (::fsync(file_.number) != 0) fail_write(path_, errno);
  }

 private:
  fs::path path_;
  Descriptor file_;
};

}  // namespace

std::string system_message(int code) { return std::generic_category().message(code); }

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
  fs::remove_all(path, failure);
  if (failure) fail_write(path, failure.value());
}

FileSystem& FileSystem::real() {
  static FileSystem files;
  return files;
}

AtomicFile::AtomicFile(fs::path file, FileSystem& files) : files_(files), file_(std::move(file)) {
  static std::atomic<int64_t> counter;
  partial_ = file_.string() + ".partial-" + std::to_string(::getpid()) + "-" + std::to_string(counter++);
  try {
    writer_ = files_.create(partial_);
  } catch (const WriteError& failure) {
    throw WriteError(Location{file_}, failure.text());
  }
}

AtomicFile::~AtomicFile() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void AtomicFile::commit(Durability durability) {
  if (durability == Durability::synced) writer_->sync();
  writer_.reset();
  files_.rename(partial_, file_);
  partial_.clear();
  if (durability == Durability::synced) files_.sync_folder(fs::absolute(file_).parent_path());
}

MappedFile::MappedFile(const fs::path& file) {
  const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status = {};
  if (opened.number < 0 || ::fstat(opened.number, &status) != 0) fail_read(file, errno);
  if (!S_ISREG(status.st_mode)) throw InputError({file}, TY_TEXT("This is not a plain file. Give the path of one."));
  if (status.st_size == 0) return;
  void* address = ::mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, opened.number, 0);
  if (address == MAP_FAILED) fail_read(file, errno);
  address_ = address;
  size_ = status.st_size;
}

MappedFile::~MappedFile() {
  if (address_ != nullptr) ::munmap(address_, size_);
}

void write_file(const fs::path& file, std::string_view contents, Durability durability) {
  AtomicFile writer(file);
  writer.append(contents);
  writer.commit(durability);
}

std::string read_file(const fs::path& file) { return std::string(MappedFile(file).text()); }

}  // namespace ty
