#include "engine/models/network/vision/linear_head.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <numeric>
#include <ranges>
#include <set>

#include "engine/core/parallel.h"

namespace ty::network::vision {
namespace {

using Doubles = std::vector<double>;

/// Cross-validation takes no more examples, and scores further folds only while it has scored fewer.
constexpr size_t kMostToChooseOn = 5000, kEnoughScored = 800;

struct Convergence {
  int most_iterations;
  /// It ends when the gradient is this share of that at zero.
  double tolerance;
};
constexpr Convergence kRough{20, 1e-2}, kForChoosing{200, 1e-4}, kConverged{1000, 1e-5};

float dot_of_floats(const float* left, const float* right, int64_t count) {
  constexpr int64_t kLanes = 16;
  std::array<float, kLanes> sums = {};
  int64_t at = 0;
  for (; at + kLanes <= count; at += kLanes) {
    for (int64_t lane = 0; lane < kLanes; ++lane) sums[lane] += left[at + lane] * right[at + lane];
  }
  for (; at < count; ++at) sums[0] += left[at] * right[at];
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

double dot(const Doubles& left, const Doubles& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

template <class T>
void add_scaled(T* __restrict sum, T factor, const T* __restrict values, size_t count) {
  for (size_t at = 0; at < count; ++at) sum[at] += factor * values[at];
}

Doubles plus_scaled(Doubles base, double factor, const Doubles& step) {
  add_scaled(base.data(), factor, step.data(), base.size());
  return base;
}

/// The objective for some examples, in terms of weights for their standardised features.
class HeadObjective {
 public:
  struct Point {
    Doubles weights;
    double value = 0;
    Doubles gradient;
  };

  HeadObjective(const HeadShape& shape, std::span<const HeadExample> examples)
      : shape_(shape), examples_(examples.begin(), examples.end()), mean_(shape.width) {
    const auto rows = static_cast<double>(examples.size());
    for (const HeadExample& example : examples) {
      for (int64_t at = 0; at < shape.width; ++at) mean_[at] += example.features[at] / rows;
    }
    double squares = 0;
    features_.reserve(examples.size() * shape.width);
    for (const HeadExample& example : examples) {
      for (int64_t at = 0; at < shape.width; ++at)
        squares += std::pow(features_.emplace_back(example.features[at] - mean_[at]), 2);
    }
    // What is left of equal features is rounding, which must not be blown up.
    scale_ = squares > 1e-12 * rows * dot(mean_, mean_) ? std::sqrt(rows / squares) : 0;
    for (float& value : features_) value *= static_cast<float>(scale_);
  }

  /// Each sum has one order, whatever the threads.
  Point at(Doubles weights, double penalty) const {
    constexpr int64_t kWorthAThread = 1 << 21;
    // A little of the penalty keeps the bias of a class without examples finite.
    constexpr double kShareOnBias = 0.01;
    const int64_t rows = std::ssize(examples_), outputs = shape_.outputs, width = shape_.width;
    const std::vector<float> narrow(weights.begin(), weights.end());
    std::vector<float> errors(rows * outputs), sums(narrow.size());
    Doubles losses(rows);
    parallel_for(rows, kWorthAThread / shape_.size() + 1, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        const std::span<float> scores = std::span(errors).subspan(row * outputs, outputs);
        shape_.apply(narrow, std::span(features_).subspan(row * width, width), scores);
        losses[row] = examples_[row].weight * shape_.loss(scores, examples_[row].targets);
      }
    });
    parallel_for(outputs, kWorthAThread / (rows * width) + 4, [&](int64_t begin, int64_t end) {
      for (int64_t row = 0; row < rows; ++row) {
        for (int64_t output = begin; output < end; ++output) {
          const float error = examples_[row].weight * errors[row * outputs + output];
          add_scaled(&sums[output * width], error, &features_[row * width], width);
          sums[outputs * width + output] += error;
        }
      }
    });
    Point point{std::move(weights), std::accumulate(losses.begin(), losses.end(), 0.0), {sums.begin(), sums.end()}};
    for (int64_t place = 0; place < shape_.size(); ++place) {
      const double pull = penalty * (place < outputs * width ? 1 : kShareOnBias) * point.weights[place];
      point.value += pull * point.weights[place] / 2;
      point.gradient[place] += pull;
    }
    return point;
  }

  /// Returns the weights that give the same scores from the features as they came.
  std::vector<float> for_raw_features(const Doubles& weights) const {
    std::vector<float> raw(weights.size());
    for (int64_t output = 0; output < shape_.outputs; ++output) {
      double bias = weights[shape_.outputs * shape_.width + output];
      for (int64_t place = output * shape_.width; const double mean : mean_) {
        raw[place] = static_cast<float>(weights[place] * scale_);
        bias -= raw[place++] * mean;
      }
      raw[shape_.outputs * shape_.width + output] = static_cast<float>(bias);
    }
    return raw;
  }

 private:
  HeadShape shape_;
  std::vector<HeadExample> examples_;
  Doubles mean_;
  double scale_ = 1;
  std::vector<float> features_;
};

/// What L-BFGS remembers of its last steps.
class CurvatureHistory {
 public:
  void add(const HeadObjective::Point& from, const HeadObjective::Point& to) {
    constexpr size_t kKept = 10;
    Change change{plus_scaled(to.weights, -1, from.weights), plus_scaled(to.gradient, -1, from.gradient)};
    change.product = dot(change.step, change.gradient);
    if (change.product > 0) changes_.push_back(std::move(change));
    if (changes_.size() > kKept) changes_.pop_front();
  }

