// Importing a graph with a table of its nodes, and reading that table's columns.

#include "engine/data/graphs/node_table.h"
#include "engine/data/dispatch.h"
#include "engine/models/gnn/columns.h"
#include "tests/engine/gnn/gnn_bench.h"

namespace ty::testing {

class NodeTableTest : public QObject {
  Q_OBJECT

  static constexpr const char* kEdges = "a b\nb c\nc d\n";

 private slots:
  void the_table_is_stored_with_the_edges_and_leaves_them_as_they_are() {
    const Scratch scratch;
    const fs::path edges = scratch.write("edges.txt", kEdges);
    Settings options = import_options();
    const DatasetProfile plain = import_dataset(edges, "graph", options, scratch / "plain");
    options.set("nodes", scratch.write("nodes.csv", "id,x,Split\nc,1,train\nlone,2,\na,3,TEST\n").string());
    const std::optional<std::string> stamp = source_stamp(edges, options);
    const DatasetProfile joined = import_dataset(edges, "", options, scratch / "joined");
    const auto sizes = joined.sizes<data::NodeTableSizes>();
    QCOMPARE(std::vector({sizes.rows, sizes.table_only_nodes, sizes.marked_train, sizes.marked_test}),
             std::vector<int64_t>({3, 1, 1, 1}));
    QCOMPARE(folder_entries(scratch.path()).size(), 4);

    scratch.write("nodes.csv", "id,x,Split\nc,7,train\nlone,2,\na,30,TEST\n");
    QVERIFY(source_stamp(edges, options) != stamp);
    const std::set fingerprints = {plain.fingerprint, joined.fingerprint,
                                   import_dataset(edges, "graph", options, scratch / "changed").fingerprint};
    QCOMPARE(fingerprints.size(), 3);
    const Graph with = std::get<Graph>(load_dataset(scratch / "joined"));
    const Graph without = std::get<Graph>(load_dataset(scratch / "plain"));
    QVERIFY(without.node_table == nullptr && with.direction == without.direction);
    QVERIFY(std::ranges::equal(with.names.text, without.names.text) &&
            std::ranges::equal(with.names.offsets, without.names.offsets));
    QVERIFY(std::ranges::equal(with.out_edges.targets, without.out_edges.targets));
    QCOMPARE(with.node_table->columns[1].numbers[2], 3.0F);
  }

  void names_are_matched_as_people_write_them_data() {
    QTest::addColumn<QString>("edges");
    QTest::addColumn<QString>("nodes");
    QTest::newRow("leading zeros") << "007 7\n7 8\n" << "node,label\n7,x\n007,y\n";
    QTest::newRow("floats") << "1 2\n2 3\n" << "node,label\n1.0,x\n3.0,y\n";
    QTest::newRow("long numbers") << "90000000001 90000000002\n" << "node,label\n90000000001,x\n90000000002,y\n";
    QTest::newRow("the index of pandas") << kEdges << ",node_id,label\n0,a,x\n1,b,y\n";
    QTest::newRow("an index as the names") << "0 1\n1 2\n" << ",label\n0,x\n1,y\n";
    QTest::newRow("numbers as headings") << kEdges << "node,0,1,label\na,0.5,1.5,x\nb,2.5,3.5,y\n";
    QTest::newRow("two kinds") << "userId,movieId\n1,1\n2,1\n1,2\n" << "movieId,label\n1,x\n2,y\n";
    QTest::newRow("a title and semicolons") << kEdges << "My nodes\n\nNode;Weight;Label\na;1,5;x\nb;2,5;y\n";
  }
  void names_are_matched_as_people_write_them() {
    QFETCH(QString, edges);
    QFETCH(QString, nodes);
    GnnBench bench;
    const RunSpec spec = bench.spec_for("gcn", edges.toStdString(), nodes.toStdString(), "epochs=1");
    const auto sizes = bench.workspace.profile_of(spec.dataset).sizes<data::NodeTableSizes>();
    QCOMPARE(sizes.rows, 2);
    QCOMPARE(sizes.table_only_nodes, 0);
    TY_VERIFY_CONTAINS(GnnBench::lines_in(bench.scored(spec).notices), "the run has no score");
  }

