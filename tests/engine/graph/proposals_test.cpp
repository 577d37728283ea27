#include <cmath>
#include <set>

#include "engine/models/graph/proposals/newton.h"
#include "engine/models/graph/proposals/pair_score.h"
#include "tests/engine/graph/graphs.h"

namespace ty::testing {
namespace {

using graph::LinkGraph;
using graph::Neighborhood;

std::vector<float> features_of_pair(const LinkGraph& links, uint32_t source, uint32_t target) {
  Neighborhood around(links);
  around.visit(target);
  around.visit(source);
  std::vector<float> features(Neighborhood::feature_count(links));
  around.write_features(target, features);
  return features;
}

/// Walks every path of two edges and of three that avoids the pair's own nodes.
std::array<double, 3> plain_paths(const LinkGraph& links, uint32_t source, uint32_t target) {
  std::array<double, 3> sums = {};
  for (const uint32_t first : links.neighbors(source)) {
    const auto degree = static_cast<double>(links.degree(first));
    if (first == target) continue;
    for (const uint32_t second : links.neighbors(first)) {
      if (second == target) sums = {sums[0] + 1, sums[1] + 1 / degree, sums[2]};
      if (second != source && second != target && links.are_neighbors(second, target))
        sums[2] += 1 / std::sqrt(degree * static_cast<double>(links.degree(second)));
    }
  }
  return sums;
}

}  // namespace

class ProposalsTest : public QObject {
  Q_OBJECT

 private slots:
  void features_count_the_paths_from_either_end() {
    const TestGraph data(grouped_edges(40, 2, 3));
    const LinkGraph links(data.graph(), false);
    for (uint32_t source = 0; source < 40; ++source) {
      for (uint32_t target = 0; target < source; ++target) {
        const std::vector<float> forth = features_of_pair(links, source, target);
        const auto [common, allocation, by_roots] = plain_paths(links, source, target);
        QVERIFY(std::abs(forth[0] - std::log1p(common)) < 1e-4);
        QVERIFY(std::abs(forth[1] - std::log1p(100 * allocation)) < 1e-4);
        QVERIFY(std::abs(forth[3] - std::log1p(100 * by_roots)) < 1e-3);
        QVERIFY(std::ranges::equal(forth, features_of_pair(links, target, source),
                                   [](float one, float other) { return std::abs(one - other) < 1e-3; }));
      }
    }
  }

  void the_tenths_share_the_edges_out() {
    const TestGraph data(awkward_edges(90));
    for (const bool directed : {false, true}) {
      const LinkGraph whole(data.graph(), directed);
      std::set<graph::Link> all, hidden;
      for (uint32_t node = 0; node < whole.nodes(); ++node) {
        for (const uint32_t target : whole.successors(node)) all.insert(whole.canonical(node, target));
      }
      for (int tenth = 0; tenth < 10; ++tenth) {
        const LinkGraph rest(data.graph(), directed, graph::in_tenth(tenth, directed, 1));
        for (const graph::Link& edge : rest.hidden()) {
          QVERIFY(hidden.insert(edge).second && !rest.has_edge(edge.source, edge.target));
          QCOMPARE(rest.are_neighbors(edge.source, edge.target), rest.has_edge(edge.target, edge.source));
        }
      }
      QVERIFY(hidden == all && all.size() > 90);
    }
  }

  void newton_finds_the_log_odds_of_each_group() {
    const graph::WeightedRows rows{.width = 2, .values = {1, 0, 1, 0, 1, 1, 1, 1}, .weights = {10, -990, 30, -10}};
    const std::vector<double> fitted = graph::fit_by_newton(rows, {0, 0}, 1e-9, {});
    QVERIFY(std::abs(fitted[0] - std::log(10.0 / 990)) < 0.01);
    QVERIFY(std::abs(fitted[0] + fitted[1] - std::log(3.0)) < 0.01);
    QVERIFY(std::abs(graph::fit_by_newton(rows, {0, 2}, 1e9, {})[1] - 2) < 1e-4);
  }
};

TY_TEST(ProposalsTest)

}  // namespace ty::testing

#include "proposals_test.moc"
