#pragma once

#include "engine/data/columns/split.h"
#include "engine/data/graphs/name_table.h"
#include "engine/family/verdict.h"
#include "engine/models/text/task.h"

namespace ty::text {

using TextIds = std::vector<uint32_t>;

/// The rows of some tables, one after another, as a task reads them. Each distinct text is there once, with an id.
class Examples {
 public:
  static constexpr uint32_t kEmptyText = 0;

  explicit Examples(Task task);

  /// Appends the table's rows and returns them all. Without `labelled`, no label is looked for. Throws InputError.
  RowList add(const Table& table, bool labelled, std::vector<Text>& notices);
  /// Returns the rows that have a label and their texts, with a notice of those whose text is empty.
  RowList samples_among(const RowList& rows, std::vector<Text>& notices) const;

  /// Takes the mean and the deviation of the label, which are known only once the rows are split.
  void scale_labels_as(const Task& task) {
    std::tie(task_.mean, task_.deviation) = std::tie(task.mean, task.deviation);
  }

  const Task& task() const { return task_; }
  Names texts() const { return texts_.names(); }
  uint32_t text_of(uint32_t row, size_t place) const { return cells_[row * task_.width() + place]; }
  /// Whether the row's text is empty, or one of its pair.
  bool lacks_text(uint32_t row) const {
    return text_of(row, 0) == kEmptyText || (task_.width() > 1 && text_of(row, 1) == kEmptyText);
  }
  TextIds texts_of(const RowList& rows, size_t place) const;
  /// Lists the second and later texts of the rows, without repeats and empty ones.
  TextIds documents_of(const RowList& rows) const;

  /// Texts that differ only in their letters' case or in blanks have the same key, as do pairs of such texts.
  uint64_t key_of_text(uint32_t text) const { return keys_[text]; }
  uint64_t key_of_pair(uint32_t first, uint32_t second) const {
    return keys_[first] * 0x9E3779B97F4A7C15 + keys_[second];
  }
  uint64_t key_of_row(uint32_t row) const;

  /// Has each row's class, number, score or relevance, or NaN. A class that training lacked follows the task's.
  std::span<const float> labels() const { return labels_; }
  const std::vector<std::string>& classes() const { return classes_; }
  /// Rows of one unit, such as a patient, do not count as independent.
  uint32_t unit_of(uint32_t row) const { return units_[row]; }

 private:
  uint32_t intern(std::string_view text);
  void add_texts(const Table& table, std::vector<Text>& notices);
  void add_labels(const Table& table, std::vector<Text>& notices);

  Task task_;
  data::NameTable texts_;
  std::vector<uint64_t> keys_;
  TextIds cells_;
  std::vector<float> labels_;
  std::vector<std::string> classes_;
  std::vector<uint32_t> units_;
};

/// A run's own data, split as every model splits that table.
struct OwnExamples {
  OwnExamples(const TextSettings& settings, uint64_t seed, const Task& task, const Table& table);

  std::vector<Text> notices;
  Examples examples;
  /// These three hold samples only.
  RowList train;
  RowList validation;
  RowList test;
  ScoredSplit validation_split = ScoredSplit::holdout;
  /// The rows of every split, whose documents are searched.
  RowList all;
  /// The training table's rows that are not held out, among them those that only hold a document.
  RowList not_held_out;
};

}  // namespace ty::text
