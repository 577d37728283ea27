#include "engine/models/gnn/recipe.h"

#include <algorithm>
#include <cmath>

#include "engine/nn/executor.h"

namespace ty::gnn {

Architecture architecture_of(const RunSpec& spec, int64_t inputs, int64_t classes) {
  const auto& settings = spec.settings.as<GnnSettings>();
  const bool is_gcn = spec.model == "gcn";
  return {.convolution = is_gcn ? Convolution::gcn : Convolution::sage,
          .self_path = !is_gcn || settings.self_path() != GnnSettings::NEVER,
          .sparse = settings.sparse(),
          .layers = settings.layers(),
          .smoothing_steps = settings.smoothing_steps(),
          .inputs = inputs,
          .dim = settings.dim(),
          .classes = classes,
          .normalization = settings.normalization(),
          .dropout = static_cast<float>(settings.dropout()),
          .input_dropout = static_cast<float>(settings.input_dropout())};
}

Architecture stored_architecture(const RunSpec& spec, const State& state, int64_t inputs, int64_t classes) {
  Architecture architecture = architecture_of(spec, inputs, classes);
  architecture.self_path = std::ranges::count(state, "conv1.root.weight", &Tensor::name) > 0;
  if (std::ranges::count(state, kUnsmoothedTensor, &Tensor::name) > 0) architecture.smoothing_steps = 0;
  return architecture;
}

std::vector<float> weights_in(const State& state, const std::string& prefix, const nn::ParameterLayout& layout) {
  std::vector<float> plain;
  for (const nn::Slot& slot : layout.all()) {
    const Tensor& stored = find_tensor(state, prefix + slot.parameter.name);
    require_fit(stored.shape == slot.parameter.shape);
    std::ranges::copy(stored.values<float>(), std::back_inserter(plain));
  }
  return plain;
}

nn::kernels::Type compute_type(const GnnSettings& settings, const Device& device) {
  return nn::compute_type(device, settings.precision() == GnnSettings::BF16);
}

Schedule::Schedule(const GnnSettings& settings, int64_t train_nodes)
    : batch_size(settings.batch_size() == 0 ? train_nodes : std::min<int64_t>(settings.batch_size(), train_nodes)) {
  const int64_t steps_an_epoch = (train_nodes + batch_size - 1) / batch_size;
  const auto steps_in = [&](double epochs) {
    return static_cast<int64_t>(std::ceil(epochs * static_cast<double>(steps_an_epoch)));
  };
  total_steps = steps_in(settings.epochs());
  validation_steps = steps_in(settings.validate_every());
  patience_steps = steps_in(settings.patience());
}

}  // namespace ty::gnn
