#pragma once

#include <limits>
#include <optional>

#include "engine/core/names.h"
#include "engine/service/sample_table.h"

namespace ty {

/// Something that is known of each point of a map: a number, or one of some spellings.
struct PointColumn {
  /// A `given` column is from one of the person's tables.
  enum class Role { label, error, prediction, confidence, split, degree, cluster, given };
  /// The codes of a column of errors, if the labels are classes.
  enum Outcome : uint32_t { kWrong, kRight, kWrongInTraining, kRightInTraining };
  static constexpr uint32_t kMissing = UINT32_MAX;

  /// Makes an empty one with the key and the title of that role.
  static PointColumn of(Role role);
  bool is_coded() const { return numbers.empty(); }
  /// The spellings of errors and splits are Trainyard's own words, and so are translated.
  Text spelling(uint32_t code) const;
  SampleCell cell(int64_t row) const;

  Role role = Role::given;
  /// No two columns of the same points have the same.
  std::string key;
  Text title;
  /// NaN stands for a missing one. Dates are days since 1970.
  std::vector<double> numbers;
  bool are_dates = false;
  /// Each is a row of `spellings`, or a number past them.
  std::vector<uint32_t> codes;
  OwnedNames spellings;
};

/// A condition on one column. A point that has no value there fails it.
struct PointFilter {
  std::string column;
  /// These two are for spellings. The second holds in any letter case.
  std::optional<std::string> equals;
  std::string contains;
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();

  /// Sets the entries of the points that fail to 0.
  void apply(const PointColumn& values, std::span<uint8_t> passes) const;
};

}  // namespace ty
