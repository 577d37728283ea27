#include "engine/service/prediction_summary.h"

#include <algorithm>
#include <cmath>

namespace ty {

PredictionSummary summary_of(const SampleTable& predictions, int64_t row) {
  constexpr std::string_view kProbability = "probability_", kShap = "shap_";
  PredictionSummary summary;
  const std::vector<SampleCell> cells = predictions.cells(row);
  double margin = 0;
  for (size_t at = 0; at < cells.size(); ++at) {
    const std::string& key = predictions.columns[at].key;
    if (key == "prediction") summary.prediction = cells[at];
    const auto* number = std::get_if<double>(&cells[at]);
    if (number == nullptr) continue;
    if (key == "confidence") summary.confidence = *number;
    if (key.starts_with(kProbability)) summary.probabilities.push_back({key.substr(kProbability.size()), *number});
    if (!key.starts_with(kShap)) continue;
    margin += *number;
    if (key != "shap_base" && *number != 0) summary.reasons.push_back({key.substr(kShap.size()), *number});
  }
  // With two classes, the values are for the second one, whichever is predicted.
  if (summary.probabilities.size() == 2 && margin < 0) {
    for (PredictionSummary::Weight& reason : summary.reasons) reason.value = -reason.value;
  }
  for (auto* weights : {&summary.probabilities, &summary.reasons})
    std::ranges::stable_sort(*weights, std::greater(), [](const auto& one) { return std::abs(one.value); });
  if (predictions.picture) summary.picture = predictions.picture(row);
  return summary;
}

}  // namespace ty
