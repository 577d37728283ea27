#include <QtEndian>
#include <numbers>

#include "tests/app/program.h"

namespace ty::testing {
namespace {

Outcome train_briefly(const Shell& shell, const QString& options) {
  return shell.run("train deepwalk cliques.txt --devices cpu --set epochs=400 --set dim=4 " + options);
}

/// Bit by bit, from its definition, with the mask that TensorFlow's records add.
uint32_t masked_crc32c(std::string_view bytes) {
  uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0x82f63b78U);
  }
  crc = ~crc;
  return ((crc >> 15U) | (crc << 17U)) + 0xa282ead8U;
}

}  // namespace

class CompareTest : public QObject {
  Q_OBJECT

 private slots:
  void runs_are_ranked_and_seeds_averaged() {
    const Shell shell;
    const double first = train_briefly(shell, "--name a")["metrics"]["loss"].toDouble();
    const double second = train_briefly(shell, "--name b --seed 2")["metrics"]["loss"].toDouble();
    TY_VERIFY_EXIT(train_briefly(shell, "--name slow --set learning_rate=1e-6"), 0);
    const Outcome outcome = shell.run("runs compare slow a b --metric Loss");
    TY_VERIFY_EXIT(outcome, 0);
    QCOMPARE(outcome["best"], first <= second ? "a" : "b");
    QCOMPARE(outcome["runs"][2]["name"], "slow");
    QCOMPARE(outcome["differing"].toArray(), QJsonArray({"learning_rate", "seed"}));
    const QJsonValue loss = outcome["groups"][0]["metrics"]["loss"];
    QCOMPARE(loss["mean"].toDouble(), (first + second) / 2);
    QVERIFY(std::abs(loss["deviation"].toDouble() - std::abs(first - second) / std::numbers::sqrt2) < 1e-12);
    TY_VERIFY_EXIT(shell.run("runs compare a b --metric height"), 2);
  }

  void tags_and_notes_are_kept_and_searched() {
    const Shell shell;
    TY_VERIFY_EXIT(train_briefly(shell, "--name a"), 0);
    TY_VERIFY_EXIT(train_briefly(shell, "--name b"), 0);
    TY_VERIFY_EXIT(shell.run("runs tag a paper,baseline paper"), 0);
    TY_VERIFY_EXIT(shell.run("runs note b \"For Friday\""), 0);
    QCOMPARE(shell.run("runs tag a baseline --remove")["tags"].toArray(), QJsonArray({"paper"}));
    TY_VERIFY_EXIT(shell.run("runs tag a baseline --remove"), 2);
    for (const auto& [search, name] : {std::pair("PAPER", "a"), std::pair("friday", "b")}) {
      const QJsonArray found = shell.run(QString("runs list --search ") + search)["runs"].toArray();
      QCOMPARE(found.size(), 1);
      QCOMPARE(found[0]["name"], name);
    }
  }

  void a_clone_and_a_command_repeat_the_settings() {
    const Shell shell;
    fs::rename(shell / "cliques.txt", shell / "it's $HOME.txt");
    TY_VERIFY_EXIT(
        shell.run("train line \"it's $HOME.txt\" --name a --devices cpu --seed 7 --set dim=6 --set epochs=9"), 0);
    TY_VERIFY_EXIT(shell.run("runs clone a --name b --set dim=8"), 0);
    QCOMPARE(shell.run("runs compare a b")["differing"].toArray(), QJsonArray({"dim"}));

    const QString command = shell.run("runs command a")["command"].toString();
    const QString folder = fs::path(TY_CLI_PROGRAM).parent_path().c_str();
    TY_VERIFY_EXIT(Process("sh", {"-c", "PATH=\"$0:$PATH\"; " + command + " --name c", folder}, shell.path()).wait(),
                   0);
    QCOMPARE(shell.run("runs compare a c")["differing"].toArray(), QJsonArray());
  }

  void reports_hold_the_curve_and_where_it_came_from() {
    const Shell shell;
    const Outcome run = train_briefly(shell, "--name a --seed 4711 --set batch_size=91");
    for (const char* file : {"r.html", "r.csv", "r.tfevents"})
      TY_VERIFY_EXIT(shell.run(QString("report a --to ") + file), 0);

    const QString page = shell.read("r.html");
    for (const QString& part :
         {run["fingerprint"].toString(), run["version"].toString(), QString("4711"), QString("<svg")})
      QVERIFY2(!part.isEmpty() && page.contains(part), qPrintable(part));
    for (const char* outside : {"<script", "src=", "href="}) QVERIFY2(!page.contains(outside), outside);

    const QList<QStringList> rows = shell.read_csv("r.csv");
    QCOMPARE(rows.last()[0].toLongLong(), run["step"].toInteger());
    QCOMPARE(rows.last()[2].toFloat(), static_cast<float>(run["metrics"]["loss"].toDouble()));

    // One record stands for the header row, too.
    const std::string events = read_file(shell / "r.tfevents");
    qsizetype records = 0;
    for (std::string_view rest = events; !rest.empty(); ++records) {
      const auto size = qFromLittleEndian<quint64>(rest.data());
      QVERIFY(size + 16 <= rest.size());
      QCOMPARE(qFromLittleEndian<quint32>(&rest[8]), masked_crc32c(rest.substr(0, 8)));
      QCOMPARE(qFromLittleEndian<quint32>(&rest[12 + size]), masked_crc32c(rest.substr(12, size)));
      rest.remove_prefix(size + 16);
    }
    QCOMPARE(records, rows.size());
  }

  void a_name_stays_text_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"<b>x</b>", "'; drop table runs;--", "=1+1", "../x", "图 1"})
      QTest::newRow(name) << QString::fromUtf8(name);
  }
  void a_name_stays_text() {
    QFETCH(const QString, name);
    const QString word = "\"" + name + "\"";
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("data add cliques.txt --name " + word), 0);
    const std::vector<fs::path> before = folder_entries(shell.path());
    TY_VERIFY_EXIT(shell.run(QString("train line %1 --name %1 --devices cpu --set dim=4 --set epochs=5").arg(word)), 0);
    TY_VERIFY_EXIT(shell.run(QString("runs tag %1 %1").arg(word)), 0);
    const Outcome run = shell.run(QString("runs note %1 %1").arg(word));
    for (const QJsonValue& value : {run["name"], run["dataset"], run["note"], run["tags"][0]}) QCOMPARE(value, name);
    const QString sweep = QString("sweep line %1 --name %1 --devices cpu --set epochs=5 --vary dim=4,6").arg(word);
    QCOMPARE(shell.run(sweep)["name"], name);
    QCOMPARE(folder_entries(shell.path()), before);

    TY_VERIFY_EXIT(shell.run("report " + word + " --to r.html"), 0);
    QVERIFY(!shell.read("r.html").contains("<b>x"));
    QVERIFY(shell.read("r.html").replace("&#39;", "'").replace("&#60;", "<").replace("&#62;", ">").contains(name));
  }
};

TY_TEST(CompareTest)

}  // namespace ty::testing

#include "compare_test.moc"
