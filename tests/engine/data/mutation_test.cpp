#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "engine/data/node_files.h"
#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

std::string mutated(std::string text, std::mt19937& random) {
  const std::vector<std::string> pieces = {"\"", ",", ";",   "\t",   " ",      "\n",   "\r",    "#", "-",
                                           "0",  "9", ".",   "é",    "\xC3",   "{'",   "}",     "<", "/>",
                                           ":",  "|", "nan", "1e38", "source", "sep=", "\uFEFF"};
  for (uint32_t edits = 1 + random() % 4; edits > 0; --edits) {
    const size_t at = random() % (text.size() + 1);
    const uint32_t kind = random() % 8;
    if (kind < 4) {
      text.insert(at, pieces[random() % pieces.size()]);
    } else if (kind < 6) {
      text.erase(at, 1 + random() % 8);
    } else if (kind < 7) {
      text.insert(random() % (text.size() + 1), text.substr(at, random() % 40));
    } else {
      text.resize(at);
    }
  }
  return text;
}

bool is_sound(const Adjacency& rows, int64_t nodes) {
  if (std::ssize(rows.offsets) != nodes + 1 || rows.offsets.back() != rows.targets.size()) return false;
  if (!rows.weights.empty() && rows.weights.size() != rows.targets.size()) return false;
  for (int64_t node = 0; node < nodes; ++node) {
    const auto row = rows.targets.subspan(rows.offsets[node], rows.offsets[node + 1] - rows.offsets[node]);
    if (std::ranges::adjacent_find(row, std::greater_equal()) != row.end() || (!row.empty() && row.back() >= nodes))
      return false;
  }
  return std::ranges::all_of(rows.weights, [](float weight) { return std::isfinite(weight) && weight >= 0; });
}

bool is_sound(const Graph& graph) {
  std::set<std::string_view> names;
  for (int64_t node = 0; node < graph.nodes(); ++node) {
    const std::string_view name = graph.names[node];
    if (name.empty() || name.find_first_of("\r\n") != std::string_view::npos || !names.insert(name).second)
      return false;
  }
  return graph.edges > 0 && is_sound(graph.out_edges, graph.nodes()) && is_sound(graph.both_ways, graph.nodes());
}

}  // namespace

class MutationTest : public QObject {
  Q_OBJECT

  QByteArray usual_temporary_folder_ = QDir::tempPath().toLocal8Bit();

 private slots:
  // Each import waits until its cache is on the disk, which over all rounds would take minutes.
  void initTestCase() { qputenv("TMPDIR", "/dev/shm"); }
  void cleanupTestCase() { qputenv("TMPDIR", usual_temporary_folder_); }

  void damaged_input_gives_a_sound_graph_or_an_input_error_data() {
    QTest::addColumn<QByteArray>("original");
    QTest::addColumn<QString>("name");
    QTest::newRow("blanks") << QByteArray("# note\n1 2 0.5\n2 3 1\n3 007 {'weight': 2}\n") << "g.txt";
    QTest::newRow("table") << QByteArray("Title\n,To,From,Weight\n0,\"a,\"\"1\",b,\"1,5\"\r\n1,b,c,2\r\n") << "g.csv";
    QTest::newRow("gzip") << QByteArray::fromStdString(gzip("a b\nb c\n")) << "g.gz";
    QTest::newRow("adjacency list") << QByteArray("a: b c\nb a\nc a\nd\n") << "g.adjlist";
    QTest::newRow("matrix") << QByteArray("%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1.5\n3 3 2\n")
                            << "g.mtx";
    QTest::newRow("two kinds") << QByteArray("userId,movieId,label\n1,1,1\n2,1,0\n2,3,1\n") << "g.csv";
    QTest::newRow("counts") << QByteArray("3 4\n1 2\n2 3\n3 1\n1 3\n") << "g.txt";
    QTest::newRow("matrix of text") << QByteArray(",a,b,c\na,0,1,0\nb,1,0,2\nc,0,2,0\n") << "g.csv";
    QTest::newRow("edge index") << QByteArray("1 1 2 3 3\n2 3 3 1 4\n") << "g.txt";
    QTest::newRow("array") << QByteArray::fromStdString(npy("|u1", "(4, 4)", ramp(16))) << "g.npy";
    QTest::newRow("GraphML") << QByteArray(
                                    "<graphml><key id='weight'><default>2</default></key><graph><node id='a'/>"
                                    "<edge source='a' target='b'><data key='weight'>1</data></edge></graph></graphml>")
                             << "g.graphml";
  }
  void damaged_input_gives_a_sound_graph_or_an_input_error() {
    QFETCH(QByteArray, original);
    QFETCH(QString, name);
    const int rounds = qEnvironmentVariableIntValue("TRAINYARD_FULL_TESTS") == 1 ? 10'000 : 200;
    const Scratch scratch;
    const fs::path file = scratch / name.toStdString();
    const Graph known = import_text("a b\n1 2\n").graph;
    const NodeIndex index(known.names);
    std::mt19937 random(7);
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
      const std::string text = mutated(original.toStdString(), random);
      const QByteArray shown = QByteArray::fromStdString(text).toPercentEncoding(" ,;'\"<>=/");
      write_file(file, text, Durability::cached);
      Graph graph;
      const QString refusal = message_of([&] { graph = import_path(file, "kind=graph").graph; });
      QVERIFY2(refusal.isEmpty() ? is_sound(graph) : refusal.contains(name) || refusal.contains("add up"), shown);
      const Preview preview = preview_dataset(file, options_from("kind=graph"));
      QVERIFY2(preview.problem.has_value() != refusal.isEmpty() || refusal.contains("add up"), shown);
      // Any exception but InputError fails the test.
      message_of([&] { read_node_pairs(file, index); });
      message_of([&] { read_node_labels(file, index); });
      refused += refusal.isEmpty() ? 0 : 1;
    }
    QVERIFY(refused > 0);
  }
};

TY_TEST(MutationTest)

}  // namespace ty::testing

#include "mutation_test.moc"
