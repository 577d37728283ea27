#include "engine/transformer/architecture.h"

#include "engine/nn/ops/attention.h"
#include "engine/transformer/config.h"

namespace ty::transformer {

TextArchitecture read_text_architecture(std::string_view config_json, const Location& where) {
  using Kind = TextArchitecture::Kind;
  constexpr int64_t kWidest = 1 << 14;
  static const std::map<std::string, Kind> kinds = {{"bert", Kind::bert},
                                                    {"distilbert", Kind::distilbert},
                                                    {"roberta", Kind::roberta},
                                                    {"xlm-roberta", Kind::roberta},
                                                    {"mpnet", Kind::mpnet}};
  const Config config(config_json, where);
  const auto kind = kinds.find(config.word("model_type"));
  if (kind == kinds.end()) {
    throw InputError(where,
                     TY_TEXT("The architecture \"{0}\" is not supported for text. Choose a BERT, DistilBERT, RoBERTa, "
                             "XLM-R or MPNet model."),
                     config.word("model_type"));
  }
  const bool distilled = kind->second == Kind::distilbert;
  config.require(distilled ? "activation" : "hidden_act", "gelu");
  config.require("position_embedding_type", "absolute");
  config.require("is_decoder", false);
  config.require("relative_attention_num_buckets", nn::kernels::kRelativeBuckets);
  // Such a model names its own code, which may compute anything under a known type.
  config.require("auto_map", nullptr);

  TextArchitecture read{.kind = kind->second};
  read.vocabulary = config.size("vocab_size", 1, 1 << 22);
  read.width = config.size(distilled ? "dim" : "hidden_size", 1, kWidest);
  read.layers = config.size(distilled ? "n_layers" : "num_hidden_layers", 1, 128);
  read.heads = config.heads(distilled ? "n_heads" : "num_attention_heads", read.width);
  read.inner = config.size(distilled ? "hidden_dim" : "intermediate_size", 1, 4 * kWidest);
  if (read.kind == Kind::roberta) read.first_position = config.size("pad_token_id", 0, 1024, 1) + 1;
  if (read.kind == Kind::mpnet) {
    read.first_position = 2;
    read.relative_buckets = nn::kernels::kRelativeBuckets;
  }
  read.positions = config.size("max_position_embeddings", read.first_position + 3, 1 << 15, 512);
  if (read.kind == Kind::bert || read.kind == Kind::roberta)
    read.token_types = config.size("type_vocab_size", 1, 1024, 2);
  read.epsilon = config.share("layer_norm_eps", 1e-12F);
  read.dropout = config.share(distilled ? "dropout" : "hidden_dropout_prob", 0.1F);
  read.attention_dropout = config.share(distilled ? "attention_dropout" : "attention_probs_dropout_prob", 0.1F);
  return read;
}

}  // namespace ty::transformer
