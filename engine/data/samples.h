#pragma once

// Labelled samples of one shape, as a network trains on them: pictures, arrays, or the encoded rows of a table.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"

namespace ty {

/// A sample lies row by row, with a pixel's channels together. A vector has only channels.
struct SampleShape {
  int channels = 1;
  int height = 1;
  int width = 1;

  int64_t size() const { return int64_t{channels} * height * width; }
  bool operator==(const SampleShape&) const = default;
};

/// How a picture of another size takes a shape: squeezed into it, or scaled to cover it and cut at the centre.
enum class Fit { stretch, cover };

enum class TargetKind { none, one_class, several_labels, numbers };

/// What a network needs to know of its data before it reads any. A dataset's profile holds the same.
struct SampleFacts {
  /// This is the stored shape. For pictures of several sizes it is the median one, with 3 channels if any has colour.
  SampleShape shape;
  /// Whether the values are floats. Otherwise they are bytes.
  bool floats = false;
  /// Whether the samples are decoded from picture files, so that three channels are red, green and blue.
  bool decoded = false;
  TargetKind targets = TargetKind::none;
  /// How many classes, labels or numbers there are.
  int outputs = 0;
  int64_t train_rows = 0;
  int64_t validation_rows = 0;

  /// Returns how many floats a row's target has: a class's index, a 0 or 1 for each label, or the numbers to predict.
  int target_width() const { return targets == TargetKind::one_class ? 1 : outputs; }
};

/// How transparent and 16-bit pictures become bytes. A set settles this for all its pictures, and a run keeps that of
/// the set that it was trained on. The defaults drop the alpha channel, and map all of the 16 bits.
struct Tones {
  static constexpr int32_t kNoGround = -1;
  /// As `ground` or `white`, this says that the set has no such picture.
  static constexpr int32_t kOpen = -2;

  /// The grey that shows through where a picture is transparent.
  int32_t ground = kNoGround;
  /// The 16-bit values that become 0 and 255.
  int32_t black = 0;
  int32_t white = UINT16_MAX;

  bool operator==(const Tones&) const = default;
};

/// The samples of one split. Any thread may call it, and several at once.
class SampleSet {
 public:
  virtual ~SampleSet() = default;

  virtual int64_t rows() const = 0;
  /// Returns a picture's path within the source, a store's key, or the row's number from 1.
  virtual std::string name(int64_t row) const = 0;
  /// Returns the targets of all rows, with target_width() floats for each.
  virtual std::span<const float> targets() const = 0;
  /// Writes shape.size() values. Bytes are resized, and turned between grey and colour; floats must have that shape.
  /// Throws InputError, naming the file.
  virtual void read(int64_t row, const SampleShape& shape, Fit fit, std::span<std::byte> values) const = 0;
  /// Is the same for copies of a picture. It is 0 for samples that are no pictures, among which repeats are natural.
  virtual uint64_t hash(int64_t /*row*/) const { return 0; }
  /// Returns all rows if they already lie in memory one after another in that shape, and otherwise nothing.
  virtual Bytes packed(const SampleShape& /*shape*/) const { return {}; }
  /// Returns the same rows as they are read with other tones, or null if they are not pictures.
  virtual std::shared_ptr<const SampleSet> with_tones(const Tones& /*tones*/) const { return nullptr; }
};

struct Samples {
  SampleFacts facts;
  /// The person's name for each class, label or number. Where classes are whole numbers from 0, each is its own number.
  std::vector<std::string> output_names;
  std::shared_ptr<const SampleSet> train;
  /// It is null if the source has no such split.
  std::shared_ptr<const SampleSet> validation;
  Tones tones;
};

}  // namespace ty
