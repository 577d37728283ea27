#pragma once

#include "engine/models/text/encoder.h"
#include "engine/models/text/feature_columns.h"

namespace ty::text {

/// Turns columns of text into the principal components of an untrained encoder's vectors. It keeps those of the texts
/// that it was made from, so that they are encoded once, and stay the same on any device. Any thread may use it.
class TextFeatures {
 public:
  /// Fetches the base, and encodes the table with its splits. The components are those of the table's own rows.
  static TextFeatures fit(FeatureColumns columns, const std::string& base, const Table& table, const Device& device,
                          std::vector<Text>& notices, const Progress& progress);
  /// Takes its tensors out of the state.
  static TextFeatures take_from(State& state);

  State tensors() const;
  /// `devices` is a run's selection, and is used only if the table has new texts. Throws InputError.
  Table apply(const Table& table, const std::string& devices, std::vector<Text>& notices,
              const Progress& progress) const;

 private:
  /// What is kept of one column.
  struct Known {
    /// As principal_axes() returns them.
    Tensor axes;
    /// The hashes of the texts, ascending, and a row of components for each.
    Tensor keys;
    Tensor components;
  };
  class Lookup;

  FeatureColumns columns_;
  Encoder encoder_;
  std::vector<Known> known_;
};

}  // namespace ty::text
