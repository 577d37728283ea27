#include "engine/transformer/picture_checkpoint.h"

#include <cmath>

#include "engine/nn/ops/batch_norm.h"
#include "engine/transformer/picture_net.h"

namespace ty::transformer {
namespace {

/// What a library calls the modules of a vision transformer.
struct VitNames {
  std::string class_token, positions, patch_embedding, block, attention_norm;
  std::vector<std::string> qkv;
  std::string projection, attention_scale, mlp_norm, up, down, mlp_scale, norm;
};

VitNames vit_names(const PictureArchitecture& architecture) {
  if (architecture.timm) {
    return {.class_token = "cls_token",
            .positions = "pos_embed",
            .patch_embedding = "patch_embed.proj",
            .block = "blocks.",
            .attention_norm = "norm1",
            .qkv = {"attn.qkv"},
            .projection = "attn.proj",
            .attention_scale = "ls1.gamma",
            .mlp_norm = "norm2",
            .up = "mlp.fc1",
            .down = "mlp.fc2",
            .mlp_scale = "ls2.gamma",
            .norm = "norm"};
  }
  const bool dino = architecture.kind == PictureArchitecture::Kind::dinov2;
  return {.class_token = "embeddings.cls_token",
          .positions = "embeddings.position_embeddings",
          .patch_embedding = "embeddings.patch_embeddings.projection",
          .block = "encoder.layer.",
          .attention_norm = dino ? "norm1" : "layernorm_before",
          .qkv = {"attention.attention.query", "attention.attention.key", "attention.attention.value"},
          .projection = "attention.output.dense",
          .attention_scale = "layer_scale1.lambda1",
          .mlp_norm = dino ? "norm2" : "layernorm_after",
          .up = dino ? "mlp.fc1" : "intermediate.dense",
          .down = dino ? "mlp.fc2" : "output.dense",
          .mlp_scale = "layer_scale2.lambda1",
          .norm = "layernorm"};
}

nn::Shape positions_shape(const PictureArchitecture& sizes, int64_t across) {
  return {1, across * across + 1, sizes.width};
}

void map_vision_transformer(TensorMap& map, const PictureArchitecture& sizes, int64_t across) {
  const VitNames names = vit_names(sizes);
  map.add("tokens.class_token", {names.class_token}, {1, 1, sizes.width});
  map.add("tokens.positions", {names.positions}, positions_shape(sizes, across));
  map.add("patch_embedding.weight", {names.patch_embedding + ".weight"}, {sizes.width, 3, sizes.patch, sizes.patch});
  map.add("patch_embedding.bias", {names.patch_embedding + ".bias"});
  for (int64_t number = 0; number < sizes.layers; ++number) {
    const std::string ours = "layer." + std::to_string(number) + ".";
    const std::string theirs = names.block + std::to_string(number) + ".";
    std::vector<std::string> qkv = names.qkv;
    for (std::string& module : qkv) module.insert(0, theirs);
    map.add_layer(ours + "qkv", qkv);
    map.add_layer(ours + "attention_norm", {theirs + names.attention_norm});
    map.add_layer(ours + "projection", {theirs + names.projection});
    map.add_layer(ours + "mlp_norm", {theirs + names.mlp_norm});
    map.add_layer(ours + "up", {theirs + names.up});
    map.add_layer(ours + "down", {theirs + names.down});
    if (sizes.kind != PictureArchitecture::Kind::dinov2) continue;
    map.add(ours + "attention_scale.weight", {theirs + names.attention_scale});
    map.add(ours + "mlp_scale.weight", {theirs + names.mlp_scale});
  }
  map.add_layer("norm", {names.norm});
}

void map_resnet(TensorMap& map, const PictureArchitecture& sizes) {
  // A unit's place is named as timm names its convolution and its norm, and as transformers names both.
  const auto add = [&](const std::string& ours, const std::string& conv, const std::string& norm,
                       const std::string& both) {
    if (!map.has(ours + ".conv.weight")) return;
    const std::string theirs = sizes.timm ? norm : both + ".normalization";
    map.add_layer(ours + ".conv", {sizes.timm ? conv : both + ".convolution"});
    map.add_layer(ours + ".scale", {theirs});
    map.add(ours + ".norm.mean_sum", {theirs + ".running_mean"});
    map.add(ours + ".norm.variance_sum", {theirs + ".running_var"});
  };
  add("stem", "conv1", "bn1", "embedder.embedder");
  for (size_t stage = 0; stage < sizes.depths.size(); ++stage) {
    for (int64_t block = 0; block < sizes.depths[stage]; ++block) {
      const std::string place = "." + std::to_string(block) + ".";
      const std::string ours = "stage." + std::to_string(stage) + place;
      const std::string timm = "layer" + std::to_string(stage + 1) + place;
      const std::string both = "encoder.stages." + std::to_string(stage) + ".layers" + place;
      add(ours + "shortcut", timm + "downsample.0", timm + "downsample.1", both + "shortcut");
      for (int unit = 0; unit < 3; ++unit) {
        add(ours + std::to_string(unit), timm + "conv" + std::to_string(unit + 1),
            timm + "bn" + std::to_string(unit + 1), both + "layer." + std::to_string(unit));
      }
    }
  }
}

/// With `as_stored`, the positions have the checkpoint's size, and the map serves only to check.
TensorMap map_picture_tensors(const PictureArchitecture& sizes, const nn::Net& net, bool as_stored = false) {
  TensorMap map(net);
  if (sizes.kind == PictureArchitecture::Kind::resnet) {
    map_resnet(map, sizes);
  } else {
    map_vision_transformer(map, sizes, as_stored ? sizes.stored_across : sizes.across());
  }
  return map;
}

/// Returns the four places along one side that make an output, each with its weight in PyTorch's bicubic filter.
std::array<std::pair<int64_t, double>, 4> bicubic_taps(int64_t output, int64_t outputs, int64_t inputs) {
  constexpr double kA = -0.75;
  const double centre =
      (static_cast<double>(output) + 0.5) * static_cast<double>(inputs) / static_cast<double>(outputs) - 0.5;
  std::array<std::pair<int64_t, double>, 4> taps;
  for (int tap = 0; tap < 4; ++tap) {
    const double place = std::floor(centre) - 1 + tap;
    const double x = std::abs(place - centre);
    taps.at(tap) = {std::clamp<int64_t>(std::llround(place), 0, inputs - 1),
                    x <= 1 ? ((kA + 2) * x - (kA + 3)) * x * x + 1 : kA * (((x - 5) * x + 8) * x - 4)};
  }
  return taps;
}

Tensor resample_positions(const PictureArchitecture& sizes, const Tensor& stored) {
  const std::span<const float> from = stored.values<float>();
  const int64_t across = sizes.across();
  std::vector<float> to(nn::count_of(positions_shape(sizes, across)));
  std::copy_n(from.begin(), sizes.width, to.begin());
  for (int64_t patch = 0; patch < across * across; ++patch) {
    for (const auto& [y, down] : bicubic_taps(patch / across, across, sizes.stored_across)) {
      for (const auto& [x, along] : bicubic_taps(patch % across, across, sizes.stored_across)) {
        const float* row = &from[(1 + y * sizes.stored_across + x) * sizes.width];
        for (int64_t at = 0; at < sizes.width; ++at)
          to[(1 + patch) * sizes.width + at] += static_cast<float>(down * along * row[at]);
      }
    }
  }
  return Tensor::of(stored.name, positions_shape(sizes, across), std::move(to));
}

}  // namespace

void check_checkpoint(const PictureArchitecture& architecture, const TensorShapes& tensors, const Location& where) {
  map_picture_tensors(architecture, picture_encoding_net(architecture), true).check(tensors, where);
}

std::vector<float> import_weights(const PictureArchitecture& architecture, const nn::Net& net, State checkpoint,
                                  const Location& where, uint64_t seed) {
  const bool resampled =
      architecture.kind != PictureArchitecture::Kind::resnet && architecture.stored_across != architecture.across();
  for (Tensor& tensor : checkpoint) {
    if (resampled && tensor.name.ends_with(vit_names(architecture).positions) &&
        tensor.shape == positions_shape(architecture, architecture.stored_across))
      tensor = resample_positions(architecture, tensor);
  }
  return map_picture_tensors(architecture, net).gather(checkpoint, where, seed);
}

State export_weights(const PictureArchitecture& architecture, const nn::Net& net, const Tensor& weights) {
  const nn::ParameterLayout layout(net, false);
  const State parameters = layout.split(weights);
  std::vector<float> plain(weights.values<float>().begin(), weights.values<float>().end());
  // A batch norm holds sums, and a checkpoint their means.
  for (const nn::Layer& layer : net.layers) {
    for (int which = 0; which < 2 && layer.operation.is<nn::BatchNorm>(); ++which) {
      std::ranges::copy(nn::running_moment(net, parameters, layer, which),
                        plain.begin() + layout.all()[layer.parameters[which]].plain_offset);
    }
  }
  State tensors =
      map_picture_tensors(architecture, net).split(Tensor::of(weights.name, weights.shape, std::move(plain)));
  std::erase_if(tensors, [](const Tensor& tensor) { return tensor.name.ends_with(".sum_weight"); });
  // Only pretraining uses it, and transformers would warn of its absence.
  if (architecture.kind == PictureArchitecture::Kind::dinov2 && !architecture.timm)
    tensors.push_back(
        Tensor::of("embeddings.mask_token", {1, architecture.width}, std::vector<float>(architecture.width)));
  return tensors;
}

}  // namespace ty::transformer
