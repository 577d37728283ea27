#pragma once

#include "engine/family/pretrained.h"

namespace ty::network::vision {

std::unique_ptr<Model> open_vision_model(const RunSpec& spec, const State& state, const ModelContext& context);

/// Fetches the model, unless it is here.
std::unique_ptr<Embedder> open_untrained(const std::string& base, const ModelContext& context,
                                         const Progress& progress);

}  // namespace ty::network::vision
