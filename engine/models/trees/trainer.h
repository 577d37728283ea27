#pragma once

#include "engine/data/table.h"
#include "engine/family/family.h"

namespace ty::trees {

/// A step is a boosting round.
std::unique_ptr<Trainer> make_tree_trainer(const RunSpec& spec, const Table& table, const TrainerContext& context);

}  // namespace ty::trees
