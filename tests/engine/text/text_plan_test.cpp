// What a plan makes of a table's columns and of a pretrained model.

#include "tests/engine/hub/tensor_files.h"
#include "tests/engine/text/text_bench.h"

namespace ty::testing {
namespace {

/// Each letter of `kinds` makes a column: t a text, c a class, i an id, f a fraction, and d one of three digits.
std::string table_with_columns(const QString& header, const QString& kinds) {
  QStringList rows = {header};
  for (int row = 0; row < 60; ++row) {
    QStringList cells;
    for (const QChar kind : kinds) {
      const std::map<QChar, QString> cell = {{'t', QString("This is text %1 of column %2.").arg(row).arg(cells.size())},
                                             {'c', row % 2 == 0 ? "yes" : "no"},
                                             {'i', QString::number(100 + row)},
                                             {'f', QString::number(row * 7 % 50 / 10.0)},
                                             {'d', QString::number(row % 3)}};
      cells << cell.at(kind);
    }
    rows << cells.join(',');
  }
  return rows.join('\n').trimmed().toStdString() + '\n';
}

}  // namespace

class TextPlanTest : public QObject {
  Q_OBJECT

 private slots:
  void the_task_follows_from_the_columns_data() {
    for (const char* column : {"header", "kinds", "given", "expected"}) QTest::addColumn<QString>(column);
    const auto row = [](const char* header, const char* kinds, const char* expected, const char* given = "") {
      QTest::addRow("%s %s %s", header, kinds, given) << header << kinds << given << expected;
    };
    row("text,category", "tc", "classes text category");
    row("id,topic,message", "ict", "classes message topic");
    row("review,stars", "tf", "number review stars");
    row("sentence1,sentence2,score", "ttf", "scored_pairs sentence1,sentence2 score");
    row("", "ttf", "scored_pairs 1,2 3");
    row("answer,question", "tt", "pairs question,answer ");
    row("negative,anchor,positive", "ttt", "pairs anchor,positive,negative ");
    row("title,body,label", "ttc", "classes title,body label", "task=classes");
    row("text,urgent,team", "tcc", "classes text team", "label=team");
  }
  void the_task_follows_from_the_columns() {
    QFETCH(const QString, header);
    QFETCH(const QString, kinds);
    QFETCH(const QString, given);
    TextBench bench;
    const Settings found =
        bench.resolved(bench.spec_for(table_with_columns(header, kinds), given.toStdString())).settings;
    QTEST(QString::fromStdString(joined({*found.get("task"), *found.get("text"), *found.get("label")}, " ")),
          "expected");
  }

  void unclear_columns_and_wrong_settings_are_named_data() {
    for (const char* column : {"header", "kinds", "given", "cause"}) QTest::addColumn<QString>(column);
    const auto row = [](const char* header, const char* kinds, const char* given, const char* cause) {
      QTest::addRow("%s %s", header, given) << header << kinds << given << cause;
    };
    row("text,urgent,team", "tcc", "", "urgent, team");
    row("premise,hypothesis,label", "ttd", "", "set task to classes");
    row("title,body,summary", "ttt", "", "Several columns hold text");
    row("id,text", "it", "", "nothing to learn");
    row("size,label", "fc", "", "No column holds free text");
    row("text,label", "tc", "task=pairs", "A pair has two texts");
    row("text,label", "tc", "text=label;label=label", "both the text and the label");
    row("text,label", "tc", "mined_negatives=1", "Leave out mined_negatives");
    row("text,label", "tc", "matryoshka=8", "Leave out matryoshka");
    row("text,label", "tc", "max_length=65", "at most 64 tokens");
    row("query,document", "tt", "matryoshka=8,65", "\"65\"");
    row("query,document", "tt", "batch_size=1", "2 or more");
  }
  void unclear_columns_and_wrong_settings_are_named() {
    QFETCH(const QString, header);
    QFETCH(const QString, kinds);
    QFETCH(const QString, given);
    QFETCH(const QString, cause);
    TextBench bench;
    const RunSpec spec = bench.spec_for(table_with_columns(header, kinds), given.toStdString());
    TY_VERIFY_CONTAINS(message_of([&] { bench.plan(spec); }), cause);
  }

  void a_model_that_cannot_be_used_is_refused_by_its_cause() {
    TextBench bench;
    const RunSpec spec = bench.spec_for(texts_with_classes(40));
    const auto refusal = [&](const std::map<std::string, std::string>& changed) {
      fs::remove_all(bench / "base");
      write_tiny_text_model(bench / "base", changed);
      return message_of([&] { bench.plan(spec); });
    };
    const std::string pooling = R"([{"type": "sentence_transformers.models.Pooling", "path": "pool"}])";
    TY_VERIFY_CONTAINS(refusal({{"config.json", R"({"model_type": "llama"})"}}), "llama");
    TY_VERIFY_CONTAINS(refusal({{"model.safetensors", safetensors_of({Tensor::of<float>("other", {1}, {0})})}}),
                       "embeddings.");
    TY_VERIFY_CONTAINS(refusal({{"modules.json", R"([{"type": "sentence_transformers.models.Dense", "path": "2"}])"}}),
                       "Dense");
    TY_VERIFY_CONTAINS(
        refusal({{"modules.json", pooling}, {"pool/config.json", R"({"pooling_mode_max_tokens": true})"}}),
        "max_tokens");
    QCOMPARE(refusal({}), "");
  }

  void pooling_length_and_prompts_are_those_of_the_base_also_in_a_clone() {
    TextBench bench;
    const fs::path other = write_tiny_text_model(
        bench / "other",
        {{"modules.json", R"([{"type": "sentence_transformers.models.Pooling", "path": "pool"}])"},
         {"pool/config.json", R"({"pooling_mode_cls_token": true})"},
         {"sentence_bert_config.json", R"({"max_seq_length": 32})"},
         {"config_sentence_transformers.json", R"({"prompts": {"query": "ask: ", "passage": "read: "}})"}});
    const auto own_of = [](const RunSpec& spec) {
      QStringList values;
      for (const char* key : {"pooling", "max_length", "prompt", "document_prompt"})
        values << QString::fromStdString(spec.settings.get(key).value());
      return values.join('|');
    };
    RunSpec clone = bench.resolved(bench.spec_for(queries_with_documents(40), "max_length=20"));
    QCOMPARE(own_of(clone), "mean|20||");
    clone.settings.set("base", other.string());
    bench.create_run(clone, "clone");
    QCOMPARE(own_of(bench.run_spec("clone")), "cls|20|ask: |read: ");
    QCOMPARE(own_of(bench.resolved(bench.spec_for(texts_with_classes(40), "base=" + other.string()))), "cls|32||");
  }

  void a_small_device_takes_a_batch_in_chunks() {
    TextBench bench;
    const RunSpec spec = bench.resolved(bench.spec_for(queries_with_documents(500), "batch_size=400;holdout=0"));
    const DatasetProfile table = bench.workspace.profile_of(spec.dataset);
    const Needs whole = text::family().needs(spec, table, {cpu_device()});
    const Needs tight = text::family().needs(spec, table, {.device = cpu_device(), .room_bytes = whole.host_bytes - 1});
    QCOMPARE(whole.blocks, 0);
    QVERIFY(tight.blocks > 1 && tight.trainer_bytes < whole.trainer_bytes);
    TY_VERIFY_CONTAINS(said_in({tight.arrangement}), "in chunks");
  }
};

TY_TEST(TextPlanTest)

}  // namespace ty::testing

#include "text_plan_test.moc"
