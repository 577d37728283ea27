#include "engine/core/version.h"
#include "tests/app/program.h"

namespace ty::testing {

class UsageTest : public QObject {
  Q_OBJECT

 private slots:
  void a_mistake_exits_with_2_and_leaves_no_run_data() {
    QTest::addColumn<QString>("cause");
    const std::vector<std::pair<const char*, const char*>> mistakes = {
        {"", "--help"},
        {"trian", "\"trian\" is not a command"},
        {"runs start", "resume"},
        {"export run", "--to"},
        {"runs show nothing", "nothing"},
        {"data add cliques.txt --kind soup", "soup"},
        {"data list --workspace cliques.txt", "not a folder"},
        {"snapshots restore run --step last", "last"},
        {"train deepwalk", "data is missing"},
        {"train cliques.txt", "name a model"},
        {"train deepwok cliques.txt", "node2vec"},
        {"train line absent.txt", "absent.txt"},
        {"train line cliques.txt --dim 8", "--dim"},
        {"train line cliques.txt --set dim=8 epochs=5", "epochs=5"},
        {"train line cliques.txt --set dims=8", "dim"},
        {"train line cliques.txt --set dim=1", "1024"},
        {"train line cliques.txt --set label=absent.txt", "absent.txt"},
        {"train line cliques.txt --set label=strangers.txt --devices cpu", "None of these nodes"},
        {"train line cliques.txt --preset best", "quick"},
        {"train line cliques.txt --seed -1", "-1"},
        {"train line cliques.txt --devices 99", "GPU"},
        {"train line cliques.txt --gpu-memory lots", "lots"},
        {"train line cliques.txt --name \" \"", "empty"},
        {"train line cliques.txt --export out.xlsx", ".npy"},
        {"train line cliques.txt --export absent/out.npy", "absent"},
        {"train line cliques.txt --export cliques.txt", "would replace"}};
    for (const auto& [line, cause] : mistakes) QTest::addRow("%s ", line) << cause;
  }
  void a_mistake_exits_with_2_and_leaves_no_run() {
    QFETCH(const QString, cause);
    const Shell shell;
    shell.write("strangers.txt", "x 1\ny 2\n");
    const Outcome outcome = shell.run(QTest::currentDataTag());
    TY_VERIFY_EXIT(outcome, 2);
    QCOMPARE(outcome["status"], "failed");
    TY_VERIFY_CONTAINS(outcome["error"].toString(), cause);
    TY_VERIFY_CONTAINS(outcome.err, cause);
    QVERIFY(shell.run("runs list")["runs"].toArray().empty());
  }

  void an_export_that_cannot_be_written_is_refused_before_training() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("train line cliques.txt --export " + QString(300, 'x') + ".npy"), 2);
    QVERIFY(shell.run("runs list")["runs"].toArray().empty());
  }

  void without_json_an_error_leaves_stdout_empty() {
    const Outcome outcome = Shell().run_plain("runs show nothing");
    TY_VERIFY_EXIT(outcome, 2);
    QCOMPARE(outcome.out, "");
  }

  void the_global_options_work_on_either_side() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("--workspace other data add cliques.txt"), 0);
    QCOMPARE(shell.run_plain("data show cliques --workspace other --json")["nodes"], 20);
    QVERIFY(!fs::exists(shell / "workspace"));
  }

  void the_program_describes_itself_without_a_workspace() {
    const Shell shell;
    QCOMPARE(shell.run_plain("--version").out.toStdString(), "trainyard-cli " + std::string(version()) + "\n");
    TY_VERIFY_CONTAINS(shell.run_plain("runs resume --help").out, "--devices");
    TY_VERIFY_CONTAINS(shell.run("--help")["help"].toString(), "snapshots");
    QCOMPARE(shell.run("models")["models"][0]["name"], "deepwalk");
    QCOMPARE(shell.run("settings line")["settings"][0]["max"], 1024);
    const Outcome devices = shell.run("devices");
    QCOMPARE(devices["devices"][0]["id"], "cpu");
    QCOMPARE(devices["why_no_gpu"].isString(), devices["devices"].toArray().size() == 1);
    QVERIFY(!fs::exists(shell / "workspace"));
  }

  void a_card_that_is_too_old_is_listed_with_the_reason() {
    if (!fs::exists(TY_MACHINE_FOLDER)) QSKIP("A build without CUDA loads no GPU modules.");
    qputenv("TRAINYARD_MODULES", TY_MACHINE_FOLDER);
    const auto restore = qScopeGuard([] { qunsetenv("TRAINYARD_MODULES"); });
    const Shell shell;
    const Outcome devices = shell.run("devices");
    QCOMPARE(devices["devices"].toArray().size(), 5);
    QCOMPARE(devices["unusable"][0]["id"], "4");
    TY_VERIFY_CONTAINS(devices["unusable"][0]["reason"].toString(), "compute capability 6.1");
    TY_VERIFY_CONTAINS(shell.run_plain("devices").out, "Ancient test card (unusable)");
  }

  void the_settings_page_is_current() {
    QVERIFY2(
        Shell().run_plain("settings --markdown").out.toStdString() == read_file(source_folder() / "docs/settings.md"),
        "Run: trainyard-cli settings --markdown > docs/settings.md");
  }
};

TY_TEST(UsageTest)

}  // namespace ty::testing

#include "usage_test.moc"
