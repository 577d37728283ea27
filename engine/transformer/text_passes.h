#pragma once

// Packs texts into the inputs of a pass, and encodes any number of them.

#include "engine/core/progress.h"
#include "engine/transformer/passes.h"
#include "engine/transformer/text_net.h"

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

/// Where texts come from and where their rows go, in order. The encoding thread calls both while the device works.
struct TextStream {
  /// Returns the next text, which stays valid until the next call, or no tokens after the last.
  std::function<Tokens()> next;
  /// It gets the rows of some texts, as in Encoded. They are valid during the call.
  std::function<void(std::span<const float> vectors, std::span<const float> outputs)> take;
};

/// Some neighbouring texts, which pass through the encoder together.
struct Chunk {
  size_t begin = 0;
  size_t end = 0;
  int64_t tokens = 0;
};

/// Cuts the texts from `begin` to `end` into chunks. There is always at least one.
std::vector<Chunk> cut_into_chunks(std::span<const Tokens> texts, size_t begin, size_t end, int64_t most_tokens);

/// Writes the encoder's inputs. `row_of` gives a text's row among the pooled vectors, and rises with the text's index.
/// Throws InputError for a token that the model lacks.
void write_texts(const StagedSource& source, const nn::Net& net, const TextNetSpec& spec, std::span<const Tokens> texts,
                 const Chunk& chunk, const std::function<size_t(size_t text)>& row_of);

PassRecipe encoding_recipe(const TextNetSpec& spec, const Device& device, int64_t most_tokens = INT64_MAX);
/// `recipe` is the index of an encoding_recipe().
void encode_texts(Passes& passes, size_t recipe, const TextNetSpec& spec, const TextStream& stream);
Encoded encode_texts(Passes& passes, size_t recipe, const TextNetSpec& spec, std::span<const Tokens> texts,
                     const Progress& progress);

}  // namespace ty::transformer
