#include "engine/transformer/text_passes.h"

#include <numeric>

namespace ty::transformer {
namespace {

/// An encoding pass has room for as many texts as would fill it at this length.
constexpr int64_t kShortText = 12;

int64_t texts_in_pass(int64_t most_tokens) { return std::max<int64_t>(1, most_tokens / kShortText); }

}  // namespace

std::vector<Chunk> cut_into_chunks(std::span<const Tokens> texts, size_t begin, size_t end, int64_t most_tokens,
                                   size_t most_texts) {
  std::vector<Chunk> chunks = {{begin, begin}};
  for (size_t text = begin; text < end; ++text) {
    if (chunks.back().tokens + std::ssize(texts[text]) > most_tokens || text - chunks.back().begin == most_texts)
      chunks.push_back({text, text});
    chunks.back().end = text + 1;
    chunks.back().tokens += std::ssize(texts[text]);
  }
  return chunks;
}

void write_texts(const StagedSource& source, const nn::Net& net, const TextNetSpec& spec, std::span<const Tokens> texts,
                 const Chunk& chunk, const std::function<size_t(size_t)>& row_of) {
  const std::span starts = source.input<int32_t>(net, "starts");
  const std::span ids = source.input<int32_t>(net, "ids");
  const std::span positions = source.input<int32_t>(net, "positions");
  size_t row = 0;
  int32_t token = 0;
  for (size_t text = chunk.begin; text < chunk.end; ++text) {
    if (std::ssize(texts[text]) > spec.longest) throw std::logic_error("A text is longer than its net allows");
    for (const size_t own = row_of(text); row <= own; ++row) starts[row] = token;
    auto position = static_cast<int32_t>(spec.architecture.first_position);
    for (const uint32_t id : texts[text]) {
      if (id >= spec.architecture.vocabulary) {
        throw InputError(
            TY_TEXT("The tokenizer gave the token {0}, and the model has only {1}. Use the model's own tokenizer."), id,
            spec.architecture.vocabulary);
      }
      ids[token] = static_cast<int32_t>(id);
      positions[token++] = position++;
    }
  }
  std::ranges::fill(starts.subspan(row), token);
  std::ranges::fill(ids.subspan(token), 0);
  std::ranges::fill(positions.subspan(token), 0);
}

PassRecipe encoding_recipe(const TextNetSpec& spec, const Device& device, int64_t most_tokens) {
  // On the CPU, a pass's arrays should stay in the cache.
  most_tokens = std::max(spec.longest, std::min<int64_t>(most_tokens, device.is_gpu() ? 16384 : 1024));
  return {.make_net = [=](int64_t tokens) { return encoding_net(spec, texts_in_pass(most_tokens), tokens); },
          .most_tokens = most_tokens};
}

Encoded encode_texts(Passes& passes, size_t recipe, const TextNetSpec& spec, std::span<const Tokens> texts,
                     const Progress& progress) {
  if (texts.empty()) return {};
  const size_t width = spec.architecture.width;
  const size_t outputs = spec.objective.has_head() ? spec.objective.outputs : 0;
  Encoded encoded{std::vector<float>(texts.size() * width), std::vector<float>(texts.size() * outputs)};
  const int64_t most_tokens = passes.most_tokens(recipe);
  for (const Chunk& chunk : cut_into_chunks(texts, 0, texts.size(), most_tokens, texts_in_pass(most_tokens))) {
    progress.report(TY_TEXT("Running the net"), static_cast<double>(chunk.begin) / static_cast<double>(texts.size()));
    const Pass& pass = passes.pass(recipe, chunk.tokens);
    const auto fetch = [&](std::vector<float>& rows, size_t columns, const float* from) {
      passes.executor().engine().download(
          std::as_writable_bytes(std::span(rows).subspan(chunk.begin * columns, (chunk.end - chunk.begin) * columns)),
          from);
    };
    const Launch launch = {.queue = [&] {
      write_texts(passes.source(), pass.net, spec, texts, chunk, [&](size_t text) { return text - chunk.begin; });
      passes.source().send(pass.net);
      pass.sequence->run();
      fetch(encoded.vectors, width, pass.kept.back());
      if (outputs > 0) fetch(encoded.outputs, outputs, pass.kept.front());
    }};
    passes.run({&launch, 1});
  }
  return encoded;
}

}  // namespace ty::transformer
