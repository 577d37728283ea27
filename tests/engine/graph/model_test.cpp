#include <QFile>

#include "tests/engine/graph/graphs.h"

namespace ty::testing {

class GraphModelTest : public QObject {
  Q_OBJECT

  static constexpr int kNodes = 200;
  static constexpr int kGroups = 4;
  std::unique_ptr<TestGraph> data_;
  std::unique_ptr<Model> model_;

  Evaluation evaluate(std::string_view contents, const std::vector<std::string>& assignments = {}) const {
    Settings options = graph::family().evaluation_options();
    for (const std::string& assignment : assignments) options.assign(assignment);
    return model_->evaluate(data_->folder.write("scored.txt", contents), options, {});
  }

 private slots:
  void initTestCase() {
    data_ = std::make_unique<TestGraph>(grouped_edges(kNodes, kGroups, 8));
    const RunSpec spec = data_->spec("deepwalk", {"dim=16"});
    const auto trainer = data_->trainer(spec, cpu_device());
    train_to_end(*trainer);
    model_ = graph::family().open_model(spec, trainer->state(), {[this](const Progress&) { return data_->contents; }});
  }

  void predicts_in_the_order_of_the_input() {
    const fs::path pairs = data_->folder.write("pairs.csv", "source,target\n8,4\n8,5\n8,nobody\n8,8\n");
    const ExportResult result = model_->predict(pairs, data_->folder / "out.csv", {}, {});
    QFile file(data_->folder / "out.csv");
    QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
    const QStringList rows = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    QCOMPARE(rows.size(), 5);
    QCOMPARE(rows[0], "source,target,prediction,cosine");
    QVERIFY(rows[1].startsWith("8,4,") && rows[2].startsWith("8,5,"));
    QVERIFY(rows[1].section(',', 2, 2).toDouble() > rows[2].section(',', 2, 2).toDouble());
    QCOMPARE(rows[3], "8,nobody,,");
    QCOMPARE(rows[4].section(',', 3).toFloat(), 1.0F);
    QCOMPARE(result.notices.size(), 1);
    TY_VERIFY_CONTAINS(QString::fromStdString(result.notices[0].str()), "\"nobody\" on line 4");
  }

  void refuses_pairs_of_another_graph() {
    const fs::path pairs = data_->folder.write("other.txt", "900 901\n902 903\n");
    TY_VERIFY_CONTAINS(message_of([&] { model_->predict(pairs, data_->folder / "no.csv", {}, {}); }), "other.txt");
    QVERIFY(!fs::exists(data_->folder / "no.csv"));
  }

  void tells_labels_from_edges() {
    std::string numbered_labels;
    for (int node = 0; node < kNodes; ++node) {
      numbered_labels += std::to_string(node) + " " + std::to_string(node % kGroups) + "\n";
    }
    QVERIFY(evaluate(numbered_labels).metrics.at("micro_f1") > 0.9);
    QVERIFY(evaluate(group_labels(kNodes, kGroups)).metrics.at("macro_f1") > 0.9);
    QVERIFY(evaluate(grouped_edges(kNodes, kGroups, 2)).metrics.at("link_auc") > 0.7);
  }

  void ranks_edges_against_the_pairs_marked_0() {
    QCOMPARE(evaluate("source,target,label\n8,4,1\n8,5,0\n9,5,1\n9,4,0\n").metrics.at("link_auc"), 1.0);
    QCOMPARE(evaluate("source,target,label\n8,4,0\n8,5,1\n9,5,0\n9,4,1\n").metrics.at("link_auc"), 0.0);
  }

  void a_run_takes_the_labels_and_the_test_edges_of_its_folder() {
    const Scratch folder;
    folder.write("train.txt", "a b\n");
    const std::string labels = folder.write("labels.txt", "a x\n");
    const std::string test = folder.write("test.txt", "a c\n");
    RunSpec spec{
        .model = "deepwalk", .dataset = {.source = folder.path()}, .settings = graph::family().settings("deepwalk")};
    RunSpec without = spec;
    graph::family().resolve(spec, data_->profile);
    QVERIFY(spec.settings.get("label") == labels && spec.settings.get("test_edges") == test);
    for (const char* assignment : {"label=", "holdout=0.1"}) without.settings.assign(assignment);
    graph::family().resolve(without, data_->profile);
    QVERIFY(without.settings.get("label") == "" && without.settings.get("test_edges") == "");
  }

  void asks_when_it_cannot_tell() {
    std::string text;
    for (int node = 0; node < kNodes; ++node) text += std::to_string(node) + " " + std::to_string(node % 40) + "\n";
    TY_VERIFY_CONTAINS(message_of([&] { evaluate(text); }), "Set task");
    QVERIFY(evaluate(text, {"task=links"}).metrics.contains("link_auc"));
    QVERIFY(evaluate(text, {"task=labels"}).metrics.contains("micro_f1"));
  }

  void refuses_wrong_labels_before_training() {
    const auto refusal = [&](const std::string& text) {
      const RunSpec spec = data_->spec("deepwalk", {"label=" + data_->folder.write("wrong.txt", text).string()});
      return message_of([&] { data_->trainer(spec, cpu_device()); });
    };
    std::string many;
    for (int label = 0; label <= 10'000; ++label)
      many += std::to_string(label % 9) + " l" + std::to_string(label) + "\n";
    TY_VERIFY_CONTAINS(refusal("900 a\n901 b\n"), "wrong.txt");
    TY_VERIFY_CONTAINS(refusal("1 a\n2 a\n"), "at least two different labels");
    TY_VERIFY_CONTAINS(refusal(many), "more than 10000 different labels");
  }
};

TY_TEST(GraphModelTest)

}  // namespace ty::testing

#include "model_test.moc"
