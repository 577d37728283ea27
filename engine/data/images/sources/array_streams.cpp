#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <cerrno>
#include <cmath>

#include "engine/core/error.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/array_reader.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

constexpr size_t kBufferBytes = size_t{1} << 17;

class Zip {
 public:
  explicit Zip(fs::path file) : file_(std::move(file)), archive_(archive_read_new(), archive_read_free) {
    readable_file_size(file_);
    archive_read_support_format_zip_seekable(archive_.get());
    if (archive_read_open_filename(archive_.get(), file_.c_str(), kBufferBytes) != ARCHIVE_OK) fail();
  }

  /// Moves to the next member, and gives its name.
  std::optional<std::string> next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) fail();
    member_bytes_ = archive_entry_size_is_set(entry) != 0 ? static_cast<double>(archive_entry_size(entry)) : HUGE_VAL;
    const char* name = archive_entry_pathname(entry);
    return name != nullptr ? name : "";
  }

  double member_bytes() const { return member_bytes_; }

  size_t read(std::span<std::byte> buffer) {
    const la_ssize_t size = archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (size < 0) fail();
    return size;
  }

 private:
  [[noreturn]] void fail() const {
    const char* cause = archive_error_string(archive_.get());
    throw InputError({file_}, TY_TEXT("This .npz file is damaged or cut short ({0}). Copy or save it again."),
                     trimmed(cause != nullptr ? cause : ""));
  }

  fs::path file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  double member_bytes_ = 0;
};

ReadBytes open_file(const fs::path& file) {
  readable_file_size(file);
  const std::shared_ptr<gzFile_s> opened(gzopen(file.c_str(), "rbe"), gzclose);
  if (!opened) {
    throw InputError({file}, TY_TEXT("Cannot read this file: {0}. Check the path and its permissions."),
                     system_message(errno));
  }
  gzbuffer(opened.get(), kBufferBytes);
  return [=](std::span<std::byte> buffer) {
    const size_t size = gzfread(buffer.data(), 1, buffer.size(), opened.get());
    int status = Z_OK;
    gzerror(opened.get(), &status);
    if (status != Z_OK)
      throw InputError({file}, TY_TEXT("This gzip file is cut short or damaged. Copy or download it again."));
    return size;
  };
}

double most_bytes_of(const fs::path& file) {
  // Deflate packs no better than this.
  constexpr double kMostPacking = 1032;
  return (read_file(file, kGzipMagic.size()) == kGzipMagic ? kMostPacking : 1) * readable_file_size(file);
}

ReadBytes open_member(const fs::path& archive, int index) {
  const auto zip = std::make_shared<Zip>(archive);
  for (int member = 0; member <= index; ++member) zip->next();
  return std::bind_front(&Zip::read, zip);
}

}  // namespace

ArrayFile array_file(const fs::path& file) {
  return {file, std::bind_front(open_file, file), std::bind_front(most_bytes_of, file)};
}

std::vector<ArrayFile> arrays_in_zip(const fs::path& archive) {
  std::vector<ArrayFile> arrays;
  Zip zip(archive);
  for (int index = 0; const std::optional<std::string> name = zip.next(); ++index) {
    if (name->ends_with(".npy") && !is_hidden(*name))
      arrays.push_back({archive / fs::path(*name).filename(), std::bind_front(open_member, archive, index),
                        [bytes = zip.member_bytes()] { return bytes; }});
  }
  return arrays;
}

}  // namespace ty::data
