#include "engine/family/estimate.h"

#include <algorithm>
#include <cmath>

namespace ty {
namespace {

constexpr double kNormalQuantile = 1.96;

}  // namespace

void PairedMeans::add(uint64_t unit, double model, double baseline, double weight) {
  if (weight == 0) return;
  if (units_.empty() || unit != last_unit_) units_.emplace_back();
  last_unit_ = unit;
  for (Sums* sums : {&units_.back(), &total_}) {
    sums->weight += weight;
    sums->model += weight * model;
    sums->baseline += weight * baseline;
  }
}

double PairedMeans::variance(double baseline_share) const {
  const auto sum_of = [&](const Sums& sums) { return sums.model - baseline_share * sums.baseline; };
  double squares = 0;
  for (const Sums& unit : units_)
    squares += std::pow(sum_of(unit) / total_.weight - sum_of(total_) * unit.weight / total_.weight / total_.weight, 2);
  const auto count = static_cast<double>(units_.size());
  return squares * count / std::max(count - 1, 1.0);
}

Estimate PairedMeans::means() const {
  Estimate means{
      .value = total_.model / total_.weight, .baseline = total_.baseline / total_.weight, .units = std::ssize(units_)};
  means.lead = (means.value - means.baseline) / std::max(std::sqrt(variance(1)), 1e-30);
  return means;
}

Estimate PairedMeans::as_share() const {
  Estimate share = means();
  const double spread = std::max(share.value * (1 - share.value), 0.0);
  const double own = variance(0);
  // This many rows of only zeros and ones would vary as much.
  const double count = own > 1e-20 && spread > 0 ? spread / own : static_cast<double>(share.units);
  const double pull = kNormalQuantile * kNormalQuantile / count;
  const double middle = (share.value + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * (spread + pull / 4)) / (1 + pull);
  share.low = std::clamp(middle - reach, 0.0, share.value);
  share.high = std::max(std::min(middle + reach, 1.0), share.value);
  return share;
}

Estimate PairedMeans::as_mean() const {
  Estimate mean = means();
  const double reach = kNormalQuantile * std::sqrt(variance(0));
  mean.low = mean.value - reach;
  mean.high = mean.value + reach;
  return mean;
}

Estimate PairedMeans::as_loss() const {
  Estimate loss = means();
  // Losses are skewed, so the interval is that of the mean's logarithm.
  const double factor = loss.value > 0 ? std::exp(kNormalQuantile * std::sqrt(variance(0)) / loss.value) : 1;
  loss.low = loss.value / factor;
  loss.high = loss.value * factor;
  // The ratio of two losses wavers far less than their difference, which a few large values rule.
  const double ratio = loss.value / loss.baseline;
  loss.lead = ratio > 0 && std::isfinite(ratio)
                  ? -std::log(ratio) * loss.value / std::max(std::sqrt(variance(ratio)), 1e-30)
              : loss.value < loss.baseline ? INFINITY
                                           : 0;
  return loss;
}

Estimate PairedMeans::as_root_mean() const {
  Estimate roots = as_loss();
  for (double* square : {&roots.value, &roots.low, &roots.high, &roots.baseline}) *square = std::sqrt(*square);
  return roots;
}

Estimate estimate_auc(double auc, double positives, double negatives) {
  const double pairs = positives * negatives;
  // A perfect score on few rows is not certain.
  const double area = std::clamp(auc, 1 / (pairs + 2), 1 - 1 / (pairs + 2));
  const double variance = (area * (1 - area) + std::max(positives - 1, 0.0) * (area / (2 - area) - area * area) +
                           std::max(negatives - 1, 0.0) * (2 * area * area / (1 + area) - area * area)) /
                          pairs;
  const double reach = kNormalQuantile * std::sqrt(variance);
  return {.value = auc,
          .low = std::max(auc - reach, 0.0),
          .high = std::min(auc + reach, 1.0),
          .baseline = 0.5,
          .lead = (auc - 0.5) / std::sqrt((positives + negatives + 1) / (12 * pairs)),
          .units = std::llround(positives + negatives)};
}

}  // namespace ty
