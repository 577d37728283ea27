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

std::string_view text_of_file(Bytes file) { return {reinterpret_cast<const char*>(file.data()), file.size()}; }

bool is_jpeg(Bytes file) { return text_of_file(file).starts_with("\xFF\xD8"); }

/// Returns the name of a well-known format that cannot be decoded, or an empty one.
std::string_view other_picture_format(std::string_view file) {
  struct Mark {
    size_t offset;
    std::string_view bytes;
    std::string_view format;
  };
  constexpr auto kMarks = std::to_array<Mark>({{4, "ftypavi", "AVIF"},
                                               {4, "ftyphe", "HEIC"},
                                               {4, "ftypm", "HEIF"},
                                               {4, "ftypcrx", "Canon RAW"},
                                               {4, "JXL ", "JPEG XL"},
                                               {0, "\xFF\x0A", "JPEG XL"},
                                               {4, "jP  ", "JPEG 2000"},
                                               {0, "\xFF\x4F\xFF\x51", "JPEG 2000"},
                                               {128, "DICM", "DICOM"},
                                               {0, "8BPS", "Photoshop"},
                                               {0, "%PDF", "PDF"},
                                               {0, "v/1\x01", "OpenEXR"},
                                               {0, "#?RADIANCE", "Radiance HDR"},
                                               {0, "qoif", "QOI"},
                                               {0, {"\0\0\1\0", 4}, "ICO"}});
  for (const auto& [offset, bytes, format] : kMarks) {
    if (file.size() > offset && file.substr(offset).starts_with(bytes)) return format;
  }
  if (file.size() > 2 && file[0] == 'P' && file[1] >= '1' && file[1] <= '7') return "Netpbm (PBM, PGM, PPM)";
  const std::string start = lower_case(file.substr(0, 512));
  if (start.find("<html") != std::string::npos) return "HTML";
  return start.find("<svg") != std::string::npos ? "SVG" : "";
}

Raster decode_raster(Bytes file) {
  const std::string_view start = text_of_file(file);
  if (start.starts_with("\x89PNG")) return decode_png(file);
  if (start.starts_with("RIFF") && start.size() > 12 && start.substr(8, 4) == "WEBP") return decode_webp(file);
  if (start.starts_with("GIF8")) return decode_gif(file);
  if (start.starts_with("BM")) return decode_bmp(file);
  if (start.starts_with("II*") || start.starts_with("II+") || start.starts_with({"MM\0", 3})) return decode_tiff(file);
  if (file.empty()) throw InputError(TY_TEXT("It is empty."));
  if (const std::string_view format = other_picture_format(start); !format.empty())
    throw InputError(TY_TEXT("Its format is {0}, which cannot be read. Export it as PNG or JPEG."), format);
  throw InputError(TY_TEXT("It is not a JPEG, PNG, WebP, TIFF, BMP or GIF. Export it as PNG or JPEG."));
}

}  // namespace

void check_picture_size(int64_t width, int64_t height) {
  if (width <= kMostPixels && height <= kMostPixels && width * height <= kMostPixels) return;
  throw InputError(TY_TEXT("It has {0} x {1} pixels, and the limit is {2} million. Scale it down."), width, height,
                   kMostPixels / 1'000'000);
}

Raster blank_raster(int channels, int64_t height, int64_t width, bool deep) {
  if (height <= 0 || width <= 0) throw InputError(TY_TEXT("It is empty."));
  check_picture_size(width, height);
  Raster raster{.shape = {channels, static_cast<int>(height), static_cast<int>(width)}, .deep = deep};
  const int64_t bytes = raster.shape.size() * (deep ? 2 : 1);
  const MemoryClaim claim(static_cast<double>(bytes));
  raster.bytes.resize(bytes);
  return raster;
}

void fail_damaged(std::string_view format) { throw InputError(TY_TEXT("This {0} is damaged or cut short."), format); }

Picture decode_picture(Bytes file, const SampleShape& wanted, const Tones& tones) {
  if (is_jpeg(file)) return decode_jpeg(file, wanted);
  Raster raster = decode_raster(file);
  const SampleShape shape{raster.colours(), raster.shape.height, raster.shape.width};
  const int orientation = raster.orientation;
  return upright({shape, shape, flatten(std::move(raster), tones)}, orientation);
}

SampleShape survey_picture(Bytes file, ToneSurvey& survey) {
  if (is_jpeg(file)) {
    survey.add_opaque_bytes();
    return decode_jpeg(file, {}).full_shape;
  }
  const Raster raster = decode_raster(file);
  survey.add(raster);
  SampleShape shape{raster.colours(), raster.shape.height, raster.shape.width};
  if (is_sideways(raster.orientation)) std::swap(shape.height, shape.width);
  return shape;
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
