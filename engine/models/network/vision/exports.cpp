#include "engine/models/network/vision/exports.h"

#include <nlohmann/json.hpp>

#include "engine/export/model_folder.h"
#include "engine/hub/safetensors.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/vision/preprocessing.h"
#include "engine/models/network/vision/recipe.h"
#include "engine/transformer/picture_checkpoint.h"

namespace ty::network::vision {
namespace {

using nlohmann::json;
using Kind = PictureArchitecture::Kind;

constexpr const char* kPreprocessorFile = "preprocessor_config.json";

/// What a library calls the parts of a classifier.
struct ClassifierNames {
  std::string encoder_prefix, head, model_class, processor_class;
};

ClassifierNames classifier_names(const PictureArchitecture& architecture) {
  if (architecture.timm) return {.head = architecture.kind == Kind::resnet ? "fc" : "head"};
  if (architecture.kind == Kind::vit) return {"vit.", "classifier", "ViTForImageClassification", "ViTImageProcessor"};
  if (architecture.kind == Kind::dinov2)
    return {"dinov2.", "classifier", "Dinov2ForImageClassification", "BitImageProcessor"};
  return {"resnet.", "classifier.1", "ResNetForImageClassification", "ConvNextImageProcessor"};
}

std::string indented(const json& value) { return value.dump(2, ' ', false, json::error_handler_t::replace) + '\n'; }

const char* problem_type_of(TargetKind targets) {
  return targets == TargetKind::one_class        ? "single_label_classification"
         : targets == TargetKind::several_labels ? "multi_label_classification"
                                                 : "regression";
}

/// The head gives numbers in the person's own units.
State classifier_tensors(const TunedModel& model, const PictureArchitecture& architecture) {
  const ClassifierNames names = classifier_names(architecture);
  const int64_t outputs = model.data.facts.outputs, width = architecture.width;
  State tensors = transformer::export_weights(architecture, model.recipe.test, model.weights);
  std::erase_if(tensors, [](const Tensor& tensor) { return tensor.name.starts_with(std::string(kHeadLayer) + "."); });
  // Nothing reads a batch norm's counter, but transformers would report it as missing.
  constexpr std::string_view kMoment = "running_mean";
  for (const Tensor& tensor : State(tensors)) {
    if (!tensor.name.ends_with(kMoment)) continue;
    const std::string norm = tensor.name.substr(0, tensor.name.size() - kMoment.size());
    tensors.push_back(Tensor::of<float>(norm + "num_batches_tracked", {}, {0}));
  }
  for (Tensor& tensor : tensors) tensor.name.insert(0, names.encoder_prefix);

  // This classifier also reads the mean of the patches, which gets weights of 0.
  const int64_t read = architecture.kind == Kind::dinov2 && !architecture.timm ? 2 * width : width;
  const std::span<const float> head = model.weights.values<float>().last(outputs * (width + 1));
  const TargetUnits& units = model.data.own_units;
  std::vector<float> matrix(outputs * read), biases(outputs);
  for (int64_t output = 0; output < outputs; ++output) {
    const float scale = units.scale.empty() ? 1 : units.scale[output];
    for (int64_t at = 0; at < width; ++at) matrix[output * read + at] = head[output * width + at] * scale;
    biases[output] = head[outputs * width + output] * scale + (units.offset.empty() ? 0 : units.offset[output]);
  }
  tensors.push_back(Tensor::of(names.head + ".weight", {outputs, read}, std::move(matrix)));
  tensors.push_back(Tensor::of(names.head + ".bias", {outputs}, std::move(biases)));
  return tensors;
}

json classifier_config(const TunedModel& model, const PictureArchitecture& architecture) {
  const std::vector<std::string>& names = model.data.output_names;
  json config = json::parse(model.settings.architecture());
  // These describe the checkpoint that training started from.
  for (const char* key : {"_name_or_path", "dtype", "num_labels"}) config.erase(key);
  if (architecture.timm) {
    config["num_classes"] = config["pretrained_cfg"]["num_classes"] = names.size();
    config["pretrained_cfg"].erase("label_offset");
    config["label_names"] = names;
    return config;
  }
  config["architectures"] = json::array({classifier_names(architecture).model_class});
  config["torch_dtype"] = "float32";
  config["problem_type"] = problem_type_of(model.data.facts.targets);
  if (architecture.kind != Kind::resnet) config["image_size"] = architecture.input.size;
  for (size_t at = 0; at < names.size(); ++at) {
    config["id2label"][std::to_string(at)] = names[at];
    config["label2id"][names[at]] = at;
  }
  return config;
}

/// Spells out what the pretrained model's own file left to defaults.
json preprocessor_config(const TunedModel& model, const PictureArchitecture& architecture) {
  constexpr int kBilinear = 2, kBicubic = 3;
  const transformer::Preprocessing& input = architecture.input;
  const auto square = [](int side) { return json{{"height", side}, {"width", side}}; };
  json config = {{"image_processor_type", classifier_names(architecture).processor_class},
                 {"resample", input.bicubic ? kBicubic : kBilinear},
                 {"image_mean", input.mean},
                 {"image_std", input.deviation},
                 {"size", square(input.resized)}};
  if (architecture.kind == Kind::resnet) config["size"] = {{"shortest_edge", input.size}};
  if (architecture.kind == Kind::dinov2) {
    if (input.keeps_aspect) config["size"] = {{"shortest_edge", input.resized}};
    config["crop_size"] = square(input.size);
  }
  config.update(json::parse(model.settings.preprocessor()));
  return config;
}

}  // namespace

std::vector<ExportFormat> vision_formats() {
  std::vector<ExportFormat> formats = embedding_formats();
  formats.insert(formats.begin(), {{std::string(kFolderExtension), TY_TEXT("Folder for transformers or timm")},
                                   {".onnx", TY_TEXT("ONNX model, from pixels to probabilities")}});
  return formats;
}

ExportResult export_folder(const TunedModel& model, const fs::path& folder) {
  const PictureArchitecture architecture = architecture_of(model.settings);
  ModelFolder out(folder, indented({{"library", architecture.timm ? "timm" : "transformers"},
                                    {"task", problem_type_of(model.data.facts.targets)},
                                    {"outputs", model.data.output_names}}));
  hub::write_safetensors(out.add("model.safetensors"), classifier_tensors(model, architecture));
  out.add("config.json").append(indented(classifier_config(model, architecture)));
  if (!architecture.timm) out.add(kPreprocessorFile).append(indented(preprocessor_config(model, architecture)));
  return out.commit();
}

ExportResult export_onnx(const TunedModel& model, const fs::path& file) {
  const PictureArchitecture architecture = architecture_of(model.settings);
  const InputTransform input{
      .mean = model.data.normalization.mean,
      .scale = model.data.normalization.scale,
      .add_raw_inputs = [&](nn::OnnxGraph& graph) { return add_resized_input(graph, architecture); }};
  write_onnx(file, model.recipe.test, nn::ParameterLayout(model.recipe.test, false).split(model.weights), input,
             make_task(model.recipe, model.data)->transform());
  return {{file}};
}

}  // namespace ty::network::vision
