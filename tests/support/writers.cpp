#include "tests/support/writers.h"

#include <archive.h>
#include <archive_entry.h>
#include <leveldb/db.h>
#include <lmdb.h>
#include <png.h>
#include <turbojpeg.h>
#include <zlib.h>

#include <array>
#include <numeric>
#include <stdexcept>

namespace ty::testing {
namespace {

constexpr size_t kRoomBytes = size_t{1} << 18;

void require(bool holds) {
  if (!holds) throw std::runtime_error("a test file could not be written");
}

std::string varint(int64_t value) {
  std::string bytes;
  auto rest = static_cast<uint64_t>(value);
  for (; rest >= 128; rest >>= 7) bytes += static_cast<char>(rest | 128);
  return bytes + static_cast<char>(rest);
}

std::string number_field(int field, int64_t value) { return varint(field << 3) + varint(value); }

std::string shape_fields(const SampleShape& shape) {
  return number_field(1, shape.channels) + number_field(2, shape.height) + number_field(3, shape.width);
}

}  // namespace

std::string ramp(size_t count, int first) {
  std::vector<uint8_t> bytes(count);
  std::iota(bytes.begin(), bytes.end(), first);
  return raw(bytes);
}

std::string png(const SampleShape& shape, const std::string& pixels) {
  constexpr std::array<png_uint_32, 4> kFormats = {PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(shape.width),
                  .height = static_cast<png_uint_32>(shape.height),
                  .format = kFormats[shape.channels - 1]};
  std::string file(kRoomBytes, '\0');
  size_t size = file.size();
  require(png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) != 0);
  return file.substr(0, size);
}

std::string jpeg(const SampleShape& shape, const std::string& pixels, bool progressive) {
  const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
  const bool grey = shape.channels == 1;
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  require(tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(pixels.data()), shape.width, 0,
                      shape.height, grey ? TJPF_GRAY : (shape.channels == 3 ? TJPF_RGB : TJPF_CMYK), &buffer, &size,
                      grey ? TJSAMP_GRAY : TJSAMP_444, 100, progressive ? TJFLAG_PROGRESSIVE : 0) == 0);
  std::string file(reinterpret_cast<const char*>(buffer), size);
  tjFree(buffer);
  return file;
}

std::string with_orientation(const std::string& jpeg_file, int orientation, bool big_endian) {
  const auto turn = static_cast<uint8_t>(orientation);
  const std::string exif = big_endian
                               ? raw({'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, turn, 0, 0})
                               : raw({'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, turn, 0, 0, 0});
  return jpeg_file.substr(0, 2) + raw({0xFF, 0xE1, 0, 30, 'E', 'x', 'i', 'f', 0, 0}) + exif + jpeg_file.substr(2);
}

std::string npy(const std::string& type, const std::string& shape, const std::string& data, bool column_major) {
  std::string header =
      "{'descr': '" + type + "', 'fortran_order': " + (column_major ? "True" : "False") + ", 'shape': " + shape + ", }";
  header.resize(117, ' ');
  return "\x93NUMPY" + raw({1, 0, 118, 0}) + header + '\n' + data;
}

std::string idx(const std::vector<int>& sizes, const std::string& data, char type) {
  std::string file = {0, 0, type, static_cast<char>(sizes.size())};
  for (const int size : sizes) {
    for (int shift = 24; shift >= 0; shift -= 8) file += static_cast<char>(size >> shift);
  }
  return file + data;
}

std::string gzip(const std::string& data) {
  std::string packed(kRoomBytes, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(data.data())),
                  .avail_in = static_cast<uInt>(data.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = kRoomBytes};
  require(deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) == Z_OK &&
          deflate(&stream, Z_FINISH) == Z_STREAM_END);
  deflateEnd(&stream);
  return packed.substr(0, stream.total_out);
}

std::string zip(const Records& members, bool compressed) {
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  archive_write_set_format_zip(writer.get());
  archive_write_set_options(writer.get(), compressed ? "compression=deflate" : "compression=store");
  std::string file(kRoomBytes, '\0');
  size_t size = 0;
  archive_write_open_memory(writer.get(), file.data(), file.size(), &size);
  for (const auto& [name, data] : members) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_size(entry.get(), std::ssize(data));
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), data.data(), data.size());
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
  return file.substr(0, size);
}

std::string datum(const SampleShape& shape, const std::string& planes, int label) {
  return shape_fields(shape) + varint(4 << 3 | 2) + varint(std::ssize(planes)) + planes + number_field(5, label);
}

std::string float_datum(const SampleShape& shape, const std::vector<float>& planes, int label) {
  std::string message = shape_fields(shape) + number_field(5, label);
  for (const float value : planes) message += varint(6 << 3 | 5) + raw<float>({value});
  return message;
}

std::string encoded_datum(const std::string& picture, int label) {
  return datum({0, 0, 0}, picture, label) + number_field(7, 1);
}

fs::path write_lmdb(const fs::path& folder, const Records& records) {
  fs::create_directories(folder);
  MDB_env* store = nullptr;
  require(mdb_env_create(&store) == 0);
  const std::unique_ptr<MDB_env, void (*)(MDB_env*)> closer(store, mdb_env_close);
  require(mdb_env_set_mapsize(store, size_t{1} << 26) == 0 &&
          mdb_env_open(store, folder.c_str(), MDB_NOSYNC | MDB_NOLOCK, 0644) == 0);
  MDB_txn* transaction = nullptr;
  MDB_dbi table = 0;
  require(mdb_txn_begin(store, nullptr, 0, &transaction) == 0 && mdb_dbi_open(transaction, nullptr, 0, &table) == 0);
  for (auto record = records.rbegin(); record != records.rend(); ++record) {
    MDB_val key{record->first.size(), const_cast<char*>(record->first.data())};
    MDB_val value{record->second.size(), const_cast<char*>(record->second.data())};
    require(mdb_put(transaction, table, &key, &value, 0) == 0);
  }
  require(mdb_txn_commit(transaction) == 0);
  return folder;
}

fs::path write_leveldb(const fs::path& folder, const Records& records) {
  leveldb::Options options;
  options.create_if_missing = true;
  options.write_buffer_size = size_t{1} << 16;
  leveldb::DB* opened = nullptr;
  require(leveldb::DB::Open(options, folder, &opened).ok());
  const std::unique_ptr<leveldb::DB> store(opened);
  for (auto record = records.rbegin(); record != records.rend(); ++record)
    require(store->Put({}, record->first, record->second).ok());
  return folder;
}

}  // namespace ty::testing
