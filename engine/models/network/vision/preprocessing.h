#pragma once

// Resizes and crops pictures by a pretrained model's own rule, here and in an exported model.

#include "engine/models/network/net.h"
#include "engine/models/network/vision/base_model.h"
#include "engine/nn/onnx_graph.h"

namespace ty::network::vision {

/// Throws InputError unless the samples are pictures of bytes, in grey or in colour.
void require_pictures(const SampleFacts& data, const Location& where = {});

/// The middle of the stored square is what the model is given. `with_margin` keeps what lies around it too, for
/// random crops.
Feed picture_feed(const PictureArchitecture& architecture, bool with_margin);

/// Adds "input": pictures of any one size, with their channels first. Returns the middle square of each.
std::string add_resized_input(nn::OnnxGraph& graph, const PictureArchitecture& architecture);

}  // namespace ty::network::vision
