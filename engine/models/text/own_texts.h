#pragma once

#include "engine/family/own_samples.h"
#include "engine/models/text/encoder.h"

namespace ty::text {

/// The samples of all splits of a run's own table, as models read them.
class OwnTexts {
 public:
  /// `encoder` is the run's final one, and must outlive this.
  OwnTexts(const Encoder& encoder, uint64_t seed, const Table& table);

  /// Gives every sample its vector under a model. That of a pair is those of its two texts.
  void embed(const Encode& model, const Progress& progress);
  /// Has a model with a head embed every sample, and guess its label.
  void embed_and_guess(const Encode& model, const Progress& progress);
  /// Has one guess the labels of the samples outside the training split.
  void guess_unseen(const Encode& model, const Progress& progress);
  OwnSamples take(std::vector<Text> notices);

 private:
  const Encoder& encoder_;
  OwnExamples own_;
  TokenTable tokens_;
  /// The row of each sample among the examples.
  RowList rows_;
  OwnSamples samples_;
};

/// Returns a function that embeds one text on the CPU, as the first of a pair.
QueryEmbedder::Embed query_embedder_of(Encoder encoder);

}  // namespace ty::text
