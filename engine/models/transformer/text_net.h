#pragma once

// A text encoder with its pooling, head and loss, as a net of engine/nn.

#include <vector>

#include "engine/models/transformer/architecture.h"
#include "engine/nn/net_builder.h"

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

}  // namespace ty::transformer
