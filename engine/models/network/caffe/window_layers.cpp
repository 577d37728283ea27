#include <array>

#include "engine/models/network/caffe/layer_builder.h"

namespace ty::network {
namespace {

constexpr int kWidestWindow = 1 << 14;

using Pair = std::array<int, 2>;

/// A size for height and width, written once for both, as a list of two, or as NAME_h and NAME_w.
Pair pair_of(const LayerBuilder& layer, const std::string& field, const std::vector<uint32_t>& list,
             std::optional<std::array<uint32_t, 2>> apart, int least, int fallback) {
  const std::string stem = field.substr(0, field.find('_'));
  const auto checked = [&](const std::string& name, int64_t value) {
    return layer.whole(name, value, least, kWidestWindow);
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
Window window_of(const LayerBuilder& layer, const Given& given, const std::vector<uint32_t>& kernels,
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

[[noreturn]] void fail_too_small(const LayerBuilder& layer, const Shape& least) {
  const Shape in = layer.bottom();
  layer.fail(TY_TEXT("The layer \"{0}\" gets maps of {1} and needs at least {2}. Use larger samples, a smaller kernel "
                     "or a pad."),
             describe_shape({in[2], in[3]}), describe_shape(least));
}

Shape convolved(const LayerBuilder& layer, const Convolution& convolution, int outputs) {
  const Window& window = convolution.window;
  const Shape in = layer.bottom();
  // How much of the map, without its pad, one output sees.
  const int64_t reach_y = window.dilation_y * (window.height - 1) + 1 - 2 * window.pad_y;
  const int64_t reach_x = window.dilation_x * (window.width - 1) + 1 - 2 * window.pad_x;
  if (!convolution.transposed) {
    if (in[2] < reach_y || in[3] < reach_x) {
      fail_too_small(layer, {std::max<int64_t>(reach_y, 1), std::max<int64_t>(reach_x, 1)});
    }
    return {in[0], outputs, (in[2] - reach_y) / window.stride_y + 1, (in[3] - reach_x) / window.stride_x + 1};
  }
  Shape out = {in[0], outputs, window.stride_y * (in[2] - 1) + reach_y, window.stride_x * (in[3] - 1) + reach_x};
  if (out[2] < 1 || out[3] < 1) layer.fail(TY_TEXT("The pad of the layer \"{0}\" leaves no output. Make it smaller."));
  return out;
}

Window pooling_window(const LayerBuilder& layer, const Shape& in) {
  const caffe::Pooling& given = layer.fields().pooling_param();
  if (given.global_pooling()) {
    if (given.has_kernel_size() || given.has_kernel_h() || given.has_kernel_w() || given.stride() != 1 ||
        given.stride_h() > 1 || given.stride_w() > 1 || given.pad() > 0 || given.pad_h() > 0 || given.pad_w() > 0) {
      layer.fail(TY_TEXT("The layer \"{0}\" pools globally, so it takes no kernel, stride or pad."));
    }
    return {static_cast<int>(in[2]), static_cast<int>(in[3])};
  }
  const auto list = [](bool has, uint32_t value) { return std::vector<uint32_t>(has ? 1 : 0, value); };
  const Window window = window_of(layer, given, list(given.has_kernel_size(), given.kernel_size()),
                                  list(given.has_stride(), given.stride()), list(given.has_pad(), given.pad()));
  layer.whole("pad", window.pad_y, 0, window.height - 1);
  layer.whole("pad", window.pad_x, 0, window.width - 1);
  return window;
}

}  // namespace

Operation convolution_layer(LayerBuilder& layer) {
  const caffe::Convolution& given = layer.fields().convolution_param();
  const Shape in = layer.bottom_with_axes(4);
  layer.whole("axis", layer.axis(given.axis()), 1, 1);
  const int outputs = layer.whole("num_output", given.num_output());
  const auto list = [](const auto& values) { return std::vector<uint32_t>(values.begin(), values.end()); };
  Convolution made{window_of(layer, given, list(given.kernel_size()), list(given.stride()), list(given.pad())),
                   layer.whole("group", given.group()), layer.fields().type() == "Deconvolution"};
  const Pair dilation = pair_of(layer, "dilation", list(given.dilation()), std::nullopt, 1, 1);
  made.window.dilation_y = dilation[0];
  made.window.dilation_x = dilation[1];
  if (in[1] % made.groups != 0 || outputs % made.groups != 0) {
    layer.fail(TY_TEXT("In the layer \"{0}\", group is {1}. It must divide the {2} channels and the {3} outputs."),
               made.groups, in[1], outputs);
  }
  const auto [rows, columns] =
      made.transposed ? std::pair<int64_t, int64_t>(in[1], outputs) : std::pair<int64_t, int64_t>(outputs, in[1]);
  layer.add_parameter({rows, columns / made.groups, made.window.height, made.window.width}, given.weight_filler());
  if (given.bias_term()) layer.add_parameter({outputs}, given.bias_filler());
  for (int at = 0; at < layer.bottoms(); ++at) {
    layer.require_bottom(at, in);
    layer.add_top(convolved(layer, made, outputs));
  }
  return made;
}

Operation pooling_layer(LayerBuilder& layer) {
  const caffe::Pooling& given = layer.fields().pooling_param();
  if (given.pool() == caffe::Pooling::STOCHASTIC) {
    layer.fail(TY_TEXT("The layer \"{0}\" pools stochastically, which is not supported. Use MAX or AVE."));
  }
  const Shape in = layer.bottom_with_axes(4);
  const Window window = pooling_window(layer, in);
  const bool round_up = given.round_mode() == caffe::Pooling::CEIL;
  const auto least = [&](int kernel, int stride, int pad) { return kernel - 2 * pad - (round_up ? stride - 1 : 0); };
  const int least_y = least(window.height, window.stride_y, window.pad_y);
  const int least_x = least(window.width, window.stride_x, window.pad_x);
  if (in[2] < least_y || in[3] < least_x) fail_too_small(layer, {std::max(least_y, 1), std::max(least_x, 1)});
  const auto pooled = [&](int64_t size, int smallest, int stride, int pad) {
    const int64_t windows = (size - smallest) / stride + 1;
    if ((windows - 1) * stride < size + pad) return windows;
    // Caffe drops a last window that starts outside the map only where there is a pad.
    if (window.pad_y > 0 || window.pad_x > 0) return windows - 1;
    layer.fail(TY_TEXT("The last window of the layer \"{0}\" lies outside the map. Add round_mode: FLOOR."));
  };
  layer.add_top({in[0], in[1], pooled(in[2], least_y, window.stride_y, window.pad_y),
                 pooled(in[3], least_x, window.stride_x, window.pad_x)});
  return Pooling{window, given.pool() == caffe::Pooling::AVE};
}

Operation lrn_layer(LayerBuilder& layer) {
  const caffe::Lrn& given = layer.fields().lrn_param();
  const int size = layer.whole("local_size", given.local_size(), 1, kWidestWindow);
  if (size % 2 == 0) layer.fail(TY_TEXT("In the layer \"{0}\", local_size is {1}. Make it odd."), size);
  layer.add_top(layer.bottom_with_axes(4));
  const bool within = given.norm_region() == caffe::Lrn::WITHIN_CHANNEL;
  // Within a channel, Caffe adds 1 whatever k says.
  return Lrn{size, layer.real("alpha", given.alpha()), layer.real("beta", given.beta()),
             within ? 1 : layer.real("k", given.k()), within};
}

}  // namespace ty::network
