#include <QRegularExpression>

#include "tests/app/program.h"

namespace ty::testing {

class GraphViteTest : public QObject {
  Q_OBJECT

 private slots:
  void a_graph_is_trained_scored_and_saved() {
    const Shell shell;
    fs::create_directory(shell / "Two-Cliques");
    // The edges to test on are not trained on.
    shell.write("Two-Cliques/edges.txt",
                shell.read("cliques.txt").remove(QRegularExpression("(a1 a2|a2 a1|a3 a4|a4 a3)\n")).toStdString());
    std::string labels;
    for (int node = 0; node < 10; ++node)
      labels += "a" + std::to_string(node) + " left\nb" + std::to_string(node) + " right\n";
    shell.write("Two-Cliques/labels.txt", labels);
    shell.write("Two-Cliques/latest.txt", "a1 b1 1\na1 a2 0\n");
    shell.write("Two-Cliques/link_test.txt", "a1 a2 1\na3 a4 1\na1 b2 0\nb3 a4 0\n");
    shell.write("job.yaml", R"(application: graph
resource: {gpus: [], dim: 8, cpu_per_gpu: 4}
graph: {file_name: <twocliques.train>, as_undirected: true}
build: {optimizer: {type: SGD, lr: 2.5e-2}, num_negative: 2, num_partition: auto}
train: {model: node2vec, num_epoch: 2000, negative_weight: 3, q: 2}
evaluate:
  - {task: link prediction, file_name: <twocliques.test>}
  - {task: node classification, file_name: <twocliques.label>, portions: [0.4, 0.5]}
  - {task: astrology}
save: {file_name: saved.pkl}
)");
    TY_VERIFY_CONTAINS(shell.run("train job.yaml").err, "job.yaml, line 3: <twocliques.train> stands for a dataset");
    TY_VERIFY_EXIT(shell.run("data add Two-Cliques/edges.txt"), 0);
    const Outcome trained = shell.run("train job.yaml --devices cpu --name r");
    TY_VERIFY_EXIT(trained, 0);
    TY_VERIFY_CONTAINS(trained.err, "does not honour these keys: resource.cpu_per_gpu, evaluate[2].task.");
    TY_VERIFY_CONTAINS(trained.err, "saved.pkl is saved as saved.npz");
    QCOMPARE(trained["metrics"]["link_auc"], 1);
    QVERIFY(trained["metrics"]["micro_f1_at_40"].toDouble() > 0.7 &&
            trained["metrics"]["micro_f1_at_50"].toDouble() > 0.7);
    QCOMPARE(shell.run("data add saved.npz")["columns"], 8);
    const QJsonValue settings = shell.run("runs show r")["settings"];
    QCOMPARE((QJsonArray{settings["negative_weight"], settings["p"], settings["q"], settings["directed"],
                         settings["label_repeats"]}),
             (QJsonArray{6, 1, 2, false, 1}));
  }

  void triples_come_from_files() {
    const Shell shell;
    shell.write("job/facts.txt", "a\tin\tb\nb\tin\tc\nc\tby\ta\n");
    shell.write("job/exam.txt", "a\tin\tc\n");
    shell.write("job/job.yml", R"(application: knowledge graph
resource: {dim: 8}
graph: {file_name: facts.txt}
train: {model: RotatE, num_epoch: 20, adversarial_temperature: 4}
evaluate: {task: link prediction, file_name: exam.txt, filter_files: [facts.txt, exam.txt]}
save: {file_name: saved.pkl}
)");
    const Outcome trained = shell.run("train job/job.yml --devices cpu --name r");
    QVERIFY2(trained["metrics"]["mrr"].toDouble() > 0, qPrintable(trained.err));
    QVERIFY(!trained.err.contains("does not honour") && fs::exists(shell / "saved.relations.npz"));
    const QJsonValue settings = shell.run("runs show r")["settings"];
    QCOMPARE((QJsonArray{settings["adversarial_sharpness"], settings["margin"]}), (QJsonArray{0.25, 12}));
  }

  void words_and_maps_run_too() {
    const Shell shell;
    shell.write("text.txt", "a b c a b\nb a c rare\n");
    shell.write(
        "words.yaml",
        "application: word graph\ngraph: {file_name: text.txt, min_count: 2}\nresource: {dim: 4}\ntrain: {model: LINE, num_epoch: 50}\nsave: {file_name: words.pkl}\n");
    TY_VERIFY_EXIT(shell.run("train words.yaml --devices cpu"), 0);
    shell.write(
        "map.yaml",
        "application: visualization\ngraph: {vectors: words.npz, num_neighbor: 2}\ntrain: {model: LargeVis}\nevaluate: {task: animation, save_file: map.gif}\n");
    const Outcome mapped = shell.run("train map.yaml --devices cpu --export map.csv");
    TY_VERIFY_CONTAINS(mapped.err, "map.gif is saved as map.png");
    QCOMPARE(shell.read_csv("map.csv").size(), 4);
    QVERIFY(fs::exists(shell / "map.png"));
  }

  void a_fault_is_named_with_its_line_data() {
    QTest::addColumn<QString>("rest");
    QTest::addColumn<QString>("message");
    QTest::newRow("no model") << "" << "needs the key train.model";
    QTest::newRow("another application's")
        << "train: {model: TransE}" << "line 1: TransE is no model of the application";
    QTest::newRow("no number") << "train:\n  model: LINE\n  num_epoch: many" << "line 5: train.num_epoch";
    QTest::newRow("no YAML") << "train: {model: LINE]" << "line 3: This is not valid YAML";
    QTest::newRow("endless") << "loop: &self {again: *self}" << "far more than a GraphVite file";
  }
  void a_fault_is_named_with_its_line() {
    QFETCH(QString, rest);
    QFETCH(QString, message);
    const Shell shell;
    shell.write("job.yaml", "application: graph\ngraph: {file_name: cliques.txt}\n" + rest.toStdString());
    const Outcome refused = shell.run("plan job.yaml");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, message);
  }
};

TY_TEST(GraphViteTest)

}  // namespace ty::testing

#include "graphvite_test.moc"
