#include "engine/data/sizes.h"
#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

QByteArray matrix(const char* kind, const char* body) {
  return QByteArray("%%MatrixMarket matrix ") + kind + "\n% note\n" + body;
}

QByteArray graphml(const char* direction, const char* body) {
  return QByteArray(
             "<?xml version='1.0'?>\n<graphml>\n<key id='d0' for='edge' attr.name='weight'><default>3</default></key>"
             "<key id='d1' for='edge' attr.name='km'/><graph edgedefault='") +
         direction + "'>\n" + body + "</graph></graphml>";
}

QString refusal(const QByteArray& contents) {
  return message_of([&] { import_text(contents); });
}

}  // namespace

class FormatsTest : public QObject {
  Q_OBJECT

 private slots:
  void an_adjacency_list_keeps_lone_nodes() {
    const Imported list = import_text("a: b c\nb: c\nd:\n", "", "g.adjlist");
    QCOMPARE(list.profile.format, "adjacency_list");
    QCOMPARE(list.edges(), "a>b a>c b>c");
    QCOMPARE(list.profile.sizes<GraphSizes>().isolated_nodes, 1);
  }

  void an_adjacency_list_that_names_each_edge_twice_is_undirected() {
    const Imported list = import_text("1 2 3\n2 1\n3 1\n", "format=adjacency_list");
    QCOMPARE(list.graph.edges, 2);
    QCOMPARE(list.graph.direction, Direction::undirected);
    QCOMPARE(describe(list.graph.names, list.graph.both_ways), "1>2 1>3 2>1 3>1");
  }

  void an_adjacency_list_may_have_a_title_and_a_header() {
    QCOMPARE(import_text("Our own club\nnode neighbours\n1 2 3\n2 3\n", "", "g.adjlist").edges(), "1>2 1>3 2>3");
  }

  void an_adjacency_list_is_known_by_its_uneven_rows() {
    QCOMPARE(import_text("1 2 3 4 5\n2 3 4 5\n3 4 5\n4 5\n").graph.edges, 10);
  }

  void a_general_matrix_is_directed() {
    const Imported graph = import_text(matrix("coordinate real general", "4 4 2\n2 1 0.5\n1 3 1.250\n"));
    QCOMPARE(graph.edges(), "1>3:1.25 2>1:0.5");
    QCOMPARE(graph.graph.nodes(), 4);
    QCOMPARE(graph.profile.sizes<GraphSizes>().directed, true);
  }

  void a_symmetric_matrix_is_undirected() {
    const Imported graph = import_text(matrix("Coordinate Pattern Symmetric", "2 2 2\n2 1\n2 2\n"));
    QCOMPARE(graph.edges(), "1>2 2>1 2>2");
    QCOMPARE(graph.profile.sizes<GraphSizes>().edges, 2);
    QCOMPARE(graph.profile.sizes<GraphSizes>().duplicates, 0);
  }

  void a_matrix_may_be_unsigned() {
    QCOMPARE(import_text(matrix("coordinate unsigned-integer general", "2 2 1\n1 2 7\n")).edges(), "1>2:7");
  }

  void graphml_with_numbered_nodes_has_their_names() {
    const auto file = [](const char* first_id, const char* second_name) {
      return QString(
                 "<graphml><key id='k' for='node' attr.name='name'/><graph edgedefault='directed'>"
                 "<edge source='%1' target='n1'/><node id='%1'><data key='k'>Ayr</data></node>"
                 "<node id='n1'><data key='k'>%2</data></node></graph></graphml>")
          .arg(first_id, second_name)
          .toUtf8();
    };
    QCOMPARE(import_text(file("n0", "Ely")).edges(), "Ayr>Ely");
    QCOMPARE(import_text(file("n0", "Ely"), "kind=graph name_column=none").edges(), "n0>n1");
    QCOMPARE(import_text(file("a", "Ely")).edges(), "a>n1");
    QCOMPARE(import_text(file("a", "Ely"), "kind=graph name_column=name").edges(), "Ayr>Ely");
    TY_VERIFY_CONTAINS(import_text(file("n0", "Ayr")).warnings(), "node n1 has no such name of its own");
  }

