#include "engine/models/network/caffe/presets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/error.h"

namespace ty::network {
namespace {

/// Below this side, the nets made for ImageNet shrink their input less at first.
constexpr int kLargeSide = 64;

/// Writes a chain of layers: each takes the top of the one before.
class PresetWriter {
 public:
  PresetWriter(std::string_view name, const SampleShape& input) : height_(input.height), width_(input.width) {
    const std::string map = input.size() == input.channels ? "" : fmt::format(" dim: {} dim: {}", height_, width_);
    text = fmt::format("name: \"{}\"\n", name);
    add("data", "Input", {}, "data",
        {fmt::format("input_param {{ shape {{ dim: 1 dim: {}{} }} }}", input.channels, map)});
  }

  void add(const std::string& name, std::string_view type, const std::vector<std::string>& bottoms, std::string made,
           const std::vector<std::string>& lines = {}) {
    text += fmt::format("layer {{\n  name: \"{}\" type: \"{}\"", name, type);
    for (const std::string& bottom : bottoms) text += fmt::format(" bottom: \"{}\"", bottom);
    text += fmt::format(" top: \"{}\"\n", made);
    for (const std::string& line : lines) text += "  " + line + "\n";
    text += "}\n";
    top = std::move(made);
  }

  void relu(const std::string& name) { add(name, "ReLU", {top}, top); }

  /// A convolution that keeps the size of its map but for the stride, and its batch norm.
  void normed(const std::string& name, const std::string& norm, int outputs, int kernel, int stride = 1,
              int groups = 1) {
    add(name, "Convolution", {top}, name,
        {"convolution_param {",
         fmt::format("  num_output: {} kernel_size: {} stride: {} pad: {}{}", outputs, kernel, stride, kernel / 2,
                     groups > 1 ? fmt::format(" group: {}", groups) : ""),
         "  bias_term: false weight_filler { type: \"msra\" }", "}"});
    add(norm, "BatchNorm", {top}, top, {"batch_norm_param { moving_average_fraction: 0.9 }"});
    add(norm + ".scale", "Scale", {top}, top,
        {"param { decay_mult: 0 } param { decay_mult: 0 }", "scale_param { bias_term: true }"});
  }

  void add_shortcut(const std::string& block, const std::string& shortcut) {
    add(block, "Eltwise", {top, shortcut}, block);
    relu(block + ".relu");
  }

  /// Halves a map that is `shrunk` times smaller than the input, rounding down. Caffe 1.0 does not know round_mode,
  /// so it is written only where it changes the result.
  void halve(const std::string& name, int kernel, int shrunk = 1) {
    const int pad = (kernel - 1) / 2;
    bool uneven = false;
    for (int* side : {&height_, &width_}) {
      const int span = (*side + shrunk - 1) / shrunk + 2 * pad - kernel;
      uneven = uneven || span % 2 != 0;
      *side = span / 2 + 1;
    }
    add(name, "Pooling", {top}, name,
        {fmt::format("pooling_param {{ pool: MAX kernel_size: {} stride: 2 pad: {}{} }}", kernel, pad,
                     uneven ? " round_mode: FLOOR" : "")});
  }

  void pool_globally(std::string_view kind) {
    add("global_pool", "Pooling", {top}, "global_pool",
        {fmt::format("pooling_param {{ pool: {} global_pooling: true }}", kind)});
  }

  void dense(const std::string& name, int outputs, std::string_view filler = "xavier") {
    add(name, "InnerProduct", {top}, name,
        {"param { decay_mult: 1 } param { decay_mult: 0 }",
         fmt::format("inner_product_param {{ num_output: {} weight_filler {{ type: \"{}\" }} }}", outputs, filler)});
  }

  std::string text;
  std::string top;

