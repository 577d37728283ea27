#pragma once

#include "engine/nn/net_builder.h"
#include "engine/transformer/picture_architecture.h"

namespace ty::transformer {

/// Adds the encoder, and returns its features, batch x width: a transformer's class token after the last norm, or a
/// ResNet's pooled maps. `pixels` are normalised, and are batch x 3 x size x size.
///
/// Each block's rate is `layer_decay` times that of the next, and a head should have a factor of 1. Only matrices and
/// filters get weight decay.
nn::ValueId add_picture_encoder(nn::NetBuilder& builder, const PictureArchitecture& architecture, nn::ValueId pixels,
                                float layer_decay = 1);

/// Returns the encoder alone, outside training mode, with the input "pixels" and the output "features".
nn::Net picture_encoding_net(const PictureArchitecture& architecture, int64_t batch_size = 1);

}  // namespace ty::transformer
