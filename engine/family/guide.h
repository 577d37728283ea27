#pragma once

// What a family tells a person before a run: what its models are good for, what they take from the data, and which
// settings are worth trying.

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "engine/family/family.h"

namespace ty {

/// What a person may want from their data. Several families may serve one goal.
enum class Goal {
  predict_column,
  sort_texts,
  match_texts,
  sort_pictures,
  label_nodes,
  embed_nodes,
  complete_facts,
  recommend,
  map
};

/// How well a model suits some data. The best fit is preselected, and among equals the one that was offered first.
enum class Suitability { possible, good, best };

struct GoalOffer {
  Goal goal = Goal::map;
  std::string model;
  Suitability fit = Suitability::good;
  std::vector<std::string> assignments;  ///< "key=value", for what the goal needs beside the defaults.
};

/// Which samples a run keeps from training.
struct SplitOutline {
  enum class Unit { rows, pictures, nodes, edges, triples, items_of_each_user };

  Unit unit = Unit::rows;
  int64_t samples = 0;
  double holdout = 0;  ///< The share of the samples.
  bool has_own_split = false;
  fs::path scored_file;  ///< Of labels or of later samples.
  int folds = 0;
  std::string group;  ///< The column whose equal values stay on one side.
  std::string time;   ///< The column whose latest values are held out.
};

/// What a run takes from its data. Columns are given by their names.
struct DataUse {
  std::vector<std::string> targets;
  /// The columns that are learned from unless the setting `ignore` names them.
  std::vector<std::string> features;
  /// The columns that are learned from because the setting `text_key` names them.
  std::vector<std::string> texts;
  std::string text_key;
  bool takes_only_texts = false;
  /// It is absent for a model that is fitted to all its data by nature, such as a map.
  std::optional<SplitOutline> split;
};

/// A family that guides a person to a run, and on to a better one. It reads no data, and fetches nothing.
class Guide {
 public:
  virtual ~Guide() = default;
  /// Returns nothing for data that its models are no good for. `source` is where the data came from.
  virtual std::vector<GoalOffer> goals(const fs::path& source, const DatasetProfile& data) const = 0;
  /// Takes an unresolved spec. Throws InputError, as resolve() does.
  virtual DataUse data_use(RunSpec spec, const DatasetProfile& data) const = 0;
  /// Returns the axes of a small grid around a resolved spec. Each begins with the spec's own value.
  virtual std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& data) const = 0;
};

/// Offers each of the family's models with the same fit.
std::vector<GoalOffer> offer_all(const std::vector<ModelInfo>& models, Goal goal, Suitability fit,
                                 const std::vector<std::string>& assignments = {});

std::vector<std::string> column_names(const DatasetProfile& table, const std::vector<size_t>& columns);

/// Returns "key=a,b,c": the setting's value, and then the others, rounded and kept within its range.
std::string axis_with(const Settings& settings, std::string_view key, std::initializer_list<double> others);
/// Does the same with multiples of the setting's value.
std::string axis_times(const Settings& settings, std::string_view key, std::initializer_list<double> factors);

}  // namespace ty
