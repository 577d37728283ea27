#pragma once

#include "engine/device/link.h"
#include "engine/nn/training.h"
#include "engine/transformer/text_encoder.h"

namespace ty::transformer {

struct TextTrainingOptions {
  ComputeOptions compute;
  /// The most samples in a batch, of all ranks together.
  int64_t batch_size = 32;
  /// The most tokens that pass through the encoder at once, which sets the memory. It is at least the longest text's.
  /// A batch that has more is done in chunks by gradient caching, with the same result.
  int64_t most_tokens = 0;
  float weight_decay = 0.01F;  ///< AdamW's. Biases and norms have none.
  float clip_norm = 1;
  /// The head's learning rate is the encoder's times this.
  float head_rate_factor = 1;
  /// The share of each target that is spread over all classes.
  float label_smoothing = 0;
  /// A weight for each class in the loss, or none.
  std::vector<float> class_weights;
  /// It seeds the dropout.
  uint64_t seed = 0;
};

/// One step's samples. There may be fewer than the batch size, but at least one.
struct TextBatch {
  /// All the samples' first texts, then all their second texts, and so on.
  std::vector<Tokens> texts;
  /// Each sample's class, number or score. In-batch negatives have none.
  std::vector<float> targets;
  /// In-batch negatives leave these out: a sample, and the index in `texts` of a text that is no negative for it.
  std::vector<std::pair<uint32_t, uint32_t>> false_negatives;
  /// The step's number, from 0.
  int64_t step = 0;
  float rate = 0;
};

/// Fine-tunes a text encoder with AdamW on one device. With several ranks, each makes one and gives it the same
/// weights and the same whole batches: it encodes its own share of the texts, and all end with the same weights, which
/// are those that one rank would reach.
class TextTraining {
 public:
  /// `ranks` is null for a rank that is alone. All ranks construct it together.
  TextTraining(const TextNetSpec& spec, const TextTrainingOptions& options, Communicator* ranks = nullptr);

  /// Returns what one would hold on its device, without touching that.
  static int64_t device_bytes(const TextNetSpec& spec, const TextTrainingOptions& options, int ranks = 1);
  int64_t held_bytes() const;

  /// The arrays of the state: the weights, and AdamW's two moments, which start as zeros.
  enum class Array { weights, first_moment, second_moment };
  void upload(Array array, std::span<const float> values);
  std::vector<float> download(Array array) const;

  /// Trains a step for each batch, and returns their mean loss.
  double train(std::span<const TextBatch> batches);
  /// Encodes with the present weights, without dropout. No other rank takes part.
  Encoded encode(std::span<const Tokens> texts, const Progress& progress = {});

 private:
  /// The batch's pooled vectors and their gradient, which pass between the programs of a step in chunks.
  struct Cache {
    size_t count;
    float* vectors;
    float* gradient;
  };

  TextTraining(std::unique_ptr<nn::Engine> engine, const TextNetSpec& spec, const TextTrainingOptions& options,
               int rank, int ranks);
  nn::Net training_net(size_t recipe, int64_t tokens) const;
  std::vector<PassRecipe> recipes() const;
  void write_targets(const nn::Net& net, const TextBatch& batch) const;
  void add_launches(const TextBatch& batch, std::vector<Launch>& launches);
  void add_chunked_launches(const TextBatch& batch, const nn::kernels::BatchInfo& info, std::vector<Launch>& launches);
  void sum_over_ranks(float* values, size_t count) const;
  float* address_of(Array array) const;

  TextNetSpec spec_;
  TextTrainingOptions options_;
  int rank_;
  int ranks_;
  std::unique_ptr<nn::Engine> engine_;
  Cache cache_;
  float* class_weights_;
  Passes passes_;
  nn::TrainingArrays arrays_;
  std::unique_ptr<Link> link_;
  std::unique_ptr<nn::Sequence> update_;
};

}  // namespace ty::transformer
