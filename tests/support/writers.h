#pragma once

// Test files, written by each format's own library where it has one.

#include <map>
#include <string>
#include <vector>

#include "engine/data/samples.h"

namespace ty::testing {

template <class Value = uint8_t>
std::string raw(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

/// The bytes first, first + 1 ...
std::string ramp(size_t count, int first = 0);

/// With 1 to 4 channels: grey, grey and alpha, RGB, RGBA.
std::string png(const SampleShape& shape, const std::string& pixels);
inline std::string grey_png(int shade) { return png({1, 2, 2}, std::string(4, static_cast<char>(shade))); }
/// With 1, 3 or 4 channels: grey, RGB, inverted CMYK.
std::string jpeg(const SampleShape& shape, const std::string& pixels, bool progressive = false);
std::string with_orientation(const std::string& jpeg_file, int orientation, bool big_endian);

/// `shape` is as Python writes it: "(3, 2)".
std::string npy(const std::string& type, const std::string& shape, const std::string& data, bool column_major = false);
std::string idx(const std::vector<int>& sizes, const std::string& data, char type = 8);
std::string gzip(const std::string& data);

using Records = std::map<std::string, std::string>;

std::string zip(const Records& members, bool compressed);

std::string datum(const SampleShape& shape, const std::string& planes, int label);
std::string float_datum(const SampleShape& shape, const std::vector<float>& planes, int label);
std::string encoded_datum(const std::string& picture, int label);

/// Both return the folder. A LevelDB gets several tables, and keeps its last records in its log.
fs::path write_lmdb(const fs::path& folder, const Records& records);
fs::path write_leveldb(const fs::path& folder, const Records& records);

}  // namespace ty::testing
