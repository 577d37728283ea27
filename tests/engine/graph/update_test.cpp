#include <cmath>
#include <random>

#include "engine/models/graph/backend.h"
#include "engine/models/graph/shared_tables.h"
#include "tests/engine/graph/graphs.h"
#include "tests/engine/graph/reference.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class UpdateTest : public QObject {
  Q_OBJECT

  Device device_;

  static graph::Job job_for(const TestGraph& data, int dim, int window, bool directed) {
    const graph::WalkOptions walks{.seed = 5, .directed = directed, .p = 2, .q = 0.5, .window = window};
    return {std::make_shared<const graph::TrainingGraph>(data.graph(), std::span<const uint32_t>(), walks),
            {.dim = dim,
             .window = window,
             .learning_rate = 0.025F,
             .weight_decay = 0.02F,
             .negative_weight = 5,
             .max_change = 0.3F / std::sqrt(static_cast<float>(dim)),
             .total_tiles = 40}};
  }

  /// Random rows, sized so that scores are near 1: there the sigmoid is neither flat nor linear.
  static std::vector<double> randomise(graph::Tables& backend, graph::Table table, const graph::Job& job) {
    std::mt19937 random(table == graph::Table::vertex ? 3 : 4);
    std::normal_distribution<float> normal(0, std::pow(static_cast<float>(job.rule.dim), -0.25F));
    std::vector<float> values(job.graph->nodes() * job.rule.dim);
    for (float& value : values) value = normal(random);
    backend.write(table, values);
    return {values.begin(), values.end()};
  }

  /// The error of the table, relative to how far the reference moved it. NaN if the table holds one.
  static double relative_error(graph::Tables& backend, graph::Table table, const std::vector<double>& before,
                               const std::vector<double>& wanted) {
    std::vector<float> values(wanted.size(), NAN);
    backend.read(table, values);
    double error = 0;
    double moved = 0;
    for (size_t at = 0; at < values.size(); ++at) {
      error += std::pow(values[at] - wanted[at], 2);
      moved += std::pow(wanted[at] - before[at], 2);
    }
    return std::sqrt(error / moved);
  }

  /// Trains tiles 8 to 24, of which the reference takes `round` at a time.
  void compare(const graph::Job& job, int round) {
    const auto backend = graph::make_backend(job, device_);
    const ReferenceModel before{job.rule, job.graph->frequency, randomise(*backend, graph::Table::vertex, job),
                                randomise(*backend, graph::Table::context, job)};
    ReferenceModel reference = before;
    graph::TileTotals totals;
    for (int64_t first = 8; first < 24; first += round) {
      reference.train(first, backend->sample(first, first + round));
      totals += backend->train(first, first + round);
    }
    // A GPU multiplies in half precision.
    const double tolerance = device_.is_gpu() ? 3e-3 : 1e-4;
    const double vertex_error = relative_error(*backend, graph::Table::vertex, before.vertex, reference.vertex);
    const double context_error = relative_error(*backend, graph::Table::context, before.context, reference.context);
    QVERIFY2(vertex_error < tolerance, qPrintable(QString::number(vertex_error)));
    QVERIFY2(context_error < tolerance, qPrintable(QString::number(context_error)));
    QCOMPARE(totals.pairs, reference.pairs);
    QCOMPARE(totals.loss_pairs, reference.pairs);
    QVERIFY(std::abs(totals.loss / reference.loss - 1) < tolerance);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void agrees_with_the_reference_data() {
    QTest::addColumn<int>("dim");
    QTest::addColumn<int>("window");
    for (const int dim : {2, 3, 17, 32, 33, 64, 65, 128, 129, 300, 1024}) QTest::addRow("dim %d", dim) << dim << 5;
    for (const int window : {1, 2, 12, 31}) QTest::addRow("window %d", window) << 48 << window;
  }
  void agrees_with_the_reference() {
    QFETCH(const int, dim);
    QFETCH(const int, window);
    const TestGraph data(awkward_edges(150));
    for (const bool directed : {false, true}) compare(job_for(data, dim, window, directed), 1);
  }

  void half_rows_agree_with_the_reference_data() { agrees_with_the_reference_data(); }
  void half_rows_agree_with_the_reference() {
    if (!device_.is_gpu()) QSKIP("Only a GPU keeps rows as halves.");
    QFETCH(const int, dim);
    QFETCH(const int, window);
    graph::Job job = job_for(TestGraph(awkward_edges(150)), dim, window, true);
    const auto whole = graph::make_backend(job, device_);
    job.half_rows = true;
    const auto halves = graph::make_tables(job, device_);
    const ReferenceModel before{job.rule, job.graph->frequency, randomise(*halves, graph::Table::vertex, job),
                                randomise(*halves, graph::Table::context, job)};
    ReferenceModel reference = before;
    for (int64_t number = 8; number < 24; ++number) reference.train(number, whole->sample(number, number + 1));
    QCOMPARE(halves->train(8, 24).pairs, reference.pairs);
    const double error = std::max(relative_error(*halves, graph::Table::context, before.context, reference.context),
                                  relative_error(*halves, graph::Table::vertex, before.vertex, reference.vertex));
    QVERIFY2(error < 0.01, qPrintable(QString::number(error)));
  }

  void damps_the_rows_that_tiles_share() {
    graph::Job job = job_for(TestGraph(awkward_edges(40)), 33, 5, false);
    job.deterministic = true;
    job.rule.parallel_tiles = device_.is_gpu() ? 8 : 1;
    compare(job, job.rule.parallel_tiles);
  }

  void trains_a_range_as_it_trains_its_tiles() {
    const graph::Job job = job_for(TestGraph(awkward_edges(150)), 40, 3, true);
    const auto backend = graph::make_backend(job, device_);
    const ReferenceModel before{job.rule, job.graph->frequency, randomise(*backend, graph::Table::vertex, job),
                                randomise(*backend, graph::Table::context, job)};
    ReferenceModel reference = before;
    for (int64_t number = 0; number < 37; ++number) reference.train(number, backend->sample(number, number + 1));
    backend->train(0, 37);
    QVERIFY(relative_error(*backend, graph::Table::vertex, before.vertex, reference.vertex) < 3e-3);
  }

  void counts_the_pairs_that_it_trains() {
    const TestGraph data(awkward_edges(3000));
    graph::Job job = job_for(data, 16, 5, true);
    job.rule.total_tiles = 20'001;
    job.rule.parallel_tiles = 100;
    const auto backend = graph::make_backend(job, device_);
    uint64_t pairs = 0;
    for (const graph::Tile& tile : backend->sample(0, job.rule.total_tiles)) {
      for (int at = 0; at < graph::kWalkNodes; ++at) pairs += neighbours_on_walk(tile, at, 5).size();
    }
    QCOMPARE(backend->train(0, job.rule.total_tiles).pairs, pairs);
  }

  void reports_a_nan_in_the_loss() {
    const graph::Job job = job_for(TestGraph("0 1\n1 2\n"), 8, 2, false);
    const auto backend = graph::make_backend(job, device_);
    backend->write(graph::Table::context, std::vector<float>(24, NAN));
    QVERIFY(std::isnan(backend->train(0, 1).loss));
  }
};

TY_TEST(UpdateTest)

}  // namespace ty::testing

#include "update_test.moc"
