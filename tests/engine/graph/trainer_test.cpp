#include <algorithm>
#include <cmath>

#include "engine/models/graph/trainer.h"
#include "tests/engine/graph/graphs.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class TrainerTest : public QObject {
  Q_OBJECT

  Device device_;

  static std::vector<float> vectors_of(Trainer& trainer) {
    const State state = trainer.state();
    const auto values = find_tensor(state, graph::kVertexTensor).values<float>();
    return {values.begin(), values.end()};
  }

  static Metrics evaluate(const RunSpec& spec, Trainer& trainer, const fs::path& file = {}) {
    const Family& family = graph::family();
    return family.open_model(spec, trainer.state())->evaluate(file, family.evaluation_options(), {}).metrics;
  }

  void verify_finite(const TestGraph& data, const RunSpec& spec) {
    const auto trainer = data.trainer(spec, device_);
    const StepReport report = train_to_end(*trainer);
    QVERIFY(report.samples > 0);
    QVERIFY(std::isfinite(report.loss));
    QVERIFY(std::ranges::all_of(vectors_of(*trainer), [](float value) { return std::isfinite(value); }));
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void the_defaults_find_the_groups_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<int>("nodes");
    QTest::addColumn<int>("groups");
    for (const char* model : {"deepwalk", "line", "node2vec"}) {
      QTest::addRow("%s, tiny", model) << model << 40 << 2;
      QTest::addRow("%s, small", model) << model << 600 << 6;
    }
  }
  void the_defaults_find_the_groups() {
    QFETCH(const QString, model);
    QFETCH(const int, nodes);
    QFETCH(const int, groups);
    const TestGraph data(grouped_edges(nodes, groups, 8));
    const RunSpec spec = data.spec(model.toStdString(), {"dim=32"});
    const fs::path labels = data.folder.write("labels.txt", group_labels(nodes, groups));
    const auto trainer = data.trainer(spec, device_);
    QVERIFY(evaluate(spec, *trainer, labels).at("micro_f1") < 0.7);
    const double first_loss = trainer->advance(1).loss;
    trainer->advance(trainer->total_steps() - 11);
    QVERIFY(trainer->advance(10).loss < first_loss);
    const double score = evaluate(spec, *trainer, labels).at("micro_f1");
    QVERIFY2(score > 0.9, qPrintable(QString::number(score)));
  }

  void held_out_edges_rank_high_after_training_only() {
    const TestGraph data(grouped_edges(1000, 20, 8));
    const RunSpec spec = data.spec("deepwalk", {"dim=32", "holdout=0.05", "epochs=400"});
    const auto trainer = data.trainer(spec, device_);
    QCOMPARE(find_tensor(trainer->state(), graph::kHeldOutTensor).shape[0], 400);
    QVERIFY(std::abs(evaluate(spec, *trainer).at("link_auc") - 0.5) < 0.06);
    train_to_end(*trainer);
    // One edge in five is random, so no model can reach 0.9 by much.
    const double auc = evaluate(spec, *trainer).at("link_auc");
    QVERIFY2(auc > 0.8 && auc < 0.94, qPrintable(QString::number(auc)));
  }

  void an_epoch_is_a_pair_for_each_edge() {
    const TestGraph data(awkward_edges(300));
    const int64_t wanted = 500 * data.graph().edges;
    const int64_t pairs = train_to_end(*data.trainer(data.spec("line", {"dim=4", "epochs=500"}), device_)).samples;
    QVERIFY(pairs >= wanted && pairs < wanted + 122);  // The last tile is trained whole.
    const RunSpec directed = data.spec("node2vec", {"dim=4", "epochs=500", "directed=true"});
    QVERIFY(std::abs(train_to_end(*data.trainer(directed, device_)).samples - wanted) < wanted / 50);
  }

  void dead_ends_stay_finite_data() {
    QTest::addColumn<int>("dim");
    for (const int dim : {2, 32, 33, 64, 128, 1024}) QTest::addRow("dim %d", dim) << dim;
  }
  void dead_ends_stay_finite() {
    QFETCH(const int, dim);
    const TestGraph data(awkward_edges(400));
    for (const char* model : {"deepwalk", "line", "node2vec"}) {
      for (const char* mode : {"deterministic=false", "deterministic=true"}) {
        verify_finite(data, data.spec(model, {"dim=" + std::to_string(dim), "directed=true", "epochs=20", mode,
                                              "parallel_walks=64"}));
      }
    }
  }

  void odd_graphs_stay_finite_data() {
    QTest::addColumn<QByteArray>("edges");
    QTest::newRow("one edge") << QByteArray("0 1\n");
    QTest::newRow("one self-loop") << QByteArray("0 0\n");
    QTest::newRow("zero weights") << QByteArray("0 1 0\n1 2 1\n3 4 0\n");
    QTest::newRow("far-apart weights") << QByteArray("0 1 1e-38\n1 2 1e38\n2 3 1e38\n4 5 1e-30\n");
    QByteArray star;
    for (int leaf = 1; leaf < 300; ++leaf) star += QByteArray::number(leaf) + " 0\n";
    QTest::newRow("star") << star;
  }
  void odd_graphs_stay_finite() {
    QFETCH(const QByteArray, edges);
    const TestGraph data(edges.toStdString());
    for (const char* direction : {"directed=false", "directed=true"}) {
      verify_finite(data, data.spec("node2vec", {"dim=8", direction, "epochs=1", "batch_size=100000"}));
      verify_finite(data, data.spec("node2vec", {"dim=8", direction, "epochs=1000", "p=100", "q=100", "holdout=0.5"}));
      verify_finite(data, data.spec("line", {"dim=8", direction, "epochs=1000", "learning_rate=1", "weight_decay=0",
                                             "negative_weight=50", "window=31", "parallel_walks=4096"}));
    }
  }

  void refuses_a_graph_with_nothing_to_walk_on() {
    const TestGraph data("0 1 0\n1 2 0\n");
    TY_VERIFY_CONTAINS(message_of([&] { data.trainer(data.spec("line", {}), device_); }), "no edge with a weight");
  }

  void a_deterministic_run_resumes_bit_for_bit() {
    const TestGraph data(grouped_edges(600, 6, 8));
    const RunSpec spec = data.spec("node2vec", {"dim=33", "epochs=200", "deterministic=true", "parallel_walks=16"});
    const auto straight = data.trainer(spec, device_);
    train_to_end(*straight);
    const auto stopped = data.trainer(spec, device_);
    stopped->advance(30);
    const State saved = stopped->state();
    stopped->advance(5);
    const auto resumed = data.trainer(spec, device_);
    resumed->restore(30, saved);
    resumed->advance(resumed->total_steps() - 30);
    QVERIFY(vectors_of(*resumed) == vectors_of(*straight));
    QVERIFY(vectors_of(*stopped) != vectors_of(*straight));
  }

  void state_moves_between_devices() {
    const TestGraph data(grouped_edges(200, 4, 8));
    const RunSpec spec = data.spec("deepwalk", {"dim=7", "epochs=50"});
    const auto on_cpu = data.trainer(spec, cpu_device());
    const auto other = data.trainer(spec, device_);
    QVERIFY(vectors_of(*other) == vectors_of(*on_cpu));
    other->advance(10);
    on_cpu->restore(10, other->state());
    QVERIFY(vectors_of(*other) == vectors_of(*on_cpu));
    const auto wider = data.trainer(data.spec("deepwalk", {"dim=8"}), device_);
    TY_VERIFY_CONTAINS(message_of<Error>([&] { wider->restore(10, other->state()); }), "another run");
  }

  void holds_what_the_plan_says() {
    for (const std::string& edges : {grouped_edges(3000, 6, 8), awkward_edges(3000)}) {
      const TestGraph data(edges);
      for (const char* change : {"dim=128", "dim=33", "directed=true", "deterministic=true"}) {
        // A small GPU runs fewer walks at once than the default, and then holds less than the plan allows for them.
        const RunSpec spec = data.spec("node2vec", {change, "refit=false", "parallel_walks=32"});
        const Needs needs = graph::family().needs(spec, data.profile, {device_});
        const auto trainer = data.trainer(spec, device_);
        QCOMPARE(needs.total_steps, trainer->total_steps());
        // The plan also counts the edges that are held out or weigh nothing.
        QVERIFY(trainer->held_bytes() <= needs.trainer_bytes);
        QVERIFY(trainer->held_bytes() > needs.trainer_bytes * 9 / 10);
        int64_t state_bytes = 0;
        for (const Tensor& tensor : trainer->state()) state_bytes += std::ssize(tensor.bytes);
        QVERIFY(state_bytes <= needs.snapshot_bytes && state_bytes > needs.snapshot_bytes * 9 / 10);
      }
    }
  }
};

TY_TEST(TrainerTest)

}  // namespace ty::testing

#include "trainer_test.moc"
