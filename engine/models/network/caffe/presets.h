#pragma once

#include <string>

#include "engine/data/samples.h"

namespace ty::network {

/// The Caffe text of "mlp", "lenet", "resnet9", "resnet18", "resnet50" or "mobilenet", fitted to samples of `input` and
/// to the targets. It has an Input layer with a batch of 1, and no loss. Throws InputError if the input cannot suit it.
std::string preset_net(std::string_view model, const SampleShape& input, const SampleFacts& data);

}  // namespace ty::network
