#pragma once

#include "engine/nn/array_source.h"
#include "engine/nn/forward_pass.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/training.h"
#include "tests/support/on_device.h"

namespace onnx {
class ModelProto;
}

namespace ty::testing {

/// A net on a device, with its data and its first weights. It trains by plain SGD, and uses nothing outside engine/nn.
class NetSession {
 public:
  NetSession(nn::Net net, const State& data, const Device& device, nn::kernels::Type type = nn::kernels::Type::f32);

  const nn::ParameterLayout& layout() const { return layout_; }
  std::vector<float> weights() const { return executor_.download(arrays_.weights.full); }
  void set_weights(std::span<const float> plain) const { executor_.upload(arrays_.weights, plain); }
  /// Trains on the batch that begins at `first_row`, and returns its loss.
  double step(uint32_t first_row, float rate);
  /// Visits the net's outputs for the first rows.
  void predict(uint32_t rows, const nn::SampleVisitor& visit);
  /// Returns that of the loss on the first batch, for all parameters end to end.
  std::vector<float> gradient();
  /// Compares gradient() with central differences, and returns the first disagreement or "". The net must have no
  /// kinks.
  QString check_gradient();
  /// Exports the net, and returns it once ONNX's checker and shape inference have accepted it.
  onnx::ModelProto exported() const;

 private:
  nn::ProgramSpec spec(nn::ProgramSpec::Work work);

  nn::Net net_;
  nn::kernels::Type type_;
  nn::ParameterLayout layout_;
  std::unique_ptr<nn::Engine> engine_;
  nn::ArraySource source_;
  nn::Executor executor_;
  nn::TrainingArrays arrays_;
  nn::TrainingStep step_;
};

/// Returns seeded numbers from the standard normal distribution.
std::vector<float> normal_numbers(int64_t count, unsigned seed);

}  // namespace ty::testing
