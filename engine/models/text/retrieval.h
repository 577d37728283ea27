#pragma once

// Lets queries search among documents, to score a model and to mine hard negatives.

#include <map>

#include "engine/evaluation/top_k.h"
#include "engine/models/text/token_table.h"

namespace ty::text {

/// The distinct queries of some rows, and the documents that they search.
class Retrieval {
 public:
  /// The documents are those of `corpus`, which includes `rows`. The pairs of `known` are never found.
  Retrieval(const Examples& examples, const RowList& rows, const RowList& corpus, const RowList& known);

  int64_t queries() const { return std::ssize(queries_); }
  /// Returns each query's nDCG at 10.
  std::vector<double> score(TokenTable& tokens, const Encode& model, const Device& device,
                            const Progress& progress) const;
  /// Returns `count` hard negatives for each of the rows, or empty texts where there are none.
  TextIds mine(int64_t count, TokenTable& tokens, const Encode& model, const Device& device,
               const Progress& progress) const;

 private:
  struct Found {
    std::vector<float> queries;
    std::vector<float> documents;
    TopK best;
  };

  Found search(int64_t count, TokenTable& tokens, const Encode& model, const Device& device,
               const Progress& progress) const;

  TextIds queries_;
  TextIds documents_;
  /// The members from here on hold indices into those two lists.
  std::vector<uint32_t> query_of_row_;
  std::vector<std::map<uint32_t, float>> gains_;
  std::vector<std::pair<uint32_t, uint32_t>> known_;
};

}  // namespace ty::text
