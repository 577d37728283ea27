#pragma once

// Gives roles to the columns of a table of labels.

#include "engine/data/images/lists/label_table.h"
#include "engine/data/images/lists/picture_finder.h"
#include "engine/data/images/sources/source.h"

namespace ty::data {

/// Every call throws InputError for an option that names no column.
class LabelColumns {
 public:
  /// The table must outlive it.
  LabelColumns(const LabelTable& table, ReadOptions options, PictureFinder& finder);

  /// Returns the columns that may hold labels: those with no other role, and that are no picture's size or caption.
  std::vector<size_t> candidates() const;
  /// Returns the column that an option or its heading makes the label, if any.
  std::optional<size_t> named_label() const;
  /// Returns one column, several of numbers, or none. Throws Question if there is a choice.
  std::vector<size_t> labels(LabelsAre stated) const;
  /// Returns the row's split by the split column. Throws Question for a value that names none.
  SplitName split_of(size_t row) const;

  /// It is absent if no column names pictures.
  std::optional<size_t> path;
  /// Whether most of the first rows lead to a picture, and whether any does without a search.
  bool finds_pictures = false;
  bool paths_are_whole = false;
  std::optional<size_t> index;
  std::optional<size_t> split;

 private:
  void find_path(PictureFinder& finder);
  std::vector<size_t> unused() const;
  bool are_several_targets(const std::vector<size_t>& columns) const;

  const LabelTable& table_;
  ReadOptions options_;
  /// The columns that label_column gives, if it lists several.
  std::vector<size_t> listed_labels_;
};

}  // namespace ty::data
