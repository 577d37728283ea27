#include "engine/nn/parameters.h"

#include <algorithm>

#include "engine/core/parallel.h"

namespace ty::nn {
namespace {

/// Calls move(plain, on_device) with the two offsets of every value.
void pair_places(const std::vector<Slot>& slots, const auto& move) {
  const bool small = slots.empty() || slots.back().offset < (1 << 20);
  parallel_for(std::ssize(slots), small ? 1 << 20 : 1, [&](int64_t begin, int64_t end) {
    for (const Slot& slot : std::span(slots).subspan(begin, end - begin)) {
      const Shape& shape = slot.parameter.shape;
      const bool transposed = slot.parameter.layout == Layout::channels_last;
      const int64_t channels = transposed ? shape[1] : 1;
      const int64_t pixels = count_of(shape, transposed ? 2 : 0);
      for (int64_t start = 0, count = count_of(shape); start < count; start += channels * pixels) {
        for (int64_t channel = 0; channel < channels; ++channel) {
          for (int64_t pixel = 0; pixel < pixels; ++pixel) {
            move(slot.plain_offset + start + channel * pixels + pixel,
                 slot.offset + start + pixel * channels + channel);
          }
        }
      }
    }
  });
}

}  // namespace

ParameterLayout::ParameterLayout(const Net& net, bool half_gradients) {
  std::vector<size_t> uses(net.parameters.size());
  for (const Layer& layer : net.layers) {
    for (const int parameter : layer.parameters) uses[parameter] += layer.inputs.size();
  }
  for (size_t at = 0; at < uses.size(); ++at) {
    slots_.push_back(
        {net.parameters[at], size_, plain_size_, half_gradients && net.parameters[at].multiplied && uses[at] == 1});
    const int64_t count = count_of(net.parameters[at].shape);
    plain_size_ += count;
    size_ += (count + kernels::kParameterBlock - 1) / kernels::kParameterBlock * kernels::kParameterBlock;
  }
  if (size_ > INT32_MAX) {
    throw InputError({net.file},
                     TY_TEXT("This net has {0} parameters, and the limit is {1}. Make its layers narrower."),
                     plain_size_, INT32_MAX);
  }
}

const Slot* ParameterLayout::find(const std::string& name) const {
  const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) { return slot.parameter.name == name; });
  return found == slots_.end() ? nullptr : &*found;
}

std::vector<kernels::BlockRule> ParameterLayout::rules() const {
  std::vector<kernels::BlockRule> rules;
  for (const Slot& slot : slots_) {
    const int64_t end = slot.offset + count_of(slot.parameter.shape);
    rules.resize((end + kernels::kParameterBlock - 1) / kernels::kParameterBlock,
                 {slot.parameter.rate_factor, slot.parameter.decay_factor, slot.half_gradient ? 1U : 0U});
  }
  return rules;
}

std::vector<float> ParameterLayout::to_device(std::span<const float> plain) const {
  if (std::ssize(plain) != plain_size_)
    throw Error(TY_TEXT("The snapshot's tensors do not fit this run's settings. Restore another one."));
  std::vector<float> values(size_);
  pair_places(slots_, [&](int64_t from, int64_t to) { values[to] = plain[from]; });
  return values;
}

std::vector<float> ParameterLayout::to_plain(std::span<const float> on_device) const {
  std::vector<float> values(plain_size_);
  pair_places(slots_, [&](int64_t to, int64_t from) { values[to] = on_device[from]; });
  return values;
}

State ParameterLayout::split(const Tensor& plain) const {
  const std::span<const float> values = plain.values<float>();
  if (std::ssize(values) != plain_size_)
    throw Error(TY_TEXT("The snapshot's tensors do not fit this run's settings. Restore another one."));
  State tensors;
  for (const Slot& slot : slots_) {
    const Parameter& parameter = slot.parameter;
    tensors.push_back(Tensor::view(parameter.name, parameter.shape,
                                   values.subspan(slot.plain_offset, count_of(parameter.shape)), plain.owner));
  }
  return tensors;
}

void ParameterLayout::merge(const State& tensors, std::span<float> plain) const {
  for (const Tensor& tensor : tensors) {
    const Slot* slot = find(tensor.name);
    if (slot == nullptr || std::ssize(tensor.values<float>()) != count_of(slot->parameter.shape)) {
      throw InputError(TY_TEXT("The weights \"{0}\" do not fit this net. Use the net that they were trained with."),
                       tensor.name);
    }
    std::ranges::copy(tensor.values<float>(), plain.begin() + slot->plain_offset);
  }
}

std::span<const float> values_in(const State& weights, const Parameter& parameter) {
  const std::span<const float> values = find_tensor(weights, parameter.name).values<float>();
  if (std::ssize(values) != count_of(parameter.shape)) {
    throw Error(TY_TEXT("The stored weights \"{0}\" do not have the net's shape."), parameter.name);
  }
  return values;
}

}  // namespace ty::nn
