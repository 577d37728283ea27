#include "engine/models/text/retrieval.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "engine/evaluation/ranking.h"

namespace ty::text {

Retrieval::Retrieval(const Examples& examples, const RowList& rows, const RowList& corpus, const RowList& known)
    : documents_(examples.documents_of(corpus)) {
  std::unordered_map<uint64_t, uint32_t> query_of_key, document_of_key;
  for (const uint32_t text : documents_) document_of_key.emplace(examples.key_of_text(text), document_of_key.size());
  const auto key_in = [&](uint32_t row, size_t place) { return examples.key_of_text(examples.text_of(row, place)); };
  for (const uint32_t row : rows) {
    const auto [entry, is_new] = query_of_key.try_emplace(key_in(row, 0), queries_.size());
    if (is_new) queries_.push_back(examples.text_of(row, 0));
    gains_.resize(queries_.size());
    query_of_row_.push_back(entry->second);
    gains_[entry->second][document_of_key.at(key_in(row, 1))] = examples.labels()[row];
  }
  const auto leave_out = [&](uint64_t query_key, uint64_t document_key) {
    const auto query = query_of_key.find(query_key), document = document_of_key.find(document_key);
    if (query != query_of_key.end() && document != document_of_key.end())
      known_.emplace_back(query->second, document->second);
  };
  for (const uint32_t row : known) {
    leave_out(key_in(row, 0), key_in(row, 1));
    leave_out(key_in(row, 1), key_in(row, 0));
  }
  // A query that is also among the documents would find itself.
  for (const auto& [key, query] : query_of_key) {
    const auto itself = document_of_key.find(key);
    if (itself != document_of_key.end() && !gains_[query].contains(itself->second)) leave_out(key, key);
  }
}

Retrieval::Found Retrieval::search(int64_t count, TokenTable& tokens, const Encode& model, const Device& device,
                                   const Progress& progress) const {
  Found found{tokens.encode(model, queries_, 0, progress).vectors,
              tokens.encode(model, documents_, 1, progress).vectors};
  const int64_t dim = std::ssize(found.queries) / queries();
  normalize_rows(found.queries, dim);
  normalize_rows(found.documents, dim);
  found.best =
      find_top_k({.queries = found.queries, .items = found.documents, .dim = dim, .count = count, .known = known_},
                 device, progress);
  return found;
}

std::vector<double> Retrieval::score(TokenTable& tokens, const Encode& model, const Device& device,
                                     const Progress& progress) const {
  const TopK best = search(10, tokens, model, device, progress).best;
  std::vector<double> scores(queries_.size());
  for (int64_t query = 0; query < queries(); ++query) scores[query] = ndcg_of(best.of(query), gains_[query]);
  return scores;
}

TextIds Retrieval::mine(int64_t count, TokenTable& tokens, const Encode& model, const Device& device,
                        const Progress& progress) const {
  const Found found = search(40 + 4 * count, tokens, model, device, progress);
  const size_t dim = found.queries.size() / queries_.size();
  std::vector<TextIds> candidates(queries_.size());
  for (size_t query = 0; query < queries_.size(); ++query) {
    // A document that is nearer than every relevant one is often relevant too, and only lacks its judgement.
    const float* vector = &found.queries[query * dim];
    float nearest_relevant = -1;
    for (const auto& [document, gain] : gains_[query]) {
      nearest_relevant =
          std::max(nearest_relevant, std::inner_product(vector, vector + dim, &found.documents[document * dim], 0.0F));
    }
    const std::span<const uint32_t> best = found.best.of(static_cast<int64_t>(query));
    const int64_t listed = std::ssize(best) - std::ranges::count(best, kNoRow);
    for (int64_t at = 0; at < listed; ++at) {
      if (found.best.scores[query * best.size() + at] < nearest_relevant || at + count >= listed)
        candidates[query].push_back(documents_[best[at]]);
    }
  }
  // The rows of one query take its candidates in turn.
  std::vector<size_t> taken(queries_.size());
  TextIds negatives;
  for (const uint32_t query : query_of_row_) {
    const TextIds& own = candidates[query];
    for (int64_t at = 0; at < count; ++at)
      negatives.push_back(at < std::ssize(own) ? own[taken[query]++ % own.size()] : Examples::kEmptyText);
  }
  return negatives;
}

}  // namespace ty::text
