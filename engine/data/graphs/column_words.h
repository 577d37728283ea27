#pragma once

// What people call the columns of an edge list.

#include <string>
#include <string_view>

namespace ty::data {

enum class ColumnWord {
  unknown,
  source,
  target,
  /// "start", "head": they tell the role, but are also likely names of nodes.
  likely_source,
  likely_target,
  /// "user", "item": either end.
  node,
  weight,
  /// "score", "count": a weight, unless another column is called that outright.
  likely_weight,
  row_number,
  /// "time", "type": never a weight.
  attribute,
};

/// In lower case, without spaces and punctuation.
std::string simplified(std::string_view heading);

ColumnWord column_word(std::string_view heading);

}  // namespace ty::data
