#pragma once

// What each column of a table is to a run of trees. Everything here throws InputError.

#include "engine/data/columns/roles.h"
#include "engine/models/trees/settings.pb.h"

namespace ty::trees {

using TreeSettings = proto::TreeSettings;

inline constexpr const char* kValidationInput = "validation";
inline constexpr const char* kEmbeddingsInput = "embeddings";

/// A column keeps this many of its most frequent categories. Rarer ones count as missing.
inline constexpr int64_t kMostCategories = 10000;

struct Task {
  size_t label = 0;
  std::optional<size_t> weight;
  std::optional<size_t> group;
  std::optional<size_t> id;
  std::vector<size_t> keys;
  std::vector<size_t> inputs;
  /// These inputs are there only to keep the indices of the others. Their values count as missing.
  std::vector<size_t> blank;
  std::vector<Text> notices;
};

/// Fills in what is automatic, and spells the columns as the table does.
void resolve_task(const DatasetProfile& table, TreeSettings& settings);

/// These take resolved settings, and give the same result for a table and for its profile.
Task task_of(const TreeSettings& settings, const DatasetProfile& table);
Task task_of(const TreeSettings& settings, const Table& table);

/// Whether the bins are found from a sample. A feature that few rows have needs them all.
inline bool samples_for_bins(const TreeSettings& settings, double train_rows, double least_presence) {
  return settings.bin_rows() > 0 && train_rows > 2 * static_cast<double>(settings.bin_rows()) && least_presence >= 0.05;
}

/// Whether the run validates on the table's own validation split, if that has one.
inline bool takes_own_split(const TreeSettings& settings) {
  return settings.validation().empty() && settings.holdout() == 0;
}

inline bool has_classes(const TreeSettings& settings) {
  return settings.objective() == TreeSettings::BINARY || settings.objective() == TreeSettings::MULTICLASS;
}

}  // namespace ty::trees
