#include "engine/transformer/picture_architecture.h"

#include <regex>

#include "engine/transformer/config.h"

namespace ty::transformer {
namespace {

using PictureKind = PictureArchitecture::Kind;

constexpr int64_t kLongestSide = 1024;
constexpr int64_t kMostChannels = 1 << 14;
constexpr std::array<float, 3> kImageNetMean = {0.485F, 0.456F, 0.406F};
constexpr std::array<float, 3> kImageNetDeviation = {0.229F, 0.224F, 0.225F};
constexpr std::array<float, 3> kHalves = {0.5F, 0.5F, 0.5F};

[[noreturn]] void refuse_architecture(const Config& config, const std::string& name) {
  throw InputError(
      config.where(),
      TY_TEXT("The architecture \"{0}\" is not supported for pictures. Choose a ViT, DINOv2 or ResNet model."), name);
}

std::array<float, 3> colours_of(const Config& config, const char* key, const std::array<float, 3>& otherwise,
                                double least) {
  if (!config.has(key)) return otherwise;
  const std::vector<double> values = config.numbers(key, 3, least, 255);
  return {static_cast<float>(values[0]), static_cast<float>(values[1]), static_cast<float>(values[2])};
}

/// Reads a side that is given as a number, as a square's height and width, or as the shorter edge.
int side_of(const Config& config, const char* key, int64_t otherwise) {
  if (!config.has(key) || !config.all().at(key).is_object())
    return static_cast<int>(config.size(key, 8, kLongestSide, otherwise));
  const Config sides = config.section(key);
  const int64_t side = sides.size(sides.has("shortest_edge") ? "shortest_edge" : "height", 8, kLongestSide);
  sides.require("width", side);
  return static_cast<int>(side);
}

int resized_for(const Config& config, int size, double crop_share) {
  if (config.has("crop_pct")) crop_share = config.number("crop_pct", 0.25, 1);
  return static_cast<int>(size / crop_share);
}

/// The defaults are those of each architecture's image processor.
Preprocessing read_preprocessor(const Config& config, PictureKind kind) {
  constexpr int64_t kBilinear = 2;
  constexpr int64_t kBicubic = 3;
  for (const char* step : {"do_resize", "do_rescale", "do_normalize"}) config.require(step, true);
  const bool vit = kind == PictureKind::vit;
  Preprocessing input{.bicubic = config.size("resample", kBilinear, kBicubic,
                                             kind == PictureKind::dinov2 ? kBicubic : kBilinear) == kBicubic,
                      .mean = colours_of(config, "image_mean", vit ? kHalves : kImageNetMean, 0),
                      .deviation = colours_of(config, "image_std", vit ? kHalves : kImageNetDeviation, 1e-3)};
  input.size = input.resized = side_of(config, "size", kind == PictureKind::dinov2 ? 256 : 224);
  if (kind == PictureKind::dinov2) {
    config.require("do_center_crop", true);
    input.size = side_of(config, "crop_size", 224);
    input.keeps_aspect = !config.has("size") || !config.all().at("size").contains("height");
    if (input.size > input.resized) config.refuse("crop_size");
  } else if (kind == PictureKind::resnet && input.size < 384) {
    input.resized = resized_for(config, input.size, 0.875);
    input.keeps_aspect = true;
  }
  return input;
}

PictureArchitecture read_of_transformers(const Config& config, const Config& preprocessor) {
  const std::string type = config.word("model_type");
  if (type != "vit" && type != "dinov2" && type != "resnet") refuse_architecture(config, type);
  PictureArchitecture read{.kind = type == "vit"      ? PictureKind::vit
                                   : type == "dinov2" ? PictureKind::dinov2
                                                      : PictureKind::resnet};
  read.input = read_preprocessor(preprocessor, read.kind);
  config.require("num_channels", 3);
  config.require("auto_map", nullptr);
  config.require("hidden_act", read.kind == PictureKind::resnet ? "relu" : "gelu");
  if (read.kind == PictureKind::resnet) {
    for (const char* key : {"downsample_in_first_stage", "downsample_in_bottleneck"}) config.require(key, false);
    read.bottleneck = config.word("layer_type", "bottleneck") == "bottleneck";
    read.stem = config.size("embedding_size", 1, kMostChannels, 64);
    for (const double depth : config.numbers("depths", 4, 1, 64)) read.depths.push_back(std::llround(depth));
    for (const double width : config.numbers("hidden_sizes", 4, 4, kMostChannels))
      read.widths.push_back(std::llround(width));
    read.width = read.widths.back();
    return read;
  }
  config.require("qkv_bias", true);
  config.require("use_swiglu_ffn", false);
  read.width = config.size("hidden_size", 1, kMostChannels);
  read.layers = config.size("num_hidden_layers", 1, 128);
  read.heads = config.heads("num_attention_heads", read.width);
  read.inner = read.kind == PictureKind::vit ? config.size("intermediate_size", 1, 4 * kMostChannels)
                                             : read.width * config.size("mlp_ratio", 1, 16, 4);
  read.patch = config.size("patch_size", 4, 64);
  read.stored_across = config.size("image_size", read.patch, kLongestSide, 224) / read.patch;
  read.epsilon = config.share("layer_norm_eps", read.kind == PictureKind::vit ? 1e-12F : 1e-6F);
  return read;
}

PictureArchitecture read_of_timm(const Config& config) {
  static const std::map<std::string, std::vector<int64_t>> resnets = {{"resnet18", {2, 2, 2, 2}},
                                                                      {"resnet34", {3, 4, 6, 3}},
                                                                      {"resnet50", {3, 4, 6, 3}},
                                                                      {"resnet101", {3, 4, 23, 3}},
                                                                      {"resnet152", {3, 8, 36, 3}}};
  static const std::map<std::string, int64_t> vit_widths = {
      {"tiny", 192}, {"small", 384}, {"base", 768}, {"large", 1024}};
  static const std::regex vit_name("vit_(tiny|small|base|large)_patch(8|14|16|32)_(224|384|dinov2)");
  config.require("model_args", nullptr);
  const Config pretrained = config.section("pretrained_cfg");
  PictureArchitecture read{.timm = true};
  const std::vector<double> sides = pretrained.numbers("input_size", 3, 3, kLongestSide);
  if (sides[0] != 3 || sides[1] != sides[2] || sides[1] < 32) pretrained.refuse("input_size");
  read.input = {.size = static_cast<int>(sides[1]),
                .resized = resized_for(pretrained, static_cast<int>(sides[1]), 0.875),
                .keeps_aspect = pretrained.word("crop_mode", "center") == "center",
                .bicubic = pretrained.word("interpolation", "bicubic") == "bicubic",
                .mean = colours_of(pretrained, "mean", kImageNetMean, 0),
                .deviation = colours_of(pretrained, "std", kImageNetDeviation, 1e-3)};
  if (!read.input.keeps_aspect) pretrained.require("crop_mode", "squash");

  const std::string name = config.word("architecture").substr(0, 80);
  if (resnets.contains(name)) {
    config.require("global_pool", "avg");
    read.kind = PictureKind::resnet;
    read.bottleneck = name != "resnet18" && name != "resnet34";
    read.stem = 64;
    read.depths = resnets.at(name);
    for (const int64_t width : {64, 128, 256, 512}) read.widths.push_back(read.bottleneck ? 4 * width : width);
    read.width = read.widths.back();
    return read;
  }
  std::smatch parts;
  if (!std::regex_match(name, parts, vit_name)) refuse_architecture(config, name);
  config.require("global_pool", "token");
  read.kind = parts[3] == "dinov2" ? PictureKind::dinov2 : PictureKind::vit;
  read.width = vit_widths.at(parts[1]);
  read.layers = parts[1] == "large" ? 24 : 12;
  read.heads = read.width / 64;
  read.inner = 4 * read.width;
  read.patch = std::stoi(parts[2]);
  read.stored_across = read.across();
  return read;
}

}  // namespace

PictureArchitecture read_picture_architecture(std::string_view config_json, std::string_view preprocessor_json,
                                              const Location& where) {
  const Config config(config_json, where);
  const Config preprocessor(preprocessor_json.empty() ? "{}" : preprocessor_json, where);
  PictureArchitecture read =
      config.has("pretrained_cfg") ? read_of_timm(config) : read_of_transformers(config, preprocessor);
  if (read.kind != PictureKind::resnet && read.input.size % read.patch != 0)
    config.refuse(read.timm ? "architecture" : "patch_size");
  return read;
}

}  // namespace ty::transformer
