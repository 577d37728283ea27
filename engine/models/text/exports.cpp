#include "engine/models/text/exports.h"

#include <nlohmann/json.hpp>

#include "engine/export/model_folder.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::string spelled(const OrderedJson& json) {
  return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

/// Returns the file's object, or an empty one.
OrderedJson object_in(const std::string& text) {
  const OrderedJson json = OrderedJson::parse(text, nullptr, false);
  return json.is_object() ? json : OrderedJson::object();
}

bool is_of_head(const Tensor& tensor) {
  return tensor.name == transformer::kHeadWeight || tensor.name == transformer::kHeadBias;
}

/// Returns weights whose head gives a number in the label's own units.
Tensor weights_in_label_units(const Encoder& encoder) {
  if (encoder.task.kind != TextSettings::NUMBER) return encoder.weights;
  const std::span<const float> trained = encoder.weights.values<float>();
  std::vector<float> weights(trained.begin(), trained.end());
  for (const Tensor& tensor : transformer::export_weights(encoder.net, encoder.weights)) {
    if (!is_of_head(tensor)) continue;
    const std::span<const float> part = tensor.values<float>();
    for (float& value : std::span(weights).subspan(part.data() - trained.data(), part.size()))
      value = value * encoder.task.deviation + (tensor.name == transformer::kHeadBias ? encoder.task.mean : 0);
  }
  return Tensor::of(encoder.weights.name, encoder.weights.shape, std::move(weights));
}

std::string description_of(const Encoder& encoder) {
  const TextSettings& settings = encoder.settings;
  OrderedJson json = {{"task", lower_case(TextSettings::Task_Name(settings.task()))},
                      {"text_columns", encoder.task.texts},
                      {"max_length", settings.max_length()},
                      {"lower_case", encoder.files.lower_case},
                      {"prompt", settings.prompt()}};
  if (settings.task() == TextSettings::PAIRS) json["document_prompt"] = settings.document_prompt();
  if (has_head(settings.task())) json["label"] = encoder.task.label;
  if (settings.task() == TextSettings::CLASSES) json["classes"] = encoder.task.classes;
  return spelled(json);
}

std::string encoder_config(const Encoder& encoder) {
  OrderedJson config = object_in(encoder.files.config);
  // These describe the checkpoint that training started from.
  for (const char* key : {"architectures", "id2label", "label2id", "_name_or_path", "auto_map", "dtype"})
    config.erase(key);
  config["torch_dtype"] = "float32";
  return spelled(config);
}

/// Returns tokenizer.json with the run's own limit, since the file's may be another.
std::string tokenizer_of(const Encoder& encoder) {
  // The ordered kind of object would search the whole vocabulary for each of its words.
  nlohmann::json json = nlohmann::json::parse(encoder.files.tokenizer);
  json["truncation"] = {{"direction", "Right"},
                        {"max_length", encoder.settings.max_length()},
                        {"strategy", "LongestFirst"},
                        {"stride", 0}};
  if (json["padding"].is_object()) json["padding"]["strategy"] = "BatchLongest";
  return json.dump();
}

std::string module_list(const Encoder& encoder) {
  OrderedJson modules = OrderedJson::array();
  for (const std::string type : {"Transformer", "Pooling", "Normalize"}) {
    if (type == "Normalize" && !encoder.normalizes()) break;
    const std::string number = std::to_string(modules.size());
    modules.push_back({{"idx", modules.size()},
                       {"name", number},
                       {"path", modules.empty() ? "" : joined({number, type}, "_")},
                       {"type", "sentence_transformers.models." + type}});
  }
  return spelled(modules);
}

std::string prompt_config(const TextSettings& settings) {
  OrderedJson config = {{"prompts", OrderedJson::object()}, {"similarity_fn_name", "cosine"}};
  if (settings.task() == TextSettings::PAIRS) {
    config["prompts"] = {{"query", settings.prompt()}, {"document", settings.document_prompt()}};
  } else if (!settings.prompt().empty()) {
    config["prompts"] = {{"text", settings.prompt()}};
    config["default_prompt_name"] = "text";
  }
  return spelled(config);
}

}  // namespace

ExportResult export_folder(const Encoder& encoder, const fs::path& folder) {
  const TextSettings& settings = encoder.settings;
  State body = transformer::export_weights(encoder.net, weights_in_label_units(encoder)), head;
  std::ranges::copy_if(body, std::back_inserter(head), is_of_head);
  std::erase_if(body, is_of_head);
  body.insert(body.end(), encoder.pooler.begin(), encoder.pooler.end());
  OrderedJson tokenizer_config = object_in(encoder.files.tokenizer_config);
  tokenizer_config["model_max_length"] = settings.max_length();

  ModelFolder out(folder, description_of(encoder));
  hub::write_safetensors(out.add("model.safetensors"), body);
  if (!head.empty()) hub::write_safetensors(out.add("head.safetensors"), head);
  out.add("config.json").append(encoder_config(encoder));
  out.add("tokenizer.json").append(tokenizer_of(encoder));
  out.add("tokenizer_config.json").append(spelled(tokenizer_config));
  out.add("special_tokens_map.json").append(spelled(object_in(encoder.files.special_tokens)));
  out.add("modules.json").append(module_list(encoder));
  out.add("sentence_bert_config.json")
      .append(spelled({{"max_seq_length", settings.max_length()}, {"do_lower_case", encoder.files.lower_case}}));
  out.add("config_sentence_transformers.json").append(prompt_config(settings));
  out.add("1_Pooling/config.json")
      .append(spelled({{"word_embedding_dimension", encoder.net.architecture.width},
                       {"pooling_mode_cls_token", settings.pooling() == TextSettings::CLS},
                       {"pooling_mode_mean_tokens", settings.pooling() == TextSettings::MEAN}}));
  return out.commit();
}

ExportResult export_onnx(const Encoder& encoder, const fs::path& file) {
  const fs::path tokenizer = fs::path(file).replace_extension(".tokenizer.json");
  const fs::path description = fs::path(file).replace_extension(".trainyard.json");
  OutputFiles beside;
  beside.add(tokenizer).append(tokenizer_of(encoder));
  beside.add(description).append(description_of(encoder));
  transformer::write_text_onnx(file, encoder.net, weights_in_label_units(encoder), encoder.normalizes());
  beside.commit();
  return {{file, tokenizer, description}};
}

}  // namespace ty::text
