#include "engine/models/text/references.h"

#include <algorithm>
#include <cmath>

#include "engine/evaluation/top_k.h"

namespace ty::text {
namespace {

constexpr const char* kReferenceVectorsTensor = "reference_vectors";
constexpr const char* kReferenceTargetsTensor = "reference_targets";

/// Returns the logits of the classes, or the number. The nth nearest reference has the weight 1 / n.
std::vector<float> vote(const TopK& nearest, std::span<const float> targets, size_t classes) {
  constexpr float kNoVotes = 1e-6F;
  const size_t texts = nearest.items.size() / nearest.count;
  std::vector<float> outputs(texts * std::max<size_t>(classes, 1), classes > 0 ? kNoVotes : 0);
  for (size_t text = 0; text < texts; ++text) {
    float rank = 0, total = 0;
    for (const uint32_t reference : nearest.of(static_cast<int64_t>(text))) {
      if (reference == kNoRow) break;
      const float weight = 1 / ++rank;
      total += weight;
      if (classes > 0) {
        outputs[text * classes + static_cast<size_t>(targets[reference])] += weight;
      } else {
        outputs[text] += weight * targets[reference];
      }
    }
    if (classes == 0) outputs[text] /= total;
  }
  if (classes > 0) std::ranges::transform(outputs, outputs.begin(), [](float votes) { return std::log(votes); });
  return outputs;
}

}  // namespace

References::References(const Examples& examples, const RowList& train, TokenTable& tokens, const Encode& untouched,
                       const Progress& progress) {
  const int64_t count = std::min<int64_t>(std::ssize(train), kMost);
  RowList rows(count);
  std::vector<float> targets(count);
  for (int64_t at = 0; at < count; ++at) {
    rows[at] = train[at * std::ssize(train) / count];
    targets[at] = (examples.labels()[rows[at]] - examples.task().mean) / examples.task().deviation;
  }
  std::vector<float> vectors = tokens.encode(untouched, examples.texts_of(rows, 0), 0, progress).vectors;
  const int64_t width = std::ssize(vectors) / count;
  normalize_rows(vectors, width);
  vectors_ = Tensor::of(kReferenceVectorsTensor, {count, width}, std::move(vectors));
  targets_ = Tensor::of(kReferenceTargetsTensor, {count}, std::move(targets));
}

References::References(const State& state, const Task& task, int64_t width)
    : vectors_(find_tensor(state, kReferenceVectorsTensor)), targets_(find_tensor(state, kReferenceTargetsTensor)) {
  const std::span<const float> targets = targets_.values<float>();
  const auto is_target = [&](float target) {
    return task.classes.empty() || (target >= 0 && target < static_cast<float>(task.classes.size()));
  };
  require_fit(!targets.empty() && vectors_.shape == std::vector<int64_t>{std::ssize(targets), width} &&
              std::ranges::all_of(targets, is_target));
}

void References::add_to(State& state) const { state.insert(state.end(), {vectors_, targets_}); }

Encode References::as_head_of(Encode untouched, const Task& task, const Device& device) const {
  return [*this, untouched = std::move(untouched), classes = task.classes.size(), device](
             std::span<const transformer::Tokens> texts, const Progress& progress) {
    constexpr int64_t kVoters = 10;
    transformer::Encoded encoded = untouched(texts, progress);
    // The length of a query does not change which references are nearest.
    const TopK nearest = find_top_k(
        {.queries = encoded.vectors, .items = vectors_.values<float>(), .dim = vectors_.shape[1], .count = kVoters},
        device, progress);
    encoded.outputs = vote(nearest, targets_.values<float>(), classes);
    return encoded;
  };
}

}  // namespace ty::text
