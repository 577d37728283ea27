#include <png.h>

#include <bit>
#include <csetjmp>
#include <cstring>

#include "engine/core/error.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

/// libpng reports a failure by a long jump, so the steps that call it hold nothing with a destructor.
class PngReader {
 public:
  explicit PngReader(Bytes file)
      : rest_(file),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  Raster read() {
    if (info_ == nullptr) throw std::bad_alloc();
    attempt(&PngReader::read_header);
    raster_ = blank_raster(png_get_channels(png_, info_), png_get_image_height(png_, info_),
                           png_get_image_width(png_, info_), png_get_bit_depth(png_, info_) == 16);
    attempt(&PngReader::read_pixels);
    png_uint_32 exif_bytes = 0;
    png_bytep exif = nullptr;
    png_get_eXIf_1(png_, info_, &exif_bytes, &exif);
    raster_.orientation = exif_orientation({reinterpret_cast<const char*>(exif), exif_bytes});
    return std::move(raster_);
  }

 private:
  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = message;
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep out, size_t size) {
    Bytes& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "unexpected end");
    std::memcpy(out, rest.data(), size);
    rest = rest.subspan(size);
  }

  void attempt(void (PngReader::*step)()) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw InputError(TY_TEXT("This PNG is damaged or cut short ({0})."), failure_);
    (this->*step)();
  }

  void read_header() {
    png_set_read_fn(png_, this, on_read);
    png_read_info(png_, info_);
    png_set_expand(png_);
    if (std::endian::native == std::endian::little) png_set_swap(png_);
    passes_ = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
  }

  void read_pixels() {
    const int64_t row_bytes = std::ssize(raster_.bytes) / raster_.shape.height;
    for (int pass = 0; pass < passes_; ++pass) {
      for (int row = 0; row < raster_.shape.height; ++row) png_read_row(png_, &raster_.bytes[row * row_bytes], nullptr);
    }
  }

  Bytes rest_;
  std::string failure_;
  png_structp png_;
  png_infop info_;
  int passes_ = 1;
  Raster raster_;
};

}  // namespace

Raster decode_png(Bytes file) { return PngReader(file).read(); }

}  // namespace ty::data
