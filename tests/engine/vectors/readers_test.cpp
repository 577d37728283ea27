#include <numeric>

#include "engine/data/dispatch.h"
#include "engine/export/embedding.h"
#include "engine/sql/query.h"
#include "tests/support/testing.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

QString name_at(const Names& names, int64_t row) { return QString::fromUtf8(names[row]); }

QString spelled(const Triples& data, std::span<const Triple> split) {
  QStringList all;
  for (const Triple& one : split)
    all << name_at(data.entities, one.head) + '>' + name_at(data.relations, one.relation) + '>' +
               name_at(data.entities, one.tail);
  return all.join(' ');
}

QString spelled(const Vectors& data) {
  QStringList all;
  for (int64_t row = 0; row < data.names.size(); ++row) {
    all << name_at(data.names, row) + (data.labels.empty() ? "" : '/' + name_at(data.label_names, data.labels[row]));
    for (const float value : data.values.subspan(row * data.dim, data.dim)) all << QString::number(value);
  }
  return all.join(' ');
}

}  // namespace

class VectorReadersTest : public QObject {
  Q_OBJECT

  Scratch folder_;

  DatasetContents read(const fs::path& source, std::string_view kind, const QString& assignments = {}) {
    Settings options = import_options();
    for (const QString& assignment : assignments.split(' ', Qt::SkipEmptyParts))
      options.assign(assignment.toStdString());
    import_dataset(source, kind, options, folder_ / "parsed");
    return load_dataset(folder_ / "parsed");
  }

 private slots:
  void an_unclear_decimal_mark_is_a_question() {
    const fs::path file = folder_.write("v.csv", "name;x;y\na;1,250;2\nb;3;4,500\n");
    TY_VERIFY_CONTAINS(message_of([&] { read(file, "vectors"); }), "line 2: 1,250 in the column \"x\"");
    QCOMPARE(spelled(std::get<Vectors>(read(file, "vectors", "decimal_comma=true"))), "a 1.25 2 b 3 4.5");
  }

  void entities_saved_as_floats_are_whole_numbers() {
    const fs::path file = folder_.write("t.csv", "head,relation,tail\n1,7,2.0\n2,7.0,1.0\n");
    const Triples data = std::get<Triples>(read(file, "triples"));
    QCOMPARE(spelled(data, data.train), "1>7>2 2>7>1");
    QCOMPARE(std::pair(data.entities.size(), data.relations.size()), (std::pair<int64_t, int64_t>(2, 1)));
  }

  void serial_dates_are_no_dimension() {
    const fs::path file = folder_.write("v.csv", "name,x,y,birth_date\na,0.5,1,45292\nb,2,3,45293\n");
    QCOMPARE(spelled(std::get<Vectors>(read(file, "vectors"))), "a 0.5 1 b 2 3");
  }

