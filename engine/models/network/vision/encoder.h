#pragma once

#include "engine/family/results.h"
#include "engine/models/network/inference_setup.h"
#include "engine/models/network/vision/recipe.h"

namespace ty::network::vision {

/// Holds a picture encoder on a device, and turns pictures into features. One thread at a time calls it.
class PictureEncoder {
 public:
  /// The recipe is an encoder_recipe(). `weights` are in their plain form, and may go on with those of a head.
  PictureEncoder(Recipe recipe, std::span<const float> weights, const Samples& samples, const Device& device);

  /// Appends the features of the rows of one of the samples' splits.
  void encode(const std::shared_ptr<const SampleSet>& split, std::span<const uint32_t> rows,
              std::vector<float>& features, const Progress& progress = {});
  int64_t held_bytes() const { return engine_->held_bytes(); }

  /// Returns what held_bytes() will.
  static int64_t planned_bytes(const Recipe& recipe, const Device& device);

 private:
  Recipe recipe_;
  std::unique_ptr<nn::Engine> engine_;
  InferenceSetup setup_;
  nn::ForwardPass pass_;
};

/// Returns the features of all the samples. `options` are VisionEmbedOptions.
Points embed_pictures(VisionSettings settings, std::span<const float> weights, const Samples& samples,
                      const Settings& options, const Device& device, const Progress& progress);

}  // namespace ty::network::vision
