// Checks both methods against their objectives, which are written out here in double.

#include <numeric>

#include "engine/models/recommender/als.h"
#include "engine/models/recommender/softmax.h"
#include "engine/models/recommender/weights.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

using namespace recommender;
using Doubles = std::vector<double>;

/// The first user has nothing, and the second more items than a GPU's block takes at once.
struct SmallProblem {
  SmallProblem(int64_t dim, const Device& device) {
    shape = {.users = 11, .items = 37, .dim = dim};
    by_user = data::group_by_key<Entry>(1, shape.users, 0, [&](int64_t, const auto& take) {
      for (uint32_t user = 1; user < shape.users; ++user) {
        for (uint32_t item = user % 3; item < shape.items; item += user)
          take(user, {item, 0.5F + static_cast<float>(item % 3), 0.5F + static_cast<float>(item % 2)});
      }
    });
    by_item = entries_by_item(by_user, shape.items);
    shape.interactions = std::ssize(by_user.entries);
    learner = module_for(device).make_learner({.shape = shape, .with_softmax = true}, lists_of(by_user),
                                              lists_of(by_item), device);
    learner->start_afresh();
  }

  Doubles read(Learner::Array array, int64_t count) const {
    std::vector<float> values(count);
    learner->read(array, values);
    return {values.begin(), values.end()};
  }
  Doubles vectors() const { return read(Learner::Array::vectors, shape.floats()); }
  double dot(const double* one, const double* other) const {
    return std::inner_product(one, one + shape.dim, other, 0.0);
  }

  double als_objective(const Choice& choice, const Doubles& table) const {
    double sum = 0;
    const double* items = &table[shape.users * shape.dim];
    for (int64_t user = 0; user < shape.users; ++user) {
      const auto score = [&](int64_t item) { return dot(&table[user * shape.dim], items + item * shape.dim); };
      for (int64_t item = 0; item < shape.items; ++item) sum += choice.unobserved_weight * std::pow(score(item), 2);
      for (const Entry& entry : by_user.of(user))
        sum += entry.weight(choice.emphasis) * std::pow(score(entry.other) - 1, 2);
    }
    for (int64_t row = 0; row < shape.users + shape.items; ++row) {
      const bool is_user = row < shape.users;
      const Penalty penalty = is_user ? penalty_of(shape, choice, shape.users, shape.items)
                                      : penalty_of(shape, choice, shape.items, shape.users);
      const auto entries = static_cast<double>((is_user ? by_user.of(row) : by_item.of(row - shape.users)).size());
      sum += (penalty.least + penalty.per_entry * entries) * dot(&table[row * shape.dim], &table[row * shape.dim]);
    }
    return sum;
  }

  double softmax_loss(const Pass& pass, uint32_t batch, const Doubles& table) const {
    const double* items = &table[shape.users * shape.dim];
    double loss = 0;
    for (uint32_t user = batch; user < shape.users; user += kSoftmaxBatches) {
      Doubles own(shape.dim);
      for (const Entry& entry : by_user.of(user)) {
        const double factor = 2 * entry.weight(pass.emphasis) / std::sqrt(by_user.of(user).size());
        for (int64_t at = 0; at < shape.dim && !pass.hides(user, entry.other); ++at)
          own[at] += factor * items[entry.other * shape.dim + at];
      }
      double total = 0;
      for (int64_t item = 0; item < shape.items; ++item) total += std::exp(dot(own.data(), items + item * shape.dim));
      for (const Entry& entry : by_user.of(user)) {
        if (pass.hides(user, entry.other))
          loss += entry.by_value * (std::log(total) - dot(own.data(), items + entry.other * shape.dim));
      }
    }
    return loss;
  }

  Shape shape;
  EntryGroups by_user;
  EntryGroups by_item;
  std::unique_ptr<Learner> learner;
};

