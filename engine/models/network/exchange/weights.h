#pragma once

// Other programs' files of weights. On our side a tensor is named as its parameter is, and is row-major.

#include <array>
#include <functional>

#include "engine/core/tensor.h"
#include "engine/models/network/net.h"
#include "engine/nn/onnx_graph.h"
#include "engine/nn/task.h"

namespace ty::network {

struct FoundWeights {
  /// For those of the net's parameters that the file has.
  State tensors;
  /// Names the layers that start afresh.
  std::vector<Text> notices;
};

/// Reads a .caffemodel by its layers' names, or a .safetensors file of ours or of timm's ResNets. The last layer with
/// weights may have another shape, and is then left out as a new head. Any other mismatch is an InputError.
FoundWeights read_weights(const fs::path& file, const Net& net);

struct SolverState {
  int64_t step = 0;
  /// The .caffemodel that goes with it.
  fs::path weights;
  /// A tensor for each parameter. Only Adam and AdaDelta have the second.
  std::array<State, 2> history;
};

/// Reads only the step and the weights' path.
SolverState peek_solver_state(const fs::path& file);
SolverState read_solver_state(const fs::path& file, const Net& net);

void write_caffemodel(const fs::path& file, const Net& net, const State& weights);
/// `rate_steps` is how many of the multistep policy's steps have passed.
/// Any `weights` go to the file that the state names, and the two files appear together.
void write_solver_state(const fs::path& file, const Net& net, const SolverState& state, int rate_steps,
                        const State& weights = {});
void write_safetensors(const fs::path& file, const Net& net, const State& weights);

/// What is done to a cropped sample: channels perhaps reversed, then (value - mean) * scale.
struct InputTransform {
  bool reverse_channels = false;
  std::vector<float> mean;   ///< One a channel, or one a value of the input in Caffe's layout.
  std::vector<float> scale;  ///< One a channel.
  /// If it is set, it adds the model's inputs, and returns the value that they make in the shape of the net's input.
  std::function<std::string(nn::OnnxGraph&)> add_raw_inputs;
};

/// Writes the layers of a test-phase net that lead to its output, with the two transforms, for batches of any size.
void write_onnx(const fs::path& file, const CaffeNet& net, const State& weights, const InputTransform& input,
                const nn::OutputTransform& output);

}  // namespace ty::network
