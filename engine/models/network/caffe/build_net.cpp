#include "engine/models/network/caffe/build_net.h"

#include <algorithm>
#include <array>

#include "engine/models/network/caffe/layer_builder.h"

namespace ty::network {
namespace {

constexpr int kAny = 4096;

struct LayerType {
  std::string_view name;
  LayerRule* rule;
  std::array<int, 2> bottoms = {1, 1};  ///< The fewest and the most.
  std::array<int, 2> tops = {1, 1};
};

constexpr auto kLayerTypes = std::to_array<LayerType>({
    {"Accuracy", accuracy_layer, {2, 2}},
    {"BatchNorm", batch_norm_layer},
    {"Bias", bias_layer, {1, 2}},
    {"Concat", concat_layer, {1, kAny}},
    {"ContrastiveLoss", contrastive_loss_layer, {3, 3}, {0, 1}},
    {"Convolution", convolution_layer, {1, kAny}, {1, kAny}},
    {"Crop", crop_layer, {2, 2}},
    {"Data", data_layer, {0, 0}, {1, 2}},
    {"Deconvolution", convolution_layer, {1, kAny}, {1, kAny}},
    {"Dropout", dropout_layer},
    {"ELU", activation_layer},
    {"Eltwise", eltwise_layer, {2, kAny}},
    {"Embed", embed_layer},
    {"EuclideanLoss", euclidean_loss_layer, {2, 2}, {0, 1}},
    {"Flatten", flatten_layer},
    {"HingeLoss", hinge_loss_layer, {2, 2}, {0, 1}},
    {"ImageData", image_data_layer, {0, 0}, {1, 2}},
    {"InnerProduct", inner_product_layer},
    {"Input", input_layer, {0, 0}, {1, 2}},
    {"LRN", lrn_layer},
    {"PReLU", prelu_layer},
    {"Pooling", pooling_layer},
    {"ReLU", activation_layer},
    {"Reshape", reshape_layer},
    {"Scale", scale_layer, {1, 2}},
    {"Sigmoid", activation_layer},
    {"SigmoidCrossEntropyLoss", sigmoid_loss_layer, {2, 2}, {0, 1}},
    {"Silence", split_layer, {1, kAny}, {0, 0}},
    {"Slice", slice_layer, {1, 1}, {1, kAny}},
    {"Softmax", softmax_layer},
    {"SoftmaxWithLoss", softmax_loss_layer, {2, 2}, {0, 1}},
    {"Split", split_layer, {1, 1}, {1, kAny}},
    {"TanH", activation_layer},
});

const LayerType& type_of(const LayerText& text, const fs::path& file) {
  const auto type = std::ranges::find(kLayerTypes, text.fields.type(), &LayerType::name);
  if (type != kLayerTypes.end()) return *type;
  std::vector<std::string> known;
  known.reserve(kLayerTypes.size());
  for (const LayerType& each : kLayerTypes) known.emplace_back(each.name);
  throw InputError({file, text.line},
                   TY_TEXT("The layer \"{0}\" has the type \"{1}\", which is not supported. The types are: {2}."),
                   text.fields.name(), text.fields.type(), joined(known));
}

void add_layer(NetDraft& draft, const LayerText& text) {
  const LayerType& type = type_of(text, draft.net.file);
  LayerBuilder layer(draft, text);
  if (text.feeds() && !draft.net.layers.empty()) {
    layer.fail(TY_TEXT("The layer \"{0}\" is a second source of data, after \"{1}\". A net has one in each phase."),
               draft.net.layers[0].name);
  }
  const auto check_count = [&](std::string_view field, int given, std::array<int, 2> range) {
    if (const int nearest = std::clamp(given, range[0], range[1]); nearest != given) {
      layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), field, given, nearest);
    }
  };
  check_count("bottom", text.fields.bottom_size(), type.bottoms);
  check_count(
      "top", text.fields.top_size(),
      type.rule == convolution_layer ? std::array{text.fields.bottom_size(), text.fields.bottom_size()} : type.tops);
  type.rule(layer);
  layer.finish();
}

/// Samples and labels may come from an Input layer each.
void join_inputs(std::vector<LayerText>& layers) {
  const auto lone_input = [](const LayerText& layer) {
    return layer.fields.type() == "Input" && layer.fields.top_size() == 1;
  };
  const auto second = std::find_if(layers.begin() + 1, layers.end(), lone_input);
  if (!lone_input(layers[0]) || second == layers.end()) return;
  layers[0].fields.add_top(second->fields.top(0));
  layers.erase(second);
}

bool counts_as_loss(const LayerText& layer) {
  return layer.fields.type().ends_with("Loss") ||
         std::ranges::any_of(layer.fields.loss_weight(), [](float weight) { return weight != 0; });
}

