#include "engine/family/run_file.h"

#include <random>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class RunFileTest : public QObject {
  Q_OBJECT

  RunFile read(std::string_view text) { return read_run_file(scratch_.write("job.run", text), models_); }

  Scratch scratch_;
  FakeFamily family_;
  ModelTable models_{{&family_}};

 private slots:
  void reads_a_file_as_people_type_it() {
    const RunFile run = read(
        "\xEF\xBB\xBF# mine\r\nSteps: 7  # short\r\n\r\n  data = \"my #1.txt\"\r\npreset=long\r\n"
        "model = FAKE\r\ngpu-memory = 2 GiB\r\nheader = no\r\nnotes = n.txt");
    QCOMPARE(run.spec.model, "fake");
    QCOMPARE(run.spec.dataset.source, scratch_ / "my #1.txt");
    QCOMPARE(run.spec.settings.get("steps"), "7");
    QCOMPARE(run.spec.settings.get("width"), "9");
    QCOMPARE(run.spec.settings.get("notes"), (scratch_ / "n.txt").string());
    QCOMPARE(run.spec.dataset.options.get("header"), "false");
    QCOMPARE(run.spec.gpu_memory_bytes, int64_t{2} << 30);
  }

  void any_name_and_path_survive_a_round_trip() {
    constexpr std::string_view kLetters = "a #=:\"\\n\t\n\r\xC3";
    std::mt19937_64 random(7);
    for (int round = 0; round < 200; ++round) {
      std::string text(random() % 8, ' ');
      for (char& letter : text) letter = kLetters[random() % kLetters.size()];
      RunSpec spec = models_.blank_spec("fake");
      spec.dataset.name = text;
      spec.dataset.source = "/" + text;
      spec.seed = random();
      const RunSpec back = read(run_file_text(spec)).spec;
      QCOMPARE(back.dataset.name, text);
      QCOMPARE(back.dataset.source, spec.dataset.source);
      QCOMPARE(back.seed, spec.seed);
    }
  }

  void a_mistake_is_named_with_its_line_data() {
    QTest::addColumn<QByteArray>("line");
    QTest::addColumn<QString>("cause");
    QTest::newRow("unknown key") << QByteArray("stepz = 3") << "steps";
    QTest::newRow("bad value") << QByteArray("steps = many") << "many";
    QTest::newRow("twice") << QByteArray("data = b") << "line 2";
    QTest::newRow("no sign") << QByteArray("1 2") << "key = value";
    QTest::newRow("open quote") << QByteArray("notes = \"a") << "quote";
    QTest::newRow("seed") << QByteArray("seed = -1") << "-1";
    QTest::newRow("preset") << QByteArray("preset = huge") << "default, long";
    QTest::newRow("later version") << QByteArray("version = 3") << "Update Trainyard";
  }
  void a_mistake_is_named_with_its_line() {
    QFETCH(const QByteArray, line);
    QFETCH(const QString, cause);
    const QString message = message_of([&] { read("model = fake\ndata = a\n" + line.toStdString()); });
    TY_VERIFY_CONTAINS(message, "job.run, line 3");
    TY_VERIFY_CONTAINS(message, cause);
  }

  void a_folder_is_taken_for_data_without_a_model() {
    TY_VERIFY_CONTAINS(message_of([&] { read_run_file(scratch_.path(), models_, {}); }), "name a model before it");
  }

  void the_model_and_the_data_are_required() {
    TY_VERIFY_CONTAINS(message_of([&] { read(""); }), "model = ");
    TY_VERIFY_CONTAINS(message_of([&] { read("model = fake"); }), "data = ");
  }
};

TY_TEST(RunFileTest)

}  // namespace ty::testing

#include "run_file_test.moc"
