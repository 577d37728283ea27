// Training graph networks: what they learn from, how they resume, and what the plan says.

#include "engine/data/graphs/node_table.h"
#include "engine/data/sizes.h"
#include "engine/models/gnn/columns.h"
#include "tests/engine/gnn/gnn_bench.h"

namespace ty::testing {

class GnnTrainingTest : public QObject {
  Q_OBJECT

  Device device_;
  const PlantedNodes planted_;

  static QString class_of(int node) { return QString("c%1").arg(node % 3); }
  static void add_forms() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("settings");
    QTest::newRow("gcn") << "gcn" << "self_path=never;smoothing_steps=2";
    QTest::newRow("sparse gcn") << "gcn" << "sparse=true;input_dropout=0.1";
    QTest::newRow("sampled gcn") << "gcn" << "batch_size=64;neighbors=3;validate_every=1";
    QTest::newRow("graphsage") << "graphsage" << "layers=3;normalization=batch;class_weights=balanced";
    QTest::newRow("directed graphsage") << "graphsage" << "directed=true;normalization=layer";
    QTest::newRow("sampled graphsage") << "graphsage" << "batch_size=64;neighbors=3;layers=3;validate_every=1";
  }
  RunSpec spec_of_form(GnnBench& bench, const PlantedNodes& graph, const QString& more) const {
    QFETCH(QString, model);
    QFETCH(QString, settings);
    return bench.spec_for(qPrintable(model), graph.edges(), graph.plain_table(),
                          ("dim=16;learning_rate=0.02;" + settings + ';' + more).toStdString());
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void neighbours_tell_what_own_features_cannot_data() { add_forms(); }
  /// The best guess from a node's own numbers is right 63% of the time.
  void neighbours_tell_what_own_features_cannot() {
    QFETCH(QString, settings);
    GnnBench bench(device_);
    const Evaluation found = bench.scored(spec_of_form(bench, {.nodes = 600}, "epochs=40"));
    // Half the nodes of the directed graph hear from few others.
    QVERIFY2(found.metrics.at("accuracy") > (settings.contains("directed") ? 0.7 : 0.85),
             qPrintable(QString::number(found.metrics.at("accuracy"))));
    QCOMPARE(found.score->split, "holdout");
    QCOMPARE(found.score->baseline, "commonest_class");
    QCOMPARE(found.classes->classes.size(), 3);
    QVERIFY(found.metrics.contains("validation_accuracy"));
  }

  void a_resumed_run_ends_with_the_same_bits_data() { add_forms(); }
  void a_resumed_run_ends_with_the_same_bits() {
    GnnBench bench(device_);
    const RunSpec spec = spec_of_form(bench, planted_, "epochs=8");
    const std::unique_ptr<Trainer> first = bench.trainer_for(spec), second = bench.trainer_for(spec);
    first->begin();
    int64_t step = 0;
    while (step < 5) step += first->advance(1).steps;
    second->restore(step, first->state());
    while (step < second->total_steps()) step += second->advance(second->total_steps() - step).steps;
    QVERIFY(are_same_states(second->state(), bench.trained(spec)));
  }

  void the_plan_counts_what_training_holds_data() { add_forms(); }
  void the_plan_counts_what_training_holds() {
    GnnBench bench(device_);
    const RunSpec spec = spec_of_form(bench, planted_, "");
    const Needs needs = gnn::family().needs(spec, bench.workspace.profile_of(spec.dataset), {device_});
    const std::unique_ptr<Trainer> trainer = bench.trainer_for(spec);
    trainer->begin();
    QVERIFY(std::abs(static_cast<double>(needs.trainer_bytes) / static_cast<double>(trainer->held_bytes()) - 1) < 0.02);
    QCOMPARE(needs.total_steps, trainer->total_steps());
  }

  void a_graph_that_does_not_fit_whole_is_sampled() {
    constexpr int64_t kNodes = 2'449'029, kGiB = int64_t{1} << 30;
    DatasetProfile profile = profile_with(GraphSizes{.nodes = kNodes, .both_ways_entries = 123'718'280});
    profile.counts.push_back(profile_with(data::NodeTableSizes{.rows = kNodes}).counts[0]);
    profile.columns = {{.name = "node", .type = "text", .distinct = kNodes, .role = Role::id},
                       {.name = "label", .type = "category", .distinct = 47}};
    for (int at = 0; at < 100; ++at)
      profile.columns.push_back({.name = "f" + std::to_string(at), .type = "number", .distinct = kMostDistinctCounted});
    for (const char* model : {"gcn", "graphsage"}) {
      for (const auto& [cap, most] : {std::pair(80 * kGiB, 15 * kGiB), {8 * kGiB, 8 * kGiB}}) {
        RunSpec spec = ModelTable({&gnn::family()}).blank_spec(model);
        spec.gpu_memory_bytes = cap;
        const Plan plan = make_plan(spec, gnn::family(), profile, {{Device{.index = 0, .total_bytes = cap}}, cap});
        QCOMPARE(plan.spec.settings.as<gnn::GnnSettings>().batch_size() > 0, cap == most);
        QVERIFY2(plan.fits && plan.bytes_per_device < most, qPrintable(QString::number(plan.bytes_per_device)));
      }
    }
  }

  void training_stops_early_and_the_model_is_the_best() {
    GnnBench bench(device_);
    const RunSpec spec = bench.spec_for("graphsage", PlantedNodes{.stride = 1}.edges(), planted_.plain_table(),
                                        "dropout=0;weight_decay=0;patience=15;validation_share=0.3;precision=fp32");
    const std::unique_ptr<Trainer> trainer = bench.trainer_for(spec);
    trainer->begin();
    std::vector<double> accuracies;
    while (std::ssize(accuracies) < trainer->total_steps())
      accuracies.push_back(trainer->advance(1).validation.at("accuracy"));
    QVERIFY(accuracies.size() < 200 && accuracies.back() < std::ranges::max(accuracies));
    const Evaluation found = bench.model_of(spec, trainer->state())->evaluate({}, {}, {});
    QVERIFY(std::abs(found.metrics.at("validation_accuracy") - std::ranges::max(accuracies)) < 1e-6);
    const std::unique_ptr<Trainer> resumed = bench.trainer_for(spec);
    resumed->restore(trainer->total_steps(), trainer->state());
    QCOMPARE(resumed->total_steps(), trainer->total_steps());
  }

  void the_labels_of_the_test_change_nothing() {
    GnnBench bench(device_);
    for (const bool is_number : {false, true}) {
      const auto spec_with = [&](bool test_labels) {
        const std::string nodes = planted_.table("label,split,x,y,z", [&](int node) {
          const QString label = is_number ? QString::number(node * 1.5) : node == 0 ? "new" : class_of(node);
          return (node >= 60 ? label + ",train," : (test_labels ? label : "") + ",Test,") + PlantedNodes::numbers(node);
        });
        return bench.spec_for("gcn", planted_.edges(), nodes, "epochs=5");
      };
      const RunSpec full = spec_with(true), blanked = spec_with(false);
      const State state = bench.trained(full);
      QVERIFY(are_same_states(state, bench.trained(blanked)));
      const Evaluation tested = bench.model_of(full, state)->evaluate({}, {}, {});
      QCOMPARE(tested.score->split, "test");
      QCOMPARE(tested.score->rows, 60);
      QCOMPARE(GnnBench::lines_in(tested.notices).contains("count as wrong: 1."), !is_number);
      QCOMPARE(bench.model_of(blanked, state)->evaluate({}, {}, {}).score->split, "validation");
    }
  }

  void each_kind_of_feature_is_learned_from_data() {
    QTest::addColumn<QString>("kind");
    for (const char* kind : {"category", "date", "text", "Chinese", "sampled text", "bag", "none"})
      QTest::newRow(kind) << kind;
  }
  void each_kind_of_feature_is_learned_from() {
    QFETCH(QString, kind);
    QString headings = kind == "none" ? "label" : "label,first";
    for (int word = 1; kind == "bag" && word < 48; ++word) headings += QString(",word%1").arg(word);
    const std::string nodes = planted_.table(headings, [&](int node) {
      QString cells = class_of(node);
      if (kind == "category") cells += ',' + QString(QChar('a' + node % 6));
      if (kind == "date") cells += QString(",202%1-03-%2").arg(node % 3).arg(10 + node % 17);
      if (kind.endsWith("text"))
        cells += QString(",\"The %1, in report %2.\"").arg(QStringList{"OAK", "elm", "Ash"}[node % 3]).arg(node);
      if (kind == "Chinese")
        cells += QString(",这是关于%1的报告%2").arg(QStringList{"橡树", "河流", "火车"}[node % 3]).arg(node);
      for (int word = 0; kind == "bag" && word < 48; ++word) cells += word % 12 == node % 12 ? ",2" : ",0";
      return cells;
    });
    GnnBench bench(device_);
    // Unless they are all there is, the edges are noise.
    const RunSpec spec =
        bench.spec_for("gcn", PlantedNodes{.stride = kind == "none" ? 3 : 1}.edges(), nodes,
                       kind == "sampled text" ? "epochs=20;batch_size=64;neighbors=4;dim=16" : "epochs=60");
    QVERIFY(bench.scored(spec).metrics.at("accuracy") > 0.9);
    const bool has_words = kind == "text" || kind == "Chinese" || kind == "bag";
    if (has_words) TY_VERIFY_CONTAINS(bench.said, "own features get weights of their own");
    if (kind == "none") TY_VERIFY_CONTAINS(bench.said, "from the edges alone");
    QCOMPARE(spec.settings.as<gnn::GnnSettings>().sparse(), kind != "date" && kind != "sampled text");
  }

  void a_number_is_predicted_in_its_own_units() {
    GnnBench bench(device_);
    const std::string nodes = planted_.table("x,y,z,target", [](int node) {
      return PlantedNodes::numbers(node, 2) + ',' + QString::number(5000 + node % 3 * 100 + node * 0.01);
    });
    const Evaluation found = bench.scored(bench.spec_for("graphsage", planted_.edges(), nodes, "epochs=60"));
    QVERIFY(found.metrics.at("rmse") < 35 && found.metrics.at("r2") > 0.8);
    QVERIFY(std::abs(found.score->baseline_metrics.at("rmse") - 82) < 10);
  }

  void a_plain_gcn_says_that_neighbours_differ() {
    GnnBench bench(device_);
    for (const int stride : {1, 3}) {
      bench.trained(bench.spec_for("gcn", PlantedNodes{.stride = stride}.edges(), planted_.plain_table(),
                                   "epochs=1;self_path=never"));
      QCOMPARE(bench.said.contains("a plain GCN blurs them"), stride == 1);
    }
  }
};

TY_TEST(GnnTrainingTest)

}  // namespace ty::testing

#include "gnn_training_test.moc"
