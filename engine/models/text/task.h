#pragma once

#include "engine/core/tensor.h"
#include "engine/models/text/columns.h"

namespace ty::text {

/// What a run learns from which columns. A state keeps it, so that a model reads later tables in the same way.
struct Task {
  TextSettings::Task kind = TextSettings::CLASSES;
  std::vector<std::string> texts;
  /// Any of these three may be empty.
  std::string label;
  std::string id;
  std::string group;
  std::vector<std::string> classes;
  /// The head learns a number less this mean, over this deviation.
  float mean = 0;
  float deviation = 1;

  /// The mean and the deviation have yet to be measured.
  static Task of_table(const TextSettings& settings, const Table& table);
  static Task from_state(const TextSettings& settings, const State& state);
  void add_to(State& state) const;

  /// Returns how many texts a row has. Under a head, those of its columns are joined into one.
  size_t width() const { return has_head(kind) ? 1 : texts.size(); }
  /// Says how the columns were understood.
  Text description() const;
};

}  // namespace ty::text
