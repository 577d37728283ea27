// Least squares has a gradient in closed form, so each solver can be followed by hand.

#include <cmath>

#include "engine/models/network/family.h"
#include "engine/models/network/schedule.h"
#include "tests/engine/network/bench.h"
#include "tests/support/team.h"

namespace ty::testing {
namespace {

constexpr int kInputs = 5;
/// Neither it nor its half divides evenly among 3, 5, 6, 7 or 8 ranks.
constexpr int kRows = 22;

/// Two halves of the input go through the same weights and bias, and their outputs are added.
const char* const kSharedNet = R"(
  layer { name: 'halves' type: 'Slice' bottom: 'data' top: 'a' top: 'b' }
  layer { name: 'one' type: 'InnerProduct' bottom: 'a' top: 'p' param { name: 'w' } param { name: 'b' lr_mult: 2 decay_mult: 0 }
          inner_product_param { num_output: 1 weight_filler { type: 'gaussian' } } }
  layer { name: 'two' type: 'InnerProduct' bottom: 'b' top: 'q' param { name: 'w' } param { name: 'b' }
          inner_product_param { num_output: 1 } }
  layer { name: 'sum' type: 'Eltwise' bottom: 'p' bottom: 'q' top: 'y' }
  layer { name: 'loss' type: 'EuclideanLoss' bottom: 'y' bottom: 'label' top: 'loss' })";

std::vector<double> least_squares_gradient(const NetBench& bench, const std::vector<double>& weights) {
  std::vector<double> gradient(kInputs + 1);
  for (int row = 0; row < kRows; ++row) {
    std::vector<double> x(kInputs + 1, 2);
    for (int at = 0; at < kInputs; ++at)
      x[at] = bench.values[row * 2 * kInputs + at] + bench.values[(row * 2 + 1) * kInputs + at];
    const double miss = std::inner_product(x.begin(), x.end(), weights.begin(), 0.0) - bench.targets[row];
    for (int at = 0; at <= kInputs; ++at) gradient[at] += miss * x[at] / kRows;
  }
  return gradient;
}

struct ByHand {
  QString solver;
  double first = 0;
  double second = 0;

  double change(double gradient, double rate, int step) {
    constexpr double kMomentum = 0.8;
    constexpr double kDelta = 1e-4;
    const double before = first;
    if (solver == "sgd" || solver == "nesterov") {
      first = kMomentum * first + rate * gradient;
      return solver == "sgd" ? first : (1 + kMomentum) * first - kMomentum * before;
    }
    if (solver == "adagrad" || solver == "rmsprop") {
      first = solver == "adagrad" ? first + gradient * gradient : 0.99 * first + 0.01 * gradient * gradient;
      return rate * gradient / (std::sqrt(first) + kDelta);
    }
    if (solver == "adadelta") {
      first = kMomentum * first + (1 - kMomentum) * gradient * gradient;
      const double move = gradient * std::sqrt((second + kDelta) / (first + kDelta));
      second = kMomentum * second + (1 - kMomentum) * move * move;
      return rate * move;
    }
    first = kMomentum * first + (1 - kMomentum) * gradient;
    second = 0.999 * second + 0.001 * gradient * gradient;
    return rate * std::sqrt(1 - std::pow(0.999, step + 1)) / (1 - std::pow(kMomentum, step + 1)) * first /
           (std::sqrt(second) + kDelta);
  }
};

}  // namespace

class SolverTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void follows_least_squares_data() {
    QTest::addColumn<QString>("solver");
    QTest::addColumn<int>("parts");
    QTest::addColumn<bool>("l1_and_clipped");
    QTest::addColumn<int>("ranks");
    for (const char* solver : {"sgd", "nesterov", "adagrad", "rmsprop", "adadelta", "adam", "adamw"}) {
      for (const int ranks : {1, 2, 3, 5, 6, 7, 8}) {
        QTest::addRow("%s on %d", solver, ranks) << solver << 1 << false << ranks;
        QTest::addRow("%s on %d, in parts", solver, ranks) << solver << 2 << false << ranks;
        QTest::addRow("%s on %d, L1 and clipped", solver, ranks) << solver << 1 << true << ranks;
      }
    }
  }
  void follows_least_squares() {
    QFETCH(QString, solver);
    QFETCH(int, parts);
    QFETCH(bool, l1_and_clipped);
    QFETCH(int, ranks);
    const NetBench bench({2 * kInputs, 1, 1}, TargetKind::numbers, 1, kRows);
    const RunSpec spec =
        bench.spec(bench.input(kRows / parts) + kSharedNet,
                   {"solver=" + solver.toStdString(), "iter_size=" + std::to_string(parts), "learning_rate=0.02",
                    "momentum=0.8", "delta=1e-4", "weight_decay=0.3", "lr_policy=exp", "gamma=0.9",
                    l1_and_clipped ? "regularization=l1" : "regularization=l2",
                    l1_and_clipped ? "clip_gradients=2" : "clip_gradients=0"});
    const auto alone = bench.trainer(spec, device_);
    const std::vector<float> start = weights_of(*alone);
    std::vector<double> weights(start.begin(), start.end());
    std::vector<ByHand> by_hand(weights.size(), {solver});
    for (int step = 0; step < 6; ++step) {
      const std::vector<double> gradient = least_squares_gradient(bench, weights);
      const double norm = std::sqrt(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0));
      for (int at = 0; at <= kInputs; ++at) {
        const double rate = 0.02 * std::pow(0.9, step) * (at == kInputs ? 2 : 1);
        const double penalty = at == kInputs ? 0 : 0.3 * (l1_and_clipped ? std::copysign(1, weights[at]) : weights[at]);
        const double clipped = gradient[at] * (l1_and_clipped ? std::min(1.0, 2 / norm) : 1);
        weights[at] -= solver == "adamw" ? by_hand[at].change(clipped, rate, step) + rate * penalty
                                         : by_hand[at].change(clipped + penalty, rate, step);
      }
    }
    const double loss_alone = train_for(*alone, 3).loss;
    train_for(*alone, 3);
    const Team first(network::family(), spec, bench.samples, device_, ranks);
    const StepReport report = train_for(*first, 3);
    QCOMPARE(report.samples, 3 * kRows);
    QVERIFY(std::abs(report.loss / loss_alone - 1) < 1e-5);
    // The snapshot goes on with another number of ranks.
    const Team second(network::family(), spec, bench.samples, device_, ranks == 1 ? 1 : 10 - ranks);
    second->restore(3, first->state());
    train_for(*second, 3);
    std::vector<float> found = weights_of(*second);
    QVERIFY(relative_error(found, weights_of(*alone)) < 1e-5);
    std::vector<float> expected(found.size());
    for (size_t at = 0; at < found.size(); ++at) {
      found[at] -= start[at];
      expected[at] = static_cast<float>(weights[at] - start[at]);
    }
    QVERIFY2(relative_error(found, expected) < 1e-3, qPrintable(QString::number(relative_error(found, expected))));
  }

  void policies_give_their_rates() {
    const NetBench bench({1, 1, 1}, TargetKind::numbers, 1, 1);
    const auto rate = [&](const std::string& policy, int64_t step, const char* more = "warmup_steps=0") {
      const RunSpec spec = bench.spec("x", {"lr_policy=" + policy, "learning_rate=2", "gamma=0.5", "power=2",
                                            "stepsize=10", "stepvalues=5,20", more});
      return network::Schedule(spec.settings.as<network::NetSettings>(), 100).rate(step);
    };
    QCOMPARE(rate("fixed", 50), 2.0);
    QCOMPARE(rate("step", 29), 0.5);
    QCOMPARE(rate("multistep", 19), 1.0);
    QCOMPARE(rate("multistep", 20), 0.5);
    QCOMPARE(rate("exp", 3), 0.25);
    QCOMPARE(rate("inv", 2), 0.5);
    QCOMPARE(rate("poly", 50), 0.5);
    QCOMPARE(rate("sigmoid", 10), 1.0);
    QCOMPARE(rate("cosine", 50), 1.0);
    QCOMPARE(rate("cosine", 4, "warmup_steps=20"), 0.5);
    QCOMPARE(rate("cosine", 60, "warmup_steps=20"), 1.0);
  }
};

TY_TEST(SolverTest)

}  // namespace ty::testing

#include "solver_test.moc"
