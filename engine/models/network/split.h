#pragma once

// Which samples are trained on, and which are held out.

#include "engine/data/columns/split.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

/// Draws the samples to hold out at random.
TableSplit split_samples(const Recipe& recipe);

/// These return the samples to train on, and as `held_out` those that validate, without copies of the former. If the
/// recipe holds none out, those are samples of the data's own split.
TableSplit split_for_training(const Recipe& recipe, const Samples& samples);
TableSplit split_for_training(const Recipe& recipe, const Tensor& encoding, const Table& table);

/// A table's samples are its rows that have labels. This turns the numbers of the ones into those of the others.
class LabelledRows {
 public:
  LabelledRows(const Tensor& encoding, const Table& table);

  const RowList& rows() const { return rows_; }
  RowList to_rows(RowList samples) const;
  RowList to_samples(RowList rows) const;

  /// Splits the rows as trees do. Its notices also name the columns that give the label away.
  TableSplit split(const Recipe& recipe) const;

 private:
  Table table_;
  std::vector<float> labels_;
  RowList rows_;
};

}  // namespace ty::network