  void a_bad_matrix_is_refused() {
    const char* kind = "coordinate real general";
    TY_VERIFY_CONTAINS(refusal(matrix(kind, "2 2 2\n1 2 1\n")), "announces 2 entries and holds 1");
    TY_VERIFY_CONTAINS(refusal(matrix(kind, "2 2 1\n0 2 1\n")), "line 4: The index \"0\"");
    TY_VERIFY_CONTAINS(refusal(matrix(kind, "2 2 1\n1 2 -1\n")), "line 4: The weight \"-1\" is negative");
    TY_VERIFY_CONTAINS(refusal(matrix(kind, "2 3 1\n1 2 1\n")), "square");
    TY_VERIFY_CONTAINS(refusal(matrix(kind, "3000000000 3000000000 1\n1 2 1\n")), "at most 2147483647 nodes");
    TY_VERIFY_CONTAINS(refusal(matrix("array real general", "1 1\n1\n")), "\"array real general\"");
  }

  void graphml_has_weights_defaults_and_lone_nodes() {
    const QByteArray file = graphml("directed",
                                    "<node id='lone'/><edge source='a &amp; b' target='c'><data key='d0'> 2 </data>"
                                    "<data key='d1'>7</data></edge><edge source='c' target='d' directed='false'/>");
    const Imported graph = import_text(file);
    QCOMPARE(graph.edges(), "a & b>c:2 c>d:3 d>c:3");
    QCOMPARE(describe(graph.graph.names, graph.graph.both_ways), "a & b>c:2 c>a & b:2 c>d:3 d>c:3");
    QCOMPARE(graph.profile.sizes<GraphSizes>().isolated_nodes, 1);
    QCOMPARE(graph.profile.sizes<GraphSizes>().duplicates, 0);
    QCOMPARE(graph.graph.direction, Direction::directed);
    QCOMPARE(import_text(file, "weight=km").edges(), "a & b>c:7 c>d d>c");
    QCOMPARE(import_text(file, "weight=none").edges(), "a & b>c c>d d>c");
  }

  void bad_graphml_is_refused() {
    TY_VERIFY_CONTAINS(refusal(graphml("undirected", "<edge source='a'/>")),
                       "line 4: This element needs the attribute \"target\"");
    TY_VERIFY_CONTAINS(refusal(graphml("undirected", "<edge source='a' target='b'>\n<data key='d0'>-1</data></edge>")),
                       "line 5: The weight \"-1\"");
    TY_VERIFY_CONTAINS(refusal(graphml("undirected", "<hyperedge/>")), "hyperedge");
    TY_VERIFY_CONTAINS(refusal(graphml("undirected", "<edge source='a' target='b'/>").chopped(5)), "not well-formed");
    TY_VERIFY_CONTAINS(refusal("<?xml version='1.0'?><map/>"), "holds <map>");
    TY_VERIFY_CONTAINS(refusal(graphml("undirected", QByteArray("<node id='a'><graph>").repeated(100).constData())),
                       "line 4: Elements are nested more than 200 deep");
  }

  void gzip_is_unpacked_member_by_member() {
    const QByteArray packed = QByteArray::fromStdString(gzip("a b\n") + gzip("b c\n"));
    QCOMPARE(import_text(packed).edges(), "a>b b>c");
    TY_VERIFY_CONTAINS(refusal(packed.chopped(3)), "cut short or damaged");
  }

  void a_folder_joins_its_parts() {
    const Scratch folder;
    folder.write("part-0.csv", "");
    folder.write("part-1.csv", "source,target,weight\na,b,2\n");
    folder.write("part-2.csv.gz", gzip("Target,Weight,Source\nc,3,b\n"));
    folder.write("part-3.csv", "c,d,4\n");
    folder.write("part-4.csv", "source,target,weight\n");
    folder.write("_SUCCESS", "done");
    folder.write("README.txt", "Edges, in parts.");
    QCOMPARE(import_path(folder.path()).edges(), "a>b:2 b>c:3 c>d:4");
    QVERIFY(!preview_dataset(folder.path(), import_options()).problem);
  }

  void a_part_that_differs_is_named() {
    const Scratch folder;
    const auto refusal_with = [&](const char* name, const char* contents) {
      folder.write(name, contents);
      return message_of([&] { import_path(folder.path()); });
    };
    folder.write("a.csv", "source,target\n1,2\n");
    TY_VERIFY_CONTAINS(refusal_with("b.csv", "source,target,weight\n2,3,5\n"), "b.csv: This part's columns");
    TY_VERIFY_CONTAINS(refusal_with("b.csv", "2,3,5\n"), "b.csv, line 1");
    TY_VERIFY_CONTAINS(refusal_with("b.csv", "2;3\n"), "b.csv, line 1");
  }
};

TY_TEST(FormatsTest)

}  // namespace ty::testing

#include "formats_test.moc"
