#pragma once

// What people call the columns of an edge list.

#include <optional>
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

/// "label", "class", "community" and the like.
bool is_label_heading(std::string_view heading);

/// "protein" for protein1 and protein2, "gene" for gene_a and gene_b.
std::optional<std::string> stem_of_pair(std::string_view first_heading, std::string_view second_heading);

}  // namespace ty::data
