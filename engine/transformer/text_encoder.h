#pragma once

#include "engine/transformer/text_passes.h"

namespace ty::transformer {

/// Runs a text encoder on one device. One thread calls it.
class TextEncoder {
 public:
  TextEncoder(const TextNetSpec& spec, std::span<const float> weights, const ComputeOptions& options);

  /// Returns what one would hold on its device, without touching that.
  static int64_t device_bytes(const TextNetSpec& spec, const ComputeOptions& options);

  Encoded encode(std::span<const Tokens> texts, const Progress& progress = {});
  void encode(const TextStream& stream) { encode_texts(passes_, 0, spec_, stream); }
  /// Prepares a full pass, which makes a GPU load its kernels. The first texts then wait less.
  void warm_up() { passes_.pass(0, passes_.most_tokens(0)); }

 private:
  TextEncoder(std::unique_ptr<nn::Engine> engine, const TextNetSpec& spec, const ComputeOptions& options);

  TextNetSpec spec_;
  std::unique_ptr<nn::Engine> engine_;
  Passes passes_;
  nn::WeightArrays weights_;
};

/// Writes a graph with the inputs input_ids and attention_mask, and the output sentence_embedding. A head adds logits.
void write_text_onnx(const fs::path& file, const TextNetSpec& spec, const Tensor& weights, bool normalize);

}  // namespace ty::transformer
