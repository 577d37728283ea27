#pragma once

#include "engine/family/model.h"

namespace ty::gnn {

std::unique_ptr<Model> open_gnn_model(const RunSpec& spec, State state, const ModelContext& context);

}  // namespace ty::gnn
