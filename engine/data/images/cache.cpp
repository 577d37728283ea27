#include "engine/data/images/cache.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>
#include <cstring>

#include "engine/core/memory_claim.h"
#include "engine/data/images/stored_set.h"

namespace ty::data {
namespace {

/// Version 1 has no tones before its trailer.
constexpr uint64_t kCacheVersion = 2;
constexpr size_t kAlignment = 64;
constexpr size_t kBlockBytes = size_t{1} << 20;
/// Data larger than this is not checksummed on loading, which would be slow.
constexpr size_t kMostCheckedBytes = size_t{1} << 30;

enum Section : uint8_t { kRows, kNameOffsets, kNameText, kTargets, kSections };

/// The trailer ends the file, since the sizes are not known until then. The outputs' names follow the rows' names.
struct Trailer {
  uint64_t version = kCacheVersion;
  uint64_t data_bytes = 0;
  uint64_t data_hash = 0;
  std::array<uint64_t, kSections> section_bytes = {};
  int64_t train_rows = 0;
  int64_t validation_rows = 0;
  SampleShape shape;
  int32_t floats = 0;
  int32_t decoded = 0;
  int32_t targets = 0;
  int64_t outputs = 0;
  /// This covers the sections, the tones and the fields above.
  uint64_t checksum = 0;
};

static_assert(std::has_unique_object_representations_v<Trailer> && std::has_unique_object_representations_v<StoredRow>);

using Sections = std::array<Bytes, kSections>;

size_t aligned(size_t offset) { return (offset + kAlignment - 1) / kAlignment * kAlignment; }

uint64_t checksum_of(Trailer trailer, const Sections& sections, const Tones& tones) {
  trailer.checksum = 0;
  uint64_t hash = hash_of(std::as_bytes(std::span(&trailer, 1)));
  for (const Bytes section : sections) hash = XXH3_64bits_withSeed(section.data(), section.size(), hash);
  return trailer.version == 1 ? hash : XXH3_64bits_withSeed(&tones, sizeof tones, hash);
}

// Runs store the fingerprint, so a later layout must give the same value for the same samples. It covers no path and no
// offset.
std::string fingerprint_of(const Trailer& trailer, std::span<const StoredRow> rows, const Sections& sections,
                           const Tones& tones) {
  std::vector<int64_t> words = {trailer.train_rows, trailer.floats, trailer.decoded, trailer.targets};
  make_room(words, 3 * rows.size() + kSections);
  for (const StoredRow& row : rows)
    words.insert(words.end(), {static_cast<int64_t>(row.hash), row.shape.channels,
                               int64_t{row.shape.height} << 32 | row.shape.width});
  for (const Section section : {kNameOffsets, kNameText, kTargets})
    words.push_back(static_cast<int64_t>(hash_of(sections[section])));
  // Only tones that change a picture count.
  if (tones.ground >= 0 || (tones.white != Tones::kOpen && tones.white != Tones{}.white))
    words.insert(words.end(), {tones.ground, tones.black, tones.white});
  std::array<char, 17> hex = {};
  std::snprintf(hex.data(), hex.size(), "%016" PRIx64, hash_of(std::as_bytes(std::span(words))));
  return hex.data();
}

template <class T>
std::span<const T> array_of(Bytes bytes) {
  return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

}  // namespace

uint64_t hash_of(Bytes bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

int64_t modified_time(const fs::path& file) {
  std::error_code failure;
  return fs::last_write_time(file, failure).time_since_epoch().count();
}

struct SampleCacheWriter::Hasher {
  std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> state{XXH3_createState(), XXH3_freeState};
};

SampleCacheWriter::SampleCacheWriter(const fs::path& file) : file_(file), data_hasher_(std::make_unique<Hasher>()) {
  if (XXH3_64bits_reset(data_hasher_->state.get()) != XXH_OK) throw std::bad_alloc();
  std::string header(kSampleCacheMark);
  header.resize(kAlignment);
  file_.append(header);
}

SampleCacheWriter::~SampleCacheWriter() = default;

void SampleCacheWriter::add(StoredRow row, std::string_view name, Bytes data) {
  row.offset = data_bytes_;
  row.bytes = data.size();
  make_room(rows_);
  make_room(names_, name.size());
  make_room(name_offsets_);
  rows_.push_back(row);
  names_ += name;
  name_offsets_.push_back(names_.size());
  data_bytes_ += data.size();
  // The data is written in blocks, so that a huge sample is not held twice.
  while (!data.empty()) {
    const Bytes block = data.first(std::min(data.size(), kBlockBytes));
    pending_.insert(pending_.end(), block.begin(), block.end());
    if (pending_.size() >= kBlockBytes) flush();
    data = data.subspan(block.size());
  }
}

void SampleCacheWriter::flush() {
  if (flushing_.valid()) flushing_.get();
  pending_.swap(flushed_);
  pending_.clear();
  flushing_ = std::async(std::launch::async, [this] {
    XXH3_64bits_update(data_hasher_->state.get(), flushed_.data(), flushed_.size());
    file_.append(flushed_);
  });
}

std::string SampleCacheWriter::commit(const SampleFacts& facts, const Targets& targets, const Tones& tones) {
  flush();
  flushing_.get();
  for (const std::string& name : targets.names) {
    make_room(names_, name.size());
    make_room(name_offsets_);
    name_offsets_.push_back((names_ += name).size());
  }
  const Sections sections = {std::as_bytes(rows()), std::as_bytes(std::span(name_offsets_)), bytes_of(names_),
                             std::as_bytes(std::span(targets.values))};
  Trailer trailer{.data_bytes = data_bytes_,
                  .data_hash = XXH3_64bits_digest(data_hasher_->state.get()),
                  .train_rows = facts.train_rows,
                  .validation_rows = facts.validation_rows,
                  .shape = facts.shape,
                  .floats = facts.floats ? 1 : 0,
                  .decoded = facts.decoded ? 1 : 0,
                  .targets = static_cast<int32_t>(facts.targets),
                  .outputs = facts.outputs};
  size_t written = data_bytes_;
  for (size_t index = 0; index < kSections; ++index) {
    file_.append(std::string(aligned(written) - written, '\0'));
    file_.append(sections[index]);
    trailer.section_bytes[index] = sections[index].size();
    written = aligned(written) + sections[index].size();
  }
  trailer.checksum = checksum_of(trailer, sections, tones);
  file_.append(std::as_bytes(std::span(&tones, 1)));
  file_.append(std::as_bytes(std::span(&trailer, 1)));
  file_.commit(Durability::cached);
  return fingerprint_of(trailer, rows_, sections, tones);
}

std::shared_ptr<const Samples> map_sample_cache(const fs::path& file) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  const auto require = [&](bool holds) {
    if (!holds)
      throw Error({file},
                  TY_TEXT("This stored dataset is damaged, or from another version. Import the dataset again."));
  };
  Trailer trailer;
  require(mapped->bytes().size() >= kAlignment + sizeof trailer);
  std::memcpy(&trailer, mapped->bytes().last(sizeof trailer).data(), sizeof trailer);
  Bytes body = mapped->bytes().subspan(kAlignment, mapped->bytes().size() - kAlignment - sizeof trailer);
  Tones tones;
  if (trailer.version != 1) {
    require(trailer.version == kCacheVersion && body.size() >= sizeof tones);
    std::memcpy(&tones, body.last(sizeof tones).data(), sizeof tones);
    body = body.first(body.size() - sizeof tones);
  }
  require(trailer.data_bytes <= body.size());
  Sections sections;
  size_t end = trailer.data_bytes;
  for (size_t index = 0; index < kSections; ++index) {
    const size_t begin = aligned(end);
    require(begin <= body.size() && trailer.section_bytes[index] <= body.size() - begin);
    sections[index] = body.subspan(begin, trailer.section_bytes[index]);
    end = begin + sections[index].size();
  }
  const Bytes data = body.first(trailer.data_bytes);
  require(end == body.size() && trailer.checksum == checksum_of(trailer, sections, tones));
  require(data.size() > kMostCheckedBytes || hash_of(data) == trailer.data_hash);

  const auto samples = std::make_shared<Samples>();
  samples->facts = {trailer.shape,
                    trailer.floats != 0,
                    trailer.decoded != 0,
                    static_cast<TargetKind>(trailer.targets),
                    static_cast<int>(trailer.outputs),
                    trailer.train_rows,
                    trailer.validation_rows};
  samples->tones = tones;
  const auto rows = array_of<StoredRow>(sections[kRows]);
  const Names names{array_of<uint64_t>(sections[kNameOffsets]), array_of<char>(sections[kNameText])};
  for (int64_t name = std::ssize(rows); name < names.size(); ++name) samples->output_names.emplace_back(names[name]);
  const auto split = [&](size_t first, size_t count) {
    const size_t width = samples->facts.target_width();
    auto set = std::make_shared<const StoredSet>(
        mapped, data, rows.subspan(first, count), Names{names.offsets.subspan(first, count + 1), names.text},
        array_of<float>(sections[kTargets]).subspan(first * width, count * width), tones);
    set->check_files();
    return set;
  };
  samples->train = split(0, trailer.train_rows);
  if (trailer.validation_rows > 0) samples->validation = split(trailer.train_rows, trailer.validation_rows);
  return samples;
}

}  // namespace ty::data
