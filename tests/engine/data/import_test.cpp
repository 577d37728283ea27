#include <map>
#include <random>

#include "engine/data/sizes.h"
#include "engine/data/text/eight_bytes.h"
#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

using WeightedEdges = std::map<std::pair<uint32_t, uint32_t>, float>;

WeightedEdges edges_of(const Adjacency& rows) {
  WeightedEdges edges;
  for (uint32_t node = 0; node + 1 < rows.offsets.size(); ++node) {
    for (uint64_t at = rows.offsets[node]; at < rows.offsets[node + 1]; ++at) {
      edges[{node, rows.targets[at]}] = rows.weights.empty() ? 1 : rows.weights[at];
    }
  }
  return edges;
}

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

 private slots:
  void counts_and_warns() {
    const Imported imported = import_text("a b\nb a\na b\nb b\nb c\n");
    QCOMPARE(describe(imported.graph.names, imported.graph.both_ways), "a>b:3 b>a:3 b>b b>c c>b");
    // The keys and their order are what workspaces store, and what the JSON of the command line holds.
    const auto listed = [](const std::vector<Count>& counts) {
      std::string text;
      for (const Count& count : counts) text += count.key + '=' + std::to_string(count.value) + ' ';
      return text;
    };
    QCOMPARE(listed(imported.profile.counts),
             "nodes=3 edges=5 self_loops=1 duplicates=1 dead_ends=1 isolated_nodes=0 max_degree=3 ");
    QCOMPARE(listed(imported.profile.hidden_counts), "out_entries=4 both_ways_entries=5 weighted=1 directed=0 ");
    for (const char* warning : {"Self-loops: 1", "Duplicates: 1", "Dead ends: 1"})
      TY_VERIFY_CONTAINS(imported.warnings(), warning);
    QCOMPARE(imported.profile.distribution.x, (std::vector<double>{1, 3}));
    QCOMPARE(imported.profile.distribution.y, (std::vector<double>{2, 1}));
  }

  void a_file_read_in_pieces_matches_a_plain_reading_data() {
    QTest::addColumn<uint32_t>("ids");
    QTest::addColumn<bool>("weighted");
    QTest::addRow("dense, with weights") << 900U << true;
    QTest::addRow("sparse, with hubs") << 90'000U << false;
    QTest::addRow("long numbers") << UINT32_MAX << false;
  }
  void a_file_read_in_pieces_matches_a_plain_reading() {
    QFETCH(uint32_t, ids);
    QFETCH(bool, weighted);
    std::mt19937 random(1);
    std::string text;
    std::map<std::string, uint32_t> numbers;
    WeightedEdges out_edges;
    WeightedEdges both_ways;
    const auto add_node = [&] {
      const uint32_t drawn = random() % ids;
      const uint32_t id = weighted ? drawn : drawn >> random() % 16;
      const std::string name = (id % 3 == 0 ? "" : id % 3 == 1 ? "0" : "n") + std::to_string(id);
      text += random() % 8 == 0 ? '"' + name + '"' : name;
      return numbers.try_emplace(name, numbers.size()).first->second;
    };
    for (int edge = 0; edge < 40'000; ++edge) {
      const uint32_t source = add_node();
      text += ' ';
      const uint32_t target = add_node();
      const uint32_t weight = weighted ? random() % 4 : 1;
      text += weighted ? ' ' + std::to_string(weight) + "\r\n" : "\n";
      out_edges[{source, target}] += weight;
      both_ways[{source, target}] += weight;
      if (source != target) both_ways[{target, source}] += weight;
    }
    const Graph graph = import_text(QByteArray::fromStdString(text)).graph;
    QCOMPARE(graph.nodes(), std::ssize(numbers));
    for (const auto& [name, number] : numbers) QCOMPARE(graph.names[number], name);
    QVERIFY(edges_of(graph.out_edges) == out_edges);
    QVERIFY(edges_of(graph.both_ways) == both_ways);
    TY_VERIFY_CONTAINS(message_of([&] { import_text(QByteArray::fromStdString(text + "a b -1\n")); }), "line 40001:");
  }

  void any_byte_ends_a_bare_word_or_a_number_where_it_should() {
    for (size_t place = 0; place < 8; ++place) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string text = "90817263";
        text[place] = static_cast<char>(byte);
        const bool bare = byte > ' ' && byte < 128 && byte != ',';
        QCOMPARE(data::bare_bytes(text.data(), ','), bare ? 8 : static_cast<int>(place));
        for (size_t count = 1; count <= 8; ++count) {
          const bool digits = count <= place || (byte >= '0' && byte <= '9');
          QCOMPARE(data::digits_value(text.data(), count), digits ? std::stoul(text.substr(0, count)) : UINT32_MAX);
        }
      }
    }
  }

  void short_rows_and_doubled_quotes_keep_their_names() {
    QCOMPARE(import_text(QByteArray("a b\nb c\n").repeated(500) + "c d\n").edges(), "a>b:500 b>c:500 c>d");
    QCOMPARE(import_text("a,b\nb,\"x\"\"1\"\n\"y\"\"2\",a\n\"x\"\"1\",c\n").edges(), "a>b b>x\"1 x\"1>c y\"2>a");
  }

  void a_quoted_cell_may_span_pieces() {
    const QByteArray note = QByteArray("x,y,z\n").repeated(60'000);
    QCOMPARE(import_text("source,target,note\na,b,\nb,c,\"" + note + "\"\nc,a,\n").edges(), "a>b b>c c>a");
  }

  void the_fingerprint_follows_the_graph_not_its_spelling() {
    const std::string fingerprint = import_text("a b 2\nb c 1\n").profile.fingerprint;
    QCOMPARE(import_text("from;to;weight\r\na;b;2,0\r\nb;c;1").profile.fingerprint, fingerprint);
    QVERIFY(import_text("a b 3\nb c 1\n").profile.fingerprint != fingerprint);
    QVERIFY(import_text("a b 2\nb d 1\n").profile.fingerprint != fingerprint);
  }

  void a_profile_survives_storage() {
    const DatasetProfile profile = import_text("user friend\na a\nb c\n").profile;
    const DatasetProfile restored = parse_profile(serialize_profile(profile));
    QCOMPARE(restored.fingerprint, profile.fingerprint);
    QCOMPARE(restored.sizes<GraphSizes>().both_ways_entries, 3);
    QVERIFY(restored.warnings == profile.warnings);
    QCOMPARE(restored.distribution.y, profile.distribution.y);
    QVERIFY_THROWS_EXCEPTION(Error, parse_profile("version: 2"));
  }

  void a_damaged_cache_is_refused_or_unharmed() {
    const Scratch scratch;
    import_dataset(scratch.write("edges.txt", "a b 2\nb c 1\n"), "", import_options(), scratch / "cache");
    const std::string whole = read_file(scratch / "cache");
    for (size_t at = 0; at < whole.size(); ++at) {
      write_file(scratch / "cut", whole.substr(0, at), Durability::cached);
      QVERIFY_THROWS_EXCEPTION(Error, load_dataset(scratch / "cut"));
      std::string flipped = whole;
      flipped[at] ^= 1;
      write_file(scratch / "flipped", flipped, Durability::cached);
      Graph graph;
      if (!message_of<Error>([&] { graph = std::get<Graph>(load_dataset(scratch / "flipped")); }).isEmpty()) continue;
      QCOMPARE(describe(graph.names, graph.out_edges), "a>b:2 b>c");
      QCOMPARE(describe(graph.names, graph.both_ways), "a>b:2 b>a:2 b>c c>b");
    }
  }

  void cancelling_at_any_report_leaves_no_file() {
    const Scratch scratch;
    const fs::path source = scratch.write("edges.gz", gzip("a b\nb c\n"));
    int reports = 0;
    import_dataset(source, "", import_options(), scratch / "whole",
                   {.listener = [&](const Text&, double) { ++reports; }});
    QVERIFY(reports > 4);
    for (int last = 1; last < reports; ++last) {
      const Scratch folder;
      std::stop_source stop;
      int seen = 0;
      const Progress progress{stop.get_token(), [&](const Text&, double) {
                                if (++seen == last) stop.request_stop();
                              }};
      QVERIFY_THROWS_EXCEPTION(Cancelled, import_dataset(source, "", import_options(), folder / "cache", progress));
      QVERIFY(fs::is_empty(folder.path()));
    }
  }

  void the_preview_shows_what_was_detected() {
    const Scratch scratch;
    const Preview preview =
        preview_dataset(scratch.write("e.csv", "To;Note;From;Weight\nb;;a;1,5\n"), import_options());
    QVERIFY(!preview.problem);
    QCOMPARE(preview.column_names, (std::vector<std::string>{"To", "Note", "From", "Weight"}));
    QCOMPARE(preview.rows[0], (std::vector<std::string>{"b", "", "a", "1,5"}));
    QCOMPARE(preview.column_roles[2].str(), "Source");
    QVERIFY(preview.column_roles[1].empty());
    QVERIFY(preview.detected.get("separator") == "semicolon");
    QVERIFY(preview.detected.get("header") == "true");
    QVERIFY(preview.detected.get("weight") == "Weight");
    QCOMPARE(import_dataset(scratch / "e.csv", "", preview.detected, scratch / "cache").fingerprint,
             import_text("a b 1.5\n").profile.fingerprint);
  }

  void the_preview_shows_rows_beside_a_problem() {
    const Scratch scratch;
    const Preview preview = preview_dataset(scratch.write("e.txt", "a b 1\nb c -1\n"), import_options());
    QCOMPARE(preview.rows.size(), 2U);
    QVERIFY(preview.problem);
    QCOMPARE(preview.problem->where().line, 2);
    QVERIFY(preview_dataset(scratch / "absent", import_options()).problem);
  }

  void the_preview_reads_only_the_start() {
    const Scratch scratch;
    const QByteArray text = QByteArray("\"first node\",\"second node\"\n").repeated(30'000) + "broken\n";
    const Preview preview = preview_dataset(scratch.write("e.gz", gzip(text.toStdString())), import_options());
    QVERIFY(!preview.problem);
    QCOMPARE(preview.rows.size(), 50U);
  }

  void the_stamp_changes_with_the_source() {
    const Scratch folder;
    const fs::path file = folder.write("a.txt", "a b\n");
    const auto of_file = source_stamp(file);
    const auto of_folder = source_stamp(folder.path());
    folder.write("b.txt", "b c\n");
    QVERIFY(of_file && source_stamp(file) == of_file);
    QVERIFY(source_stamp(folder.path()) != of_folder);
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(5));
    QVERIFY(source_stamp(file) != of_file);
    QVERIFY(!source_stamp(folder / "absent"));
  }
};

TY_TEST(ImportTest)

}  // namespace ty::testing

#include "import_test.moc"
