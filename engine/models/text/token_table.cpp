#include "engine/models/text/token_table.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"

namespace ty::text {
namespace {

TextIds without_repeats(TextIds texts) {
  std::ranges::sort(texts);
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  return texts;
}

/// Gives each of `texts` its row of `values`, which has one for each of `distinct`.
std::vector<float> spread_rows(const std::vector<float>& values, const TextIds& distinct, const TextIds& texts) {
  const size_t width = values.size() / distinct.size();
  require_memory(static_cast<double>(texts.size() * width * sizeof(float)));
  std::vector<float> rows(texts.size() * width);
  for (size_t at = 0; at < texts.size(); ++at) {
    const size_t row = std::ranges::lower_bound(distinct, texts[at]) - distinct.begin();
    std::copy_n(values.data() + row * width, width, rows.data() + at * width);
  }
  return rows;
}

}  // namespace

TokenTable::TokenTable(const BaseFiles& files, const TextSettings& settings, const Examples& examples)
    : tokenizer_(files, settings),
      examples_(examples),
      prompts_{settings.prompt(),
               settings.task() == TextSettings::PAIRS ? settings.document_prompt() : settings.prompt()} {}

void TokenTable::prepare(const TextIds& texts, size_t place, const Progress& progress) {
  const Names all = examples_.texts();
  std::vector<std::vector<uint32_t>>& tokens = tokens_.at(side_of(place));
  tokens.resize(all.size());
  TextIds missing = without_repeats(texts);
  std::erase_if(missing, [&](uint32_t text) { return !tokens[text].empty(); });
  double bytes = 0;
  for (const uint32_t text : missing) bytes += 32 + std::min<double>(all[text].size(), 4.0 * tokenizer_.max_length());
  require_memory(bytes);
  if (!missing.empty()) progress.report(TY_TEXT("Splitting the texts into tokens"), 0);
  parallel_for(std::ssize(missing), 64, [&](int64_t begin, int64_t end) {
    progress.throw_if_cancelled();
    TokenLists lists;
    for (const uint32_t text : std::span(missing).subspan(begin, end - begin)) {
      tokenizer_.append(prompts_.at(side_of(place)), all[text], lists);
      const transformer::Tokens made = lists[lists.size() - 1];
      tokens[text].assign(made.begin(), made.end());
    }
  });
}

transformer::Encoded TokenTable::encode(const Encode& model, const TextIds& texts, size_t place,
                                        const Progress& progress) {
  if (texts.empty()) return {};
  prepare(texts, place, progress);
  const TextIds distinct = without_repeats(texts);
  std::vector<transformer::Tokens> tokens(distinct.size());
  std::ranges::transform(distinct, tokens.begin(), [&](uint32_t text) { return of(text, place); });
  transformer::Encoded encoded = model(tokens, progress);
  if (distinct == texts) return encoded;
  return {spread_rows(encoded.vectors, distinct, texts), spread_rows(encoded.outputs, distinct, texts)};
}

}  // namespace ty::text
