#include "engine/models/text/scoring.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "engine/evaluation/ranking.h"
#include "engine/family/class_report.h"
#include "engine/family/label_scores.h"

namespace ty::text {
namespace {

void softmax(std::span<float> logits) {
  const float largest = std::ranges::max(logits);
  float sum = 0;
  for (float& value : logits) sum += value = std::exp(value - largest);
  for (float& value : logits) value /= sum;
}

double mean_of(const std::vector<double>& terms) {
  return std::accumulate(terms.begin(), terms.end(), 0.0) / static_cast<double>(terms.size());
}

/// Returns the start of a text, cut between two characters.
std::string start_of(std::string_view text) {
  size_t end = 200;
  if (text.size() <= end) return std::string(text);
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return std::string(text.substr(0, end)) + "…";
}

}  // namespace

MetricInfo spearman_metric() { return {.key = "spearman", .label = TY_TEXT("Spearman"), .priority = 44}; }
MetricInfo ndcg_at_10_metric() { return {.key = "ndcg_at_10", .label = TY_TEXT("NDCG at 10"), .priority = 42}; }

std::vector<float> predictions_of_head(const Task& task, std::vector<float> outputs) {
  if (task.kind == TextSettings::CLASSES) {
    for (size_t at = 0; at < outputs.size(); at += task.classes.size())
      softmax(std::span(outputs).subspan(at, task.classes.size()));
  } else {
    for (float& number : outputs) number = number * task.deviation + task.mean;
  }
  return outputs;
}

std::vector<float> predict_rows(const Examples& examples, const RowList& rows, TokenTable& tokens, const Encode& model,
                                const Progress& progress) {
  transformer::Encoded first = tokens.encode(model, examples.texts_of(rows, 0), 0, progress);
  if (has_head(examples.task().kind)) return predictions_of_head(examples.task(), std::move(first.outputs));
  std::vector<float> second = tokens.encode(model, examples.texts_of(rows, 1), 1, progress).vectors;
  const int64_t dim = std::ssize(second) / std::ssize(rows);
  normalize_rows(first.vectors, dim);
  normalize_rows(second, dim);
  for (size_t at = 0; at < second.size(); at += dim)
    first.outputs.push_back(std::inner_product(&second[at], &second[at] + dim, &first.vectors[at], 0.0F));
  return std::move(first.outputs);
}

Scorer::Scorer(const Examples& examples, RowList rows, ScoredSplit split, const RowList& trained, const RowList& corpus,
               std::vector<Text>& notices)
    : examples_(examples), rows_(std::move(rows)), split_(split) {
  std::unordered_set<uint64_t> seen;
  for (const uint32_t row : trained) seen.insert(examples.key_of_row(row));
  const auto is_trained = [&](uint32_t row) { return seen.contains(examples.key_of_row(row)); };
  if (std::ranges::all_of(rows_, is_trained)) split_ = ScoredSplit::training;
  if (split_ != ScoredSplit::training) {
    const size_t all = rows_.size();
    note_left_out(std::erase_if(rows_, is_trained), all, notices);
  }
  std::ranges::stable_sort(rows_, {}, [&](uint32_t row) { return examples.unit_of(row); });
  if (examples.task().kind == TextSettings::PAIRS)
    retrieval_.emplace(examples, rows_, corpus, split_ == ScoredSplit::training ? RowList() : trained);
}

Measurement Scorer::measure(TokenTable& tokens, const Encode& model, const Device& device,
                            const Progress& progress) const {
  Measurement found;
  if (retrieval_) {
    found.terms = retrieval_->score(tokens, model, device, progress);
  } else {
    const std::vector<float> outputs = predict_rows(examples_, rows_, tokens, model, progress);
    if (!std::ranges::all_of(outputs, [](float value) { return std::isfinite(value); }))
      throw Diverged(TY_TEXT("The model's output is not a finite number."));
    if (examples_.task().kind == TextSettings::CLASSES) return measure_classes(outputs);
    if (examples_.task().kind == TextSettings::NUMBER) return measure_numbers(outputs);
    std::vector<float> truths(rows_.size());
    std::ranges::transform(rows_, truths.begin(), [&](uint32_t row) { return examples_.labels()[row]; });
    found.terms = spearman_terms(outputs, truths);
  }
  found.evaluation.metrics[metric_of_pairs().key] = mean_of(found.terms);
  return found;
}

Measurement Scorer::measure_classes(std::span<const float> probabilities) const {
  constexpr float kLeastProbability = 1e-12F;
  const size_t classes = examples_.task().classes.size();
  Measurement found;
  Confusion confusion;
  std::vector<Outcome> outcomes;
  std::vector<Mistake> mistakes;
  double loss = 0;
  for (size_t at = 0; at < rows_.size(); ++at) {
    const std::span<const float> own = probabilities.subspan(at * classes, classes);
    const uint32_t row = rows_[at];
    const auto truth = static_cast<int>(examples_.labels()[row]);
    const auto guess = static_cast<int>(std::ranges::max_element(own) - own.begin());
    if (truth < std::ssize(own)) loss -= std::log(std::max(own[truth], kLeastProbability));
    ++confusion[{truth, guess}];
    found.terms.push_back(truth == guess ? 1 : 0);
    outcomes.push_back(
        {.truth = static_cast<float>(truth), .guess = static_cast<float>(guess), .unit = examples_.unit_of(row)});
    found.evaluation.samples.all.push_back(
        {.row = row, .truth = static_cast<float>(truth), .guess = static_cast<float>(guess), .confidence = own[guess]});
    if (truth == guess) continue;
    mistakes.push_back({.sample = start_of(examples_.texts()[examples_.text_of(row, 0)]),
                        .truth = truth,
                        .guess = guess,
                        .confidence = own[guess]});
  }
  std::ranges::stable_sort(mistakes, std::greater(), &Mistake::confidence);
  mistakes.resize(std::min(mistakes.size(), kMostMistakes));
  Evaluation& result = found.evaluation;
  result.classes = score_classes(examples_.classes(), confusion);
  result.classes->mistakes = std::move(mistakes);
  result.metrics["accuracy"] = mean_of(found.terms);
  if (split_ == ScoredSplit::holdout || split_ == ScoredSplit::validation)
    result.metrics["validation_loss"] = loss / static_cast<double>(size());
  judge_classes(std::move(outcomes), split_, size(), result);
  return found;
}

Measurement Scorer::measure_numbers(std::span<const float> guesses) const {
  const Task& task = examples_.task();
  Measurement found;
  std::vector<Outcome> outcomes;
  double distance = 0;
  for (size_t at = 0; at < rows_.size(); ++at) {
    const float truth = examples_.labels()[rows_[at]];
    const double error = (static_cast<double>(guesses[at]) - truth) / task.deviation;
    found.terms.push_back(-error * error);
    distance += std::abs(error);
    found.evaluation.samples.all.push_back({rows_[at], truth, guesses[at]});
    outcomes.push_back({.truth = truth, .guess = guesses[at], .unit = examples_.unit_of(rows_[at])});
  }
  Evaluation& result = found.evaluation;
  result.metrics["rmse"] = task.deviation * std::sqrt(-mean_of(found.terms));
  result.metrics["mae"] = task.deviation * distance / static_cast<double>(size());
  if (split_ == ScoredSplit::holdout || split_ == ScoredSplit::validation)
    result.metrics["validation_loss"] = -mean_of(found.terms) / 2;
  judge_numbers(std::move(outcomes), task.mean, split_, size(), result);
  return found;
}

Estimate Scorer::compare(std::span<const double> terms, std::span<const double> baseline) const {
  PairedMeans means;
  for (size_t at = 0; at < terms.size(); ++at)
    means.add(retrieval_ ? at : examples_.unit_of(rows_[at]), terms[at], baseline[at]);
  return retrieval_ || examples_.task().kind == TextSettings::CLASSES ? means.as_share() : means.as_mean();
}

Estimate Scorer::compare_numbers(std::span<const double> terms, std::span<const double> baseline) const {
  const double variance = std::pow(examples_.task().deviation, 2);
  PairedMeans squares;
  for (size_t at = 0; at < terms.size(); ++at)
    squares.add(examples_.unit_of(rows_[at]), -terms[at] * variance, -baseline[at] * variance);
  return squares.as_root_mean();
}

Evaluation Scorer::judge(Measurement trained, const Measurement& untouched) const {
  const TextSettings::Task kind = examples_.task().kind;
  const bool is_number = kind == TextSettings::NUMBER;
  if (const std::optional<Score>& before = untouched.evaluation.score) {
    const double guessed = before->baseline_metrics.at(before->metric);
    if (is_number ? before->high >= guessed : before->low <= guessed) return std::move(trained.evaluation);
  }
  Estimate estimate =
      is_number ? compare_numbers(trained.terms, untouched.terms) : compare(trained.terms, untouched.terms);
  if (kind == TextSettings::SCORED_PAIRS) {
    estimate.low = std::max(estimate.low, -1.0);
    estimate.high = std::min(estimate.high, 1.0);
  }
  const MetricInfo metric = is_number        ? common_metrics::rmse()
                            : has_head(kind) ? common_metrics::accuracy()
                                             : metric_of_pairs();
  const Baseline baseline = has_head(kind) ? Baseline::untouched_neighbors : Baseline::untouched_model;
  trained.evaluation.score = make_score(split_, size(), metric, baseline, estimate);
  return std::move(trained.evaluation);
}

}  // namespace ty::text
