#include "engine/service/internal/outputs.h"
#include "tests/engine/run/fake_family.h"

namespace ty::testing {
namespace {

ClassReport two_classes() {
  return {.classes = {{"cat", 3, 1, 0.5, 0.75}, {"dog", 1, 0.5, 1, 0.25}},
          .confusion = {{0, 0, 2}, {0, 1, 1}, {1, 1, 1}},
          .mistakes = {{"cat/7.png", 0, 1, 0.875, {"", 2, 1, 1, {0, 255}}}}};
}

}  // namespace

class ResultsTest : public QObject {
  Q_OBJECT

 private slots:
  void every_validation_is_a_point() {
    FakeBench bench;
    bench.family.validate_every = 7001;
    const RunFolder folder = bench.create("run", {"steps=30000"});
    const RunRecord record = bench.train("run").record;
    QCOMPARE(record.metrics.at("sum"), sum_to(30000));
    QCOMPARE(record.metrics.at("seen"), 28004.0);
    Steps validated;
    for (const MetricPoint& point : curve_of(folder)) {
      if (point.validation.empty()) continue;
      validated.push_back(point.step);
      QVERIFY(point.validation == (Metrics{{"seen", static_cast<double>(point.step)}, {"_a_b", 0.5}}));
    }
    QCOMPARE(validated, (Steps{7001, 14002, 21003, 28004}));
  }

  void a_run_that_stops_early_stays_finished() {
    FakeBench bench;
    bench.family.validate_every = 10;
    bench.family.stop_at = 30;
    const RunFolder folder = bench.create("run");
    for (int turn = 0; turn < 2; ++turn) {
      const RunRecord record = bench.train("run").record;
      QCOMPARE(record.status, RunStatus::finished);
      QCOMPARE(record.total_steps, 30);
      QCOMPARE(record.metrics.at("sum"), sum_to(30));
      QCOMPARE(snapshot_steps(folder), Steps{30});
    }
  }

  void class_results_stay_with_the_run() {
    FakeBench bench;
    bench.family.classes = two_classes();
    const RunFolder folder = bench.create("run");
    QVERIFY(!bench.services.runs.show(run_ref("run")).has_classes());
    bench.train("run");
    const Bench reopened(bench.workspace.root, {&bench.family});
    const api::ClassReport report = reopened.services.runs.show(run_ref("run")).classes();
    QCOMPARE(report.classes().at(1).name(), "dog");
    QCOMPARE(report.classes().at(0).f1(), 0.75);
    QCOMPARE(report.confusion().at(1).guess(), 1U);
    QCOMPARE(report.mistakes().at(0).sample(), "cat/7.png");
    QCOMPARE(report.mistakes().at(0).pixels(), std::string("\0\xFF", 2));

    const std::string whole = read_file(folder.path() / "classes");
    for (size_t size = 0; size < whole.size(); ++size) {
      write_file(folder.path() / "classes", whole.substr(0, size), Durability::cached);
      QVERIFY(!reopened.services.runs.show(run_ref("run")).has_classes());
    }
    write_file(folder.path() / "classes", whole, Durability::cached);
    bench.family.classes.reset();
    bench.train("run", {.changes = {"steps=60"}});
    QVERIFY(!reopened.services.runs.show(run_ref("run")).has_classes());
  }

  void a_model_reads_its_own_data_and_other() {
    FakeBench bench;
    bench.family.classes = two_classes();
    bench.create("run");
    QCOMPARE(bench.train("run").record.metrics.at("nodes"), 3.0);
    const fs::path other = bench.scratch.write("path.txt", "1 2\n2 3\n3 4\n4 5\n");
    QCOMPARE(bench.open_model("run").model->evaluate(other, {}, {}).metrics.at("nodes"), 5.0);
    QCOMPARE(bench.workspace.catalog.list().size(), 1U);
    QVERIFY(fs::is_empty(bench.workspace.root / "drafts"));
  }

  void a_layer_is_refused_where_there_are_none() {
    FakeBench bench;
    TY_VERIFY_CONTAINS(message_of([&] { check_layer(bench.workspace, bench.spec(), "conv1"); }), "no layers");
  }
};

TY_TEST(ResultsTest)

}  // namespace ty::testing

#include "results_test.moc"
