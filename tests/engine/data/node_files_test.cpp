#include "engine/data/node_files.h"

#include "tests/engine/data/support.h"

namespace ty::testing {

class NodeFilesTest : public QObject {
  Q_OBJECT

  QString pairs(const char* contents) const {
    std::vector<std::string> rows;
    for (const NodePair& pair : read_node_pairs(scratch_.write("pairs.txt", contents), NodeIndex(graph_.names)).rows) {
      rows.push_back(pair.source + '>' + pair.target + '@' + std::to_string(pair.line));
    }
    return QString::fromStdString(joined(rows, " "));
  }

  QString labels(const char* contents) const {
    std::vector<std::string> rows;
    for (const NodeLabel& row :
         read_node_labels(scratch_.write("labels.txt", contents), NodeIndex(graph_.names)).rows) {
      rows.push_back(row.node + '=' + row.label);
    }
    return QString::fromStdString(joined(rows, " "));
  }

  Scratch scratch_;
  Graph graph_ = import_text("a b\nb u\nu v\n0 1\n").graph;

 private slots:
  void pairs_keep_their_order_lines_and_unknown_names() {
    QCOMPARE(pairs("# note\r\nb a -1\r\n\r\na stranger 1\r\nb a 0\r\n"), "b>a@2 a>stranger@4 b>a@5");
  }

  void pairs_follow_a_header() { QCOMPARE(pairs("id,target,source\n0,a,b\n"), "b>a@2"); }

  void pairs_say_which_columns_were_guessed() {
    QCOMPARE(pairs("pair_id,node1,node2\n1,0,1\n"), "0>1@2");
    const NodePairs read =
        read_node_pairs(scratch_.write("p.csv", "when,x,y\n1,a,b\n#2,b,a\n"), NodeIndex(graph_.names));
    QCOMPARE(read.notices.size(), 3);
    TY_VERIFY_CONTAINS(QString::fromStdString(read.notices[1].str()), "\"when\" and \"x\" were read");
    TY_VERIFY_CONTAINS(QString::fromStdString(read.notices[2].str()), "line 3");
  }

  void pairs_take_the_columns_of_an_option_or_of_training() {
    const fs::path file = scratch_.write("p.csv", "when,x,y\nmon,a,b\n");
    const Settings columns = options_from("source=y target=x");
    const NodeIndex known(graph_.names);
    QCOMPARE(read_node_pairs(file, known, columns).rows.at(0).source, "b");
    QCOMPARE(read_node_pairs({file, options_from("header=true source=3 target=2")}, known).rows.at(0).target, "a");
  }

  void pairs_come_in_any_graph_format() {
    QCOMPARE(pairs("%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n3 1\n"), "1>2@0 3>1@0");
  }

  void labels_come_from_the_column_that_repeats() {
    QCOMPARE(labels("id,name,desk\na,Ann,x\nb,Bob,y\nu,Una,x\nv,Val,y\n"), "a=x b=y u=x v=y");
    TY_VERIFY_CONTAINS(message_of([&] { labels("id,floor,desk\na,1,x\nb,1,y\nu,2,x\nv,2,y\n"); }), "unclear which");
  }

  void ticks_without_a_header_are_numbered() { QCOMPARE(labels("a 1 0 1\nb 0 1 0\n"), "a=1 a=3 b=2"); }

  void labels_that_look_alike_get_a_notice() {
    const NodeLabels read =
        read_node_labels(scratch_.write("l.txt", "b,sea lion\nu,sealion\n"), NodeIndex(graph_.names));
    TY_VERIFY_CONTAINS(QString::fromStdString(read.notices.at(0).str()), "are different labels");
  }

  void floats_stand_for_whole_numbers() {
    QCOMPARE(labels("0.0 1\n1.0 1.0\n"), "0=1 1=1");
    const NodeIndex known(graph_.names);
    const NodePair pair = read_node_pairs(scratch_.write("p.txt", "1.0 0.0\n"), known).rows.at(0);
    QVERIFY(pair.source_node == known.find("1") && pair.target_node == known.find("0"));
  }

  void labels_that_differ_in_case_are_one() {
    QCOMPARE(labels("a Red\nb red\nu X\nv x\n"), "a=Red b=Red u=X v=x");
    const DataFile file(scratch_.write("l.txt", "a Red\nb red\n"), options_from("keep_label_case=true"));
    QCOMPARE(read_node_labels(file, NodeIndex(graph_.names)).rows.at(1).label, "red");
  }

  void a_folder_of_pairs_may_have_a_file_of_negatives() {
    scratch_.write("pairs/test.txt", "a b\n");
    scratch_.write("pairs/test_neg.txt", "a v\n");
    const NodePairs read = read_node_pairs(scratch_ / "pairs", NodeIndex(graph_.names));
    QVERIFY(read.rows.at(0).linked != false && read.rows.at(1).linked == false);
  }

  void known_nodes_are_no_header() { QCOMPARE(pairs("u v\na b\n"), "u>v@1 a>b@2"); }

  void a_ragged_pair_is_refused() {
    TY_VERIFY_CONTAINS(message_of([&] { pairs("a b\nNew York a\nb a\n"); }), "line 2");
  }

  void labels_data() {
    QTest::addColumn<QByteArray>("contents");
    QTest::newRow("one a row") << QByteArray("a x\na y\nb x\n");
    QTest::newRow("several a row") << QByteArray("a x y\nb x\nu\n");
    QTest::newRow("header") << QByteArray("node,label\r\na,x,y\r\nb,x\r\n");
    QTest::newRow("unknown headings") << QByteArray("wer;was\na;x\na;y\nb;x\n");
    QTest::newRow("reordered") << QByteArray("label,node\nx,a\ny,a\nx,b\n");
    QTest::newRow("title") << QByteArray("Our clubs\nnode,club\na,x\na,y\nb,x\n");
    QTest::newRow("pandas index") << QByteArray(",node,label\n0,a,x\n1,a,y\n2,b,x\n");
    QTest::newRow("ticks") << QByteArray("node,x,y\na,1,1\nb,1,0\n");
    QTest::newRow("other columns") << QByteArray("node,age,class\na,3,x\na,3,y\nb,4,x\n");
  }
  void labels() {
    QFETCH(QByteArray, contents);
    QCOMPARE(labels(contents.constData()), "a=x a=y b=x");
  }

  void an_unknown_first_node_is_no_header() { QCOMPARE(labels("stranger x\na x\n"), "stranger=x a=x"); }
};

TY_TEST(NodeFilesTest)

}  // namespace ty::testing

#include "node_files_test.moc"