/// Ends a net that has no loss with the one that suits the targets. It takes what a last Accuracy takes, or else the
/// last top; in both cases from before the Softmax or Sigmoid that the loss has built in.
void append_loss(std::vector<LayerText>& layers, TargetKind targets) {
  const auto unused = [&](std::string name) {
    const auto has = [&](const LayerText& layer) { return std::ranges::count(layer.fields.top(), name) > 0; };
    while (std::ranges::any_of(layers, has)) name += '_';
    return name;
  };
  const auto last =
      std::find_if(layers.rbegin(), layers.rend(), [](const LayerText& layer) { return !layer.fields.top().empty(); });
  const bool ends_in_accuracy =
      last != layers.rend() && last->fields.type() == "Accuracy" && !last->fields.bottom().empty();
  if (last == layers.rend() || last->feeds() || (!ends_in_accuracy && layers[0].fields.type() != "Input")) return;
  std::string scores = ends_in_accuracy ? last->fields.bottom(0) : last->fields.top(last->fields.top_size() - 1);
  LayerText loss{.line = last->line, .bottom_lines = {last->line, last->line}};
  const auto maker = std::find_if(
      last, layers.rend(), [&](const LayerText& layer) { return std::ranges::count(layer.fields.top(), scores) > 0; });
  if (maker != layers.rend() && maker->fields.bottom_size() == 1 &&
      (maker->fields.type() == "Softmax" ||
       (maker->fields.type() == "Sigmoid" && targets == TargetKind::several_labels))) {
    scores = maker->fields.bottom(0);
    *loss.fields.mutable_softmax_param() = maker->fields.softmax_param();
    if (!ends_in_accuracy) layers.erase(std::next(maker).base());
  }
  if (layers[0].fields.top_size() == 1) layers[0].fields.add_top(unused("label"));
  if (layers[0].fields.top_size() != 2) return;
  loss.fields.set_name("loss");
  loss.fields.set_type(targets == TargetKind::one_class        ? "SoftmaxWithLoss"
                       : targets == TargetKind::several_labels ? "SigmoidCrossEntropyLoss"
                                                               : "EuclideanLoss");
  loss.fields.add_bottom(scores);
  loss.fields.add_bottom(layers[0].fields.top(1));
  loss.fields.add_top(unused("loss"));
  layers.push_back(std::move(loss));
}

ValueId output_of(const CaffeNet& net) {
  int output = -1;
  int last_top = 0;
  float greatest = 0;
  for (const Layer& layer : net.layers) {
    if (!layer.outputs.empty()) last_top = layer.inputs.empty() ? layer.outputs[0] : layer.outputs.back();
    if (layer.operation.role() != nn::OpRole::loss || (output >= 0 && layer.loss_weights[0] < greatest)) continue;
    greatest = layer.loss_weights[0];
    output = layer.inputs[0];
  }
  return output >= 0 ? output : last_top;
}

}  // namespace

void check_layer_types(const NetText& net, const fs::path& file) {
  // Types come first: layers that share a line also share its unknown fields.
  for (const LayerText& layer : net.layers) type_of(layer, file);
  for (const LayerText& layer : net.layers) {
    if (layer.unknown.empty()) continue;
    throw InputError({file, layer.unknown[0].line},
                     TY_TEXT("The layer \"{0}\" has no field \"{1}\" there. Check its spelling and its braces."),
                     layer.fields.name(), layer.unknown[0].name);
  }
}

CaffeNet build_net(std::string_view text, const fs::path& file, const NetRequest& request) {
  NetText parsed = read_net_text(text, file, request.training, request.stages, request.level);
  std::vector<LayerText>& layers = parsed.layers;
  check_layer_types(parsed, file);
  if (std::ranges::none_of(layers, &LayerText::feeds)) {
    throw InputError({file},
                     TY_TEXT("The net has no Data, ImageData or Input layer in the phase {0}. Add one, or "
                             "choose the stage that has it."),
                     request.training ? "TRAIN" : "TEST");
  }
  join_inputs(layers);
  if (std::ranges::none_of(layers, counts_as_loss)) {
    if (request.training && layers[0].feeds() && layers[0].fields.type() != "Input") {
      throw InputError({file, layers.back().line},
                       TY_TEXT("The net has no loss to train on. End it with one, such as SoftmaxWithLoss."));
    }
    if (request.data.targets != TargetKind::none && layers[0].feeds()) append_loss(layers, request.data.targets);
  }
  NetDraft draft{request, {{.name = parsed.name, .file = file}}};
  for (const LayerText& layer : layers) add_layer(draft, layer);
  draft.net.outputs["output"] = output_of(draft.net);
  return std::move(draft.net);
}

}  // namespace ty::network
