#include <archive.h>
#include <archive_entry.h>
#include <utf8.h>

#include <algorithm>
#include <bit>

#include "engine/export/writers.h"

namespace ty::writers {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kPieceBytes = size_t{8} << 20;

/// Streams an uncompressed ZIP archive into a file, through libarchive.
class NpzArchive {
 public:
  explicit NpzArchive(AtomicFile& file) : file_(file) {
    check(archive_write_set_format_zip(archive_.get()));
    // A member's size is not given beforehand, so each has room for one above 4 GiB.
    check(archive_write_set_options(archive_.get(), "zip:compression=store,zip:zip64"));
    // Without blocks, large pieces go to the file without being copied.
    check(archive_write_set_bytes_per_block(archive_.get(), 0));
    check(archive_write_open(archive_.get(), this, nullptr, write_to_file, nullptr));
  }

  void begin_member(const char* name) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name);
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    check(archive_write_header(archive_.get(), entry.get()));
  }
  void append(Bytes bytes) { check(archive_write_data(archive_.get(), bytes.data(), bytes.size())); }
  /// Writes the archive's directory. The caller commits the file.
  void finish() { check(archive_write_close(archive_.get())); }

 private:
  /// An exception must not pass through libarchive, so it is kept for check().
  static la_ssize_t write_to_file(archive* /*writer*/, void* self, const void* bytes, size_t size) {
    auto& npz = *static_cast<NpzArchive*>(self);
    try {
      npz.file_.append(Bytes(static_cast<const std::byte*>(bytes), size));
      return static_cast<la_ssize_t>(size);
    } catch (const std::exception&) {
      npz.failure_ = std::current_exception();
      return -1;
    }
  }

  void check(la_ssize_t result) const {
    if (failure_) std::rethrow_exception(failure_);
    if (result < 0) fail_write(file_.path(), archive_errno(archive_.get()));
  }

  AtomicFile& file_;
  std::exception_ptr failure_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_write_new(), archive_write_free};
};

std::string npy_header(const std::string& type, const std::string& shape) {
  constexpr size_t kPrefixBytes = 10;
  constexpr size_t kAlignment = 64;
  std::string fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }";
  fields.append(kAlignment - 1 - (kPrefixBytes + fields.size()) % kAlignment, ' ');
  fields += '\n';
  return std::string("\x93NUMPY\1") + '\0' + static_cast<char>(fields.size()) + static_cast<char>(fields.size() >> 8) +
         fields;
}

template <class Sink>
void write_vectors(const Job& job, Sink& sink) {
  sink.append(bytes_of(npy_header("<f4", std::to_string(job.rows()) + ", " + std::to_string(job.embedding.dim))));
  job.for_each_part([&](int64_t first_row, std::span<const float> values) {
    const Bytes bytes = std::as_bytes(values);
    const auto row_bytes = static_cast<double>(job.embedding.dim * sizeof(float));
    for (size_t done = 0; done < bytes.size(); done += kPieceBytes) {
      job.report((static_cast<double>(first_row) + static_cast<double>(done) / row_bytes) / job.rows());
      sink.append(bytes.subspan(done, std::min(kPieceBytes, bytes.size() - done)));
    }
  });
}

/// NumPy's strings are UTF-32, all padded to one width.
void write_name_array(const Job& job, NpzArchive& archive) {
  const Names& names = job.embedding.names;
  size_t width = 1;
  for (int64_t row = 0; row < job.rows(); ++row) {
    const std::string_view name = names[row];
    if (!utf8::is_valid(name.begin(), name.end())) {
      throw Error(TY_TEXT("The name in row {0} is not UTF-8 text. Export to .npy instead."), row + 1);
    }
    width = std::max<size_t>(width, utf8::distance(name.begin(), name.end()));
  }
  archive.append(bytes_of(npy_header("<U" + std::to_string(width), std::to_string(job.rows()) + ",")));
  std::u32string piece;
  for (int64_t row = 0; row < job.rows(); ++row) {
    const std::string_view name = names[row];
    piece.resize(piece.size() + width);
    utf8::utf8to32(name.begin(), name.end(), piece.data() + piece.size() - width);
    if (piece.size() * sizeof(char32_t) < kPieceBytes && row + 1 < job.rows()) continue;
    job.progress.throw_if_cancelled();
    archive.append(std::as_bytes(std::span(piece)));
    piece.clear();
  }
}

}  // namespace

ExportResult npy(const Job& job) {
  std::string lines;
  for (int64_t row = 0; row < job.rows(); ++row) lines.append(job.embedding.names[row]) += '\n';
  const fs::path names_path = names_file_of(job.file);
  AtomicFile& vectors = job.files.add(job.file);
  job.files.add(names_path).append(lines);
  write_vectors(job, vectors);
  return {.files = {job.file, names_path}};
}

ExportResult npz(const Job& job) {
  NpzArchive archive(job.files.add(job.file));
  archive.begin_member("vectors.npy");
  write_vectors(job, archive);
  archive.begin_member("names.npy");
  write_name_array(job, archive);
  archive.finish();
  return {.files = {job.file}};
}

}  // namespace ty::writers
