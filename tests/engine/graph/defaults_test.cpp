#include <map>

#include "engine/data/sizes.h"
#include "engine/models/graph/holdout.h"
#include "tests/engine/graph/graphs.h"

namespace ty::testing {

class DefaultsTest : public QObject {
  Q_OBJECT

  static DatasetProfile profile_of(int64_t nodes, int64_t edges) {
    return profile_with(
        GraphSizes{.nodes = nodes, .edges = edges, .out_entries = edges, .both_ways_entries = 2 * edges});
  }

  static RunSpec resolved(const DatasetProfile& profile, const std::vector<std::string>& assignments = {}) {
    RunSpec spec{.model = "node2vec", .settings = graph::family().settings("node2vec")};
    for (const std::string& assignment : assignments) spec.settings.assign(assignment);
    graph::family().resolve(spec, profile);
    return spec;
  }

 private slots:
  void every_size_resolves_to_allowed_values() {
    for (int64_t nodes = 1; nodes < Graph::kMaxNodes; nodes *= 7) {
      for (const int64_t edges : {int64_t{1}, nodes, 1000 * nodes}) {
        const RunSpec spec = resolved(profile_of(nodes, edges));
        // Setting a value checks it against the field's range.
        Settings copy = graph::family().settings("node2vec");
        for (const char* key : {"epochs", "window", "learning_rate", "weight_decay", "holdout", "batch_size",
                                "parallel_walks", "directed"}) {
          QCOMPARE(message_of([&] { copy.set(key, spec.settings.get(key).value()); }), "");
        }
        const Needs needs = graph::family().needs(spec, profile_of(nodes, edges), {cpu_device()});
        QVERIFY(needs.total_steps > 0 && needs.seconds > 0 && needs.host_bytes > needs.trainer_bytes);
      }
    }
  }

  void keeps_what_was_set() {
    const RunSpec spec = resolved(profile_of(1000, 9000), {"epochs=7", "window=9", "holdout=0", "learning_rate=0.5"});
    QCOMPARE(spec.settings.get("epochs"), "7");
    QCOMPARE(spec.settings.get("window"), "9");
    QCOMPARE(spec.settings.get("holdout"), "0");
    QCOMPARE(spec.settings.get("learning_rate"), "0.5");
  }

  void large_tables_are_halves_unless_the_rate_is_low() {
    const DatasetProfile large = profile_of(1'000'000, 5'000'000);
    QCOMPARE(resolved(large).settings.get("precision"), "fp16");
    QCOMPARE(resolved(large, {"learning_rate=0.003"}).settings.get("precision"), "fp32");
    QCOMPARE(resolved(large, {"precision=fp32"}).settings.get("precision"), "fp32");
    QCOMPARE(resolved(profile_of(10'000, 300'000)).settings.get("precision"), "fp32");
  }

  void every_preset_applies() {
    for (const ModelInfo& model : graph::family().models()) {
      for (const Preset& preset : model.presets) {
        Settings settings = graph::family().settings(model.name);
        for (const std::string& assignment : preset.assignments) {
          QCOMPARE(message_of([&] { settings.assign(assignment); }), "");
        }
      }
    }
  }

  void refuses_what_cannot_be_trained() {
    TY_VERIFY_CONTAINS(message_of([] { resolved(profile_of(5, 0)); }), "no edges");
    TY_VERIFY_CONTAINS(message_of([] { resolved(profile_of(1e9, 1e11), {"epochs=1000000000"}); }), "too many");
  }

  void holding_out_leaves_every_node_an_edge() {
    const TestGraph data(grouped_edges(400, 4, 1));
    const Adjacency& edges = data.graph().both_ways;
    const graph::Pairs held_out = graph::hold_out_edges(data.graph(), 200, 1);
    QVERIFY(held_out.size() > 40);
    std::map<uint32_t, uint64_t> taken;
    for (size_t at = 0; at < held_out.size(); ++at) {
      const uint32_t node = held_out[at];
      QVERIFY(graph::has_edge(edges, node, held_out[at ^ 1]));
      QVERIFY(++taken[node] < edges.offsets[node + 1] - edges.offsets[node]);
    }
  }
};

TY_TEST(DefaultsTest)

}  // namespace ty::testing

#include "defaults_test.moc"
