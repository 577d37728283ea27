#pragma once

// Reads a pretrained text model, with what sentence-transformers adds to it.

#include "engine/hub/repository.h"
#include "engine/models/text/columns.h"
#include "engine/transformer/text_net.h"

namespace ty::text {

/// What a run keeps of its pretrained model besides the weights and the settings. A file that it lacks is empty.
struct BaseFiles {
  std::string config;
  std::string tokenizer;
  std::string tokenizer_config;
  std::string special_tokens;
  /// Texts are put in lower case before the tokenizer sees them.
  bool lower_case = false;
  bool normalize = false;

  static BaseFiles read(const hub::Repository& repository);
  static BaseFiles from_state(const State& state);
  void add_to(State& state) const;
};

/// Pins `base`, and sets what follows from it: the architecture, pooling, length and prompts. It asks the hub only if
/// they are not set yet. Throws InputError, which names a part that is missing or not supported.
void resolve_base(TextSettings& settings, const Progress& progress = {});

/// Fetches the files of a resolved base, apart from its weights. Throws InputError if it has no tokenizer to be read.
void check_tokenizer(const TextSettings& settings, const Progress& progress);

/// Takes resolved settings.
transformer::TextArchitecture architecture_of(const TextSettings& settings);

struct BaseWeights {
  /// They are in the order of the net's.
  std::vector<float> net;
  State pooler;
};

/// Returns the tensors of BERT's pooler. Nothing here uses them, but transformers warns of a folder that lacks them.
State pooler_in(const State& tensors);

/// Fetches the weights.
BaseWeights load_weights(const hub::Repository& repository, const transformer::TextNetSpec& net, uint64_t seed);

}  // namespace ty::text