  void triples_are_the_same_in_every_form_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("options");
    QTest::newRow("tabs") << QByteArray("a\tin\tb\nb\tin\tc\nc\tby\ta\n") << "";
    QTest::newRow("blanks and comments") << QByteArray("# facts\r\na in  b\r\n\r\nb in c\r\nc by a") << "";
    QTest::newRow("a title and a header")
        << QByteArray("My facts\nTail;Head;Relation\nb;a;in\nc;b;in\n;;\na;c;by\n") << "";
    QTest::newRow("the relation last") << QByteArray("a,b,in\nb,c,in\nc,a,by\n") << "";
    QTest::newRow("a further column") << QByteArray("subject,year,predicate,object\na,1,in,b\nb,2,in,c\nc,3,by,a\n")
                                      << "";
    QTest::newRow("chosen columns") << QByteArray("in b a 1\nin c b 1\nby a c 1\n") << "head=3 relation=1 tail=2";
    QTest::newRow("N-Triples") << QByteArray(
                                      "<a> <in> <b> .\n<a> <name> \"A > B\"@en .\n<b> <in> <c> . # so\n<c> <by> <a>.\n")
                               << "";
  }
  void triples_are_the_same_in_every_form() {
    QFETCH(QByteArray, text);
    QFETCH(QString, options);
    const Triples data = std::get<Triples>(read(folder_.write("facts.txt", text.toStdString()), "triples", options));
    QCOMPARE(spelled(data, data.train), "a>in>b b>in>c c>by>a");
  }

  void vectors_are_the_same_in_every_form_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* text, const char* expected) {
      QTest::newRow(name) << QByteArray(text) << QString(expected);
    };
    row("GloVe", "the 0.5 1 2\n\" 3.5 4 5\n# 6.5 7 8\n, 1.5 1 1\n. . . 2.5 2 2\n",
        "the 0.5 1 2 \" 3.5 4 5 # 6.5 7 8 , 1.5 1 1 . . . 2.5 2 2");
    row("ids before fractions", "39 0.5 1\n7 1 1.5\n12 2 2\n80 3 3\n5 4 4\n", "39 0.5 1 7 1 1.5 12 2 2 80 3 3 5 4 4");
    row("an index of pandas", ",0,1\n39,0.5,1\n7,1,1.5\n", "39 0.5 1 7 1 1.5");
    row("an index and names", ",word,x\n39,a,0.5\n7,b,1\n", "a 0.5 b 1");
    row("a list", "doc,year,vector\na,2020,\"[0.5, 1]\"\nb,2021,\"[2, 3]\"\n", "a 0.5 1 b 2 3");
    row("labels by case", "name,label,x\na,Oak,1\nb,oak,2\nc,Fir,3\n", "a/Oak 1 b/Oak 2 c/Fir 3");
  }
  void vectors_are_the_same_in_every_form() {
    QFETCH(const QByteArray, text);
    QTEST(spelled(std::get<Vectors>(read(folder_.write("v.txt", text.toStdString()), "vectors"))), "expected");
  }

  void several_lists_are_a_question() {
    const fs::path file = folder_.write("v.jsonl", "{\"id\": 7, \"title\": [0.5, 1], \"body\": [2.5, 3]}\n");
    TY_VERIFY_CONTAINS(message_of<Question>([&] { read(file, "vectors"); }), "option numbers");
    QCOMPARE(spelled(std::get<Vectors>(read(file, "vectors", "numbers=body"))), "7 2.5 3");
  }

  void an_archive_of_vectors_and_labels_needs_no_kind() {
    const Records members = {{"vectors.npy", npy("<f4", "(2, 1)", raw(std::vector{0.5F, 2.0F}))},
                             {"labels.npy", npy("|S1", "(2,)", "xy")}};
    QCOMPARE(spelled(std::get<Vectors>(read(folder_.write("v.npz", zip(members, true)), ""))), "1/x 0.5 2/y 2");
  }

  void an_array_of_several_blocks_keeps_its_order_and_names_its_first_fault() {
    constexpr int64_t kRows = 36'000;
    constexpr int64_t kDim = 64;
    std::vector<double> values(kRows * kDim);
    std::iota(values.begin(), values.end(), 0);
    const auto read_as = [&](bool column_major) {
      const fs::path file = folder_.write("large.npy", npy("<f8", "(36000, 64)", raw(values), column_major));
      return std::get<Vectors>(read(file, "vectors"));
    };
    QVERIFY(std::ranges::equal(read_as(false).values, values));
    const Vectors turned = read_as(true);
    QCOMPARE(turned.names[kRows - 1], "36000");
    QCOMPARE(turned.values[35'000 * kDim + 3], 35'000.0F + 3 * kRows);
    values[35'900 * kDim] = NAN;
    values[33'000 * kDim + 1] = 1e300;
    TY_VERIFY_CONTAINS(message_of([&] { read_as(false); }), "\"33001\" holds");
  }

  void parquet_gives_back_the_names_and_values_that_were_exported() {
    if (const std::optional<Text> reason = why_no_duckdb()) QSKIP(reason->str().c_str());
    OwnedNames names;
    for (const char* name : {"=a,\"b\"", "007"}) names.add(name);
    const std::vector<float> values = {0.1F, -3e-20F, 1, 16777215};
    export_embedding({names.view(), 2, values}, folder_ / "it's.parquet", {}, {});
    const Vectors back = std::get<Vectors>(read(folder_ / "it's.parquet", "vectors"));
    QVERIFY(std::ranges::equal(back.values, values));
    QCOMPARE(name_at(back.names, 0) + ' ' + name_at(back.names, 1), "=a,\"b\" 007");
  }

  void a_folder_has_splits() {
    folder_.write("set/train.txt", "a\tin\tb\nb\tin\tc\nc\tby\ta\n");
    folder_.write("set/Valid.tsv", "a\tby\tc\n");
    folder_.write("set/test.txt", "d\tin\ta\n");
    const Triples data = std::get<Triples>(read(folder_ / "set", ""));
    QCOMPARE(spelled(data, data.validation) + ' ' + spelled(data, data.test), "a>by>c d>in>a");
  }

  void bad_input_is_refused_at_its_line_data() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("message");
    QTest::newRow("a short triple") << "triples" << QByteArray("a\tin\tb\nb\tin\tc\nc\tby\n") << "line 3: The row";
    QTest::newRow("edges") << "triples" << QByteArray("a b\nb c\n") << "train a graph model";
    QTest::newRow("Turtle") << "triples" << QByteArray("<a> <in> <b> .\n<a> <in> <c> ;\n") << "line 2: ";
    QTest::newRow("a gap") << "vectors" << QByteArray("name,x,y\na,1,2\nb,3,4\nc,,5\n") << "line 4: The column \"x\"";
    QTest::newRow("a name twice") << "vectors" << QByteArray("2 2\na 1.5 2\na 3 4\n") << "line 3: A second vector";
    QTest::newRow("cut short") << "vectors" << QByteArray("3 2\na 1.5 2\nb 3 4\n") << "promises 3 vectors";
  }
  void bad_input_is_refused_at_its_line() {
    QFETCH(QString, kind);
    QFETCH(QByteArray, text);
    QFETCH(QString, message);
    TY_VERIFY_CONTAINS(message_of([&] { read(folder_.write("bad.txt", text.toStdString()), kind.toStdString()); }),
                       message);
  }

  void every_export_is_read_back() {
    OwnedNames names;
    for (const char* name : {"007", "é", "7"}) names.add(name);
    const std::vector<float> values = {1, 0.5F, -2, 1e-7F, 0, 3};
    for (const char* file : {"v.csv", "v.npy", "v.npz", "v.txt", "v.bin", "v.tsv"}) {
      export_embedding({names.view(), 2, values}, folder_ / file);
      QCOMPARE(spelled(std::get<Vectors>(read(folder_ / file, ""))), "007 1 0.5 é -2 1e-07 7 0 3");
    }
  }

  void a_source_changes_with_its_names() {
    const fs::path source = folder_.write("named.npy", "");
    folder_.write("named.names.txt", "a\n");
    const std::optional<std::string> before = source_stamp(source);
    folder_.write("named.names.txt", "other\n");
    QVERIFY(source_stamp(source) != before);
  }

  void tables_and_edges_are_not_taken_for_triples() {
    for (const char* text : {"T,P,H\n1,2,3\n4,2,6\n", "node1,node2,relation,weight\na,b,x,1\nb,c,x,2\n",
                             "a b c\nb c a\nc a b\n", "1 x 5\n2 3 1\n5 3 2\n"})
      QVERIFY2(kind_of(folder_.write("other.csv", text), import_options()) != "triples", text);
  }

  void doubtful_triples_get_a_warning() {
    std::string facts = "drug,effect,protein\n";
    for (int row = 0; row < 12; ++row) facts += "d" + std::to_string(row) + ",binds,p\n";
    for (const char* file : {"doubts/train.csv", "doubts/test.csv", "doubts/test_negatives.csv"})
      folder_.write(file, facts);
    QString all;
    for (const Text& warning :
         import_dataset(folder_ / "doubts", "triples", import_options(), folder_ / "parsed").warnings)
      all += QString::fromStdString(warning.str());
    TY_VERIFY_CONTAINS(all, "If that is a header");
    TY_VERIFY_CONTAINS(all, "are left out: test_negatives.csv");
  }

  void a_table_has_names_and_labels() {
    QCOMPARE(
        spelled(std::get<Vectors>(read(folder_.write("t.csv", "Class;x;y;ID\n1;1,5;2;p\n2;3;4,25;q\n"), "vectors"))),
        "p/1 1.5 2 q/2 3 4.25");
    QCOMPARE(spelled(std::get<Vectors>(read(folder_.write("bare.txt", "0.5 2\n3 4.5\n"), "vectors"))),
             "1 0.5 2 2 3 4.5");
  }

  void a_corpus_links_the_words_that_stand_close() {
    const fs::path text = folder_.write("text.txt", "The cat, the dog.\n“Dog” eats cat\n");
    const Graph graph = std::get<Graph>(read(text, "", "format=corpus min_count=2 word_window=1"));
    QCOMPARE((QStringList{name_at(graph.names, 0), name_at(graph.names, 1), name_at(graph.names, 2)}),
             (QStringList{"the", "cat", "dog"}));
    // A rare word does not part its neighbours.
    QVERIFY(std::ranges::equal(graph.both_ways.weights, std::vector<float>{2, 1, 2, 1, 1, 1}));
    TY_VERIFY_CONTAINS(message_of([&] { read(text, "", "format=corpus"); }), "Lower min_count");
  }
};

TY_TEST(VectorReadersTest)

}  // namespace ty::testing

#include "readers_test.moc"
