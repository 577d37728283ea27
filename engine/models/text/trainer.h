#pragma once

#include "engine/data/table.h"
#include "engine/family/trainer.h"

namespace ty::text {

std::unique_ptr<Trainer> make_text_trainer(const RunSpec& spec, const Table& table, const TrainerContext& context);

}  // namespace ty::text
