#pragma once

#include "engine/models/trees/split.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// It predicts on the CPU, wherever it was trained.
class TreeModel : public Model {
 public:
  TreeModel(RunSpec spec, State state, ModelContext context);

  Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const override;
  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override;
  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override;

 private:
  const TreeSettings& settings() const { return spec_.settings.as<TreeSettings>(); }
  /// Loads the trees. With early stopping, only those up to the best round are kept.
  Booster open_booster() const;

  RunSpec spec_;
  State state_;
  ModelContext context_;
  Layout layout_;
};

}  // namespace ty::trees
