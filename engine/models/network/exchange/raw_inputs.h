#pragma once

// The part of an ONNX model that turns a person's data into what the net takes.

#include "engine/family/tables/encoding.h"
#include "engine/nn/onnx_graph.h"

namespace ty::network {

/// Adds "input": pictures of any one size, with their channels first. Returns them at the height and width of `shape`,
/// resized as the import resizes them.
std::string add_picture_input(nn::OnnxGraph& graph, const Shape& shape);

/// Adds an input for each column, and returns the rows as they are encoded, in that shape.
std::string add_column_inputs(nn::OnnxGraph& graph, const TableEncoding& encoding, const Shape& shape);

}  // namespace ty::network