  /// Returns the gradient times the estimate of the inverse Hessian, by the two-loop recursion.
  Doubles newton_step(Doubles gradient) const {
    Doubles shares;
    for (const Change& change : std::views::reverse(changes_)) {
      shares.push_back(dot(change.step, gradient) / change.product);
      add_scaled(gradient.data(), -shares.back(), change.gradient.data(), gradient.size());
    }
    const double scale = changes_.empty()
                             ? 1 / std::sqrt(dot(gradient, gradient))
                             : changes_.back().product / dot(changes_.back().gradient, changes_.back().gradient);
    for (double& value : gradient) value *= scale;
    for (auto share = shares.rbegin(); const Change& change : changes_) {
      add_scaled(gradient.data(), *share++ - dot(change.gradient, gradient) / change.product, change.step.data(),
                 gradient.size());
    }
    return gradient;
  }

 private:
  struct Change {
    Doubles step;
    Doubles gradient;
    double product = 0;
  };

  std::deque<Change> changes_;
};

Doubles minimize(const HeadObjective& objective, double penalty, Doubles start, const Convergence& convergence,
                 const Progress& progress) {
  constexpr int kMostHalvings = 20;
  const Doubles first_gradient = objective.at(Doubles(start.size()), penalty).gradient;
  const double enough = std::pow(convergence.tolerance, 2) * dot(first_gradient, first_gradient);
  HeadObjective::Point point = objective.at(std::move(start), penalty);
  CurvatureHistory history;
  for (int left = convergence.most_iterations; left > 0 && dot(point.gradient, point.gradient) > enough; --left) {
    progress.throw_if_cancelled();
    const Doubles step = history.newton_step(point.gradient);
    const double slope = dot(point.gradient, step);
    HeadObjective::Point next;
    for (int halvings = 0;; ++halvings) {
      // Rounding hides what is left to gain.
      if (halvings == kMostHalvings) return point.weights;
      const double length = std::ldexp(1.0, -halvings);
      next = objective.at(plus_scaled(point.weights, -length, step), penalty);
      if (next.value < point.value - 1e-4 * length * slope) break;
    }
    history.add(point, next);
    point = std::move(next);
  }
  return point.weights;
}

/// One part of the examples, and the head of the others.
struct Fold {
  HeadObjective objective;
  std::vector<HeadExample> scored;
  Doubles weights;
};

/// The classes are dealt out evenly. An example is not scored if its class has no other to learn from.
std::vector<Fold> make_folds(const HeadShape& shape, std::vector<HeadExample> examples) {
  constexpr size_t kFolds = 5;
  const auto class_of = [&](const HeadExample& one) {
    return shape.targets == TargetKind::one_class ? one.targets[0] : 0;
  };
  std::ranges::stable_sort(examples, {}, [&](const HeadExample& one) { return std::pair(class_of(one), one.hash); });
  std::vector<Fold> folds;
  for (size_t fold = 0, scored_rows = 0; fold < kFolds && scored_rows < kEnoughScored; ++fold) {
    std::vector<HeadExample> trained, scored;
    std::set<float> learned;
    for (size_t at = 0, picture = 0; at < examples.size(); ++at) {
      if (at > 0 && (examples[at].hash == 0 || examples[at].hash != examples[at - 1].hash)) ++picture;
      (picture % kFolds == fold ? scored : trained).push_back(examples[at]);
      if (picture % kFolds != fold) learned.insert(class_of(examples[at]));
    }
    std::erase_if(scored, [&](const HeadExample& one) { return !learned.contains(class_of(one)); });
    scored_rows += scored.size();
    if (!scored.empty()) folds.push_back({HeadObjective(shape, trained), scored, Doubles(shape.size())});
  }
  return folds;
}

}  // namespace

void HeadShape::apply(std::span<const float> weights, std::span<const float> features, std::span<float> scores) const {
  for (int64_t output = 0; output < outputs; ++output)
    scores[output] =
        dot_of_floats(&weights[output * width], features.data(), width) + weights[outputs * width + output];
}

double HeadShape::loss(std::span<float> scores, std::span<const float> sample_targets) const {
  double sum = 0;
  if (targets == TargetKind::one_class) {
    const auto label = static_cast<size_t>(sample_targets[0]);
    const double highest = std::ranges::max(scores), below_highest = highest - scores[label];
    for (float& score : scores) {
      const double odds = std::exp(score - highest);
      sum += odds;
      score = static_cast<float>(odds);
    }
    for (float& score : scores) score = static_cast<float>(score / sum);
    scores[label] -= 1;
    return below_highest + std::log(sum);
  }
  for (size_t at = 0; at < scores.size(); ++at) {
    const double score = scores[at], target = sample_targets[at];
    const bool is_number = targets == TargetKind::numbers;
    sum += is_number ? std::pow(score - target, 2) / 2
                     : std::max(score, 0.0) - score * target + std::log1p(std::exp(-std::abs(score)));
    scores[at] = static_cast<float>((is_number ? score : 1 / (1 + std::exp(-score))) - target);
  }
  return sum;
}

double mean_loss(const HeadShape& shape, std::span<const float> head, std::span<const HeadExample> examples) {
  std::vector<float> scores(shape.outputs);
  double sum = 0;
  for (const HeadExample& example : examples) {
    shape.apply(head, example.features, scores);
    sum += example.weight * shape.loss(scores, example.targets);
  }
  return sum / static_cast<double>(examples.size());
}

std::vector<float> fit_head(const HeadShape& shape, std::span<const HeadExample> examples, double penalty, bool rough,
                            const Progress& progress) {
  if (examples.empty()) return std::vector<float>(shape.size());
  const HeadObjective objective(shape, rough ? examples.first(std::min(examples.size(), kMostToChooseOn)) : examples);
  return objective.for_raw_features(
      minimize(objective, penalty, Doubles(shape.size()), rough ? kRough : kConverged, progress));
}

double choose_penalty(const HeadShape& shape, std::span<const HeadExample> examples, const Progress& progress) {
  constexpr std::array kPenalties = {100.0, 30.0, 10.0, 3.0, 1.0, 0.3, 0.1, 0.03, 0.01, 0.003, 0.001};
  constexpr size_t kFewestScored = 10;
  constexpr int kRisesToStop = 2;
  examples = examples.first(std::min(examples.size(), kMostToChooseOn));
  std::vector<Fold> folds = make_folds(shape, {examples.begin(), examples.end()});
  size_t scored = 0;
  for (const Fold& fold : folds) scored += fold.scored.size();
  double best = kUsualPenalty, lowest = INFINITY;
  if (scored < kFewestScored) return best;
  // Each fit starts from that of the stronger penalty before it.
  for (int rises = 0; const double penalty : kPenalties) {
    double loss = 0;
    for (Fold& fold : folds) {
      fold.weights = minimize(fold.objective, penalty, std::move(fold.weights), kForChoosing, progress);
      loss += mean_loss(shape, fold.objective.for_raw_features(fold.weights), fold.scored);
    }
    if (loss < lowest) {
      lowest = loss;
      best = penalty;
      rises = 0;
    } else if (++rises == kRisesToStop) {
      break;
    }
  }
  return best;
}

double fitting_seconds(const HeadShape& shape, int64_t examples) {
  constexpr double kIterationsToChoose = 300, kIterationsToFit = 200, kProductsASecond = 4e9;
  const auto rows = static_cast<double>(examples);
  const double passes = kIterationsToChoose * std::min<double>(4 * rows, kMostToChooseOn) + kIterationsToFit * rows;
  return passes * 2 * static_cast<double>(shape.size()) / kProductsASecond;
}

}  // namespace ty::network::vision
