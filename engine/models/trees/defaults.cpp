#include "engine/models/trees/defaults.h"

#include <algorithm>
#include <cmath>

#include "engine/data/columns/split_choice.h"
#include "engine/data/sizes.h"
#include "engine/data/splits.h"

namespace ty::trees {
namespace {

/// The rate times the rounds, for a run that cannot find its own length.
constexpr double kUsualDistance = 15;
constexpr int kUsualPatience = 50;

void resolve_holdout(const DatasetProfile& table, const ColumnProfile& label, TreeSettings& settings) {
  if (settings.folds() == 1)
    throw InputError(TY_TEXT("Cross-validation needs two folds or more. Set folds to 0 for none."));
  const auto sizes = table.sizes<TableSizes>();
  const bool has_file = !settings.validation().empty();
  const bool file_is_test = has_file && data::split_in_name(settings.validation()) == data::SplitName::test;
  if (has_file && !file_is_test && settings.holdout() > 0)
    throw InputError(TY_TEXT("A run validates on a table or on rows held out. Leave out validation or holdout."));
  if (settings.has_holdout()) return;
  const bool has_split = has_file || label.scored_rows > 0;
  const bool only_tests = has_file ? file_is_test : !sizes.validation_rows;
  // A test split is only scored, so early stopping needs rows of its own.
  const bool needs_rows = !has_split || (only_tests && (!settings.has_patience() || settings.patience() > 0));
  settings.set_holdout(needs_rows && settings.folds() == 0 ? usual_holdout(sizes.rows - label.missing) : 0);
}

void resolve_split(const DatasetProfile& table, const Task& task, TreeSettings& settings) {
  const bool splits = settings.holdout() > 0 || settings.folds() > 0;
  const auto given = [&](bool is_set, const std::string& name) {
    return is_set || !splits ? std::optional(name) : std::nullopt;
  };
  if (task.group) {
    const SplitColumns asked = choose_split_columns(table, {}, settings.split_by_group(), settings.split_by_time());
    if (!asked.group.empty() || !asked.time.empty())
      throw InputError(TY_TEXT("A ranking is split by its groups. Leave out split_by_group and split_by_time."));
    settings.set_split_by_group("");
    settings.set_split_by_time("");
    return;
  }
  std::vector<size_t> taken = task.keys;
  taken.push_back(task.label);
  const SplitColumns columns =
      choose_split_columns(table, taken, given(settings.has_split_by_group(), settings.split_by_group()),
                           given(settings.has_split_by_time(), settings.split_by_time()));
  settings.set_split_by_group(columns.group);
  settings.set_split_by_time(columns.time);
}

void resolve_length(int64_t rows, bool validates, TreeSettings& settings) {
  if (settings.patience() > 0 && !validates) {
    throw InputError(
        TY_TEXT("Early stopping needs rows to validate on. Set holdout, validation or folds, or set patience to 0."));
  }
  // A run of a given length takes all its rounds, and keeps the best.
  if (!settings.has_patience()) settings.set_patience(validates ? std::max(settings.epochs(), kUsualPatience) : 0);
  // Many rows bear larger steps, and make each round dear.
  const double usual_rate = rows > 1'000'000 ? 0.2 : rows > 100'000 ? 0.1 : 0.05;
  if (!settings.has_learning_rate())
    settings.set_learning_rate(
        settings.has_epochs() ? std::clamp(std::round(100 * kUsualDistance / settings.epochs()) / 100, usual_rate, 0.3)
                              : usual_rate);
  if (!settings.has_epochs()) {
    const double distance = settings.patience() > 0 ? 10 * kUsualDistance : kUsualDistance;
    settings.set_epochs(static_cast<int>(std::lround(std::clamp(distance / settings.learning_rate(), 100.0, 3000.0))));
  }
}

}  // namespace

void resolve_training(const DatasetProfile& table, TreeSettings& settings) {
  // Below this share, the rows held out are not worth twice the time.
  constexpr double kLeastShareToRefit = 0.05;
  // With fewer features, a tree that lacks one misses too much.
  constexpr size_t kFewestToSample = 8;
  const Task task = task_of(settings, table);
  const ColumnProfile& label = table.columns[task.label];
  const auto sizes = table.sizes<TableSizes>();
  resolve_holdout(table, label, settings);
  resolve_split(table, task, settings);
  const bool has_file =
      !settings.validation().empty() &&
      (settings.has_patience() || data::split_in_name(settings.validation()) != data::SplitName::test);
  resolve_length(
      sizes.rows,
      has_file || settings.holdout() > 0 || settings.folds() > 0 || (sizes.validation_rows && label.scored_rows > 0),
      settings);
  if (!settings.has_colsample_bytree()) settings.set_colsample_bytree(task.inputs.size() < kFewestToSample ? 1 : 0.8);
  settings.set_refit(settings.holdout() > 0 &&
                     (settings.has_refit() ? settings.refit() : settings.holdout() >= kLeastShareToRefit));
}

bool add_folds_if_small(const DatasetProfile& table, TreeSettings& settings) {
  const auto sizes = table.sizes<TableSizes>();
  const bool has_split =
      settings.has_folds() || settings.has_holdout() || !settings.validation().empty() || sizes.validation_rows;
  const bool ranks = settings.has_group() || settings.objective() == TreeSettings::RANKING || table.format == "libsvm";
  if (has_split || ranks || folds_for_sweep(sizes.rows) == 0) return false;
  settings.set_folds(folds_for_sweep(sizes.rows));
  // The winner is still scored on rows that no fold has.
  settings.set_holdout(usual_holdout(sizes.rows));
  return true;
}

double expected_rounds(const TreeSettings& settings) {
  // Early stopping comes within some multiples of its patience.
  return settings.patience() > 0 ? std::min<double>(settings.epochs(), 20.0 * settings.patience()) : settings.epochs();
}

}  // namespace ty::trees
