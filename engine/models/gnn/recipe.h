// What follows from resolved settings, for the plan, the trainer and the model alike.
#pragma once

#include "engine/device/devices.h"
#include "engine/family/spec.h"
#include "engine/models/gnn/columns.h"
#include "engine/models/gnn/propagation.h"
#include "engine/nn/parameters.h"

namespace ty::gnn {

/// A state has each parameter under its name, and again after this prefix as it was at the best validation.
inline constexpr const char* kBestPrefix = "best.";

/// It is there if training has left the smoothing out.
inline constexpr const char* kUnsmoothedTensor = "unsmoothed";

/// Rows of a multiple of 8 numbers suit both a GPU's loads and its products.
inline int64_t padded(int64_t width) { return (width + 7) / 8 * 8; }

struct Architecture {
  Convolution convolution = Convolution::gcn;
  /// Whether each layer also has weights for the node itself.
  bool self_path = false;
  bool sparse = false;
  int layers = 2;
  /// The outputs become their sum with this many of their own repeated aggregations, as in Zhu and Koniusz's SSGC.
  int smoothing_steps = 0;
  /// The width of the features, which is padded on a device.
  int64_t inputs = 1;
  int64_t dim = 1;
  /// It is 0 for a regression.
  int64_t classes = 0;
  GnnSettings::Normalization normalization = GnnSettings::NONE;
  float dropout = 0;
  float input_dropout = 0;

  int64_t outputs() const { return std::max<int64_t>(classes, 1); }
  int64_t width_of(int layer) const { return layer + 1 == layers ? padded(outputs()) : dim; }
};

/// It has a self path unless the settings rule that out.
Architecture architecture_of(const RunSpec& spec, int64_t inputs, int64_t classes);
/// Returns the run's architecture as its state has it.
Architecture stored_architecture(const RunSpec& spec, const State& state, int64_t inputs, int64_t classes);
/// Returns the parameters whose names begin with the prefix, in the layout's plain form.
std::vector<float> weights_in(const State& state, const std::string& prefix, const nn::ParameterLayout& layout);

nn::kernels::Type compute_type(const GnnSettings& settings, const Device& device);

/// The settings' epochs as steps.
struct Schedule {
  Schedule(const GnnSettings& settings, int64_t train_nodes);

  int64_t batch_size = 0;
  int64_t total_steps = 0;
  int64_t validation_steps = 0;
  int64_t patience_steps = 0;
};

}  // namespace ty::gnn
