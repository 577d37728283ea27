#pragma once

#include "engine/family/capabilities.h"
#include "engine/family/pretrained.h"

namespace ty::text {

std::unique_ptr<Model> open_text_model(const RunSpec& spec, const State& state, const ModelContext& context);

std::unique_ptr<Embedder> open_untrained(const std::string& base, const ModelContext& context,
                                         const Progress& progress);

}  // namespace ty::text
