#pragma once

#include <map>

#include "engine/models/trees/xgboost/matrix.h"

namespace ty::trees {

/// XGBoost's model. One thread at a time uses it, and a span that it returns lasts until that thread's next call.
class Booster {
 public:
  /// It keeps its predictions for these matrices, which must outlive it.
  explicit Booster(const std::vector<const Matrix*>& matrices = {});

  void load(Bytes model);
  /// `format` is "json" or "ubj".
  std::string save(std::string_view format) const;
  void keep_first(int rounds);

  void set(const char* parameter, const std::string& value);
  void set_attribute(const char* key, const std::string& value);
  /// Without names, the features are f0, f1 ...
  void describe_features(const std::vector<std::string>& names, const FeatureKinds& categorical);

  /// After it, what the next round samples follows from the seed alone.
  void reseed(uint32_t seed);
  /// After load(), makes its predictions for the matrix those that training had, to the last bit. A GPU would otherwise
  /// add up the trees before it adds the base value, which rounds differently.
  void replay_predictions(const Matrix& matrix);
  void boost(int round, const Matrix& train);
  /// The value of each eval_metric that was set, in that order.
  std::vector<double> evaluate(const Matrix& matrix) const;

  /// Returns, for each row, a number, the probability of the second of two classes, or that of each class.
  std::span<const float> predict(std::span<const float> values, size_t width) const;
  /// SHAP values by row, then class, then feature. After the features comes the base value.
  std::span<const float> contributions(const Matrix& matrix) const;
  /// Returns the total gain of the splits on each feature.
  std::vector<double> gains(size_t width) const;

 private:
  const Library& api_ = xgboost();
  Handle handle_{nullptr, api_.booster_free};
};

}  // namespace ty::trees
