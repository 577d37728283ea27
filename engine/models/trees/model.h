#pragma once

#include "engine/family/own_samples.h"
#include "engine/family/refit.h"
#include "engine/family/trained_samples.h"
#include "engine/models/trees/split.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// It predicts on the CPU, wherever it was trained.
class TreeModel : public Model, public SampleSource {
 public:
  TreeModel(RunSpec spec, State state, ModelContext context);

  Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const override;
  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override;
  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override;
  /// Trees learn their rows by heart, so each guess comes from trees that are grown again without that row.
  OwnSamples samples_to_check(const Progress& progress) const override;

 private:
  const TreeSettings& settings() const { return spec_.settings.as<TreeSettings>(); }
  /// Loads the trees of that tensor. With early stopping, only those up to the best round are kept.
  Booster open_booster(const char* tensor) const;
  /// Names the trees that predict and are exported. The run's own scores are always those of kTreesTensor.
  const char* final_trees() const { return is_refitted() ? kRefitTensor : kTreesTensor; }
  /// A snapshot from before the setting was turned on has no refit.
  bool is_refitted() const { return settings().refit() && has_refit(state_); }

  Evaluation evaluate_own(const Progress& progress) const;
  /// Scores some `rows` of `table`, and explains the model on them. Without any, it only explains.
  Evaluation score(const char* tensor, const Table& table, const Targets& targets, const ScoredRows& rows,
                   std::span<const uint32_t> groups, const Progress& progress) const;
  /// Scores all of another table, but for copies of the rows `trained` of `own`, which may be null.
  Evaluation score_table(const char* tensor, const Table& table, ScoredSplit split, const Table* own,
                         const RowList& trained, std::optional<double> trained_mean, const Progress& progress) const;

  RunSpec spec_;
  State state_;
  ModelContext context_;
  Layout layout_;
};

}  // namespace ty::trees
