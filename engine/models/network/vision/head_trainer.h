#pragma once

#include "engine/data/samples.h"
#include "engine/family/trainer.h"

namespace ty::network::vision {

/// A head's state has these beside its own weights: the encoder's, and for each picture so far its features and hash.
inline constexpr const char* kEncoderTensor = "encoder";
inline constexpr const char* kFeaturesTensor = "features";
inline constexpr const char* kHashesTensor = "picture_hashes";

/// Each step encodes a batch of pictures, and reports the loss that the head so far has on them. The head is fitted
/// roughly now and then, and to convergence in the last step, which reports its training loss.
std::unique_ptr<Trainer> make_head_trainer(const RunSpec& spec, const Samples& samples, const TrainerContext& context);

int64_t head_steps(const SampleFacts& data, int64_t batch_size);

}  // namespace ty::network::vision
