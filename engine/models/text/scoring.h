#pragma once

#include "engine/family/trained_samples.h"
#include "engine/models/text/retrieval.h"

namespace ty::text {

MetricInfo spearman_metric();
MetricInfo ndcg_at_10_metric();

/// Turns what a head gives into probabilities, or into numbers in the person's units.
std::vector<float> predictions_of_head(const Task& task, std::vector<float> outputs);
/// Returns a row for each of `rows`: the probabilities of the classes, the number, or the cosine of the pair.
std::vector<float> predict_rows(const Examples& examples, const RowList& rows, TokenTable& tokens, const Encode& model,
                                const Progress& progress);

/// How one model did on a Scorer's rows.
struct Measurement {
  Evaluation evaluation;
  /// It has a value for each row or query, of which more is better. Two models are compared by these.
  std::vector<double> terms;
};

/// Scores models on some rows, without those that were trained on.
class Scorer {
 public:
  /// `rows` are samples, and not empty. Queries search the documents of `corpus`. The examples must outlive it.
  Scorer(const Examples& examples, RowList rows, ScoredSplit split, const RowList& trained, const RowList& corpus,
         std::vector<Text>& notices);

  ScoredSplit split() const { return split_; }
  /// Returns the number of rows, or of queries.
  int64_t size() const { return retrieval_ ? retrieval_->queries() : std::ssize(rows_); }
  /// Under a head, the evaluation has its score.
  Measurement measure(TokenTable& tokens, const Encode& model, const Device& device, const Progress& progress) const;
  Estimate compare(std::span<const double> terms, std::span<const double> baseline) const;
  /// Scores a model against the untouched one. Where that does no better than one constant guess, a head is scored
  /// against the guess.
  Evaluation judge(Measurement trained, const Measurement& untouched) const;

 private:
  Measurement measure_classes(std::span<const float> probabilities) const;
  Measurement measure_numbers(std::span<const float> guesses) const;
  Estimate compare_numbers(std::span<const double> terms, std::span<const double> baseline) const;
  MetricInfo metric_of_pairs() const { return retrieval_ ? ndcg_at_10_metric() : spearman_metric(); }

  const Examples& examples_;
  /// Those of one unit stand together.
  RowList rows_;
  ScoredSplit split_;
  std::optional<Retrieval> retrieval_;
};

}  // namespace ty::text
