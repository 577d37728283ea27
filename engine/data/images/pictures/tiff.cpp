#include <tiffio.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

/// The most that libtiff may allocate at once, and so the largest strip or tile.
constexpr tmsize_t kMostTiffBlockBytes = tmsize_t{1} << 30;

/// Reads the first page.
class TiffReader {
 public:
  explicit TiffReader(Bytes file) : file_(file) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    const TIFFErrorHandlerExtR silent = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silent, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silent, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), kMostTiffBlockBytes);
    tiff_.reset(TIFFClientOpenExt(
        "", "rm", this, on_read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, on_seek,
        [](thandle_t) { return 0; }, [](thandle_t self) -> toff_t { return of(self).file_.size(); }, nullptr, nullptr,
        options.get()));
    // libtiff goes on without a tag that is cut off, even if that is the palette.
    if (!tiff_ || ran_out_) fail_damaged("TIFF");
  }
  TiffReader(const TiffReader&) = delete;
  TiffReader& operator=(const TiffReader&) = delete;

  Raster read() const {
    const int bits = field(TIFFTAG_BITSPERSAMPLE);
    const int channels = field(TIFFTAG_SAMPLESPERPIXEL);
    const int colours = field(TIFFTAG_PHOTOMETRIC);
    const bool plain = colours <= PHOTOMETRIC_RGB;
    if (bits > 16 || std::popcount(static_cast<unsigned>(bits)) != 1 ||
        field(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP ||
        (plain && channels != 1 && channels != 3 && (channels > 4 || !ends_with_alpha()))) {
      throw InputError(
          TY_TEXT(
              "This TIFF has {0} channels of {1} bits. Export it as grey or RGB in whole numbers of 8 or 16 bits, or save the set as a NumPy array."),
          channels, bits);
    }
    if (TIFFIsCODECConfigured(field(TIFFTAG_COMPRESSION)) == 0)
      throw InputError(TY_TEXT("The compression of this TIFF cannot be read. Export it as PNG."));
    Raster raster = plain && bits >= 8 ? read_values(channels, bits == 16) : read_converted();
    raster.orientation = std::clamp<int>(field(TIFFTAG_ORIENTATION), 1, 8);
    return raster;
  }

 private:
  static TiffReader& of(thandle_t self) { return *static_cast<TiffReader*>(self); }

  static tmsize_t on_read(thandle_t self, void* out, tmsize_t size) {
    TiffReader& reader = of(self);
    const Bytes rest = reader.file_.subspan(std::min(reader.position_, reader.file_.size()));
    const size_t count = std::min<size_t>(size, rest.size());
    std::memcpy(out, rest.data(), count);
    reader.position_ += count;
    // Some writers leave out the last 4 or 8 bytes, which only say that no page follows.
    reader.ran_out_ = reader.ran_out_ || (size > 8 && rest.size() < static_cast<size_t>(size));
    return static_cast<tmsize_t>(count);
  }

  static toff_t on_seek(thandle_t self, toff_t offset, int from) {
    TiffReader& reader = of(self);
    return reader.position_ = offset + (from == SEEK_CUR   ? reader.position_
                                        : from == SEEK_END ? reader.file_.size()
                                                           : 0);
  }

  template <class Value = uint16_t>
  Value field(uint32_t tag) const {
    Value value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  bool ends_with_alpha() const {
    uint16_t count = 0;
    uint16_t* kinds = nullptr;
    TIFFGetFieldDefaulted(tiff_.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return count > 0 && kinds[count - 1] != EXTRASAMPLE_UNSPECIFIED;
  }

  Raster blank(int channels, bool deep) const {
    return blank_raster(channels, field<uint32_t>(TIFFTAG_IMAGELENGTH), field<uint32_t>(TIFFTAG_IMAGEWIDTH), deep);
  }

  /// Returns the bytes of one strip or tile. A tile may reach past the picture, but not by much.
  size_t block_bytes(const Raster& raster) const {
    constexpr size_t kLargestUsualTile = size_t{1} << 25;
    const tmsize_t bytes = TIFFIsTiled(tiff_.get()) != 0 ? TIFFTileSize(tiff_.get()) : TIFFStripSize(tiff_.get());
    if (bytes <= 0 || bytes > kMostTiffBlockBytes ||
        static_cast<size_t>(bytes) > 4 * raster.bytes.size() + kLargestUsualTile) {
      fail_damaged("TIFF");
    }
    return bytes;
  }

  /// Reads grey or RGB values as they are, since libtiff's own conversion keeps only their upper 8 bits.
  Raster read_values(int channels, bool deep) const {
    Raster raster = blank(channels, deep);
    const int64_t height = raster.shape.height;
    const int64_t width = raster.shape.width;
    const bool tiled = TIFFIsTiled(tiff_.get()) != 0;
    const int64_t block_width = tiled ? field<uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const int64_t block_height = field<uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
    const int planes = field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? channels : 1;
    const int64_t pixel_bytes = int64_t{channels} * (deep ? 2 : 1);
    const int64_t part_bytes = pixel_bytes / planes;
    const MemoryClaim claim(static_cast<double>(block_bytes(raster)));
    std::vector<uint8_t> block(block_bytes(raster));
    if (block_width == 0 || block_height == 0) fail_damaged("TIFF");
    uint32_t index = 0;
    for (int plane = 0; plane < planes; ++plane) {
      for (int64_t top = 0; top < height; top += block_height) {
        for (int64_t left = 0; left < width; left += block_width) {
          const int64_t rows = std::min(block_height, height - top);
          const auto read_block = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
          if (read_block(tiff_.get(), index++, block.data(), std::ssize(block)) < rows * block_width * part_bytes)
            fail_damaged("TIFF");
          for (int64_t row = 0; row < rows; ++row) {
            uint8_t* out = &raster.bytes[((top + row) * width + left) * pixel_bytes + plane * part_bytes];
            for (int64_t column = 0; column < std::min(block_width, width - left); ++column)
              std::copy_n(&block[(row * block_width + column) * part_bytes], part_bytes, out + column * pixel_bytes);
          }
        }
      }
    }
    make_black_zero(raster);
    return raster;
  }

  /// Shifts signed values, and inverts those whose zero is white.
  void make_black_zero(Raster& raster) const {
    const uint8_t inverted = field(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISWHITE ? 0xFF : 0;
    const uint8_t sign = field(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT ? 0x80 : 0;
    const size_t value_bytes = raster.deep ? 2 : 1;
    const size_t upper = std::endian::native == std::endian::little ? value_bytes - 1 : 0;
    for (size_t at = 0; (inverted != 0 || sign != 0) && at < raster.bytes.size(); ++at) {
      if (static_cast<int>(at / value_bytes % raster.shape.channels) < raster.colours())
        raster.bytes[at] ^= inverted ^ (at % value_bytes == upper ? sign : 0);
    }
  }

  /// Reads a palette, a few bits of grey, YCbCr, CMYK or Lab.
  Raster read_converted() const {
    Raster raster = blank(field(TIFFTAG_PHOTOMETRIC) < PHOTOMETRIC_RGB ? 1 : 3, false);
    const auto [channels, height, width] = raster.shape;
    const MemoryClaim claim(4.0 * height * width + 4.0 * block_bytes(raster));
    std::vector<uint32_t> pixels(int64_t{height} * width);
    // Asking for the file's own orientation leaves the rows as they are stored.
    if (TIFFReadRGBAImageOriented(tiff_.get(), width, height, pixels.data(), field(TIFFTAG_ORIENTATION), 1) == 0)
      fail_damaged("TIFF");
    for (size_t at = 0; at < raster.bytes.size(); ++at) raster.bytes[at] = pixels[at / channels] >> (at % channels * 8);
    return raster;
  }

  Bytes file_;
  size_t position_ = 0;
  bool ran_out_ = false;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace

Raster decode_tiff(Bytes file) { return TiffReader(file).read(); }

}  // namespace ty::data
