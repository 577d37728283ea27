#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <numeric>
#include <random>

#include "engine/models/graph/backend.h"
#include "tests/engine/graph/graphs.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

constexpr int kSmallNodes = 12;
using Row = std::array<double, kSmallNodes>;

/// Pearson's test, summed over several tables of counts.
class ChiSquare {
 public:
  void add(const Row& counts, const Row& weights) {
    const double draws = std::accumulate(counts.begin(), counts.end(), 0.0);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double rare_count = 0;
    double rare_mean = 0;
    int cells = 0;
    for (int at = 0; at < kSmallNodes; ++at) {
      const double mean = weights[at] == 0 ? 0 : draws * weights[at] / total;
      if (mean == 0 && counts[at] > 0) sum_ = HUGE_VAL;
      if (mean >= 5) {
        sum_ += std::pow(counts[at] - mean, 2) / mean;
        ++cells;
      } else {
        rare_count += counts[at];
        rare_mean += mean;
      }
    }
    // Cells that expect few draws are pooled, since the test does not hold for each alone.
    if (rare_mean >= 1) {
      sum_ += std::pow(rare_count - rare_mean, 2) / rare_mean;
      ++cells;
    }
    freedom_ += std::max(cells - 1, 0);
  }

  /// In standard deviations above what chance gives. NaN with nothing to test.
  double excess() const { return freedom_ == 0 ? NAN : (sum_ - freedom_) / std::sqrt(2 * freedom_); }

 private:
  double sum_ = 0;
  double freedom_ = 0;
};

/// A random graph, as text and as a matrix. The text names the nodes in order, so a name is its row.
struct SmallGraph {
  SmallGraph(bool directed, bool weighted) {
    std::mt19937 random(7);
    for (int from = 0; from < kSmallNodes; ++from) {
      for (int to = 0; to < kSmallNodes; ++to) {
        const bool is_dead_end = directed && from == kSmallNodes - 1;
        if (is_dead_end || (!directed && to < from) || (from != 0 && random() % 5 >= 2)) continue;
        const double weight = weighted ? static_cast<double>(random() % 6) / 2 : 1;
        text += QString("%1 %2 %3\n").arg(from).arg(to).arg(weight).toStdString();
        weights[from][to] = weight;
        if (!directed) weights[to][from] = weight;
      }
    }
  }

  /// node2vec's weights for the step after `last` to `here`.
  Row biased(int last, int here, double p, double q) const {
    Row row = weights[here];
    for (int next = 0; next < kSmallNodes; ++next) row[next] /= next == last ? p : weights[last][next] > 0 ? 1 : q;
    return row;
  }

  double strength(int node) const { return std::accumulate(weights[node].begin(), weights[node].end(), 0.0); }

  std::string text;
  std::array<Row, kSmallNodes> weights{};
};

}  // namespace

class WalksTest : public QObject {
  Q_OBJECT

  Device device_;

