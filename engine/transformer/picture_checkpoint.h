#pragma once

// Converts between the tensors of a picture model on the hub and the weights of a net that has its encoder.

#include "engine/transformer/picture_architecture.h"
#include "engine/transformer/tensor_map.h"

namespace ty::transformer {

/// Throws InputError, which names the first tensor that is missing or has another shape.
void check_checkpoint(const PictureArchitecture& architecture, const TensorShapes& tensors, const Location& where);

/// The checkpoint holds float32 tensors. Positions for another size of picture are resampled, as transformers does it.
/// The net's other parameters get their initialisers.
std::vector<float> import_weights(const PictureArchitecture& architecture, const nn::Net& net, State checkpoint,
                                  const Location& where, uint64_t seed);

/// Returns the encoder's tensors under the names of transformers' AutoModel or of timm, and then the net's other
/// parameters under their own. The positions are those for Preprocessing::size, which a configuration must then name.
State export_weights(const PictureArchitecture& architecture, const nn::Net& net, const Tensor& weights);

}  // namespace ty::transformer
