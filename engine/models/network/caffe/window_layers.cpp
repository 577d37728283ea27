#include <array>

#include "engine/models/network/caffe/layer_builder.h"
#include "engine/nn/ops/lrn.h"
#include "engine/nn/ops/pooling.h"

namespace ty::network {
namespace {

constexpr int kWidestWindow = 1 << 14;

using Pair = std::array<int, 2>;

/// Reads a size for height and width, written once for both, as a list of two, or as NAME_h and NAME_w.
Pair pair_of(const LayerBuilder& layer, const std::string& field, const std::vector<uint32_t>& list,
             std::optional<std::array<uint32_t, 2>> apart, int least, int fallback) {
  const std::string stem = field.substr(0, field.find('_'));
  const auto checked = [&](const std::string& name, int64_t value) {
    return layer.in_range(name, value, least, kWidestWindow);
  };
  if (apart) {
    if (!list.empty()) {
      layer.fail(TY_TEXT("The layer \"{0}\" has both {1} and {2}. Keep one of them."), field, stem + "_h");
    }
    return {checked(stem + "_h", (*apart)[0]), checked(stem + "_w", (*apart)[1])};
  }
  if (list.size() > 2) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), field, list.size(), 2);
  }
  if (list.empty()) return {checked(field, fallback), fallback};
  return {checked(field, list.front()), checked(field, list.back())};
}

template <class Given>
nn::Window window_of(const LayerBuilder& layer, const Given& given, const std::vector<uint32_t>& kernels,
                     const std::vector<uint32_t>& strides, const std::vector<uint32_t>& pads) {
  const auto apart = [](bool has, uint32_t y, uint32_t x) {
    return has ? std::optional(std::array{y, x}) : std::nullopt;
  };
  const Pair kernel =
      pair_of(layer, "kernel_size", kernels,
              apart(given.has_kernel_h() || given.has_kernel_w(), given.kernel_h(), given.kernel_w()), 1, 0);
  const Pair stride =
      pair_of(layer, "stride", strides,
              apart(given.has_stride_h() || given.has_stride_w(), given.stride_h(), given.stride_w()), 1, 1);
  const Pair pad =
      pair_of(layer, "pad", pads, apart(given.has_pad_h() || given.has_pad_w(), given.pad_h(), given.pad_w()), 0, 0);
  return {kernel[0], kernel[1], stride[0], stride[1], pad[0], pad[1]};
}

}  // namespace

void convolution_layer(LayerBuilder& layer) {
  const caffe::Convolution& given = layer.fields().convolution_param();
  layer.shape_with_axes(4);
  layer.in_range("axis", layer.axis(given.axis()), 1, 1);
  const auto list = [](const auto& values) { return std::vector<uint32_t>(values.begin(), values.end()); };
  nn::Convolution op{
      .outputs = layer.in_range("num_output", given.num_output()),
      .window = window_of(layer, given, list(given.kernel_size()), list(given.stride()), list(given.pad())),
      .groups = layer.in_range("group", given.group()),
      .transposed = layer.fields().type() == "Deconvolution",
      .bias = given.bias_term()};
  const Pair dilation = pair_of(layer, "dilation", list(given.dilation()), std::nullopt, 1, 1);
  op.window.dilation_y = dilation[0];
  op.window.dilation_x = dilation[1];
  layer.fillers = {&given.weight_filler(), &given.bias_filler()};
  layer.add(op);
}

void pooling_layer(LayerBuilder& layer) {
  const caffe::Pooling& given = layer.fields().pooling_param();
  if (given.pool() == caffe::Pooling::STOCHASTIC) {
    layer.fail(TY_TEXT("The layer \"{0}\" pools stochastically, which is not supported. Use MAX or AVE."));
  }
  const bool round_up = given.has_ceil_mode() ? given.ceil_mode() : given.round_mode() == caffe::Pooling::CEIL;
  if (given.has_round_mode() && round_up != (given.round_mode() == caffe::Pooling::CEIL))
    layer.fail(TY_TEXT("The layer \"{0}\" has both {1} and {2}. Keep one of them."), "ceil_mode", "round_mode");
  layer.shape_with_axes(4);
  nn::Pooling op{
      .average = given.pool() == caffe::Pooling::AVE, .global = given.global_pooling(), .round_up = round_up};
  if (!op.global) {
    const auto list = [](bool has, uint32_t value) { return std::vector<uint32_t>(has ? 1 : 0, value); };
    op.window = window_of(layer, given, list(given.has_kernel_size(), given.kernel_size()),
                          list(given.has_stride(), given.stride()), list(given.has_pad(), given.pad()));
  } else if (given.has_kernel_size() || given.has_kernel_h() || given.has_kernel_w() || given.stride() != 1 ||
             given.stride_h() > 1 || given.stride_w() > 1 || given.pad() > 0 || given.pad_h() > 0 ||
             given.pad_w() > 0) {
    layer.fail(TY_TEXT("The layer \"{0}\" pools globally, so it takes no kernel, stride or pad."));
  }
  layer.add(op);
}

void lrn_layer(LayerBuilder& layer) {
  const caffe::Lrn& given = layer.fields().lrn_param();
  const bool within = given.norm_region() == caffe::Lrn::WITHIN_CHANNEL;
  // Within a channel, Caffe adds 1 whatever k says.
  layer.add(nn::Lrn{.size = layer.in_range("local_size", given.local_size(), 1, kWidestWindow),
                    .alpha = layer.real("alpha", given.alpha()),
                    .beta = layer.real("beta", given.beta()),
                    .k = within ? 1 : layer.real("k", given.k()),
                    .within_channel = within});
}

}  // namespace ty::network
