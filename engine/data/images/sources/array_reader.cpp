#include "engine/data/images/sources/array_reader.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <future>

#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kStepBytes = size_t{1} << 20;

InputError bad_header(const fs::path& file) {
  return InputError({file},
                    TY_TEXT("This is not a NumPy or IDX array, or its header is damaged. Copy or save it again."));
}

InputError cut_short(const fs::path& file) {
  return InputError({file}, TY_TEXT("This array is cut short. Copy or download it again."));
}

uint64_t unsigned_of(Bytes bytes, bool big_endian) {
  uint64_t value = 0;
  for (size_t at = 0; at < bytes.size(); ++at)
    value = value << 8 | static_cast<uint8_t>(bytes[big_endian ? at : bytes.size() - 1 - at]);
  return value;
}

double half_of(uint16_t bits) {
  const int exponent = bits >> 10 & 31;
  const int fraction = bits & 1023;
  if (exponent == 31) return NAN;
  const double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  return bits >> 15 != 0 ? -size : size;
}

template <class Stored, class Convert = std::identity>
void read_values(Bytes bytes, std::vector<double>& values, Convert convert = {}) {
  const size_t count = bytes.size() / sizeof(Stored);
  if (count > values.size()) make_room(values, count - values.size());
  values.resize(count);
  for (size_t at = 0; at < values.size(); ++at) {
    Stored stored;
    std::memcpy(&stored, &bytes[at * sizeof stored], sizeof stored);
    values[at] = static_cast<double>(convert(stored));
  }
}

template <class Signed>
void read_integers(Bytes bytes, bool is_signed, std::vector<double>& values) {
  is_signed ? read_values<Signed>(bytes, values) : read_values<std::make_unsigned_t<Signed>>(bytes, values);
}

/// Unpacks and checks a stream's next block on another thread, while its caller works on the one before.
class ReadAhead {
 public:
  explicit ReadAhead(ReadBytes stream) : stream_(std::move(stream)) {}

  size_t read(std::span<std::byte> into) {
    if (left_.empty()) {
      if (!reading_.valid()) start();
      const size_t size = reading_.get();
      block_.swap(next_);
      left_ = Bytes(block_).first(size);
      if (size > 0) start();
    }
    const size_t count = std::min(into.size(), left_.size());
    std::ranges::copy(left_.first(count), into.begin());
    left_ = left_.subspan(count);
    return count;
  }

 private:
  void start() {
    next_.resize(2 * kStepBytes);
    reading_ = std::async(std::launch::async, [this] { return stream_(next_); });
  }

  ReadBytes stream_;
  std::vector<std::byte> block_;
  std::vector<std::byte> next_;
  Bytes left_;
  std::future<size_t> reading_;
};

/// Returns what follows a key in the header, which is a Python dictionary.
std::string_view after_key(std::string_view header, std::string_view key) {
  const size_t colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

}  // namespace

ArrayReader::ArrayReader(const ArrayFile& file)
    : path_(file.path), stream_(file.open()), most_bytes_(file.most_bytes()) {
  const std::string start = read_text(4);
  start == "\x93NUM" ? read_numpy_header() : read_idx_header(start);
  if (header_.sizes.empty() || std::ranges::min(header_.sizes) <= 0)
    throw InputError({path_}, TY_TEXT("This array has no rows, or no values in them. Choose another."));
  for (const int64_t size : std::span(header_.sizes).subspan(1)) {
    if (size > kMostSampleValues / row_values_)
      throw InputError({path_}, TY_TEXT("A row of this array has more than {0} values. Use smaller samples."),
                       kMostSampleValues);
    row_values_ *= size;
  }
  if (static_cast<double>(rows()) * row_values_ * header_.item_bytes > 8 * kStepBytes)
    stream_ = std::bind_front(&ReadAhead::read, std::make_shared<ReadAhead>(std::move(stream_)));
}

void ArrayReader::read_numpy_header() {
  const std::string version = read_text(4);
  const uint64_t length = unsigned_of(bytes_of(read_text(version[2] == 1 ? 2 : 4)), false);
  if (!version.starts_with("PY") || length > kStepBytes) throw bad_header(path_);
  const std::string text = read_text(length);
  const std::string_view shape = after_key(text, "'shape'");
  std::string_view type = after_key(text, "'descr'");
  if (type.size() < 4 || !shape.starts_with('(')) throw bad_header(path_);
  type = type.substr(1, type.find('\'', 1) - 1);
  const uint64_t size = type.size() > 2 ? whole_number(type.substr(2)).value_or(0) : 0;
  header_ = {.type = size > 0 ? type[1] : '?',
             .item_bytes = size,
             .big_endian = type.starts_with('>'),
             .column_major = after_key(text, "'fortran_order'").starts_with("True")};
  const bool is_numeric = std::string_view("buif").find(header_.type) != std::string_view::npos &&
                          std::has_single_bit(size) && size <= 8 && (header_.type != 'f' || size > 1);
  if (!is_numeric && (!header_.is_text() || size >= kStepBytes)) {
    throw InputError(
        {path_},
        TY_TEXT(
            "This array holds objects, records or other values that are not plain numbers or text. Save it with a type such as uint8 or float32."));
  }
  if (header_.type == 'U') header_.item_bytes *= 4;
  for (std::string_view rest = trimmed(shape.substr(1, shape.find(')') - 1)); !rest.empty();) {
    const size_t comma = std::min(rest.find(','), rest.size() - 1);
    // Python 2 wrote an L after each size.
    const std::optional<uint64_t> count = whole_number(rest.substr(0, rest.find_first_of("L, ")));
    if (!count || *count > INT64_MAX) throw bad_header(path_);
    header_.sizes.push_back(static_cast<int64_t>(*count));
    rest = trimmed(rest.substr(comma + 1));
  }
}

