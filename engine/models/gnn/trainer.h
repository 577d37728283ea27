#pragma once

#include "engine/family/trainer.h"

namespace ty::gnn {

std::unique_ptr<Trainer> make_gnn_trainer(const RunSpec& spec, const Graph& graph, const TrainerContext& context);

}  // namespace ty::gnn
