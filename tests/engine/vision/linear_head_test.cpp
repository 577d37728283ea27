#include "engine/models/network/vision/linear_head.h"

#include <cmath>

#include "tests/engine/transformer/tiny_models.h"

namespace ty::testing {
namespace {

using network::vision::HeadExample;

/// Features far from the origin, of which the first three decide the targets unless those are `noise`.
struct HeadProblem {
  static constexpr int64_t kRows = 120, kWidth = 19, kOutputs = 3;

  HeadProblem(TargetKind kind, bool noise) : shape{kind, kOutputs, kWidth}, features(hashed_noise(1, kRows * kWidth)) {
    const std::vector<float> causes = noise ? hashed_noise(90'000, kRows * kWidth) : features;
    for (int64_t row = 0; row < kRows; ++row) {
      const std::span<const float> own = std::span(causes).subspan(row * kWidth, kOutputs);
      if (kind == TargetKind::one_class) {
        targets.push_back(static_cast<float>(std::ranges::max_element(own) - own.begin()));
        continue;
      }
      for (const float cause : own) targets.push_back(kind == TargetKind::numbers ? cause : cause > 0 ? 1 : 0);
    }
    for (float& value : features) value = 5 * value + 20;
    for (size_t row = 0, width = targets.size() / kRows; row < kRows; ++row) {
      examples.push_back({.features = std::span(features).subspan(row * kWidth, kWidth),
                          .targets = std::span(targets).subspan(row * width, width),
                          .weight = static_cast<float>(1 + row % 2),
                          .hash = row + 1});
    }
  }

  /// Returns what fit_head() minimises, but for its slight pull on the biases.
  double objective(std::span<const float> head, double penalty) const {
    double spread = 0;
    for (int64_t at = 0; at < kWidth; ++at) {
      double mean = 0;
      for (const HeadExample& example : examples) mean += example.features[at] / double{kRows};
      for (const HeadExample& example : examples) spread += std::pow(example.features[at] - mean, 2) / kRows;
    }
    double sum = 0;
    for (const float weight : head.first(kOutputs * kWidth)) sum += penalty * spread * weight * weight / 2;
    for (const HeadExample& example : examples) {
      double odds = 0;
      for (int64_t output = 0; output < kOutputs; ++output) {
        double score = head[kOutputs * kWidth + output];
        for (int64_t at = 0; at < kWidth; ++at) score += double{head[output * kWidth + at]} * example.features[at];
        odds += std::exp(score);
        if (shape.targets == TargetKind::one_class) {
          sum -= example.targets[0] == static_cast<float>(output) ? example.weight * score : 0;
        } else if (shape.targets == TargetKind::numbers) {
          sum += example.weight * std::pow(score - example.targets[output], 2) / 2;
        } else {
          sum += example.weight * (std::log1p(std::exp(score)) - score * example.targets[output]);
        }
      }
      if (shape.targets == TargetKind::one_class) sum += example.weight * std::log(odds);
    }
    return sum;
  }

  network::vision::HeadShape shape;
  std::vector<float> features, targets;
  std::vector<HeadExample> examples;
};

}  // namespace

class LinearHeadTest : public QObject {
  Q_OBJECT

  static constexpr std::array kKinds = {TargetKind::one_class, TargetKind::several_labels, TargetKind::numbers};

 private slots:
  void no_nearby_head_is_better() {
    for (const TargetKind kind : kKinds) {
      const HeadProblem problem(kind, false);
      const std::vector<float> head = fit_head(problem.shape, problem.examples, 0.1, false);
      const double lowest = problem.objective(head, 0.1);
      for (size_t at = 0; at < head.size(); ++at) {
        for (const float step : {-0.002F, 0.002F}) {
          // The bias follows, so that the scores change little.
          std::vector<float> moved = head;
          moved[at] += step;
          if (at < 57) moved[57 + at / HeadProblem::kWidth] -= 20 * step;
          QVERIFY(problem.objective(moved, 0.1) > lowest - 1e-5);
        }
      }
    }
  }

  void the_penalty_is_strong_on_noise_and_weak_on_a_rule() {
    for (const TargetKind kind : kKinds) {
      const HeadProblem noise(kind, true), rule(kind, false);
      QVERIFY(choose_penalty(noise.shape, noise.examples) >= 3);
      QVERIFY(choose_penalty(rule.shape, rule.examples) <= 0.1);
    }
  }

  void copies_do_not_vouch_for_each_other() {
    const HeadProblem noise(TargetKind::one_class, true);
    std::vector<HeadExample> copied;
    for (int copy = 0; copy < 5; ++copy)
      copied.insert(copied.end(), noise.examples.begin(), noise.examples.begin() + 24);
    QVERIFY(choose_penalty(noise.shape, copied) >= 1);
  }

  void one_example_of_each_class_is_enough() {
    const HeadProblem problem(TargetKind::one_class, false);
    std::vector<HeadExample> few;
    for (const float label : {0.0F, 1.0F})
      few.push_back(*std::ranges::find(problem.examples, label, [](const HeadExample& one) { return one.targets[0]; }));
    const std::vector<float> head = fit_head(problem.shape, few, choose_penalty(problem.shape, few), false);
    for (const HeadExample& example : few) {
      std::array<float, HeadProblem::kOutputs> scores = {};
      problem.shape.apply(head, example.features, scores);
      TY_VERIFY_BELOW(problem.shape.loss(scores, example.targets), 0.2);
    }
  }
};

TY_TEST(LinearHeadTest)

}  // namespace ty::testing

#include "linear_head_test.moc"
