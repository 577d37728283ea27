#include "engine/models/text/encoder.h"

#include "engine/models/text/recipe.h"

namespace ty::text {

Encode Encoder::open(const Device& device) const {
  const auto running =
      std::make_shared<transformer::TextEncoder>(net, weights.values<float>(), compute_options(settings, device));
  return [running](std::span<const transformer::Tokens> texts, const Progress& progress) {
    return running->encode(texts, progress);
  };
}

Encoder untrained_encoder(const std::string& base, const Progress& progress) {
  Encoder encoder;
  encoder.settings.set_base(base);
  encoder.settings.set_task(encoder.task.kind = TextSettings::SCORED_PAIRS);
  resolve_base(encoder.settings, progress);
  const hub::Repository repository(encoder.settings.base(), progress);
  encoder.files = BaseFiles::read(repository);
  encoder.net = net_of(encoder.settings, 2, 0);
  std::vector<float> weights = load_weights(repository, encoder.net, 0).net;
  const int64_t count = std::ssize(weights);
  encoder.weights = Tensor::of(kWeightsTensor, {count}, std::move(weights));
  return encoder;
}

}  // namespace ty::text
