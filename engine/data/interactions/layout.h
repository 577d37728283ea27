#pragma once

#include "engine/data/graphs/edge_layout.h"

namespace ty::data {

/// The import options that give the columns of interactions. An absent one is automatic.
struct InteractionOptions {
  explicit InteractionOptions(const Settings& options);

  ReadOptions read;
  std::optional<std::string> user;
  std::optional<std::string> item;
  std::optional<std::string> value;
  /// In a later file, these are the headings of the user and the item in the training data.
  std::array<std::string, 2> trained_headings;
  /// A row without a user or an item is an error, and is not left out.
  bool needs_every_row = false;
};

/// Whether the heading is one such as "userId" or "customer".
bool heads_users(std::string_view heading);
/// These two tell whether the heading is one such as "stars", or one such as "plays".
bool heads_ratings(std::string_view heading);
bool heads_counts(std::string_view heading);

/// Gives the layout its columns: the user as its source, the item as its target, and any value as its weight. It must
/// have a row. Throws InputError.
void choose_interaction_columns(EdgeLayout& layout, const Source& source, const InteractionOptions& options);

}  // namespace ty::data