double slope_along(Doubles table, size_t at, const std::function<double(const Doubles&)>& objective) {
  constexpr double kStep = 1e-5;
  table[at] += kStep;
  const double above = objective(table);
  table[at] -= 2 * kStep;
  return (above - objective(table)) / (2 * kStep);
}

}  // namespace

class LearnerTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void als_descends_to_a_stationary_point_of_its_objective() {
    const Choice choice{.regularization = 0.3F, .unobserved_weight = 0.2F, .emphasis = {0.8F, 0.5F}};
    // A GPU has another kernel above 128.
    for (const int64_t dim : {8, 136}) {
      const SmallProblem problem(dim, device_);
      const auto objective = [&](const Doubles& table) { return problem.als_objective(choice, table); };
      double loss = INFINITY;
      for (int epoch = 0; epoch < 150; ++epoch) {
        const double before = std::exchange(loss, problem.learner->train(choice, epoch));
        QVERIFY(loss < before + 1e-5);
        if (epoch < 3) QVERIFY(std::abs(loss * problem.shape.interactions / objective(problem.vectors()) - 1) < 1e-4);
      }
      const Doubles table = problem.vectors();
      QVERIFY(objective(table) < 0.7 * objective(Doubles(table.size())));
      for (size_t at = 0; at < table.size(); at += table.size() / 19)
        QVERIFY(std::abs(slope_along(table, at, objective)) < 0.02);
    }
  }

  void softmax_follows_the_gradient_of_its_loss() {
    // With a learning rate of 0, Adam's mean is a known sum of the batches' gradients at one point.
    const SmallProblem problem(8, device_);
    const Shape& shape = problem.shape;
    const Choice choice{.method = Method::softmax, .emphasis = {1, 0.5F}};
    Doubles table = problem.vectors();
    for (double& value : table) value *= 8;
    problem.learner->write(Learner::Array::vectors, std::vector<float>(table.begin(), table.end()));
    problem.learner->train(choice, 0);
    const Doubles moments = problem.read(Learner::Array::moments, 2 * shape.items * shape.dim);
    const auto decayed_loss = [&](const Doubles& at) {
      double mean = 0;
      for (int64_t pass = 0; pass < kSoftmaxPasses; ++pass) {
        for (uint32_t batch = 0; batch < kSoftmaxBatches; ++batch)
          mean = 0.9 * mean + 0.1 * problem.softmax_loss({1, pass, choice.emphasis}, batch, at);
      }
      return mean;
    };
    double largest = 0;
    for (int64_t at = 0; at < shape.items * shape.dim; at += 13) {
      const double slope = slope_along(table, shape.users * shape.dim + at, decayed_loss);
      QVERIFY(std::abs(moments[at / shape.dim * 2 * shape.dim + at % shape.dim] - slope) <
              (device_.is_gpu() ? 2e-2 : 1e-4));
      largest = std::max(largest, std::abs(slope));
    }
    QVERIFY(largest > 0.2);
  }

  void folding_in_a_history_gives_the_trained_vector() {
    for (const Method method : {Method::als, Method::softmax}) {
      const SmallProblem problem(8, device_);
      const Choice choice{.method = method, .regularization = 0.3F, .unobserved_weight = 0.2F, .emphasis = {1, 1}};
      for (int epoch = 0; epoch < (method == Method::als ? 60 : 1); ++epoch) problem.learner->train(choice, epoch);
      const Doubles table = problem.vectors();
      const std::vector<float> items(table.end() - problem.shape.items * 8, table.end());
      const std::vector<float> folded =
          module_for(device_).fold_in(problem.shape, choice, lists_of(problem.by_user), items, device_);
      QCOMPARE(folded[0], 0.0F);
      QVERIFY(std::ranges::max(folded) > 0.05F);
      for (size_t at = 0; at < folded.size(); ++at) QVERIFY(std::abs(folded[at] - table[at]) < 5e-3);
    }
  }
};

TY_TEST(LearnerTest)

}  // namespace ty::testing

#include "learner_test.moc"
