#include "engine/data/images/stored_set.h"

#include <algorithm>

namespace ty::data {
namespace {

std::vector<std::byte> unchanged_file(const fs::path& file, uint64_t hash) {
  std::vector<std::byte> bytes;
  try {
    bytes = read_picture_file(file);
  } catch (const InputError& failure) {
    throw InputError({file}, TY_TEXT("{0} Put the picture back, or refresh the dataset."), failure.text());
  }
  if (hash_of(bytes) == hash) return bytes;
  throw InputError({file},
                   TY_TEXT("This picture has changed since it was imported. Put it back, or refresh the dataset."));
}

}  // namespace

std::string shape_text(const SampleShape& shape) {
  return joined({std::to_string(shape.height), std::to_string(shape.width), std::to_string(shape.channels)}, " x ");
}

StoredSet::StoredSet(std::shared_ptr<const MappedFile> owner, Bytes data, std::span<const StoredRow> rows, Names names,
                     std::span<const float> targets, const Tones& tones)
    : owner_(std::move(owner)), data_(data), rows_(rows), names_(names), targets_(targets), tones_(tones) {
  const auto is_like_first = [&](const StoredRow& row) {
    return row.shape == rows[0].shape && row.encoding <= Encoding::floats;
  };
  if (std::ranges::all_of(rows, is_like_first)) packed_ = data.subspan(rows[0].offset, rows[0].bytes * rows.size());
}

fs::path StoredSet::path_of(const StoredRow& row) const {
  return std::string_view(reinterpret_cast<const char*>(data_of(row).data()), row.bytes);
}

void StoredSet::read(int64_t row, const SampleShape& shape, Fit fit, std::span<std::byte> values) const {
  const StoredRow& stored = rows_[row];
  const bool floats = stored.encoding == Encoding::floats;
  if (floats ? stored.shape != shape : !can_convert(stored.shape.channels, shape.channels)) {
    throw InputError(
        TY_TEXT(
            "The sample \"{0}\" has the shape {1}, and cannot take the shape {2} (height x width x channels). Use data and a network that match."),
        name(row), shape_text(stored.shape), shape_text(shape));
  }
  if (floats) {
    std::ranges::copy(data_of(stored), values.begin());
    return;
  }
  if (stored.encoding == Encoding::bytes) return resize(data_of(stored), stored.shape, shape, fit, values);
  resize(decode(stored, shape), shape, fit, values);
}

Picture StoredSet::decode(const StoredRow& row, const SampleShape& wanted) const {
  return row.encoding == Encoding::picture ? decode_picture(data_of(row), wanted, tones_)
                                           : decode_picture(unchanged_file(path_of(row), row.hash), wanted, tones_);
}

Picture StoredSet::whole_picture(int64_t row) const {
  const StoredRow& stored = rows_[row];
  if (stored.encoding >= Encoding::picture) return decode(stored, stored.shape);
  const auto* pixels = reinterpret_cast<const uint8_t*>(data_of(stored).data());
  return {stored.shape, stored.shape, {pixels, pixels + stored.bytes}};
}

std::shared_ptr<const SampleSet> StoredSet::with_tones(const Tones& tones) const {
  if (rows_[0].encoding < Encoding::picture) return nullptr;
  return std::make_shared<const StoredSet>(owner_, data_, rows_, names_, targets_, tones);
}

void StoredSet::check_files() const {
  constexpr size_t kMostChecks = 20'000;
  for (size_t index = 0; index < rows_.size(); index += rows_.size() / kMostChecks + 1) {
    const StoredRow& row = rows_[index];
    if (row.encoding == Encoding::picture_file && modified_time(path_of(row)) != row.modified)
      unchanged_file(path_of(row), row.hash);
  }
}

}  // namespace ty::data