  void the_names_may_be_in_another_column() {
    const Scratch scratch;
    Settings options = import_options();
    options.set("nodes", scratch.write("nodes.csv", "id,label,new_id\n71,x,a\n72,y,c\n").string());
    const auto import = [&] {
      return import_dataset(scratch.write("edges.txt", kEdges), "graph", options, scratch / "parsed");
    };
    TY_VERIFY_CONTAINS(message_of(import), "id_column");
    options.set("id_column", "new_id");
    QCOMPARE(import().sizes<data::NodeTableSizes>().table_only_nodes, 0);
  }

  void nodes_may_be_on_one_side_only() {
    GnnBench bench;
    bench.trained(bench.spec_for("gcn", kEdges, "node,x,label\na,1,p\nlone,2,q\nb,4,\n", "epochs=1"));
    TY_VERIFY_CONTAINS(bench.said, "go by their neighbours alone: 2.");
    TY_VERIFY_CONTAINS(bench.said, "go by their own features alone: 1.");
  }

  void many_class_codes_are_classes() {
    GnnBench bench;
    const PlantedNodes planted{.nodes = 500};
    for (const QString heading : {"label", "target"}) {
      const std::string nodes = planted.table(
          "x,y,z," + heading, [](int node) { return PlantedNodes::numbers(node) + ',' + QString::number(node % 40); });
      QCOMPARE(*bench.spec_for("gcn", planted.edges(), nodes).settings.get("objective"),
               heading == "label" ? "multiclass" : "regression");
    }
  }

  void bad_tables_are_refused_data() {
    QTest::addColumn<QString>("nodes");
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("message");
    const QString good = "node,x,label\na,1,p\nb,2,q\n";
    QTest::newRow("none") << "" << "" << "Give it with the import option nodes";
    QTest::newRow("twice") << "node,label\na,p\nb,q\na,q\n" << "" << "Rows 1 and 3 both have the node \"a\"";
    QTest::newRow("no name") << "node,label\na,p\n,q\n" << "" << "Row 2 has no name";
    QTest::newRow("other names") << "node,label\nu,p\nv,q\n" << "" << "it has \"u\", and they have \"a\"";
    QTest::newRow("a stray split") << "node,label,split\na,p,train\nb,q,tset\n"
                                   << "" << "\"tset\" in the column \"split\"";
    QTest::newRow("numbered splits") << "node,label,split\na,p,0\nb,q,2\n" << "" << "\"0\" in the column \"split\"";
    QTest::newRow("no label") << "node,x,z\na,1,2\nb,2,3\n" << "" << "Say which column to predict";
    QTest::newRow("only a test") << "node,label,split\na,p,test\nb,q,test\n" << "" << "No node to train on";
    QTest::newRow("one class") << "node,label,split\na,p,train\nb,q,test\n" << "" << "has only one value";
    QTest::newRow("the names as the label") << good << "label=node" << "not that of the names";
    QTest::newRow("numbers as text") << good << "text=x" << "holds no text";
    QTest::newRow("sparse batches") << good << "sparse=true;batch_size=8" << "need dense features";
    QTest::newRow("smoothed batches") << good << "smoothing_steps=2;batch_size=8" << "needs the whole graph";
    QTest::newRow("a huge tree") << good << "layers=8;neighbors=1000;batch_size=8" << "values in one layer";
  }
  void bad_tables_are_refused() {
    QFETCH(QString, nodes);
    QFETCH(QString, settings);
    QFETCH(QString, message);
    GnnBench bench;
    TY_VERIFY_CONTAINS(
        message_of([&] { bench.trained(bench.spec_for("gcn", kEdges, nodes.toStdString(), settings.toStdString())); }),
        message);
  }
};

TY_TEST(NodeTableTest)

}  // namespace ty::testing

#include "node_table_test.moc"
