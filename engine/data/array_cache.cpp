#include "engine/data/array_cache.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>
#include <cstring>

#include "engine/core/atomic_file.h"
#include "engine/core/parallel.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

constexpr uint32_t kCacheVersion = 1;
constexpr size_t kArrays = 8;
constexpr size_t kAlignment = 64;
constexpr size_t kBlockBytes = size_t{4} << 20;

using Arrays = std::array<Bytes, kArrays>;

struct CacheHeader {
  std::array<char, 8> magic = {};
  uint32_t version = kCacheVersion;
  uint32_t variant = 0;
  uint64_t count = 0;
  std::array<uint64_t, kArrays> array_bytes = {};
  uint64_t checksum = 0;
};

size_t aligned(size_t offset) { return (offset + kAlignment - 1) / kAlignment * kAlignment; }

std::vector<Bytes> blocks_of(Bytes array) {
  std::vector<Bytes> blocks;
  for (size_t at = 0; at < array.size(); at += kBlockBytes)
    blocks.push_back(array.subspan(at, std::min(kBlockBytes, array.size() - at)));
  return blocks;
}

// Runs store this as their dataset's fingerprint, so a later layout must still give the same value for the same data.
uint64_t checksum_of(const CacheHeader& header, const Arrays& arrays) {
  std::vector<Bytes> blocks;
  for (const Bytes array : arrays) std::ranges::copy(blocks_of(array), std::back_inserter(blocks));
  std::vector<uint64_t> words(blocks.size());
  parallel_for(std::ssize(blocks), 2, [&](int64_t begin, int64_t end) {
    for (int64_t block = begin; block < end; ++block)
      words[block] = XXH3_64bits(blocks[block].data(), blocks[block].size());
  });
  words.insert(words.end(), header.array_bytes.begin(), header.array_bytes.end());
  words.insert(words.end(), {header.variant, header.count});
  return XXH3_64bits(words.data(), words.size() * sizeof(uint64_t));
}

CachedArrays arrays_in(std::string_view mark, const fs::path& file, const HeldText& held) {
  const Bytes bytes = bytes_of(held.text);
  const auto require = [&](bool holds) {
    if (!holds)
      throw Error({file},
                  TY_TEXT("This stored dataset is damaged, or from another version. Import the dataset again."));
  };
  CacheHeader header;
  require(bytes.size() >= sizeof header);
  std::memcpy(&header, bytes.data(), sizeof header);
  require(held.text.starts_with(mark) && header.version == kCacheVersion);
  Arrays arrays;
  size_t end = sizeof header;
  for (size_t index = 0; index < kArrays; ++index) {
    const size_t begin = aligned(end);
    require(begin <= bytes.size() && header.array_bytes[index] <= bytes.size() - begin);
    arrays[index] = bytes.subspan(begin, header.array_bytes[index]);
    end = begin + arrays[index].size();
  }
  require(end == bytes.size() && header.checksum == checksum_of(header, arrays));
  return {header.variant, header.count, arrays, held.owner};
}

}  // namespace

std::string write_array_cache(std::string_view mark, const CachedArrays& contents, const fs::path& file,
                              const Progress& progress) {
  const Arrays& arrays = contents.arrays;
  CacheHeader header{.variant = contents.variant, .count = contents.count};
  mark.copy(header.magic.data(), header.magic.size());
  std::ranges::transform(arrays, header.array_bytes.begin(), &Bytes::size);
  header.checksum = checksum_of(header, arrays);
  size_t total_bytes = sizeof header;
  for (const Bytes array : arrays) total_bytes = aligned(total_bytes) + array.size();

  AtomicFile writer(file);
  size_t written = 0;
  const auto append = [&](Bytes bytes) {
    writer.append(bytes);
    written += bytes.size();
    progress.report(TY_TEXT("Storing the data"), static_cast<double>(written) / total_bytes);
  };
  append(std::as_bytes(std::span(&header, 1)));
  for (const Bytes array : arrays) {
    append(bytes_of(std::string(aligned(written) - written, '\0')));
    std::ranges::for_each(blocks_of(array), append);
  }
  writer.commit(Durability::cached);

  std::array<char, 17> hex = {};
  std::snprintf(hex.data(), hex.size(), "%016" PRIx64, header.checksum);
  return hex.data();
}

CachedArrays map_array_cache(std::string_view mark, const fs::path& file) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  return arrays_in(mark, file, {mapped->text(), mapped});
}

CachedArrays read_array_cache(std::string_view mark, const fs::path& file) {
  return arrays_in(mark, file, load_file(file));
}

}  // namespace ty::data
