// What a trained graph network answers: predictions, lists, scores of files and vectors.

#include "engine/core/name_index.h"
#include "engine/family/capabilities.h"
#include "engine/family/lists.h"
#include "tests/engine/gnn/gnn_bench.h"

namespace ty::testing {

class GnnModelTest : public QObject {
  Q_OBJECT

  const PlantedNodes planted_;
  const PlantedNodes grown_{.nodes = 360};
  std::optional<GnnBench> bench_;
  std::unique_ptr<Model> model_;
  QString said_;

  QStringList lines_of_file() const {
    return QString::fromStdString(read_file(*bench_ / "out.csv")).split('\n', Qt::SkipEmptyParts);
  }
  DataFile file_of(std::string_view table, std::string_view edges) const {
    DataFile data = bench_->write("asked.csv", table);
    if (edges.empty()) return data;
    data.options.set("nodes", data.path.string());
    data.path = bench_->write("more.txt", edges);
    return data;
  }
  QStringList predicted(std::string_view table, std::string_view edges = {}) {
    said_ = GnnBench::lines_in(model_->predict(file_of(table, edges), *bench_ / "out.csv", {}, {}).notices);
    return lines_of_file();
  }
  static int right_among(const QStringList& lines) {
    return static_cast<int>(std::count_if(lines.begin() + 1, lines.end(), [](const QString& line) {
      return line.section(',', 1, 1) == QString("c%1").arg(line.section(',', 0, 0).mid(1).toInt() % 3);
    }));
  }

 private slots:
  void initTestCase() {
    bench_.emplace();
    const RunSpec spec = bench_->spec_for("graphsage", planted_.edges(), planted_.plain_table(), "epochs=60;dim=16");
    bench_->create_run(spec, "run");
    // The run has its own copy of the table.
    fs::remove(*bench_ / "nodes1.csv");
    QCOMPARE(bench_->train("run", {.as_imported = true}).record.status, RunStatus::finished);
    model_ = bench_->open_model("run").model;
  }

  void predictions_follow_the_order_of_the_table() {
    const QStringList all = predicted(planted_.plain_table());
    QCOMPARE(all[0], "node,prediction,confidence,probability_c0,probability_c1,probability_c2");
    QCOMPARE(all.size(), 301);
    QVERIFY(right_among(all) > 260);
    QCOMPARE(said_, "");
    QCOMPARE(predicted("node\nn250\nn7\n"), QStringList({all[0], all[251], all[8]}));
    // The table's features replace those of training.
    QVERIFY(predicted("node,z,y,x\nn7,-30,-30,30\n")[1].startsWith("n7,c0,"));
  }

  void a_grown_graph_is_its_old_edges_and_the_new() {
    const QStringList whole = predicted(grown_.plain_table(), grown_.edges());
    const QStringList added = predicted(grown_.plain_table(300), grown_.edges(300));
    TY_VERIFY_CONTAINS(said_, "has grown by 60 nodes");
    QCOMPARE(added.mid(1), whole.mid(301));
    const QStringList alone = predicted(grown_.plain_table(300));
    TY_VERIFY_CONTAINS(said_, "lacks 60 of these nodes");
    QVERIFY(right_among(added) >= 48 && right_among(added) > right_among(alone) + 5);
    predicted("node\nn310\n", grown_.edges(300));
    TY_VERIFY_CONTAINS(said_, "without features go by their neighbours alone: 60.");
  }

  void a_table_that_does_not_fit_is_refused() {
    TY_VERIFY_CONTAINS(message_of([&] { predicted("node,x,y\nn1,1,2\n"); }),
                       "lacks columns that the network was trained on: z.");
    TY_VERIFY_CONTAINS(message_of([&] { predicted("node\nn1\nn2\nn1\n"); }), "Rows 1 and 3 both have the node \"n1\"");
    TY_VERIFY_CONTAINS(message_of([&] { model_->evaluate(file_of("node\nn1\n", ""), {}, {}); }), "has no labels");
  }

  void a_file_is_scored_without_the_nodes_of_training() {
    const Evaluation own = model_->evaluate({}, {}, {});
    const Evaluation again = model_->evaluate(file_of(planted_.plain_table(), ""), {}, {});
    QCOMPARE(again.score->rows, own.score->rows);
    QCOMPARE(again.metrics.at("accuracy"), own.metrics.at("accuracy"));
    TY_VERIFY_CONTAINS(GnnBench::lines_in(again.notices), "trained or validated on are left out");
    // The first node of a class is never held out.
    QCOMPARE(model_->evaluate(file_of("node,label\nn0,c0\nn1,c1\n", ""), {}, {}).score->split, "training");
    QCOMPARE(model_->evaluate(file_of(grown_.plain_table(300), grown_.edges(300)), {}, {}).score->rows, 60);
  }

  void the_list_of_labels_has_all_nodes_or_those_named() {
    const auto list = [&](const std::vector<std::string>& names) {
      RowWriter rows(*bench_ / "out.csv", {});
      dynamic_cast<const ListSource&>(*model_).write_list({.kind = ListKind::labels, .names = names}, rows, {});
      rows.finish();
      return lines_of_file();
    };
    QCOMPARE(list({}).size(), 301);
    const QStringList named = list({"n8"});
    QCOMPARE(named, QStringList({"name,prediction,confidence", predicted("node\nn8\n")[1].section(',', 0, 2)}));
    TY_VERIFY_CONTAINS(message_of([&] { list({"nobody"}); }), "no name \"nobody\"");
  }

  void vectors_come_with_labels_and_degrees() {
    const Points points = points_of(*model_, {});
    QCOMPARE(points.dim, 16);
    QCOMPARE(embedding_of(*model_)->values.size(), 300 * 16);
    const uint32_t node = *NameIndex(points.names).find("n299");
    QCOMPARE(points.label(node), "c2");
    QVERIFY(points.degrees[node] >= 1 && points.degrees[node] <= 4);
    QCOMPARE(model_->export_to(*bench_ / "vectors.npy", {}, {}).files.size(), 2);
  }
};

TY_TEST(GnnModelTest)

}  // namespace ty::testing

#include "gnn_model_test.moc"
