#include "engine/models/network/vision/needs.h"

#include "engine/family/refit.h"
#include "engine/models/network/needs.h"
#include "engine/models/network/vision/encoder.h"
#include "engine/models/network/vision/full_trainer.h"
#include "engine/models/network/vision/head_trainer.h"
#include "engine/models/network/vision/linear_head.h"

namespace ty::network::vision {
namespace {

/// A forward pass is a third of a step of training.
double forward_seconds(const Recipe& recipe, const Device& device) {
  return seconds_a_batch(recipe.test, device, recipe.type_on(device)) / 3;
}

Needs head_needs(const RunSpec& spec, const SampleFacts& data, const Device& device) {
  // L-BFGS keeps twenty vectors of doubles, and works with some more.
  constexpr int64_t kBytesAHeadWeight = 30 * sizeof(double);
  const auto& settings = spec.settings.as<VisionSettings>();
  const Recipe recipe = encoder_recipe(settings, data);
  const HeadShape head{data.targets, data.outputs, architecture_of(settings).width};
  const int64_t rows = data.train_rows + data.validation_rows;
  const int64_t weight_bytes = 4 * nn::ParameterLayout(recipe.train, false).plain_size();
  const int64_t feature_bytes = rows * (4 * head.width + 8);
  const int64_t fitting_bytes = feature_bytes + 8 * rows * data.outputs + kBytesAHeadWeight * head.size();

  Needs needs;
  needs.trainer_bytes = PictureEncoder::planned_bytes(recipe, device);
  needs.snapshot_bytes = weight_bytes + feature_bytes + 4 * head.size();
  // The encoder's weights are held twice while they are loaded, and again when the model is opened.
  needs.host_bytes = 2 * weight_bytes + 2 * feature_bytes + fitting_bytes +
                     2 * recipe.batch_size() * recipe.input.sample_bytes() + library_host_bytes(device) +
                     (device.is_gpu() ? 0 : needs.trainer_bytes);
  needs.total_steps = head_steps(data, recipe.batch_size());
  needs.seconds = static_cast<double>(needs.total_steps) * forward_seconds(recipe, device) +
                  fitting_seconds(head, data.train_rows) * (settings.refit() ? 2 : 1);
  needs.against_local_ranks =
      TY_TEXT("A head is fitted on one device. To tune all layers on several, set tuning to full.");
  needs.arrangement = TY_TEXT(
      "The pretrained model stays as it is, and a new last layer is fitted to its features. To train all layers, set tuning to full.");
  std::vector<Saving>& smaller = needs.savings.emplace_back();
  for (int64_t batch = recipe.batch_size() / 2; batch > 0; batch /= 2)
    smaller.push_back({{TY_TEXT("Encode {0} pictures at once"), batch}, {"batch_size=" + std::to_string(batch)}});
  return needs;
}

Needs full_tuning_needs(const RunSpec& spec, const SampleFacts& data, const Placement& placement) {
  const Recipe recipe = vision_recipe(spec, data, 0, placement.ranks);
  Needs needs = network_needs(recipe, placement.device);
  const auto first_rows = static_cast<double>(std::min(recipe.train_rows(), kMostRowsForFirstHead));
  needs.seconds += first_rows / static_cast<double>(recipe.batch_size()) * forward_seconds(recipe, placement.device);
  const Text what{
      TY_TEXT("All layers of the pretrained model are tuned. To fit only a new last layer, set tuning to head.")};
  needs.arrangement = needs.arrangement.empty() ? what : Text(Pattern{"{0} {1}"}, what, needs.arrangement);
  if (recipe.held_out > 0) plan_refit(spec, 4 * nn::ParameterLayout(recipe.train, false).plain_size(), needs);
  return needs;
}

}  // namespace

Needs vision_needs(const RunSpec& spec, const SampleFacts& data, const Placement& placement) {
  return fits_head_only(spec.settings.as<VisionSettings>()) ? head_needs(spec, data, placement.device)
                                                            : full_tuning_needs(spec, data, placement);
}

double refit_share(const RunSpec& spec) {
  return fits_head_only(spec.settings.as<VisionSettings>()) ? std::numeric_limits<double>::min() : kRepeatedShare;
}

}  // namespace ty::network::vision
