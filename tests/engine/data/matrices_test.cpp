#include <numeric>

#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

std::string integers(const std::string& shape, const std::vector<int64_t>& values, bool column_major = false) {
  return npy("<i8", shape, raw(values), column_major);
}

Imported import_array(const std::string& contents, const QString& options = {}) {
  return import_text(QByteArray::fromStdString(contents), "kind=graph " + options,
                     contents.starts_with("PK") ? "a.npz" : "a.npy");
}

/// Its entries are 2 at (0, 1) and 3 at (2, 0), or the other way round if the format is csc.
Records sparse(const std::string& format, int64_t columns = 3) {
  Records members = {{"format.npy", npy("|S3", "()", format)},
                     {"shape.npy", integers("(2,)", {3, columns})},
                     {"data.npy", integers("(2,)", {2, 3})}};
  members[format == "coo" ? "col.npy" : "indices.npy"] = integers("(2,)", {1, 0});
  members[format == "coo" ? "row.npy" : "indptr.npy"] =
      format == "coo" ? integers("(2,)", {0, 2}) : integers("(4,)", {0, 1, 1, 2});
  return members;
}

}  // namespace

class MatricesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_square_of_text_is_a_matrix_data() {
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("expected");
    const QString named = "a>b b>c:2 c>a d>a";
    const QString numbered = "0>1 1>2:2 2>0 3>0";
    QTest::newRow("bare") << QByteArray("0 1 0 0\n0 0 2 0\n1 0 0 0\n1 0 0 0\n") << numbered;
    QTest::newRow("pandas") << QByteArray(",a,b,c,d\na,0.0,1.0,0,0\nb,0,0,2,0\nc,1,0,0,0\nd,1,0,0,0\n") << named;
    QTest::newRow("pandas' numbers") << QByteArray(",0,1,2,3\n0,0,1,0,0\n1,0,0,2,0\n2,1,0,0,0\n3,1,0,0,0\n")
                                     << numbered;
    QTest::newRow("no index") << QByteArray("0,1,2,3\n0,1,0,0\n0,0,2,0\n1,0,0,0\n1,0,0,0\n") << numbered;
    QTest::newRow("R") << QByteArray("a b c d\na 0 1 0 0\nb 0 0 2 0\nc 1 0 0 0\nd 1 0 0 0\n") << named;
    QTest::newRow("a spreadsheet") << QByteArray("Ties\nwho;a;b;c;d\na;-;1;;\nb;;-;2,0;\nc;1;;-;\nd;1;;;-\n") << named;
    QTest::newRow("only a header") << QByteArray("a,b,c,d\n0,1,0,0\n0,0,2,0\n1,0,0,0\n1,0,0,0\n") << named;
    QTest::newRow("only row names") << QByteArray("a,0,1,0,0\nb,0,0,2,0\nc,1,0,0,0\nd,1,0,0,0\n") << named;
    QTest::newRow("columns reordered") << QByteArray(",b,a,c,d\na,1,0,0,0\nb,0,0,2,0\nc,0,1,0,0\nd,0,1,0,0\n") << named;
    QTest::newRow("separators at the end") << QByteArray("0,1,0,0,\n0,0,2,0,\n1,0,0,0,\n1,0,0,0,\n") << numbered;
    QTest::newRow("truth values") << QByteArray(",a,b\na,False,True\nb,False,False\n") << "a>b";
    QTest::newRow("an edge index") << QByteArray("1 1 2 3 3\n2 3 3 1 4.0e+00\n") << "1>2 1>3 2>3 3>1 3>4";
    QTest::newRow("three weighted edges") << QByteArray("0 1 2\n1 2 3\n2 0 0.5\n") << "0>1:2 1>2:3 2>0:0.5";
  }
  void a_square_of_text_is_a_matrix() {
    QFETCH(QByteArray, contents);
    QTEST(import_text(contents, "kind=graph").edges(), "expected");
  }

  void a_symmetric_matrix_has_each_edge_once() {
    const Graph graph = import_text("0 2 0\n2 0 1\n0 1 0\n", "kind=graph").graph;
    QCOMPARE(graph.edges, 2);
    QCOMPARE(graph.direction, Direction::undirected);
    QCOMPARE(describe(graph.names, graph.both_ways), "0>1:2 1>0:2 1>2 2>1");
  }

  void a_matrix_that_is_not_square_is_a_question() {
    const QByteArray contents = ",v,w,x,y,z\nann,1,0,0,0,0\nbob,0,0,0,0,1\n";
    TY_VERIFY_CONTAINS(message_of([&] { import_text(contents, "kind=graph"); }), "may be a matrix");
    QCOMPARE(import_text(contents, "format=adjacency_matrix").edges(), "row:ann>column:v row:bob>column:z");
  }

  void an_array_of_pairs_needs_no_kind() {
    const QByteArray pairs = QByteArray::fromStdString(integers("(3, 2)", {1, 2, 2, 3, 3, 4}));
    QCOMPARE(import_text(pairs, {}, "a.npy").edges(), "1>2 2>3 3>4");
  }

  void an_array_of_numbers_is_the_graph_of_their_text() {
    // These fill several batches and blocks. A last node that is negative or far off takes the array through text.
    constexpr int64_t kEdges = 70'001;
    for (const int64_t last : {int64_t{7}, int64_t{-7}, int64_t{1} << 40}) {
      std::vector<int64_t> by_row, by_column(2 * kEdges);
      std::string text;
      for (int64_t edge = 0; edge < kEdges; ++edge) {
        by_column[edge] = by_row.emplace_back(kEdges - edge);
        by_column[kEdges + edge] = by_row.emplace_back(edge + 1 < kEdges ? edge * edge % 90'001 : last);
        text += std::to_string(by_column[edge]) + ' ' + std::to_string(by_row.back()) + '\n';
      }
      const QString expected = import_text(QByteArray::fromStdString(text), "kind=graph").edges();
      QVERIFY(import_array(integers("(70001, 2)", by_row)).edges() == expected);
      QVERIFY(import_array(integers("(2, 70001)", by_column)).edges() == expected);
      QVERIFY(import_array(integers("(70001, 2)", by_column, true)).edges() == expected);
    }
    QCOMPARE(import_array(integers("(1, 2)", {0, 1}), "source=2 target=1").edges(), "1>0");
    QCOMPARE(import_array(integers("(1, 2)", {0, 0}), "node_kinds=two").edges(), "source:0>target:0");
  }

  void an_array_is_read_by_its_shape() {
    QCOMPARE(import_array(integers("(3, 2)", {1, 2, 2, 3, 3, 9007199254740993})).edges(), "1>2 2>3 3>9007199254740993");
    QCOMPARE(import_array(integers("(3, 2)", {1, 2, 3, 2, 3, 4}, true)).edges(), "1>2 2>3 3>4");
    QCOMPARE(import_array(integers("(2, 4)", {1, 2, 3, 4, 2, 3, 4, 1})).edges(), "1>2 2>3 3>4 4>1");
    QCOMPARE(import_array(npy("<f4", "(3, 3)", raw<float>({1, 2, 1.125, 2, 3, 1, 3, 1, 1}))).edges(),
             "1>2:1.125 2>3 3>1");
    QCOMPARE(import_array(integers("(3, 3)", {0, 5, 0, 0, 0, 1, 1, 0, 0})).edges(), "0>1:5 1>2 2>0");
    QCOMPARE(
        import_array(zip({{"x.npy", integers("(1,)", {0})}, {"edges.npy", integers("(1, 2)", {4, 5})}}, true)).edges(),
        "4>5");
  }

  void a_long_edge_index_is_previewed_from_its_start() {
    std::vector<float> ends(400'000);
    std::iota(ends.begin(), ends.end(), 0.0F);
    // The preview does not get this far, and the import does.
    ends.back() = 0.5F;
    const Scratch scratch;
    const fs::path file = scratch.write("a.npy", npy("<f4", "(2, 200000)", raw(ends)));
    const Preview preview = preview_dataset(file, options_from("kind=graph"));
    QVERIFY(!preview.problem);
    QCOMPARE(preview.rows[1], (std::vector<std::string>{"1", "200001", "1"}));
    TY_VERIFY_CONTAINS(message_of([&] { import_path(file, "kind=graph"); }), "holds 0.5");
  }

  void an_unclear_or_wrong_array_is_refused() {
    const std::string unclear = integers("(2, 3)", {1, 2, 3, 4, 5, 6});
    QVERIFY_THROWS_EXCEPTION(Question, import_array(unclear));
    QCOMPARE(import_array(unclear, "format=edge_index").edges(), "1>4 2>5 3>6");
    TY_VERIFY_CONTAINS(message_of([] { import_array(npy("<f4", "(1, 2)", raw<float>({0.5, 1}))); }), "holds 0.5");
    TY_VERIFY_CONTAINS(message_of([] { import_array(integers("(2,)", {1, 2})); }), "two axes");
  }

  void sparse_matrices_are_read() {
    QCOMPARE(import_array(zip(sparse("csr"), true)).edges(), "0>1:2 2>0:3");
    QCOMPARE(import_array(zip(sparse("coo"), false)).edges(), "0>1:2 2>0:3");
    QCOMPARE(import_array(zip(sparse("csc"), true)).edges(), "0>2:3 1>0:2");
    QCOMPARE(import_array(zip(sparse("csr", 2), true)).edges(), "row:0>column:1:2 row:2>column:0:3");
  }

  void a_damaged_sparse_matrix_is_refused() {
    for (const Records& members : {sparse("bsr"), sparse("csr", 1), sparse("csc", 4), sparse("coo", int64_t{1} << 40)})
      TY_VERIFY_CONTAINS(message_of([&] { import_array(zip(members, true)); }), "not a whole sparse matrix");
  }
};

TY_TEST(MatricesTest)

}  // namespace ty::testing

#include "matrices_test.moc"
