#include "engine/family/own_samples.h"

#include <algorithm>

namespace ty {

Text name_of(SampleSplit split) {
  return split == SampleSplit::training     ? TY_TEXT("training")
         : split == SampleSplit::validation ? TY_TEXT("validation")
                                            : TY_TEXT("test");
}

void OwnSamples::add(std::string_view id, SampleSplit split, float label) {
  ids.add(id);
  splits.push_back(split);
  labels.push_back(label);
}

void OwnSamples::add(TablePart part, const std::string& id_column, std::string_view prefix,
                     std::span<const float> row_labels, const std::function<SampleSplit(uint32_t)>& split_of) {
  const RowNames names(part.table, id_column), numbers(part.table, "");
  for (const uint32_t row : part.rows) {
    const std::string id = names.are_ids() ? names(row) : "";
    add(id.empty() ? std::string(prefix) + numbers(row) : id, split_of(row), row_labels[row]);
  }
  parts.push_back(std::move(part));
}

void OwnSamples::set_guess(int64_t sample, std::span<const float> prediction) {
  guesses.resize(size());
  if (classes.empty()) {
    guesses[sample].value = prediction[0];
    return;
  }
  // A net may have more outputs than its data has classes, and a test split more classes than the net has outputs.
  prediction = prediction.first(std::min(prediction.size(), classes.size()));
  const auto best = std::ranges::max_element(prediction);
  const bool knows_label = labels[sample] < static_cast<float>(prediction.size());
  guesses[sample] = {static_cast<float>(best - prediction.begin()), std::clamp(*best, 0.0F, 1.0F),
                     knows_label ? std::clamp(prediction[static_cast<size_t>(labels[sample])], 0.0F, 1.0F) : 0};
}

}  // namespace ty