void ArrayReader::read_idx_header(std::string_view start) {
  constexpr std::string_view kCodes = "\x08\x09\x0B\x0C\x0D\x0E";
  constexpr std::string_view kTypes = "uiiiff";
  constexpr std::array<size_t, 6> kBytes = {1, 1, 2, 4, 4, 8};
  const size_t code = kCodes.find(start[2]);
  if (start[0] != 0 || start[1] != 0 || code == std::string_view::npos) throw bad_header(path_);
  header_ = {.type = kTypes[code], .item_bytes = kBytes[code], .big_endian = true};
  for (int axis = 0; axis < start[3]; ++axis)
    header_.sizes.push_back(static_cast<int64_t>(unsigned_of(bytes_of(read_text(4)), true)));
}

void ArrayReader::require_whole() const {
  if (static_cast<double>(rows()) * row_values_ * header_.item_bytes > most_bytes_) throw cut_short(path_);
}

// It reads in steps, so that a size in a damaged header takes no more memory than the file can fill.
void ArrayReader::read(size_t size, std::vector<std::byte>& bytes) {
  if (static_cast<double>(size) > most_bytes_) throw cut_short(path_);
  if (size > bytes.size()) make_room(bytes, size - bytes.size());
  for (size_t filled = 0; filled < size;) {
    const size_t step = std::min(size - filled, kStepBytes);
    if (bytes.size() < filled + step) {
      require_growth(bytes.size(), filled + step);
      bytes.resize(filled + step);
    }
    const size_t got = stream_(std::span(bytes).subspan(filled, step));
    if (got == 0) throw cut_short(path_);
    filled += got;
  }
}

std::string ArrayReader::read_text(size_t size) {
  std::vector<std::byte> bytes;
  read(size, bytes);
  return {reinterpret_cast<const char*>(bytes.data()), size};
}

void ArrayReader::gather_rows(int64_t count, std::vector<std::byte>& rows) {
  const size_t item = header_.item_bytes;
  const int64_t all = header_.sizes[0];
  if (whole_.empty()) {
    require_whole();
    require_memory(static_cast<double>(all + count) * row_values_ * item);
    read(all * row_values_ * item, whole_);
  }
  rows.resize(count * row_values_ * item);
  for (int64_t value = 0; value < row_values_; ++value) {
    int64_t place = 0;
    int64_t rest = value;
    for (size_t axis = header_.sizes.size() - 1; axis > 0; rest /= header_.sizes[axis--])
      place = place * header_.sizes[axis] + rest % header_.sizes[axis];
    for (int64_t row = 0; row < count; ++row)
      std::memcpy(&rows[(row * row_values_ + value) * item], &whole_[(place * all + rows_read_ + row) * item], item);
  }
}

void ArrayReader::next(int64_t count, std::vector<std::byte>& rows) {
  const size_t size = count * row_values_ * header_.item_bytes;
  header_.column_major ? gather_rows(count, rows) : read(size, rows);
  rows.resize(size);
  const auto unit = static_cast<ptrdiff_t>(header_.is_text() ? (header_.type == 'U' ? 4 : 1) : header_.item_bytes);
  if (header_.big_endian && unit > 1) {
    for (auto value = rows.begin(); value != rows.end(); value += unit) std::reverse(value, value + unit);
  }
  rows_read_ += count;
  if (std::byte extra{}; rows_read_ == header_.sizes[0] && stream_({&extra, 1}) > 0) {
    throw InputError({path_},
                     TY_TEXT("This file holds more than the {0} rows that its header gives. Save one array to a file."),
                     rows_read_);
  }
}

void ArrayReader::numbers(Bytes bytes, std::vector<double>& values) const {
  const size_t item = header_.item_bytes;
  if (header_.type == 'f') {
    if (item == 2) return read_values<uint16_t>(bytes, values, half_of);
    return item == 4 ? read_values<float>(bytes, values) : read_values<double>(bytes, values);
  }
  const bool is_signed = header_.type == 'i';
  if (item == 1) return read_integers<int8_t>(bytes, is_signed, values);
  if (item == 2) return read_integers<int16_t>(bytes, is_signed, values);
  item == 4 ? read_integers<int32_t>(bytes, is_signed, values) : read_integers<int64_t>(bytes, is_signed, values);
}

std::string ArrayReader::text() const {
  std::string text;
  if (header_.type == 'S') text.assign(reinterpret_cast<const char*>(row_.data()), row_.size());
  for (size_t at = 0; header_.type == 'U' && at < row_.size(); at += 4) {
    const uint64_t letter = unsigned_of(bytes().subspan(at, 4), false);
    const bool is_letter = letter < 0xD800 || (letter > 0xDFFF && letter <= 0x10FFFF);
    utf8::unchecked::append(is_letter ? letter : 0xFFFD, std::back_inserter(text));
  }
  return text.substr(0, text.find('\0'));
}

}  // namespace ty::data
