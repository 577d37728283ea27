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

Evaluator::Evaluator(const Layout& layout, const Targets& targets, size_t rows)
    : layout_(layout), targets_(targets), residual_stride_(rows / kMostResiduals + 1) {}

void Evaluator::add(uint32_t row, std::span<const float> output) {
  const double weight = targets_.weight(row);
  weight_ += weight;
  if (layout_.has_group()) return scored_.push_back({output[0], row});
  if (layout_.label().kind() == Layout::CATEGORY) return add_class(row, output);
  const double error = static_cast<double>(targets_.labels[row]) - output[0];
  losses_ += weight * error * error;
  distances_ += weight * std::abs(error);
  if (added_++ % residual_stride_ == 0) residuals_.push_back({output[0], static_cast<float>(error)});
}

void Evaluator::add_class(uint32_t row, std::span<const float> output) {
  const auto truth = static_cast<int>(targets_.labels[row]);
  const auto guess = static_cast<int>(std::ranges::max_element(output) - output.begin());
  losses_ -= targets_.weight(row) * std::log(static_cast<double>(std::max(output[truth], kLeastProbability)));
  ++confusion_[{truth, guess}];
  if (output.size() == 2) scored_.push_back({output[1], row});
  if (truth == guess) {
    hits_ += targets_.weight(row);
    return;
  }
  misclassified_.push_back({output[guess], row, guess});
  if (misclassified_.size() > 4 * kMostMistakes) keep_most_confident();
}

void Evaluator::keep_most_confident() {
  std::ranges::stable_sort(misclassified_, std::greater(), &Misclassified::confidence);
  misclassified_.resize(std::min(misclassified_.size(), kMostMistakes));
}

double Evaluator::ndcg() {
  double sum = 0, weights = 0;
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
    sum += weight * (best > 0 ? gained / best : 1);
    weights += weight;
  }
  return sum / weights;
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

void Evaluator::finish(const std::function<std::string(uint32_t)>& name_of, Evaluation& result) {
  Metrics& metrics = result.metrics;
  if (weight_ == 0) {
    result.notices.emplace_back(TY_TEXT("The validation rows all have the weight 0, so they give no score."));
  } else if (layout_.has_group()) {
    metrics["ndcg"] = ndcg();
    metrics["validation_loss"] = 1 - metrics["ndcg"];
  } else if (layout_.label().kind() != Layout::CATEGORY) {
    metrics["validation_loss"] = metrics["rmse"] = std::sqrt(losses_ / weight_);
    metrics["mae"] = distances_ / weight_;
    std::ranges::sort(residuals_, {}, &PlotPoint::x);
    result.explanation->residuals = std::move(residuals_);
  } else {
    metrics["validation_loss"] = losses_ / weight_;
    metrics["accuracy"] = hits_ / weight_;
    if (const std::optional<double> area = auc(result.explanation->roc)) metrics["auc"] = *area;
    result.classes =
        score_classes({layout_.label().categories().begin(), layout_.label().categories().end()}, confusion_);
    keep_most_confident();
    for (const Misclassified& error : misclassified_) {
      result.classes->mistakes.push_back(
          {name_of(error.row), static_cast<int>(targets_.labels[error.row]), error.guess, error.confidence});
    }
  }
}

}  // namespace ty::trees
