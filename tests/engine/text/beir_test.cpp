#include "engine/data/sizes.h"
#include "engine/models/text/scoring.h"
#include "tests/engine/text/text_bench.h"

namespace ty::testing {
namespace {

const std::string kJudgementHeader = "query-id\tcorpus-id\tscore\n";

/// Writes three queries and four documents, of which the last is never judged.
fs::path write_beir(const Scratch& scratch, const std::map<std::string, std::string>& changed = {}) {
  std::map<std::string, std::string> files = changed;
  files.insert({{"corpus.jsonl", R"({"_id": "d1", "title": "Wings", "text": "They lift."}
{"_id": "d2", "title": "", "text": "Drag slows."}
{"_id": "d3", "title": "Heat", "text": "It flows."}
{"_id": "d4", "title": "", "text": "Nobody asks."}
)"},
                {"queries.jsonl", R"({"_id": "1", "text": "What lifts?"}
{"_id": "2", "text": "What slows?"}
{"_id": "3", "text": "What flows?"}
)"},
                {"qrels/train.tsv", kJudgementHeader + "1\td1\t1\n2\td2\t2\n2\td1\t0\n"},
                {"qrels/test.tsv", kJudgementHeader + "3\td3\t1\n"}});
  fs::create_directories(scratch / "beir/qrels");
  for (const auto& [name, contents] : files) scratch.write("beir/" + name, contents);
  return scratch / "beir";
}

}  // namespace

class BeirTest : public QObject {
  Q_OBJECT

 private slots:
  void relevant_judgements_are_pairs_and_every_document_is_searched() {
    TextBench bench;
    const RunSpec spec = bench.resolved(bench.spec_on(write_beir(bench)));
    const auto& settings = spec.settings.as<text::TextSettings>();
    QCOMPARE(settings.task(), text::TextSettings::PAIRS);
    QCOMPARE(settings.holdout(), 0);
    const Table table = bench.table_of(spec);
    const text::OwnExamples own(settings, 1, text::Task::of_table(settings, table), table);
    const auto spelled = [&](const text::TextIds& ids) {
      std::vector<std::string> texts;
      for (const uint32_t id : ids) texts.emplace_back(own.examples.texts()[id]);
      return joined(texts, "|");
    };
    QCOMPARE(spelled(own.examples.texts_of(own.train, 0)), "What lifts?|What slows?");
    QCOMPARE(spelled(own.examples.texts_of(own.test, 1)), "Heat It flows.");
    QCOMPARE(spelled(own.examples.documents_of(own.all)), "Wings They lift.|Drag slows.|Heat It flows.|Nobody asks.");
  }

  void a_judgement_of_an_unknown_id_is_counted() {
    TextBench bench;
    const RunSpec spec =
        bench.spec_on(write_beir(bench, {{"qrels/train.tsv", kJudgementHeader + "1\td1\t1\n2\td9\t1\n"}}));
    TY_VERIFY_CONTAINS(said_in(bench.workspace.profile_of(spec.dataset).warnings),
                       "1. The first is in train.tsv, line 3");
  }

  void a_fault_is_named_with_its_file_data() {
    for (const char* column : {"file", "contents", "cause"}) QTest::addColumn<QString>(column);
    const QString header = QString::fromStdString(kJudgementHeader);
    QTest::newRow("no text") << "queries.jsonl" << R"({"_id": "1", "title": "What?"})" << "_id and text";
    QTest::newRow("an id twice") << "corpus.jsonl"
                                 << "{\"_id\": \"d1\", \"text\": \"a\"}\n{\"_id\": \"d1\", \"text\": \"b\"}\n"
                                 << "\"d1\" is there twice";
    QTest::newRow("two columns") << "qrels/train.tsv" << "query-id\tcorpus-id\n1\td1\n" << "three columns";
    QTest::newRow("other ids") << "qrels/test.tsv" << header + "q3\td3\t1\n" << "Check their ids";
    QTest::newRow("no score") << "qrels/train.tsv" << header + "1\td1\t1\n2\td2\thigh\n" << "high";
  }
  void a_fault_is_named_with_its_file() {
    QFETCH(const QString, file);
    QFETCH(const QString, contents);
    QFETCH(const QString, cause);
    TextBench bench;
    const QString message =
        message_of([&] { bench.spec_on(write_beir(bench, {{file.toStdString(), contents.toStdString()}})); });
    TY_VERIFY_CONTAINS(message, file);
    TY_VERIFY_CONTAINS(message, cause);
  }
};

TY_TEST(BeirTest)

}  // namespace ty::testing

#include "beir_test.moc"