 private:
  int height_;
  int width_;
};

void write_mlp(PresetWriter& net, int /*side*/, int outputs) {
  for (const std::string number : {"1", "2"}) {
    net.dense("fc" + number, 256, "msra");
    net.relu("relu" + number);
  }
  net.dense("fc3", outputs);
}

void write_lenet(PresetWriter& net, int side, int outputs) {
  const auto weighted = [&](const std::string& name, std::string_view type, std::string_view fields) {
    net.add(name, type, {net.top}, name,
            {"param { lr_mult: 1 } param { lr_mult: 2 }",
             fmt::format("{} weight_filler {{ type: \"xavier\" }} }}", fields)});
  };
  for (const auto& [number, maps] : {std::pair<std::string, int>{"1", 20}, {"2", 50}}) {
    weighted("conv" + number, "Convolution",
             fmt::format("convolution_param {{ num_output: {} kernel_size: 5{}", maps, side < 16 ? " pad: 2" : ""));
    net.add("pool" + number, "Pooling", {net.top}, "pool" + number,
            {"pooling_param { pool: MAX kernel_size: 2 stride: 2 }"});
  }
  weighted("ip1", "InnerProduct", "inner_product_param { num_output: 500");
  net.relu("relu1");
  weighted("ip2", "InnerProduct", fmt::format("inner_product_param {{ num_output: {}", outputs));
}

void write_basic_block(PresetWriter& net, const std::string& block, int width, int stride) {
  net.normed(block + ".conv1", block + ".bn1", width, 3, stride);
  net.relu(block + ".relu1");
  net.normed(block + ".conv2", block + ".bn2", width, 3);
}

void write_bottleneck(PresetWriter& net, const std::string& block, int width, int stride) {
  net.normed(block + ".conv1", block + ".bn1", width, 1);
  net.relu(block + ".relu1");
  net.normed(block + ".conv2", block + ".bn2", width, 3, stride);
  net.relu(block + ".relu2");
  net.normed(block + ".conv3", block + ".bn3", 4 * width, 1);
}

void write_resnet9(PresetWriter& net, int /*side*/, int outputs) {
  for (int stage = 1; stage <= 4; ++stage) {
    const std::string number = std::to_string(stage);
    net.normed("conv" + number, "bn" + number, 32 << stage, 3);
    net.relu("relu" + number);
    if (stage > 1) net.halve("pool" + number, 2);
    if (stage % 2 != 0) continue;
    const std::string shortcut = net.top;
    write_basic_block(net, "res" + number, 32 << stage, 1);
    net.add_shortcut("res" + number, shortcut);
  }
  net.pool_globally("MAX");
  // With no bias after it, this scales the scores.
  net.add("eighth", "Scale", {net.top}, "eighth",
          {"param { lr_mult: 0 decay_mult: 0 }", "scale_param { filler { value: 0.125 } }"});
  net.add("fc", "InnerProduct", {net.top}, "fc",
          {fmt::format("inner_product_param {{ num_output: {} bias_term: false weight_filler {{ type: \"xavier\" }} }}",
                       outputs)});
}

template <bool kBottlenecks>
void write_resnet(PresetWriter& net, int side, int outputs) {
  const bool large = side >= kLargeSide;
  net.normed("conv1", "bn1", 64, large ? 7 : 3, large ? 2 : 1);
  net.relu("relu");
  if (large) net.halve("maxpool", 3, 2);
  const std::array depths = kBottlenecks ? std::array{3, 4, 6, 3} : std::array{2, 2, 2, 2};
  for (int stage = 0; stage < 4; ++stage) {
    for (int number = 0; number < depths[stage]; ++number) {
      const std::string block = fmt::format("layer{}.{}", stage + 1, number);
      const int width = 64 << stage;
      const int stride = stage > 0 && number == 0 ? 2 : 1;
      std::string shortcut = net.top;
      if (number == 0 && (stage > 0 || kBottlenecks)) {
        net.normed(block + ".downsample.0", block + ".downsample.1", kBottlenecks ? 4 * width : width, 1, stride);
        std::swap(shortcut, net.top);
      }
      (kBottlenecks ? write_bottleneck : write_basic_block)(net, block, width, stride);
      net.add_shortcut(block, shortcut);
    }
  }
  net.pool_globally("AVE");
  net.dense("fc", outputs);
}

void write_mobilenet(PresetWriter& net, int side, int outputs) {
  const bool large = side >= kLargeSide;
  int channels = 32;
  net.normed("conv1", "bn1", channels, 3, large ? 2 : 1);
  net.relu("relu1");
  int number = 0;
  for (const int width : {64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024}) {
    const std::string block = fmt::format("block{}", ++number);
    const bool halves = width > channels && width > (large ? 64 : 128);
    net.normed(block + ".depthwise", block + ".bn1", channels, 3, halves ? 2 : 1, channels);
    net.relu(block + ".relu1");
    net.normed(block + ".pointwise", block + ".bn2", width, 1);
    net.relu(block + ".relu2");
    channels = width;
  }
  net.pool_globally("AVE");
  net.dense("fc", outputs);
}

struct PresetNet {
  std::string_view model;
  std::string_view name;
  int least_side;
  void (*write)(PresetWriter& net, int side, int outputs);
};

constexpr auto kPresetNets = std::to_array<PresetNet>({{"mlp", "MLP", 1, write_mlp},
                                                       {"lenet", "LeNet", 4, write_lenet},
                                                       {"resnet9", "ResNet-9", 8, write_resnet9},
                                                       {"resnet18", "ResNet-18", 8, write_resnet<false>},
                                                       {"resnet50", "ResNet-50", 8, write_resnet<true>},
                                                       {"mobilenet", "MobileNet", 8, write_mobilenet}});

}  // namespace

std::string preset_net(std::string_view model, const SampleShape& input, const SampleFacts& data) {
  const auto preset = std::ranges::find(kPresetNets, model, &PresetNet::model);
  if (preset == kPresetNets.end()) throw InputError(TY_TEXT("There is no preset net \"{0}\"."), model);
  if (data.targets == TargetKind::none || data.outputs < 1) {
    throw InputError(TY_TEXT("{0} learns from labels, and this data has none."), preset->name);
  }
  const int side = std::min(input.height, input.width);
  if (side < preset->least_side) {
    throw InputError(TY_TEXT("{0} needs pictures of at least {1} x {1}, and these samples are {2} x {3}. Set "
                             "image_size, or use the model mlp."),
                     preset->name, preset->least_side, input.height, input.width);
  }
  PresetWriter net(preset->name, input);
  preset->write(net, side, data.outputs);
  return net.text;
}

}  // namespace ty::network
