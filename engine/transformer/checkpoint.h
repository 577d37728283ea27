#pragma once

// Converts between the tensors of a model on the hub and a net's weights, which are one array in the order of its
// parameters.

#include "engine/transformer/tensor_map.h"
#include "engine/transformer/text_net.h"

namespace ty::transformer {

/// Throws InputError, which names the first tensor that is missing or has another shape. A prefix such as "bert.", and
/// the old names gamma and beta, are understood.
void check_checkpoint(const TextArchitecture& architecture, const TensorShapes& tensors, const Location& where);

int64_t count_weights(const TextNetSpec& spec);
/// The checkpoint holds float32 tensors. A head starts from small random weights.
std::vector<float> import_weights(const TextNetSpec& spec, const State& checkpoint, const Location& where,
                                  uint64_t seed);
/// Returns the encoder's tensors under the names of transformers' AutoModel, and then the head's if there is one. They
/// share the memory of `weights`.
State export_weights(const TextNetSpec& spec, const Tensor& weights);

}  // namespace ty::transformer
