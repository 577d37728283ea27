#pragma once

#include "engine/family/capabilities.h"
#include "engine/models/network/stored.h"

namespace ty::network {

std::vector<ExportFormat> network_formats();

/// Returns the averaged weights if the run has them, and otherwise the last ones.
const Tensor& final_weights(const Recipe& recipe, const State& state);

/// Writes any of network_formats() but the activations.
ExportResult export_net(const fs::path& file, const Recipe& recipe, const State& state);

}  // namespace ty::network
