#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/datum.pb.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/images/sources/stores.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

bool is_leveldb(const fs::path& folder) {
  std::error_code failure;
  return fs::is_regular_file(folder / "CURRENT", failure);
}

class DatumReader {
 public:
  explicit DatumReader(const fs::path& store) : row_{.where = {store}} {}

  const SourceRow& row_of(std::string_view key, std::string_view value, double fraction) {
    // A record is held twice: parsed, and then transposed or queued. Memory is checked only for one larger than any
    // before.
    if (value.size() > largest_bytes_) require_memory(2.0 * (largest_bytes_ = value.size()));
    if (value.size() > INT32_MAX || !datum_.ParseFromArray(value.data(), static_cast<int>(value.size())) ||
        !take_values()) {
      throw InputError(row_.where, TY_TEXT("The record \"{0}\" is not a whole Caffe Datum. Write the store again."),
                       excerpt(key));
    }
    row_.name = key;
    row_.numbers.assign(1, datum_.label());
    row_.fraction = fraction;
    return row_;
  }

 private:
  bool take_values() {
    row_.data = bytes_of(datum_.data());
    row_.encoding = Encoding::picture;
    if (datum_.encoded()) return true;
    const SampleShape shape{datum_.channels(), datum_.height(), datum_.width()};
    if (std::min({shape.channels, shape.height, shape.width}) <= 0 ||
        static_cast<double>(shape.channels) * shape.height * shape.width > kMostSampleValues) {
      return false;
    }
    row_.shape = shape;
    row_.encoding = datum_.data().empty() ? Encoding::floats : Encoding::bytes;
    if (row_.encoding == Encoding::bytes) return take_planes(row_.data, bytes_);
    return take_planes(std::span(datum_.float_data().data(), datum_.float_data_size()), floats_);
  }

  template <class Value>
  bool take_planes(std::span<const Value> planes, std::vector<Value>& pixels) {
    if (std::ssize(planes) != row_.shape.size()) return false;
    pixels.resize(planes.size());
    channels_last(planes.data(), row_.shape, pixels.data());
    row_.data = std::as_bytes(std::span(pixels));
    return true;
  }

  proto::StoredDatum datum_;
  SourceRow row_;
  size_t largest_bytes_ = 0;
  std::vector<std::byte> bytes_;
  std::vector<float> floats_;
};

}  // namespace

bool is_store(const fs::path& folder) {
  std::error_code failure;
  return fs::is_regular_file(folder / "data.mdb", failure) || is_leveldb(folder);
}

SampleSource open_store(const fs::path& path) {
  const bool leveldb = is_leveldb(path);
  std::vector<fs::path> files = {fs::is_directory(path) ? path / "data.mdb" : path};
  if (leveldb) files = list_folder(path).others;
  const auto read = [=](const RowSink& sink) {
    DatumReader reader(path);
    const RecordSink take = [&](std::string_view key, std::string_view value, double fraction) {
      return sink(reader.row_of(key, value, fraction));
    };
    leveldb ? read_leveldb(path, take) : read_lmdb(files[0], take);
  };
  return {.format = leveldb ? "leveldb" : "lmdb", .train = read, .blue_first = true, .files = files};
}

}  // namespace ty::data
