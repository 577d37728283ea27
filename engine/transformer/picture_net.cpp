#include "engine/transformer/picture_net.h"

#include "engine/nn/kernels/kernel.h"
#include "engine/nn/ops/shapes.h"

namespace ty::transformer {
namespace {

/// Lowers the rates of all parameters so far, which the next block is then above.
void decay_rates(nn::NetBuilder& builder, float layer_decay) {
  for (nn::Parameter& parameter : builder.net().parameters) parameter.rate_factor *= layer_decay;
}

nn::ValueId add_vision_transformer(nn::NetBuilder& builder, const PictureArchitecture& sizes, nn::ValueId pixels,
                                   float layer_decay) {
  const auto linear = [&](const std::string& name, int64_t outputs, nn::ValueId from) {
    return builder.add(name, nn::Linear{.outputs = outputs, .form = nn::Linear::Form::in_product}, {from});
  };
  const int64_t patches = sizes.across() * sizes.across();
  const nn::ValueId embedded =
      linear("patch_embedding", sizes.width, builder.add("patches", nn::Patches{sizes.patch}, {pixels}));
  nn::ValueId stream = builder.add("tokens", nn::PatchTokens{patches}, {embedded});
  const nn::ValueId starts = builder.net().layers.back().outputs[1];
  builder.net().parameters.back().decay_factor = 0;
  // Each norm also adds the branch before it to the residual stream.
  std::optional<nn::ValueId> branch;
  const auto norm = [&](const std::string& name) {
    const nn::ValueId normed =
        builder.add(name, nn::LayerNorm{sizes.epsilon}, branch ? std::vector{*branch, stream} : std::vector{stream});
    if (branch) stream = builder.net().layers.back().outputs[1];
    return normed;
  };
  const auto scaled = [&](const std::string& name, nn::ValueId x) {
    return sizes.kind == PictureArchitecture::Kind::dinov2 ? builder.add(name, nn::Scale{}, {x}) : x;
  };
  for (int64_t number = 0; number < sizes.layers; ++number) {
    decay_rates(builder, layer_decay);
    const std::string name = "layer." + std::to_string(number) + ".";
    const nn::ValueId qkv = linear(name + "qkv", 3 * sizes.width, norm(name + "attention_norm"));
    nn::ValueId attended =
        builder.add(name + "attention", nn::Attention{.heads = sizes.heads, .longest = patches + 1}, {qkv, starts});
    // The features are the class token's, and no token reads another after the last attention. So the rest of that
    // block, which is most of its work, leaves the patches out.
    if (number + 1 == sizes.layers) {
      attended = builder.add(name + "class_attention", nn::SequencePooling{.first_token = true}, {attended, starts});
      stream = builder.add(name + "class_token", nn::SequencePooling{.first_token = true}, {stream, starts});
    }
    branch = scaled(name + "attention_scale", linear(name + "projection", sizes.width, attended));
    const nn::ValueId inner = builder.add(name + "gelu", nn::Activation{nn::Activation::Kind::gelu},
                                          {linear(name + "up", sizes.inner, norm(name + "mlp_norm"))});
    branch = scaled(name + "mlp_scale", linear(name + "down", sizes.width, inner));
  }
  decay_rates(builder, layer_decay);
  return builder.add("features", nn::Reshape{{-1, sizes.width}}, {norm("norm")});
}

/// A convolution and its batch norm.
nn::ValueId add_unit(nn::NetBuilder& builder, const std::string& name, nn::ValueId x, int64_t outputs, int size,
                     int stride) {
  x = builder.add(
      name + ".conv",
      nn::Convolution{.outputs = outputs, .window = {size, size, stride, stride, size / 2, size / 2}, .bias = false},
      {x});
  x = builder.add(name + ".norm", nn::BatchNorm{.momentum = 0.9F}, {x});
  // The checkpoint's moments count as one batch.
  builder.net().parameters.back().initializer.value = 1;
  return builder.add(name + ".scale", nn::Scale{.bias = true}, {x});
}

nn::ValueId add_resnet(nn::NetBuilder& builder, const PictureArchitecture& sizes, nn::ValueId pixels,
                       float layer_decay) {
  const auto relu = [&](const std::string& name, nn::ValueId x) {
    return builder.add(name + ".relu", nn::Activation{}, {x});
  };
  nn::ValueId x = relu("stem", add_unit(builder, "stem", pixels, sizes.stem, 7, 2));
  x = builder.add("stem.pool", nn::Pooling{.window = {3, 3, 2, 2, 1, 1}}, {x});
  for (size_t stage = 0; stage < sizes.depths.size(); ++stage) {
    decay_rates(builder, layer_decay);
    const int64_t width = sizes.widths[stage];
    for (int64_t block = 0; block < sizes.depths[stage]; ++block) {
      const std::string name = "stage." + std::to_string(stage) + "." + std::to_string(block) + ".";
      const int stride = stage > 0 && block == 0 ? 2 : 1;
      const bool same = stride == 1 && builder.net().values[x].shape[1] == width;
      const nn::ValueId shortcut = same ? x : add_unit(builder, name + "shortcut", x, width, 1, stride);
      if (sizes.bottleneck) {
        x = relu(name + "0", add_unit(builder, name + "0", x, width / 4, 1, 1));
        x = relu(name + "1", add_unit(builder, name + "1", x, width / 4, 3, stride));
        x = add_unit(builder, name + "2", x, width, 1, 1);
      } else {
        x = relu(name + "0", add_unit(builder, name + "0", x, width, 3, stride));
        x = add_unit(builder, name + "1", x, width, 3, 1);
      }
      x = relu(name + "sum", builder.add(name + "sum", nn::Elementwise{}, {x, shortcut}));
    }
  }
  decay_rates(builder, layer_decay);
  x = builder.add("pool", nn::Pooling{.average = true, .global = true}, {x});
  return builder.add("features", nn::Reshape{{-1, sizes.width}}, {x});
}

}  // namespace

nn::ValueId add_picture_encoder(nn::NetBuilder& builder, const PictureArchitecture& architecture, nn::ValueId pixels,
                                float layer_decay) {
  const auto add = architecture.kind == PictureArchitecture::Kind::resnet ? add_resnet : add_vision_transformer;
  const nn::ValueId features = add(builder, architecture, pixels, layer_decay);
  for (nn::Parameter& parameter : builder.net().parameters) {
    if (parameter.shape.size() == 1) parameter.decay_factor = 0;
  }
  return features;
}

nn::Net picture_encoding_net(const PictureArchitecture& architecture, int64_t batch_size) {
  nn::NetBuilder builder("encoder");
  const int64_t side = architecture.input.size;
  const nn::ValueId pixels =
      builder.input({.name = "pixels", .shape = {batch_size, 3, side, side}, .layout = nn::Layout::channels_last});
  builder.output("features", add_picture_encoder(builder, architecture, pixels));
  builder.net().set_training(false);
  return std::move(builder.net());
}

}  // namespace ty::transformer
