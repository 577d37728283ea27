#include "engine/transformer/text_encoder.h"

#include "engine/nn/counting_engine.h"
#include "engine/nn/onnx_graph.h"

namespace ty::transformer {

TextEncoder::TextEncoder(std::unique_ptr<nn::Engine> engine, const TextNetSpec& spec, const ComputeOptions& options)
    : spec_(spec),
      engine_(std::move(engine)),
      passes_(*engine_, encoding_net(spec), options, 0, {encoding_recipe(spec, options.device)}),
      weights_(passes_.executor().allocate_weights("weights")) {
  passes_.bind(weights_);
}

TextEncoder::TextEncoder(const TextNetSpec& spec, std::span<const float> weights, const ComputeOptions& options)
    : TextEncoder(nn::open_engine(options.engine()), spec, options) {
  passes_.executor().upload(weights_, weights);
}

int64_t TextEncoder::device_bytes(const TextNetSpec& spec, const ComputeOptions& options) {
  return TextEncoder(std::make_unique<nn::CountingEngine>(options.engine()), spec, options).engine_->held_bytes();
}

Encoded TextEncoder::encode(std::span<const Tokens> texts, const Progress& progress) {
  return encode_texts(passes_, 0, spec_, texts, progress);
}

void write_text_onnx(const fs::path& file, const TextNetSpec& spec, const Tensor& weights, bool normalize) {
  const nn::Net net = encoding_net(spec);
  nn::OnnxGraph graph(net.name);
  for (const char* input : {"input_ids", "attention_mask"})
    graph.add_input(input, nn::OnnxGraph::kInteger, {"batch", "tokens"});
  const std::string sizes = graph.node("Shape", {"input_ids"});
  const std::string positions =
      graph.node("Add", {graph.count_up_to(graph.node("Gather", {sizes, graph.integers({1})})),
                         graph.integers({spec.architecture.first_position})});
  const std::map<std::string, std::string> inputs = {
      {"starts", graph.node("Cast", {"attention_mask"}, {{"to", nn::OnnxGraph::kFloat}})},
      {"ids", graph.reshaped("input_ids", {-1})},
      {"positions", graph.reshaped(graph.node("Expand", {positions, sizes}), {-1})}};
  std::vector<std::string> names(net.values.size());
  for (const nn::ValueId input : net.inputs) names[input] = inputs.at(net.values[input].name);
  nn::add_onnx_layers(graph, net, nn::ParameterLayout(net, false).split(weights), names);

  const std::string& pooled = names[net.outputs.at("pooled")];
  graph.add_output("sentence_embedding", normalize ? graph.node("LpNormalization", {pooled}, {{"axis", 1}}) : pooled,
                   {1, spec.architecture.width});
  if (spec.objective.has_head())
    graph.add_output("logits", names[net.outputs.at("logits")], {1, spec.objective.outputs});
  graph.write(file);
}

}  // namespace ty::transformer
