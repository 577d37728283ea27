#include <algorithm>
#include <cmath>
#include <map>

#include "engine/data/guarded_read.h"
#include "engine/models/network/exchange/weight_file.h"
#include "engine/models/network/net.h"

namespace ty::network {
namespace {

/// Weights for colour serve grey pictures as the sum over their three channels.
bool fold_to_grey(StoredArray& array, const Shape& wanted) {
  if (wanted.size() != 4 || wanted[1] != 1 || array.shape != Shape{wanted[0], 3, wanted[2], wanted[3]}) return false;
  const size_t area = count_of(wanted, 2);
  std::vector<float> sums(count_of(wanted));
  if (array.values.size() != 3 * sums.size()) return false;
  for (size_t at = 0; at < array.values.size(); ++at) sums[at / (3 * area) * area + at % area] += array.values[at];
  array = {wanted, std::move(sums)};
  return true;
}

Text mismatch(const Net& net, const Layer& layer, const std::vector<StoredArray>& arrays) {
  if (arrays.size() != layer.parameters.size()) {
    return {TY_TEXT("The layer \"{0}\" has {1} arrays of weights here, and {2} in the net. Check its bias_term, or "
                    "rename it to start it afresh."),
            layer.name, arrays.size(), layer.parameters.size()};
  }
  for (size_t at = 0; at < arrays.size(); ++at) {
    const Shape& wanted = net.parameters[layer.parameters[at]].shape;
    if (arrays[at].shape != wanted) {
      return {TY_TEXT("The weights of the layer \"{0}\" are {1} here, and {2} in the net. Use the net and the picture "
                      "size that they were made for, or rename the layer to start it afresh."),
              layer.name, describe_shape(arrays[at].shape), describe_shape(wanted)};
    }
    if (std::ssize(arrays[at].values) != count_of(wanted) ||
        !std::ranges::all_of(arrays[at].values, [](float value) { return std::isfinite(value); })) {
      return {TY_TEXT("Some weights of the layer \"{0}\" are missing or not finite. Use another file."), layer.name};
    }
  }
  return {};
}

std::string first_few(std::vector<std::string> names) {
  constexpr size_t kShown = 8;
  if (names.size() > kShown) {
    names.resize(kShown);
    names.emplace_back("...");
  }
  return joined(names);
}

FoundWeights match_weights(const fs::path& file, const Net& net) {
  const bool safetensors = lower_case(file.extension().string()) == ".safetensors";
  const WeightFile stored = safetensors ? open_safetensors(file, net) : open_caffemodel(file, net);
  std::vector<const Layer*> layers;
  for (const Layer& layer : net.layers) {
    if (!layer.parameters.empty()) layers.push_back(&layer);
  }
  FoundWeights found;
  std::map<int, std::vector<float>> values;
  for (const Layer* layer : layers) {
    std::vector<StoredArray> arrays = stored(*layer);
    if (arrays.empty()) continue;
    if (layer == layers.front() && fold_to_grey(arrays[0], net.parameters[layer->parameters[0]].shape)) {
      found.notices.emplace_back(TY_TEXT("The layer \"{0}\" takes grey pictures, so its three colours are added up."),
                                 layer->name);
    }
    if (Text problem = mismatch(net, *layer, arrays); !problem.empty()) {
      if (layer->parameters == layers.back()->parameters && !values.empty()) continue;
      throw InputError({file}, std::move(problem));
    }
    for (size_t at = 0; at < arrays.size(); ++at) values[layer->parameters[at]] = std::move(arrays[at].values);
  }
  std::vector<std::string> afresh;
  for (const Layer* layer : layers) {
    if (!values.contains(layer->parameters[0])) afresh.push_back(layer->name);
  }
  if (values.empty()) {
    throw InputError({file}, TY_TEXT("These weights are for another net: they have none of the layers {0}."),
                     first_few(afresh));
  }
  if (!afresh.empty()) {
    found.notices.emplace_back(TY_TEXT("These layers start afresh, since {0} has no weights that fit them: {1}"),
                               file.filename(), first_few(afresh));
  }
  for (auto& [place, array] : values) {
    found.tensors.push_back(Tensor::of(net.parameters[place].name, net.parameters[place].shape, std::move(array)));
  }
  return found;
}

}  // namespace

FoundWeights read_weights(const fs::path& file, const Net& net) {
  return data::guarded_read(file, {file}, [&] { return match_weights(file, net); });
}

}  // namespace ty::network
