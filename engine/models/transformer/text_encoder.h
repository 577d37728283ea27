#pragma once

#include <functional>
#include <memory>
#include <span>

#include "engine/core/progress.h"
#include "engine/core/tensor.h"
#include "engine/device/devices.h"
#include "engine/models/transformer/text_net.h"

namespace ty::transformer {

/// One text's tokens, with the special ones. It has from 1 to TextNetSpec::longest of them.
using Tokens = std::span<const uint32_t>;

/// A row for each text.
struct Encoded {
  /// The pooled vectors, which are not normalised.
  std::vector<float> vectors;
  /// What the head gives: logits, or a number. It is empty without a head.
  std::vector<float> outputs;
};

struct ComputeOptions {
  Device device;
  /// It takes effect only on a GPU that has bf16.
  bool bf16 = true;
  bool deterministic = false;
};

/// Runs a text encoder on one device. One thread calls it.
class TextEncoder {
 public:
  TextEncoder(const TextNetSpec& spec, std::span<const float> weights, const ComputeOptions& options);
  ~TextEncoder();

  /// Returns what one would hold on its device, without touching that.
  static int64_t device_bytes(const TextNetSpec& spec, const ComputeOptions& options);

  Encoded encode(std::span<const Tokens> texts, const Progress& progress = {});

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Writes a graph with the inputs input_ids and attention_mask, and the output sentence_embedding. A head adds logits.
void write_text_onnx(const fs::path& file, const TextNetSpec& spec, const Tensor& weights, bool normalize);

}  // namespace ty::transformer
