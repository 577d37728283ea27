#pragma once

// Reads a pretrained picture model.

#include "engine/core/progress.h"
#include "engine/models/network/vision/settings.pb.h"
#include "engine/nn/net.h"
#include "engine/transformer/picture_architecture.h"

namespace ty::network::vision {

using proto::VisionSettings;
using transformer::PictureArchitecture;

/// Pins `base`, and sets the architecture and the preprocessor. It asks the hub only if they are not that model's yet.
/// Throws InputError, which names a part that is missing or not supported.
void resolve_base(VisionSettings& settings, const Progress& progress = {});

/// These take settings whose base is resolved.
PictureArchitecture architecture_of(const VisionSettings& settings);
/// Fetches the weights for a net that has the encoder, in their plain form.
std::vector<float> load_weights(const VisionSettings& settings, const nn::Net& net, const Progress& progress);

}  // namespace ty::network::vision
