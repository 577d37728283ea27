#include <QJsonDocument>
#include <csignal>

#include "tests/app/generated.h"
#include "tests/support/on_device.h"
#include "tests/support/tiny_texts.h"

namespace ty::testing {
namespace {

/// A shell with the tiny model as the folder "tiny", and the tables "classes.csv" and "pairs.csv".
struct TextShell : Shell {
  TextShell() {
    write_tiny_text_model(path() / "tiny");
    write("classes.csv", texts_with_classes(200));
    write("pairs.csv", queries_with_documents(100));
  }
};

}  // namespace

class TextTest : public QObject {
  Q_OBJECT

  Device device_;

  QString on_device(const QString& line) const { return line + " --devices " + device_.id().c_str(); }
  QString tuning(const QString& rest, const QString& command = "train") const {
    return on_device(command + " text --set base=tiny --set learning_rate=0.003 " + rest);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_classifier_predicts_new_texts_in_their_order() {
    const TextShell shell;
    const Outcome trained = shell.run(tuning("classes.csv --name run --set epochs=5"));
    TY_VERIFY_EXIT(trained, 0);
    TY_VERIFY_CONTAINS(notices_of(trained), "the 4 classes of \"label\" from \"text\"");
    fs::remove_all(shell / "tiny");
    shell.write("new.csv", texts_with_classes(40, 1000));
    const Outcome scored = shell.run("evaluate run new.csv");
    QCOMPARE(scored["baseline"]["name"], "untouched_model");
    QVERIFY2(metric_of(scored, "accuracy") >= 0.95, qPrintable(scored.out));
    shell.write("unlabelled.csv", "id,message\nb,w33 w9 w40 w41 w10 w35\na,w33 w1 w40 w41 w2 w35\n");
    TY_VERIFY_EXIT(shell.run("predict run unlabelled.csv --to out.csv"), 0);
    const QList<QStringList> rows = shell.read_csv("out.csv");
    QCOMPARE(rows[0].mid(1, 3), QStringList({"prediction", "confidence", "probability_east"}));
    QCOMPARE(rows[1][1] + ' ' + rows[2][1], "east north");
  }

  void a_column_of_text_feeds_a_model_of_tables_data() {
    QTest::addColumn<QString>("model");
    QTest::newRow("trees") << "trees --set epochs=15 --set patience=0";
    QTest::newRow("mlp") << "mlp --set epochs=30";
    QTest::newRow("mlp on two ranks") << "mlp --set epochs=30 --set ranks_per_device=2";
  }
  void a_column_of_text_feeds_a_model_of_tables() {
    QFETCH(QString, model);
    const TextShell shell;
    // The text has words of its topic only, and the label also needs the size. "leak" must be ignored by its number.
    const auto rows = [](int count) {
      return [count, draws = Draws()](int row) mutable {
        const int topic = row % 2, size = draws.below(10);
        QStringList words;
        while (words.size() < 6) words << 'w' + QString::number(8 * topic + draws.below(4));
        const QString label = size > 7 ? "large" : topic == 0 ? "north" : "east";
        return QString("%1 w%2,%3,%4,%5")
            .arg(words.join(' '))
            .arg(count / 10)
            .arg(count > 100 ? label : "east")
            .arg(size)
            .arg(label);
      };
    };
    shell.write("mixed.csv", lines("note,leak,size,label\n", 400, rows(400)));
    shell.write("new.csv", lines("Note,leak,size,label\n", 60, rows(60)));
    const QString training = on_device("train " + model + " mixed.csv --set ignore=2");
    const Outcome without = shell.run(training);
    TY_VERIFY_CONTAINS(notices_of(without), "note. To learn from one, name it in embed_text");
    QVERIFY(metric_of(without, "accuracy") < 0.75);

    const Outcome trained = shell.run(
        training +
        " --name run --set embed_text=all --set text_base=tiny --set text_dimensions=6 --set snapshot_every_steps=10");
    TY_VERIFY_EXIT(trained, 0);
    QVERIFY2(metric_of(trained, "accuracy") > 0.95, qPrintable(trained.out));
    fs::remove_all(shell / "tiny");
    const int step = steps_of(shell.run("snapshots list run")).front();
    TY_VERIFY_EXIT(shell.run(QString("snapshots restore run --name again --step %1").arg(step)), 0);
    QVERIFY(metric_of(shell.run("runs resume again"), "accuracy") > 0.95);
    QVERIFY(metric_of(shell.run("evaluate again new.csv"), "accuracy") > 0.9);
    shell.write("bare.csv", "size,label\n1,east\n");
    TY_VERIFY_CONTAINS(shell.run("predict run bare.csv --to out.csv").err, "lacks the column \"note\"");
    if (!model.startsWith("trees")) return;
    TY_VERIFY_EXIT(shell.run("predict run new.csv --to out.csv --shap"), 0);
    QCOMPARE(shell.read_csv("out.csv")[0].filter("shap_").join(' '), "shap_note[…] shap_size shap_base");
    TY_VERIFY_CONTAINS(shell.run("plan trees mixed.csv --set embed_text=size").err, "holds no text");
  }

  void an_exported_folder_gives_the_runs_vectors() {
    const TextShell shell;
    TY_VERIFY_EXIT(shell.run(tuning("pairs.csv --name run --set epochs=2 --set precision=fp32 --export tuned/")), 0);
    for (const QString source : {"run", "tuned", "tiny"})
      TY_VERIFY_EXIT(shell.run("embed " + source + " pairs.csv --set text=query --devices cpu --to " + source + ".csv"),
                     0);
    QCOMPARE(shell.read("tuned.csv"), shell.read("run.csv"));
    QVERIFY(shell.read("tiny.csv") != shell.read("run.csv"));
    QCOMPARE(shell.read_csv("run.csv").size(), 101);
    QCOMPARE(shell.read_csv("run.csv")[1].size(), 1 + kTinyTextWidth);
    TY_VERIFY_CONTAINS(shell.read("tuned/modules.json"), "sentence_transformers.models.Pooling");
    QVERIFY(read_file(shell / "tuned/model.safetensors").find("pooler.dense.bias") != std::string::npos);
    QCOMPARE(QJsonDocument::fromJson(shell.read("tuned/tokenizer.json").toUtf8())["truncation"]["max_length"], 64);

    TY_VERIFY_EXIT(shell.run("export run --to tuned"), 0);
    shell.write("tiny/notes.txt", "mine");
    TY_VERIFY_EXIT(shell.run("export run --to tiny/"), 2);
    QCOMPARE(shell.run("export run --to model.onnx")["files"].toArray().size(), 3);
    QCOMPARE(QJsonDocument::fromJson(shell.read("model.trainyard.json").toUtf8())["task"], "pairs");
    TY_VERIFY_EXIT(shell.run("export run --to documents.csv"), 0);
    QCOMPARE(shell.read_csv("documents.csv")[1][0], shell.read_csv("pairs.csv")[1][1]);
  }

  void embed_names_its_vectors_and_refuses_what_is_unclear() {
    const TextShell shell;
    shell.write("notes.csv", "id,text\nn7,w1 w2 w3\nn8,w4 w5\nn9,w1 w2 w3\n");
    TY_VERIFY_EXIT(shell.run(on_device("embed tiny notes.csv --set dimensions=4 --to out.csv")), 0);
    const QList<QStringList> rows = shell.read_csv("out.csv");
    QCOMPARE(rows[1][0] + rows[2][0] + rows[3][0], "n7n8n9");
    QVERIFY(rows[1].size() == 5 && rows[1].mid(1) == rows[3].mid(1) && rows[1].mid(1) != rows[2].mid(1));

    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name graph"), 0);
    const std::map<QString, QString> mistakes = {{"tiny pairs.csv --to x.npy", "query, document"},
                                                 {"tiny notes.csv --to x.npy --set dimensions=65", "64 dimensions"},
                                                 {"tiny notes.csv --to notes.csv", "would replace"},
                                                 {"tiny notes.csv --to x.onnx", ".npy"},
                                                 {"tinny notes.csv --to x.npy", "no run or folder"},
                                                 {"graph notes.csv --to x.npy", "export"}};
    for (const auto& [rest, cause] : mistakes) {
      const Outcome outcome = shell.run("embed " + rest);
      TY_VERIFY_EXIT(outcome, 2);
      TY_VERIFY_CONTAINS(outcome.err, cause);
    }
  }

  void an_unsupported_model_is_named_before_the_data_is_read() {
    const TextShell shell;
    shell.write("tiny/config.json", R"({"model_type": "llama"})");
    const Outcome outcome = shell.run(tuning("classes.csv", "plan"));
    TY_VERIFY_EXIT(outcome, 2);
    TY_VERIFY_CONTAINS(outcome.err, "llama");
    QVERIFY(shell.run("data list")["datasets"].toArray().empty());
  }

  void trees_point_to_it_for_a_table_of_texts() {
    TY_VERIFY_CONTAINS(TextShell().run("plan trees classes.csv").err, "Train a text model");
  }

  void a_killed_run_resumes_without_its_base() {
    const TextShell shell;
    const auto training =
        shell.start(tuning("classes.csv --name run --set epochs=100000 --set snapshot_every_steps=20"));
    QTRY_VERIFY_WITH_TIMEOUT(!steps_of(shell.run("snapshots list run")).empty(), 120'000);
    training->send_signal(SIGKILL);
    QCOMPARE(training->wait().exit_code, -1);
    fs::remove_all(shell / "tiny");
    // An epoch has ten steps.
    const int epochs = std::ranges::max(steps_of(shell.run("snapshots list run"))) / 10 + 20;
    const Outcome resumed = shell.run("runs resume run --set epochs=" + QString::number(epochs));
    TY_VERIFY_EXIT(resumed, 0);
    QVERIFY2(metric_of(resumed, "accuracy") >= 0.95, qPrintable(resumed.out));
  }

  void a_sweep_ranks_without_the_test_and_refits_only_its_winner() {
    const TextShell shell;
    fs::create_directory(shell / "split");
    shell.write("split/train.csv", texts_with_classes(200));
    shell.write("split/test.csv", texts_with_classes(60, 1000));
    QCOMPARE(shell.run(tuning("split", "plan"))["settings"]["holdout"].toVariant().toDouble(), 0.0);
    const Outcome swept = shell.run(tuning("split --vary epochs=0.01,4", "sweep"));
    TY_VERIFY_EXIT(swept, 0);
    QCOMPARE(swept["metric"], "validation_accuracy");
    for (const int place : {0, 1}) {
      const Outcome run = shell.run("runs show " + swept["runs"][place]["name"].toString());
      QCOMPARE(run["scored_on"]["split"], "test");
      QCOMPARE(run["settings"]["refit"].toVariant().toBool(), place == 0);
    }
  }
};

TY_TEST(TextTest)

}  // namespace ty::testing

#include "text_test.moc"
