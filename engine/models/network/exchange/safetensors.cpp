// Tensors are named as PyTorch names them, so that the ResNet presets and timm's ResNets read each other's files.

#include "engine/hub/safetensors.h"

#include <cmath>
#include <set>

#include "engine/export/output.h"
#include "engine/models/network/exchange/weight_file.h"
#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/elementwise.h"

namespace ty::network {
namespace {

/// A batch norm has only two: its sum of weights is divided out.
std::vector<std::string> tensor_names(const Net& net, const Layer& layer) {
  if (layer.operation.is<nn::BatchNorm>()) {
    return {layer.name + ".running_mean", layer.name + ".running_var"};
  }
  const bool scales = layer.operation.is<nn::Scale>();
  if (layer.operation.is<nn::Bias>() || (scales && layer.inputs.size() == 2)) {
    return {layer.name + ".bias"};
  }
  std::string stem = layer.name;
  // PyTorch's batch norm is both Caffe's, "bn1", and the Scale after it, "bn1.scale".
  if (scales && &layer != net.layers.data()) {
    const Layer& before = *std::prev(&layer);
    if (before.operation.is<nn::BatchNorm>() && stem == before.name + ".scale") stem = before.name;
  }
  return {stem + ".weight", stem + ".bias"};
}

}  // namespace

WeightFile open_safetensors(const fs::path& file, const Net& net) {
  return [stored = std::make_shared<const hub::SafetensorsFile>(file), &net](const Layer& layer) {
    std::vector<StoredArray> arrays;
    for (const std::string& name : tensor_names(net, layer)) {
      const auto found = stored->tensors().find(name);
      if (found != stored->tensors().end()) arrays.push_back({found->second.shape, stored->read(name)});
    }
    if (const auto* norm = layer.operation.as<nn::BatchNorm>(); norm != nullptr && arrays.size() == 2) {
      // The sum of weights that a long run settles at, so that the next batch counts no more than any other.
      const float weight = norm->momentum < 1 ? std::round(1 / (1 - norm->momentum)) : 1;
      for (StoredArray& array : arrays) {
        for (float& value : array.values) value *= weight;
      }
      arrays.push_back({{1}, {weight}});
    }
    return arrays;
  };
}

void write_safetensors(const fs::path& file, const Net& net, const State& weights) {
  State tensors;
  std::set<std::string> taken;
  for (const Layer& layer : net.layers) {
    const std::vector<std::string> names = tensor_names(net, layer);
    for (size_t at = 0; at < std::min(names.size(), layer.parameters.size()); ++at) {
      if (!taken.insert(names[at]).second) {
        throw InputError({file}, TY_TEXT("Two layers' weights would both be \"{0}\". Use .caffemodel."), names[at]);
      }
      const Parameter& parameter = net.parameters[layer.parameters[at]];
      const auto append = [&](const auto& values) {
        tensors.push_back(Tensor::of(names[at], parameter.shape, std::vector<float>(values.begin(), values.end())));
      };
      if (layer.operation.is<nn::BatchNorm>()) {
        append(nn::running_moment(net, weights, layer, static_cast<int>(at)));
      } else {
        append(nn::values_in(weights, parameter));
      }
    }
  }
  OutputFiles files;
  hub::write_safetensors(files.add(file), tensors);
  files.commit();
}

}  // namespace ty::network
