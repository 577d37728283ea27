#pragma once

// Recognises the headings that people give the columns of an edge list.

#include <optional>
#include <string>
#include <string_view>

#include "engine/data/headings.h"

namespace ty::data {

enum class ColumnWord {
  unknown,
  source,
  target,
  /// Words such as "start" and "head" suggest the role, but could also be names of nodes.
  likely_source,
  likely_target,
  /// Words such as "user" and "item" may name either end.
  node,
  weight,
  /// Words such as "score" and "count" mean a weight, unless another column is called "weight".
  likely_weight,
  row_number,
  /// Words such as "time" and "type" never mean a weight.
  attribute,
};

ColumnWord column_word(std::string_view heading);

/// Returns what two paired headings share: "protein" for protein1 and protein2, "gene" for gene_a and gene_b.
std::optional<std::string> stem_of_pair(std::string_view first_heading, std::string_view second_heading);

/// The signs that two headings are those of a source and a target, from the surest.
enum class Pairing { named, source_named, target_named, numbered, nodes, two_kinds, likely, none };
Pairing pairing_of(std::string_view from, std::string_view to);
/// Wider headers are not searched for pairs.
inline constexpr size_t kMostColumnsPaired = 64;

enum class EndKinds { one, two, unclear };

/// Tells from their headings whether two columns hold the same kind of node, as "user" and "friend" do, or two kinds,
/// as "user" and "item" do.
EndKinds kinds_of_ends(std::string_view first_heading, std::string_view second_heading);

/// Whether both headings say what their nodes are, and agree: "userId" and "customer".
bool name_one_kind(std::string_view first_heading, std::string_view second_heading);

}  // namespace ty::data
