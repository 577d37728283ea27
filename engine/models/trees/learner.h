#pragma once

#include "engine/models/trees/split.h"
#include "engine/models/trees/xgboost/booster.h"
#include "engine/workspace/draft.h"

namespace ty::trees {

/// Some rows of a table.
struct RowSource {
  const Features& features;
  const Targets& targets;
  std::span<const uint32_t> rows;
  /// Multiplies each row's weight.
  float weight_scale = 1;
};

struct RoundScore {
  double loss = 0;
  std::optional<double> accuracy;
};

/// One rank's part of a booster and of the rows that it is trained and validated on. All ranks make the same calls.
class Learner {
 public:
  /// `validation` may have no rows. The sources are not kept.
  Learner(const RunSpec& spec, const TrainerContext& context, const FeatureKinds& categorical, int classes,
          const RowSource& train, const RowSource& validation, Bytes trees);

  void boost(int round);
  RoundScore training_score() const { return score(*train_); }
  std::optional<RoundScore> validation_score() const;
  std::string trees() const { return booster_->save("ubj"); }

 private:
  RoundScore score(const Matrix& matrix) const;

  bool is_ranking_;
  /// A deterministic run that samples derives a seed for each round from this one.
  std::optional<uint64_t> seed_of_rounds_;
  std::optional<Draft> pages_;
  std::unique_ptr<Matrix> train_;
  std::unique_ptr<Matrix> validation_;
  std::optional<Booster> booster_;
};

}  // namespace ty::trees
