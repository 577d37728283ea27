#include "engine/data/dispatch.h"
#include "engine/data/graphs/folder.h"
#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

/// Returns the three splits, with a bar between them.
QString splits_of(const fs::path& source, const QString& options = {}) {
  const Scratch scratch;
  import_dataset(source, "", options_from(options), scratch / "cache");
  const Triples data = std::get<Triples>(load_dataset(scratch / "cache"));
  std::vector<std::string> splits;
  for (const std::span<const Triple> split : {data.train, data.validation, data.test}) {
    std::vector<std::string> facts;
    for (const Triple& one : split) {
      facts.push_back(joined({std::string(data.entities[one.head]), std::string(data.relations[one.relation]),
                              std::string(data.entities[one.tail])},
                             ">"));
    }
    splits.push_back(joined(facts, " "));
  }
  return QString::fromStdString(joined(splits, "|"));
}

constexpr std::string_view kFacts = "a\tin\tb\nb\tin\tc\n";

}  // namespace

class FoldersTest : public QObject {
  Q_OBJECT

 private slots:
  void labels_and_node_tables_are_no_edges() {
    const Scratch folder;
    folder.write("edges.csv", "source,target\na,b\n");
    folder.write("nodes.csv", "id,age\na,3\n");
    folder.write("id_map.csv", "a,Ann\n");
    const fs::path labels = folder.write("node_labels.txt", "a x\nb y\n");
    const Imported graph = import_path(folder.path());
    QCOMPARE(graph.edges(), "a>b");
    TY_VERIFY_CONTAINS(graph.warnings(), "nodes.csv");
    TY_VERIFY_CONTAINS(graph.warnings(), "node_labels.txt");
    QCOMPARE(data::scoring_files(folder.path()).labels, labels);
    QVERIFY(!preview_dataset(folder.path(), import_options()).problem);
  }

  void a_graph_is_only_its_training_split() {
    for (const char* train : {"train.txt", "edges.txt", "train_pos.txt", "train/part-0"}) {
      const Scratch folder;
      folder.write(train, "a b\n");
      folder.write("val_edges.txt", "b c\n");
      const fs::path test = folder.write("test.txt", "c d\n");
      folder.write("train_neg.txt", "a d\n");
      folder.write("test_negatives.txt", "b d\n");
      QCOMPARE(import_path(folder.path(), "kind=graph").edges(), "a>b");
      QCOMPARE(data::scoring_files(folder.path()).edges, test);
    }
  }

  void a_training_file_brings_the_splits_beside_it() {
    const Scratch folder;
    const fs::path train = folder.write("kg_train.txt", kFacts);
    folder.write("kg_valid.txt", "a\tin\tc\n");
    folder.write("other_test.txt", "x\tin\ty\n");
    const std::optional<std::string> stamp = source_stamp(train);
    QCOMPARE(splits_of(train), "a>in>b b>in>c|a>in>c|");
    folder.write("kg_test.txt", "c\tin\ta\n");
    QVERIFY(source_stamp(train) != stamp);
    QCOMPARE(paths_of_source(train, import_options()).size(), 3);
    QCOMPARE(splits_of(train), "a>in>b b>in>c|a>in>c|c>in>a");
    QCOMPARE(splits_of(train, "test=" + QString::fromStdString(folder / "other_test.txt")),
             "a>in>b b>in>c|a>in>c|x>in>y");
    folder.write("kg_test.txt", "c\tin\n");
    QCOMPARE(splits_of(train), "a>in>b b>in>c|a>in>c|");
  }

  void negatives_are_no_facts() {
    for (const char* test : {"a\tin\tc\t1\nc\tin\ta\t-1\n", "c,in,a,0\na,in,c,1\n",
                             "label,head,relation,tail\nTrue,a,in,c\nFalse,c,in,a\n"}) {
      const Scratch folder;
      folder.write("train.tsv", kFacts);
      folder.write("test.tsv", test);
      folder.write("test_neg.tsv", "b\tin\ta\n");
      QCOMPARE(splits_of(folder.path()), "a>in>b b>in>c||a>in>c");
    }
  }

  void a_fourth_column_of_days_marks_nothing() {
    const Scratch folder;
    QCOMPARE(splits_of(folder.write("facts.txt", "a in b 0\nb in c 1\nc in a 2\n"), "head=1 relation=2 tail=3"),
             "a>in>b b>in>c c>in>a||");
  }

  void openke_has_counts_and_names_of_numbers() {
    const Scratch folder;
    folder.write("entity2id.txt", "3\na\t0\nb\t1\nc\t2\n");
    folder.write("relation2id.txt", "2\nin\t0\nby\t1\n");
    folder.write("train2id.txt", "2\n0 1 0\n1 2 1\n");
    folder.write("test2id.txt", "1\n2 0 1\n");
    folder.write("test2id_all.txt", "1\n0 2 0 1\n");
    folder.write("type_constrain.txt", "2\n0 1 0\n");
    QCOMPARE(splits_of(folder.path()), "a>in>b b>by>c||c>by>a");
    QCOMPARE(splits_of(folder / "train2id.txt"), "a>in>b b>by>c||c>by>a");
    folder.write("train2id.txt", "1\n0 7 0\n");
    TY_VERIFY_CONTAINS(message_of([&] { splits_of(folder.path()); }),
                       "line 2: entity2id.txt has no name for the number 7");
  }

  void a_commented_header_is_no_triple() {
    const Scratch folder;
    QCOMPARE(splits_of(folder.write("facts.tsv", "#head\trelation\ttail\n#a\tin\tb\nb\tin\tc\n"), "kind=triples"),
             "#a>in>b b>in>c||");
  }

  void n_triples_have_escapes() {
    const Scratch folder;
    QCOMPARE(splits_of(folder.write("a.nt", R"(<Zo\u00EB> <\U0001F600> <\uD83D\uDE00> .)")), "Zoë>😀>😀||");
    for (const char* bad : {R"(<a\u00> <b> <c> .)", R"(<a\uD83D> <b> <c> .)", R"(<a\u000A> <b> <c> .)"})
      TY_VERIFY_CONTAINS(message_of([&] { splits_of(folder.write("a.nt", bad)); }), "stands for no letter");
  }
};

TY_TEST(FoldersTest)

}  // namespace ty::testing

#include "folders_test.moc"
