#pragma once

// A text encoder with its pooling, head and loss, as a net of engine/nn.

#include <vector>

#include "engine/nn/net_builder.h"
#include "engine/transformer/architecture.h"

namespace ty::transformer {

enum class Pooling { mean, first_token };

/// What is learned from the texts' pooled vectors.
struct Objective {
  enum class Kind {
    /// A linear head gives a logit for each class, under cross-entropy.
    classes,
    /// A linear head gives one number, under half the squared error.
    number,
    /// Each sample's first text must find its second among all the later texts of the batch, by cosine.
    in_batch_negatives,
    /// The cosines of the batch's pairs must be in the order of their scores.
    cosent,
  };

  Kind kind = Kind::in_batch_negatives;
  /// The number of classes, or 1 for a number.
  int64_t outputs = 0;
  /// It is 1 under a head, 2 for pairs, and one more for each hard negative.
  int texts_a_sample = 2;
  /// Cosines are multiplied by it.
  float scale = 20;
  /// The loss is summed over the vectors' first dimensions, once for each of these counts. Empty means the whole width.
  std::vector<int64_t> matryoshka;

  bool has_head() const { return kind == Kind::classes || kind == Kind::number; }
};

struct TextNetSpec {
  TextArchitecture architecture;
  Pooling pooling = Pooling::mean;
  Objective objective;
  /// The most tokens in one text. It is at most the architecture's.
  int64_t longest = 0;
};

/// The head's tensors: outputs x width, and outputs. It reads the pooled vector, which is not normalised.
inline constexpr const char* kHeadWeight = "head.weight";
inline constexpr const char* kHeadBias = "head.bias";

/// Adds the inputs "starts", "ids" and "positions" of packed texts, and the encoder. Returns the pooled vectors.
nn::ValueId add_text_encoder(nn::NetBuilder& builder, const TextNetSpec& spec, int64_t texts, int64_t tokens);
nn::ValueId add_head(nn::NetBuilder& builder, const Objective& objective, nn::ValueId pooled);
/// Adds the input "targets". It must be a net's first, since that tells the losses the size of the batch.
nn::ValueId add_targets(nn::NetBuilder& builder, const Objective& objective, int64_t samples);
/// Adds the head if there is one, and the loss. In-batch negatives also get the input "left_out".
void add_loss(nn::NetBuilder& builder, const Objective& objective, nn::ValueId pooled, nn::ValueId targets);

/// Returns the encoder with its head, outside training mode. Its outputs are "pooled" and, with a head, "logits".
nn::Net encoding_net(const TextNetSpec& spec, int64_t texts = 1, int64_t tokens = 1);

}  // namespace ty::transformer
