#include <numeric>
#include <random>

#include "engine/data/sizes.h"
#include "engine/models/projection/affinities.h"
#include "engine/models/projection/curve.h"
#include "engine/models/projection/family.h"
#include "engine/models/projection/move.h"
#include "engine/models/projection/neighbours.h"
#include "engine/runner/planner.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

namespace pj = projection;

/// Row n lies near the centre n % 6, far from the origin.
std::vector<float> six_clouds(int64_t rows, int64_t dim, float offset = 0) {
  std::mt19937 random(5);
  std::vector<float> values(rows * dim);
  for (int64_t at = 0; at < rows * dim; ++at)
    values[at] = offset + unit_float(random()) + (at % dim % 6 == at / dim % 6 ? 2.0F : 0.0F);
  return values;
}

/// Of the true neighbours of every 37th row.
double recall_of(const pj::Nearest& nearest, const std::vector<float>& values, int64_t dim) {
  const int64_t rows = std::ssize(values) / dim;
  double found = 0;
  double asked = 0;
  for (int64_t row = 0; row < rows; row += 37, ++asked) {
    std::vector<double> gaps(rows);
    for (int64_t at = 0; at < rows * dim; ++at)
      gaps[at / dim] += (values[at] - values[row * dim + at % dim]) * (values[at] - values[row * dim + at % dim]);
    gaps[row] = INFINITY;
    std::vector<double> sorted = gaps;
    std::ranges::nth_element(sorted, sorted.begin() + nearest.count - 1);
    for (int64_t slot = row * nearest.count; slot < (row + 1) * nearest.count; ++slot) {
      if (nearest.rows[slot] == kNoRow) continue;
      const double gap = gaps.at(nearest.rows[slot]);
      found += gap <= sorted[nearest.count - 1] && std::abs(nearest.distances[slot] - std::sqrt(gap)) < 1e-4 ? 1 : 0;
    }
  }
  return found / asked / static_cast<double>(nearest.count);
}

}  // namespace

class ProjectionTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void the_nearest_are_found() {
    for (const int64_t dim : {3, 70}) {
      const std::vector<float> values = six_clouds(2500, dim);
      QVERIFY(recall_of(pj::find_neighbours({values, values, dim, 7}, device_, {}), values, dim) > 0.97);
      const double narrow = recall_of(pj::find_neighbours({values, values, dim, 7, 1}, device_, {}), values, dim);
      const double wide = recall_of(pj::find_neighbours({values, values, dim, 7, 12}, device_, {}), values, dim);
      QVERIFY2(narrow < wide && wide > 0.9, qPrintable(QString("%1, %2").arg(narrow).arg(wide)));
    }
  }

  void weights_have_their_sums() {
    const std::vector<float> distances = {0.3F, 0, 0.1F, 0.5F, 0.9F, 2, INFINITY};
    std::vector<float> weights(distances.size());
    pj::fuzzy_weights(distances, weights);
    QVERIFY(std::abs(std::reduce(weights.begin(), weights.end()) - 3) < 1e-3);
    QCOMPARE((std::vector{weights[1], weights[2], weights[6]}), (std::vector<float>{1, 1, 0}));
    pj::perplexity_weights(distances, 3, weights);
    double entropy = 0;
    for (const float weight : weights) entropy -= weight > 0 ? weight * std::log(weight) : 0;
    QVERIFY(std::abs(std::exp(entropy) - 3) < 1e-2);
  }

  void edges_are_symmetric_among_many_points() {
    // Each point has its next, a distant one and an empty slot. Both weigh 1, at the same distance.
    constexpr uint32_t kPoints = 5000;
    pj::Nearest nearest{3};
    for (uint32_t point = 0; point < kPoints; ++point) {
      nearest.rows.insert(nearest.rows.end(), {(point + 1) % kPoints, kNoRow, (point + kPoints / 2) % kPoints});
      nearest.distances.insert(nearest.distances.end(), {1, INFINITY, 1});
    }
    const pj::AffinityGraph graph = pj::umap_graph(nearest);
    for (uint32_t point = 0; point < kPoints; ++point) {
      QCOMPARE(graph.offsets[point + 1], uint64_t{3} * (point + 1));
      std::array wanted = {(point + 1) % kPoints, (point + kPoints - 1) % kPoints, (point + kPoints / 2) % kPoints};
      std::ranges::sort(wanted);
      QVERIFY(std::ranges::equal(std::span(graph.targets).subspan(graph.offsets[point], 3), wanted));
      QCOMPARE(graph.sums[graph.offsets[point] + 2], 3.0F);
    }
  }

  void the_curve_is_umap_learns() {
    for (const auto& [least, a, b] : {std::tuple(0.1, 1.577, 0.895), {0.5, 0.583, 1.334}, {0.001, 1.929, 0.792}}) {
      const auto [found_a, found_b] = pj::fit_curve(least);
      QVERIFY(std::abs(found_a - a) < 2e-3 && std::abs(found_b - b) < 2e-3);
    }
  }

  void forces_are_the_gradients_of_the_losses() {
    const pj::LayoutOptions options{.a = 1.5F, .b = 0.9F, .negative_weight = 3};
    for (const float distance : {0.3F, 1.0F, 4.0F}) {
      const auto at = [&](float nudge) { return pj::PairTerms(options, (distance + nudge) * (distance + nudge)); };
      QVERIFY(std::abs((at(-0.01F).attractive_loss() - at(0.01F).attractive_loss()) / 0.02 /
                           (distance * at(0).attractive_force(options, distance * distance)) -
                       1) < 0.01);
      QVERIFY(std::abs((at(-0.01F).repulsive_loss(options) - at(0.01F).repulsive_loss(options)) / 0.02 /
                           (distance * at(0).repulsive_force(options, distance * distance)) -
                       1) < 0.01);
    }
  }

  void clouds_stay_apart_and_a_run_resumes_exactly_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<int>("dim");
    QTest::newRow("umap") << "umap" << 2;
    QTest::newRow("umap 3-D") << "umap" << 3;
    QTest::newRow("largevis") << "largevis" << 2;
  }
  void clouds_stay_apart_and_a_run_resumes_exactly() {
    QFETCH(QString, model);
    QFETCH(const int, dim);
    OwnedNames names;
    OwnedNames label_names;
    std::vector<uint32_t> labels;
    for (uint32_t row = 0; row < 600; ++row) {
      (row < 6 ? label_names : names).add(std::to_string(row));
      labels.push_back(row % 6);
    }
    const std::vector<float> values = six_clouds(594, 12, 1e4F);
    const Vectors data{names.view(), 12, values, std::span(labels).first(594), label_names.view()};
    RunSpec spec{
        .model = model.toStdString(), .devices = device_.id(), .settings = pj::family().settings(model.toStdString())};
    spec.settings.set("dim", std::to_string(dim));
    spec.settings.set("epochs", "100");
    spec = resolved_spec(spec, pj::family(), profile_with(VectorSizes{.rows = 594, .dim = 12}));
    const auto accuracy = [&](const State& state) {
      return pj::family().open_model(spec, state)->evaluate({}, {}, {}).metrics.at("neighbor_accuracy");
    };

    const auto trainer = pj::family().make_trainer(spec, data, {device_});
    const double first_loss = trainer->advance(1).loss;
    const State begun = trainer->state();
    QVERIFY(trainer->advance(99).loss < first_loss);
    const State end = trainer->state();
    QVERIFY(accuracy(end) > 0.99);
    const auto resumed = pj::family().make_trainer(spec, data, {device_});
    resumed->restore(1, begun);
    for (int third = 0; third < 3; ++third) resumed->advance(33);
    QVERIFY(std::ranges::equal(find_tensor(resumed->state(), "map").bytes, find_tensor(end, "map").bytes));
  }
};

TY_TEST(ProjectionTest)

}  // namespace ty::testing

#include "projection_test.moc"
