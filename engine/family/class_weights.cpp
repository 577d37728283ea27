#include "engine/family/class_weights.h"

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/data/text/numbers.h"

namespace ty {

std::vector<float> class_weights(std::string_view setting, int64_t classes, std::span<const float> labels) {
  const std::string list = lower_case(trimmed(setting));
  if (list.empty()) return {};
  if (classes == 0)
    throw InputError(TY_TEXT("Class weights need data with one class a sample. Leave \"class_weights\" empty."));
  std::vector<float> weights;
  if (list == "balanced") {
    weights.resize(classes);
    for (const float label : labels) ++weights.at(static_cast<size_t>(label));
    for (float& weight : weights)
      weight = static_cast<float>(labels.size()) / (static_cast<float>(classes) * std::max(weight, 1.0F));
    return weights;
  }
  for (const std::string& item : split_at(list, ','))
    weights.push_back(static_cast<float>(data::plain_number(item).value_or(-1)));
  if (std::ssize(weights) != classes ||
      !std::ranges::all_of(weights, [](float weight) { return weight >= 0 && std::isfinite(weight); }))
    throw InputError(TY_TEXT("The setting \"class_weights\" needs {0} numbers of at least 0, or the word balanced."),
                     classes);
  return weights;
}

}  // namespace ty
