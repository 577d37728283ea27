#pragma once

#include "engine/data/samples.h"
#include "engine/family/trainer.h"

namespace ty::network::vision {

inline constexpr int64_t kMostRowsForFirstHead = 5000;

/// Returns a network's trainer. It begins with the pretrained encoder and a head that is fitted roughly to its
/// features, since the gradients of an untrained head would undo them (Kumar et al. 2022).
std::unique_ptr<Trainer> make_full_trainer(const RunSpec& spec, const Samples& samples, const TrainerContext& context);

}  // namespace ty::network::vision
