#include "engine/models/network/needs.h"

#include "engine/device/link.h"
#include "engine/models/network/schedule.h"
#include "engine/models/network/training_setup.h"

namespace ty::network {
namespace {

/// What cuDNN and cuBLAS take of main memory. On the GPU they fit in the allowance for CUDA.
constexpr int64_t kLibraryHostBytes = int64_t{600} << 20;
/// oneDNN's code, and what it generates.
constexpr int64_t kCpuLibraryBytes = int64_t{32} << 20;

std::vector<std::vector<Saving>> savings_of(const Recipe& recipe, const Device& device) {
  const NetSettings& settings = recipe.settings;
  const int64_t batch = recipe.share.whole;
  std::vector<Saving> in_parts;
  // Each try costs a plan, so they grow by half at least.
  for (int64_t parts = 2, last = 1; parts <= batch / recipe.share.ranks; ++parts) {
    if (batch % parts != 0 || 2 * parts < 3 * last) continue;
    last = parts;
    in_parts.push_back(
        {{TY_TEXT("Take each batch in {0} parts"), parts},
         {"batch_size=" + std::to_string(batch / parts), "iter_size=" + std::to_string(settings.iter_size() * parts)}});
  }
  std::vector<std::vector<Saving>> savings = {in_parts};
  if (device.is_gpu() && settings.precision() != NetSettings::BF16) {
    savings.push_back({{TY_TEXT("Use half precision"), {"precision=bf16"}}});
  }
  const int64_t sample_mib =
      ((recipe.data.train_rows + recipe.data.validation_rows) * recipe.input.sample_bytes()) >> 20;
  if (sample_mib > 0 && sample_mib < settings.resident_mib()) {
    savings.push_back({{TY_TEXT("Stream the samples"), {"resident_mib=0"}}});
  }
  return savings;
}

}  // namespace

int64_t library_host_bytes(const Device& device) { return device.is_gpu() ? kLibraryHostBytes : kCpuLibraryBytes; }

double seconds_a_batch(const Net& net, const Device& device, kernels::Type type) {
  double products = 0;
  double values = 0;
  for (const Layer& layer : net.layers) {
    if (layer.outputs.empty()) continue;
    const auto* convolution = layer.operation.as<nn::Convolution>();
    if (convolution == nullptr && !layer.operation.is<nn::Linear>()) continue;
    const Shape& weights = net.parameters[layer.parameters[0]].shape;
    const int counted = convolution != nullptr && convolution->transposed ? layer.inputs[0] : layer.outputs[0];
    products += static_cast<double>(count_of(net.values[counted].shape)) * static_cast<double>(count_of(weights, 1));
    values += static_cast<double>(count_of(net.values[layer.outputs[0]].shape));
  }
  if (!device.is_gpu()) return (6 * products / 6e10 + values * 3e-9) / device.processors;
  const double share = (device.processors > 0 ? device.processors : 80) / 132.0;
  const bool half = type == kernels::Type::bf16;
  return (6 * products / (half ? 4e14 : 3e13) + values * (half ? 1e-11 : 2e-11)) / share +
         static_cast<double>(net.layers.size()) * 1.5e-5;
}

Needs network_needs(const Recipe& recipe, const Device& device) {
  const NetSettings& settings = recipe.settings;
  const int64_t copy_bytes = 4 * nn::ParameterLayout(recipe.train, false).plain_size();
  const int copies = 2 + (training_options(settings).optimizer.has_second_moment() ? 1 : 0) +
                     (settings.average() > 0 ? 1 : 0) + (settings.patience() > 0 || settings.keep_best() ? 1 : 0);
  Needs needs;
  needs.trainer_bytes = training_bytes(recipe, device);

  needs.snapshot_bytes = copies * copy_bytes;
  // A snapshot is held as it lies on the device, and again as it is stored.
  needs.host_bytes = 2 * needs.snapshot_bytes + copy_bytes + 2 * recipe.batch_size() * recipe.input.sample_bytes() +
                     12 * recipe.data.train_rows + library_host_bytes(device) +
                     (device.is_gpu() ? 0 : needs.trainer_bytes);
  needs.total_steps = recipe.steps();
  const double validations = settings.test_interval() > 0
                                 ? static_cast<double>(recipe.steps()) / static_cast<double>(settings.test_interval())
                                 : 1;
  const double batches =
      static_cast<double>(recipe.steps()) * settings.iter_size() +
      validations * static_cast<double>(recipe.validation_rows()) / static_cast<double>(recipe.batch_size()) / 3;
  needs.seconds = batches * seconds_a_batch(recipe.train, device, recipe.type_on(device));
  needs.savings = savings_of(recipe, device);
  needs.most_ranks = static_cast<int>(recipe.share.whole);
  if (settings.folds() > 0) {
    // Each fold has a net of its own beside the run's.
    const int nets = 1 + settings.folds();
    needs.host_bytes += settings.folds() * (2 * needs.snapshot_bytes + (device.is_gpu() ? 0 : needs.trainer_bytes));
    needs.trainer_bytes *= nets;
    needs.snapshot_bytes *= nets;
    needs.seconds *= nets;
    needs.most_ranks = 1;
  }
  if (const int ranks = recipe.share.ranks; ranks > 1) {
    needs.rank_host_bytes = needs.host_bytes - 2 * needs.snapshot_bytes + copy_bytes;
    for (const Parameter& parameter : recipe.train.parameters) {
      if (parameter.rate_factor != 0) needs.exchanged_bytes += summed_bytes(4 * count_of(parameter.shape), ranks);
    }
    needs.seconds += static_cast<double>(recipe.steps()) * exchange_seconds(needs.exchanged_bytes, device);
    needs.arrangement = {
        TY_TEXT("Each of {0} ranks holds the whole net, and takes up to {1} of a batch's {2} samples."), ranks,
        recipe.batch_size(), recipe.share.whole};
  }
  return needs;
}

std::vector<LayerOutline> outline_of(const Recipe& recipe) {
  const Net& net = recipe.train;
  const int64_t value_bytes = recipe.settings.precision() == NetSettings::BF16 ? 2 : 4;
  std::vector<int> writers(net.values.size());
  std::vector<bool> counted(net.parameters.size());
  std::vector<LayerOutline> layers;
  for (const Layer& layer : net.layers) {
    LayerOutline outline{layer.name, layer.type, layer.line};
    for (const int input : layer.inputs) outline.inputs.push_back(writers[input]);
    for (const int parameter : layer.parameters) {
      if (!counted[parameter]) outline.parameters += count_of(net.parameters[parameter].shape);
      counted[parameter] = true;
    }
    outline.bytes = 4 * outline.parameters;
    for (const int output : layer.outputs) {
      writers[output] = static_cast<int>(layers.size());
      outline.bytes += value_bytes * count_of(net.values[output].shape);
    }
    if (!layer.outputs.empty()) outline.shape = net.values[layer.outputs[0]].shape;
    layers.push_back(std::move(outline));
  }
  return layers;
}

}  // namespace ty::network
