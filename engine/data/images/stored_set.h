#pragma once

#include "engine/core/names.h"
#include "engine/data/images/cache.h"
#include "engine/data/images/picture_set.h"

namespace ty::data {

/// One split of a mapped cache.
class StoredSet : public SampleSet, public PictureSet {
 public:
  StoredSet(std::shared_ptr<const MappedFile> owner, Bytes data, std::span<const StoredRow> rows, Names names,
            std::span<const float> targets, const Tones& tones);

  int64_t rows() const override { return std::ssize(rows_); }
  std::string name(int64_t row) const override { return std::string(names_[row]); }
  std::span<const float> targets() const override { return targets_; }
  void read(int64_t row, const SampleShape& shape, Fit fit, std::span<std::byte> values) const override;
  uint64_t hash(int64_t row) const override {
    return rows_[row].shape.height > 1 && rows_[row].shape.width > 1 ? rows_[row].hash : 0;
  }
  Bytes packed(const SampleShape& shape) const override { return shape == rows_[0].shape ? packed_ : Bytes{}; }
  std::shared_ptr<const SampleSet> with_tones(const Tones& tones) const override;
  Picture whole_picture(int64_t row) const override;

  /// Checks the pictures' files, or an even sample of them if there are many. Throws InputError at one that has
  /// changed.
  void check_files() const;

 private:
  Bytes data_of(const StoredRow& row) const { return data_.subspan(row.offset, row.bytes); }
  fs::path path_of(const StoredRow& row) const;
  Picture decode(const StoredRow& row, const SampleShape& wanted) const;

  std::shared_ptr<const MappedFile> owner_;
  Bytes data_;
  std::span<const StoredRow> rows_;
  Names names_;
  std::span<const float> targets_;
  Tones tones_;
  Bytes packed_;
};

/// Spells the height, width and channels, as in "28 x 28 x 1".
std::string shape_text(const SampleShape& shape);

}  // namespace ty::data
