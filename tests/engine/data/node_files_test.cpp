#include "engine/data/node_files.h"

#include "tests/engine/data/support.h"

namespace ty::testing {

class NodeFilesTest : public QObject {
  Q_OBJECT

  QString pairs(const char* contents) const {
    std::vector<std::string> rows;
    for (const NodePair& pair : read_node_pairs(scratch_.write("pairs.txt", contents), NameIndex(graph_.names))) {
      rows.push_back(pair.source + '>' + pair.target + '@' + std::to_string(pair.line));
    }
    return QString::fromStdString(joined(rows, " "));
  }

  QString labels(const char* contents) const {
    std::vector<std::string> rows;
    for (const NodeLabel& row : read_node_labels(scratch_.write("labels.txt", contents), NameIndex(graph_.names))) {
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
