#pragma once

// Reads the files that a trained model is given, and finds their names among its own.

#include "engine/data/interactions/rows.h"
#include "engine/data/node_index.h"
#include "engine/models/recommender/stored.h"

namespace ty::recommender {

/// The model must outlive it. Its functions throw InputError.
class LaterRows {
 public:
  explicit LaterRows(const Trained& model) : model_(model), index_(model.data.names) {}

  std::optional<uint32_t> find_user(std::string_view name) const;
  std::optional<uint32_t> find_item(std::string_view name) const;

  /// Returns nothing unless the file is one column of users.
  std::optional<std::vector<std::string>> read_users(const DataFile& file) const;
  /// Reads only the users and the items, in the file's order.
  data::InteractionRows read_pairs(const DataFile& file, const Progress& progress) const;
  /// The result has names and numbers of its own.
  Interactions read_interactions(const DataFile& file, std::vector<Text>& notices, const Progress& progress) const;

 private:
  data::InteractionRows read(const DataFile& file, bool with_values, bool with_times, bool needs_every_row,
                             const Progress& progress) const;

  const Trained& model_;
  NodeIndex index_;
};

}  // namespace ty::recommender