  static std::vector<graph::Tile> sample(const TestGraph& data, const graph::WalkOptions& options, const Device& device,
                                         int64_t first, int64_t end, std::span<const uint32_t> held_out = {}) {
    const auto walks = std::make_shared<const graph::TrainingGraph>(data.graph(), held_out, options);
    return graph::make_backend({walks, {.dim = 2, .window = 1}}, device)->sample(first, end);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void steps_follow_the_exact_probabilities_data() {
    QTest::addColumn<double>("p");
    QTest::addColumn<double>("q");
    // The last three refuse most trials, so they take the exact scan too.
    for (const auto& [p, q] : {std::pair(1.0, 1.0), {4, 2}, {0.25, 4}, {1, 0.5}, {0.01, 1}, {100, 100}, {100, 0.01}}) {
      QTest::addRow("p %g q %g", p, q) << p << q;
    }
  }
  void steps_follow_the_exact_probabilities() {
    QFETCH(const double, p);
    QFETCH(const double, q);
    for (const auto& [directed, weighted] : {std::pair(false, false), {false, true}, {true, false}, {true, true}}) {
      const SmallGraph small(directed, weighted);
      const graph::WalkOptions options{.seed = 11, .directed = directed, .p = p, .q = q};
      std::map<int, Row> first_steps;
      std::map<std::pair<int, int>, Row> later_steps;
      for (const graph::Tile& tile : sample(TestGraph(small.text), options, device_, 0, 20'000)) {
        for (int at = 1; at < graph::kWalkNodes; ++at) {
          const int here = static_cast<int>(tile.nodes[at - 1]);
          const bool starts = (tile.starts >> at & 1) != 0;
          QCOMPARE(starts, small.strength(here) == 0);
          if (starts) continue;
          const bool is_first = (tile.starts >> (at - 1) & 1) != 0;
          ++(is_first ? first_steps[here] : later_steps[{tile.nodes[at - 2], here}])[tile.nodes[at]];
        }
      }
      ChiSquare right;
      ChiSquare slightly_wrong;
      for (const auto& [here, counts] : first_steps) right.add(counts, small.weights[here]);
      for (const auto& [from, counts] : later_steps) {
        right.add(counts, small.biased(from.first, from.second, p, q));
        slightly_wrong.add(counts, small.biased(from.first, from.second, p * 1.3, q / 1.3));
      }
      QVERIFY2(right.excess() < 4, qPrintable(QString::number(right.excess())));
      QVERIFY2(slightly_wrong.excess() > 4, qPrintable(QString::number(slightly_wrong.excess())));
    }
  }

  void starts_and_negatives_follow_the_degrees() {
    const SmallGraph small(false, true);
    for (const bool by_weight : {false, true}) {
      Row starts{};
      Row negatives{};
      const graph::WalkOptions options{.start_by_weight = by_weight, .negative_exponent = by_weight ? 0.75 : 0.3};
      for (const graph::Tile& tile : sample(TestGraph(small.text), options, device_, 0, 20'000)) {
        ++starts[tile.nodes[0]];
        for (const uint32_t node : std::span(tile.nodes).last(graph::kNegatives)) ++negatives[node];
      }
      Row start_weights{};
      Row negative_weights{};
      for (int node = 0; node < kSmallNodes; ++node) {
        start_weights[node] = by_weight ? small.strength(node) : std::min(1.0, 2 * small.strength(node));
        negative_weights[node] = std::pow(small.strength(node), options.negative_exponent);
      }
      ChiSquare test;
      test.add(starts, start_weights);
      test.add(negatives, negative_weights);
      QVERIFY2(test.excess() < 4, qPrintable(QString::number(test.excess())));
    }
  }

  void a_tile_holds_short_walks_or_a_stretch_of_a_long_one() {
    // A directed path, on which nearly every walk starts at node 0.
    std::string path = "0 1 1e9\n";
    for (int node = 1; node < 60; ++node) path += QString("%1 %2 1e-3\n").arg(node).arg(node + 1).toStdString();
    const TestGraph data(path);
    for (const graph::Tile& tile :
         sample(data, {.directed = true, .start_by_weight = true, .walk_length = 10}, device_, 0, 100)) {
      QCOMPARE(tile.starts, 1U | 1U << 10 | 1U << 20 | 1U << 30);
      QCOMPARE(tile.nodes[29], 9);
    }
    Row offsets{};
    for (const graph::Tile& tile :
         sample(data, {.directed = true, .start_by_weight = true, .walk_length = 40}, device_, 0, 2000)) {
      QCOMPARE(tile.starts, 1U);
      QCOMPARE(tile.nodes[31], tile.nodes[0] + 31);
      ++offsets.at(tile.nodes[0]);
    }
    ChiSquare test;
    test.add(offsets, {1, 1, 1, 1, 1, 1, 1, 1, 1});
    QVERIFY2(test.excess() < 4, qPrintable(QString::number(test.excess())));
  }

  void a_tile_follows_from_the_seed_and_its_number() {
    const TestGraph data(awkward_edges(500));
    graph::WalkOptions options{.seed = 3, .directed = true, .p = 4, .q = 2};
    constexpr int64_t kFirst = int64_t{1} << 33;
    const auto whole = sample(data, options, cpu_device(), kFirst, kFirst + 10'000);
    const auto tail = sample(data, options, device_, kFirst + 77, kFirst + 10'000);
    QCOMPARE(std::memcmp(&whole[77], tail.data(), std::span(tail).size_bytes()), 0);
    options.seed = 4;
    QVERIFY(std::memcmp(whole.data(), sample(data, options, device_, kFirst, kFirst + 1).data(), sizeof whole[0]) != 0);
  }

  void never_takes_a_held_out_edge() {
    const TestGraph data("0 1\n1 2\n2 0\n2 3\n3 0\n");
    const std::array<uint32_t, 2> held_out = {0, 2};
    for (const bool directed : {false, true}) {
      for (const graph::Tile& tile : sample(data, {.directed = directed}, device_, 0, 100, held_out)) {
        for (int at = 1; at < graph::kWalkNodes; ++at) {
          QVERIFY(std::min(tile.nodes[at - 1], tile.nodes[at]) != 0 ||
                  std::max(tile.nodes[at - 1], tile.nodes[at]) != 2);
        }
      }
    }
  }
};

TY_TEST(WalksTest)

}  // namespace ty::testing

#include "walks_test.moc"
