#include "engine/transformer/checkpoint.h"

namespace ty::transformer {
namespace {

/// What transformers calls the modules of a block.
struct BlockNames {
  std::string block, query, key, value, projection, attention_norm, up, down, output_norm;
};

BlockNames block_names(TextArchitecture::Kind kind) {
  if (kind == TextArchitecture::Kind::distilbert) {
    return {.block = "transformer.layer.",
            .query = "attention.q_lin",
            .key = "attention.k_lin",
            .value = "attention.v_lin",
            .projection = "attention.out_lin",
            .attention_norm = "sa_layer_norm",
            .up = "ffn.lin1",
            .down = "ffn.lin2",
            .output_norm = "output_layer_norm"};
  }
  const bool mpnet = kind == TextArchitecture::Kind::mpnet;
  return {.block = "encoder.layer.",
          .query = mpnet ? "attention.attn.q" : "attention.self.query",
          .key = mpnet ? "attention.attn.k" : "attention.self.key",
          .value = mpnet ? "attention.attn.v" : "attention.self.value",
          .projection = mpnet ? "attention.attn.o" : "attention.output.dense",
          .attention_norm = mpnet ? "attention.LayerNorm" : "attention.output.LayerNorm",
          .up = "intermediate.dense",
          .down = "output.dense",
          .output_norm = "output.LayerNorm"};
}

TensorMap map_text_tensors(const TextNetSpec& spec) {
  const TextArchitecture& sizes = spec.architecture;
  TensorMap map(encoding_net(spec));
  map.add("words.weight", {"embeddings.word_embeddings.weight"});
  map.add("places.weight", {"embeddings.position_embeddings.weight"});
  if (sizes.token_types > 0) map.add("places.bias", {"embeddings.token_type_embeddings.weight"});
  if (sizes.relative_buckets > 0) map.add("attention.relative_bias", {"encoder.relative_attention_bias.weight"});
  map.add_layer("embedding_norm", {"embeddings.LayerNorm"});
  const BlockNames names = block_names(sizes.kind);
  for (int64_t number = 0; number < sizes.layers; ++number) {
    const std::string ours = "layer." + std::to_string(number) + ".";
    const std::string theirs = names.block + std::to_string(number) + ".";
    map.add_layer(ours + "qkv", {theirs + names.query, theirs + names.key, theirs + names.value});
    map.add_layer(ours + "projection", {theirs + names.projection});
    map.add_layer(ours + "attention_norm", {theirs + names.attention_norm});
    map.add_layer(ours + "up", {theirs + names.up});
    map.add_layer(ours + "down", {theirs + names.down});
    map.add_layer(ours + "output_norm", {theirs + names.output_norm});
  }
  return map;
}

}  // namespace

void check_checkpoint(const TextArchitecture& architecture, const TensorShapes& tensors, const Location& where) {
  map_text_tensors({.architecture = architecture, .longest = 1}).check(tensors, where);
}

int64_t count_weights(const TextNetSpec& spec) { return nn::ParameterLayout(encoding_net(spec), false).plain_size(); }

std::vector<float> import_weights(const TextNetSpec& spec, const State& checkpoint, const Location& where,
                                  uint64_t seed) {
  return map_text_tensors(spec).gather(checkpoint, where, seed);
}

State export_weights(const TextNetSpec& spec, const Tensor& weights) { return map_text_tensors(spec).split(weights); }

}  // namespace ty::transformer
