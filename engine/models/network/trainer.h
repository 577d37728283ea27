#pragma once

#include "engine/family/family.h"

namespace ty::network {

std::unique_ptr<Trainer> make_network_trainer(const RunSpec& spec, const DatasetContents& data,
                                              const TrainerContext& context);

}  // namespace ty::network
