#include "engine/transformer/text_net.h"

#include "engine/nn/kernels/kernel.h"

namespace ty::transformer {
namespace {

nn::ValueId integer_input(nn::NetBuilder& builder, const char* name, nn::Shape shape) {
  return builder.input({name, std::move(shape), nn::ValueType::integer});
}

/// One block of a post-norm encoder.
nn::ValueId add_text_block(nn::NetBuilder& builder, const TextNetSpec& spec, int64_t number, nn::ValueId x,
                           nn::ValueId starts) {
  const TextArchitecture& sizes = spec.architecture;
  const std::string name = "layer." + std::to_string(number) + ".";
  const auto linear = [&](const char* part, int64_t outputs, nn::ValueId from) {
    return builder.add(name + part, nn::Linear{.outputs = outputs, .form = nn::Linear::Form::in_product}, {from});
  };
  // The layers of this name share the one table of relative biases.
  const nn::ValueId attended = builder.add("attention",
                                           nn::Attention{.heads = sizes.heads,
                                                         .longest = spec.longest,
                                                         .dropout = sizes.attention_dropout,
                                                         .relative_bias = sizes.relative_buckets > 0},
                                           {linear("qkv", 3 * sizes.width, x), starts});
  const float dropout = sizes.kind == TextArchitecture::Kind::distilbert ? 0 : sizes.dropout;
  x = builder.add(name + "attention_norm",
                  nn::LayerNorm{.epsilon = sizes.epsilon, .dropout = dropout, .recomputed = true},
                  {linear("projection", sizes.width, attended), x});
  const nn::ValueId inner =
      builder.add(name + "gelu", nn::Activation{.kind = nn::Activation::Kind::gelu, .recomputed = true},
                  {linear("up", sizes.inner, x)});
  return builder.add(name + "output_norm",
                     nn::LayerNorm{.epsilon = sizes.epsilon, .dropout = sizes.dropout, .recomputed = true},
                     {linear("down", sizes.width, inner), x});
}

}  // namespace

nn::ValueId add_text_encoder(nn::NetBuilder& builder, const TextNetSpec& spec, int64_t texts, int64_t tokens) {
  const TextArchitecture& sizes = spec.architecture;
  const nn::ValueId starts = integer_input(builder, "starts", {texts + 1});
  const nn::ValueId words =
      builder.add("words", nn::Embedding{sizes.vocabulary, sizes.width}, {integer_input(builder, "ids", {tokens})});
  const nn::ValueId positions = builder.add(
      "places",
      nn::Embedding{
          .rows = sizes.positions, .width = sizes.width, .bias = sizes.token_types > 0, .bias_rows = sizes.token_types},
      {integer_input(builder, "positions", {tokens})});
  nn::ValueId x = builder.add("embedding_norm", nn::LayerNorm{sizes.epsilon}, {words, positions});
  x = builder.add("embedding_dropout", nn::Dropout{.ratio = sizes.dropout, .of_tokens = true}, {x});
  for (int64_t number = 0; number < sizes.layers; ++number) x = add_text_block(builder, spec, number, x, starts);
  return builder.add("pooled", nn::SequencePooling{spec.pooling == Pooling::first_token}, {x, starts});
}

nn::ValueId add_head(nn::NetBuilder& builder, const Objective& objective, nn::ValueId pooled) {
  const nn::ValueId outputs =
      builder.add("head", nn::Linear{.outputs = objective.outputs, .form = nn::Linear::Form::exact}, {pooled});
  builder.net().parameters[builder.net().layers.back().parameters[0]].initializer = {
      .kind = nn::Initializer::Kind::gaussian, .deviation = 0.02F};
  return outputs;
}

nn::ValueId add_targets(nn::NetBuilder& builder, const Objective& objective, int64_t samples) {
  return builder.input(
      {"targets", objective.kind == Objective::Kind::number ? nn::Shape{samples, 1} : nn::Shape{samples}});
}

void add_loss(nn::NetBuilder& builder, const Objective& objective, nn::ValueId pooled, nn::ValueId targets) {
  if (objective.has_head()) {
    const std::vector inputs = {add_head(builder, objective, pooled), targets};
    objective.kind == Objective::Kind::classes ? builder.add("loss", nn::SoftmaxLoss{}, inputs)
                                               : builder.add("loss", nn::EuclideanLoss{}, inputs);
    return;
  }
  const int64_t samples = builder.net().batch_size();
  const bool ranked = objective.kind == Objective::Kind::in_batch_negatives;
  const nn::ValueId left_out =
      ranked ? integer_input(builder, "left_out", {samples, (samples * (objective.texts_a_sample - 1) + 31) / 32}) : -1;
  const int64_t whole = builder.net().values[pooled].shape[1];
  for (const int64_t width : objective.matryoshka.empty() ? std::vector{whole} : objective.matryoshka) {
    const nn::ValueId unit = builder.add("unit", nn::Normalize{width}, {pooled});
    if (ranked) {
      builder.add("loss", nn::SoftmaxLoss{},
                  {builder.add("logits", nn::InBatchLogits{objective.scale}, {unit, left_out}), targets});
    } else {
      builder.add("loss", nn::CosentLoss{objective.scale}, {unit, targets});
    }
  }
}

nn::Net encoding_net(const TextNetSpec& spec, int64_t texts, int64_t tokens) {
  nn::NetBuilder builder("encoder");
  const nn::ValueId pooled = add_text_encoder(builder, spec, texts, tokens);
  builder.output("pooled", pooled);
  if (spec.objective.has_head()) builder.output("logits", add_head(builder, spec.objective, pooled));
  builder.net().set_training(false);
  return std::move(builder.net());
}

}  // namespace ty::transformer
