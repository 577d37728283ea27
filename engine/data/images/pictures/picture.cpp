#include <cerrno>
#include <cstdio>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/core/units.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

constexpr int64_t kMostPixels = 120'000'000;
constexpr int64_t kMostFileBytes = int64_t{1} << 30;

[[noreturn]] void fail_read(int code) { throw InputError(TY_TEXT("It cannot be read: {0}."), system_message(code)); }

}  // namespace

void check_picture_size(int64_t width, int64_t height) {
  if (width * height <= kMostPixels) return;
  throw InputError(TY_TEXT("It has {0} x {1} pixels, and the limit is {2} million. Scale it down."), width, height,
                   kMostPixels / 1'000'000);
}

Picture decode_picture(Bytes file, const SampleShape& wanted) {
  const std::string_view start(reinterpret_cast<const char*>(file.data()), file.size());
  if (start.starts_with("\xFF\xD8")) return decode_jpeg(file, wanted);
  if (start.starts_with("\x89PNG")) return decode_png(file);
  if (file.empty()) throw InputError(TY_TEXT("It is empty."));
  throw InputError(TY_TEXT("It is neither a JPEG nor a PNG. Convert it to one of them."));
}

// The file is read and not mapped, because a picture that is replaced meanwhile must not end the process.
std::vector<std::byte> read_picture_file(const fs::path& file) {
  std::error_code failure;
  const uintmax_t size = fs::file_size(file, failure);
  if (failure) fail_read(failure.value());
  if (size > kMostFileBytes)
    throw InputError(TY_TEXT("It is larger than {0}. Scale it down."), format_bytes(kMostFileBytes));
  const std::unique_ptr<FILE, int (*)(FILE*)> opened(std::fopen(file.c_str(), "rbe"), std::fclose);
  if (!opened) fail_read(errno);
  const MemoryClaim claim(static_cast<double>(size));
  std::vector<std::byte> bytes(size);
  if (size > 0) bytes.resize(std::fread(bytes.data(), 1, size, opened.get()));
  if (std::ferror(opened.get()) != 0) fail_read(errno);
  return bytes;
}

}  // namespace ty::data
