#include "engine/models/trees/scoring.h"

#include <algorithm>

namespace ty::trees {
namespace {

constexpr size_t kMostResiduals = 2000;
constexpr size_t kRankedPlaces = 10;
constexpr float kRocStep = 0.002F;
constexpr float kLeastProbability = 1e-16F;

double discounted_gain(const std::vector<float>& relevances) {
  double sum = 0;
  for (size_t place = 0; place < std::min(kRankedPlaces, relevances.size()); ++place) {
    sum += (std::exp2(static_cast<double>(relevances[place])) - 1) / std::log2(static_cast<double>(place) + 2);
  }
  return sum;
}

}  // namespace

MetricInfo ndcg_metric() { return {.key = "ndcg", .label = TY_TEXT("NDCG at 10"), .priority = 40}; }

MetricInfo quantile_metric() {
  return {.key = "quantile_loss", .label = TY_TEXT("Quantile loss"), .goal = MetricGoal::minimize, .priority = 25};
}

Evaluator::Evaluator(const TreeSettings& settings, const Layout& layout, const Targets& targets, size_t rows,
                     std::span<const uint32_t> groups)
    : settings_(settings),
      layout_(layout),
      targets_(targets),
      groups_(groups),
      residual_stride_(rows / kMostResiduals + 1) {}

void Evaluator::add(uint32_t row, std::span<const float> output) {
  const double weight = targets_.weight(row);
  weight_ += weight;
  if (layout_.has_group()) return scored_.push_back({output[0], row});
  if (layout_.label().kind() == Layout::CATEGORY) return add_class(row, output);
  const double error = static_cast<double>(targets_.labels[row]) - output[0];
  add_outcome(row, output[0]);
  losses_ += weight * error * error;
  distances_ += weight * std::abs(error);
  if (added_++ % residual_stride_ == 0) residuals_.push_back({output[0], static_cast<float>(error)});
}

void Evaluator::add_class(uint32_t row, std::span<const float> output) {
  const auto truth = static_cast<int>(targets_.labels[row]);
  const auto guess = static_cast<int>(std::ranges::max_element(output) - output.begin());
  losses_ -= targets_.weight(row) * std::log(static_cast<double>(std::max(output[truth], kLeastProbability)));
  ++confusion_[{truth, guess}];
  add_outcome(row, static_cast<float>(guess), output[guess]);
  if (output.size() == 2) scored_.push_back({output[1], row});
  if (truth == guess) {
    hits_ += targets_.weight(row);
    return;
  }
  misclassified_.push_back({output[guess], row, guess});
  if (misclassified_.size() > 4 * kMostMistakes) keep_most_confident();
}

void Evaluator::add_outcome(uint32_t row, float guess, float confidence) {
  samples_.push_back({.row = row, .truth = targets_.labels[row], .guess = guess, .confidence = confidence});
  outcomes_.push_back({.truth = targets_.labels[row],
                       .guess = guess,
                       .weight = targets_.weight(row),
                       .unit = groups_.empty() ? row : groups_[row]});
}

void Evaluator::keep_most_confident() {
  std::ranges::stable_sort(misclassified_, std::greater(), &Misclassified::confidence);
  misclassified_.resize(std::min(misclassified_.size(), kMostMistakes));
}

Estimate Evaluator::ndcg() {
  PairedMeans means;
  for (auto first = scored_.begin(); first != scored_.end();) {
    const uint32_t group = targets_.groups[first->row];
    const auto end =
        std::find_if(first, scored_.end(), [&](const Scored& one) { return targets_.groups[one.row] != group; });
    std::ranges::stable_sort(first, end, std::greater(), &Scored::score);
    const double weight = targets_.weight(first->row);
    std::vector<float> relevances;
    for (; first != end; ++first) relevances.push_back(targets_.labels[first->row]);
    const double gained = discounted_gain(relevances);
    std::ranges::sort(relevances, std::greater());
    const double best = discounted_gain(relevances);
    // In a random order, each place has the mean gain.
    double gains = 0;
    for (const float relevance : relevances) gains += discounted_gain({relevance});
    const double at_random =
        gains / static_cast<double>(relevances.size()) * discounted_gain(std::vector<float>(relevances.size(), 1));
    means.add(group, best > 0 ? gained / best : 1, best > 0 ? at_random / best : 1, weight);
  }
  return means.as_share();
}

double Evaluator::poisson_loss() const {
  double sum = 0;
  for (const Outcome& one : outcomes_) {
    const double rate = std::max(one.guess, kLeastProbability);
    int sign = 0;
    sum += one.weight * (::lgamma_r(one.truth + 1.0, &sign) + rate - one.truth * std::log(rate));
  }
  return sum / weight_;
}

Estimate Evaluator::quantile_loss() {
  const double share = settings_.quantile();
  std::ranges::sort(outcomes_, {}, &Outcome::truth);
  double below = 0;
  float constant = 0;
  for (auto one = outcomes_.begin(); one != outcomes_.end() && below < share * weight_; ++one) {
    below += one->weight;
    constant = one->truth;
  }
  std::ranges::sort(outcomes_, {}, &Outcome::unit);
  const auto pinball = [&](double error) { return error * (error > 0 ? share : share - 1); };
  PairedMeans losses;
  for (const Outcome& one : outcomes_)
    losses.add(one.unit, pinball(one.truth - one.guess), pinball(one.truth - constant), one.weight);
  return losses.as_loss();
}

std::optional<double> Evaluator::auc(std::vector<PlotPoint>& roc) {
  double all_positives = 0;
  double all_negatives = 0;
  for (const Scored& one : scored_)
    (targets_.labels[one.row] > 0 ? all_positives : all_negatives) += targets_.weight(one.row);
  if (all_positives == 0 || all_negatives == 0) return std::nullopt;
  std::ranges::sort(scored_, std::greater(), &Scored::score);
  roc = {{0, 0}};
  double area = 0, positives = 0, negatives = 0;
  for (size_t at = 0; at < scored_.size();) {
    const double positives_before = positives, negatives_before = negatives;
    for (const float score = scored_[at].score; at < scored_.size() && scored_[at].score == score; ++at) {
      (targets_.labels[scored_[at].row] > 0 ? positives : negatives) += targets_.weight(scored_[at].row);
    }
    area += (negatives - negatives_before) * (positives + positives_before) / 2;
    const PlotPoint point{static_cast<float>(negatives / all_negatives), static_cast<float>(positives / all_positives)};
    if (point.x + point.y - roc.back().x - roc.back().y >= kRocStep || at == scored_.size()) roc.push_back(point);
  }
  return area / (all_positives * all_negatives);
}

void Evaluator::finish(const std::function<std::string(uint32_t)>& name_of, const ScoredRows& scored,
                       Evaluation& result) {
  const ScoredSplit split = scored.split;
  Metrics& metrics = result.metrics;
  result.samples.all = std::move(samples_);
  const int64_t rows = std::max(std::ssize(outcomes_), std::ssize(scored_));
  if (weight_ == 0) {
    result.notices.emplace_back(TY_TEXT("The validation rows all have the weight 0, so they give no score."));
  } else if (layout_.has_group()) {
    const Estimate ranking = ndcg();
    result.score = make_score(split, rows, ndcg_metric(), Baseline::chance, ranking);
    metrics["ndcg"] = ranking.value;
    metrics["validation_loss"] = 1 - metrics["ndcg"];
  } else if (layout_.label().kind() != Layout::CATEGORY) {
    metrics["validation_loss"] = metrics["rmse"] = std::sqrt(losses_ / weight_);
    metrics["mae"] = distances_ / weight_;
    std::ranges::sort(residuals_, {}, &PlotPoint::x);
    result.explanation->residuals = std::move(residuals_);
    if (settings_.objective() == TreeSettings::POISSON) metrics["validation_loss"] = poisson_loss();
    if (settings_.objective() != TreeSettings::QUANTILE)
      return judge_numbers(std::move(outcomes_), scored.trained_mean, split, rows, result);
    const Estimate loss = quantile_loss();
    metrics["validation_loss"] = metrics[quantile_metric().key] = loss.value;
    result.score = make_score(split, rows, quantile_metric(), Baseline::quantile, loss);
  } else {
    metrics["validation_loss"] = losses_ / weight_;
    metrics["accuracy"] = hits_ / weight_;
    if (const std::optional<double> area = auc(result.explanation->roc)) metrics["auc"] = *area;
    result.classes =
        score_classes({layout_.label().categories().begin(), layout_.label().categories().end()}, confusion_);
    judge_classes(std::move(outcomes_), split, rows, result);
    keep_most_confident();
    for (const Misclassified& error : misclassified_) {
      result.classes->mistakes.push_back(
          {name_of(error.row), static_cast<int>(targets_.labels[error.row]), error.guess, error.confidence});
    }
  }
}

}  // namespace ty::trees
