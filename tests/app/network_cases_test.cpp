#include <cmath>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

void copy_case(const char* name, const fs::path& to) {
  fs::copy(source_folder() / "tests/app/cases/network" / name, to, fs::copy_options::recursive);
}

/// One field of each object in a list.
QVariantList each(const QJsonValue& list, const QString& key) {
  QVariantList values;
  for (const auto& entry : list.toArray()) values << entry.toObject().value(key).toVariant();
  return values;
}

}  // namespace

class NetworkCasesTest : public QObject {
  Q_OBJECT

  Device device_;

  QString on_device(const QString& line) const { return line + " --devices " + device_.id().c_str(); }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_list_may_have_spaces() {
    const Shell shell;
    copy_case("list-with-spaces", shell / "list-with-spaces");
    const Outcome added = shell.run("data add list-with-spaces/list.txt --kind images");
    TY_VERIFY_EXIT(added, 0);
    QCOMPARE(added["kind"], "images");
    QCOMPARE(added["rows"].toInt(), 12);
    QCOMPARE(each(added["class_balance"], "name"), (QVariantList{"0", "1"}));
    QCOMPARE(each(added["class_balance"], "train_rows"), (QVariantList{6, 6}));
    QCOMPARE(added["unreadable_files"], QJsonArray());
  }

  void a_step_policy_needs_its_stepsize() {
    const Shell shell;
    copy_case("no-stepsize", shell.path());
    const Outcome refused = shell.run(on_device("train solver.prototxt"));
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused["error"].toString(), "solver.prototxt");
    TY_VERIFY_CONTAINS(refused["error"].toString(), "stepsize");
    QCOMPARE(shell.run("runs list")["runs"], QJsonArray());

    shell.write("solver.prototxt",
                shell.read("solver.prototxt").toStdString() + "stepsize: 10\nsnapshot_format: HDF5\n");
    const Outcome trained = shell.run(on_device("train solver.prototxt"));
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["status"], "finished");
    QCOMPARE(trained["step"].toInt(), 20);
    TY_VERIFY_CONTAINS(trained["notices"].toVariant().toStringList().join('\n'), "HDF5");
  }

  void every_picture_gets_its_class_data() {
    QTest::addColumn<int>("batch_size");
    QTest::addColumn<QVariantList>("train_rows");
    QTest::addColumn<QVariantList>("validation_rows");
    QTest::newRow("val-lacks-class") << 8 << QVariantList{8, 8, 8} << QVariantList{3, 0, 3};
    QTest::newRow("mixed-pictures") << 7 << QVariantList{7, 7} << QVariantList{7, 7};
  }
  void every_picture_gets_its_class() {
    QFETCH(const int, batch_size);
    const Shell shell;
    const QString folder = QTest::currentDataTag();
    copy_case(QTest::currentDataTag(), shell / QTest::currentDataTag());
    const Outcome trained = shell.run(
        on_device(QString("train lenet %1 --name r --set epochs=100 --set batch_size=%2").arg(folder).arg(batch_size)));
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["status"], "finished");
    QCOMPARE(trained["metrics"]["accuracy"].toDouble(), 1.0);
    for (const auto& metric : trained["metrics"].toObject()) QVERIFY(std::isfinite(metric.toDouble(NAN)));

    const Outcome data = shell.run("data show " + folder);
    QCOMPARE(data["unreadable_files"], QJsonArray());
    QTEST(each(data["class_balance"], "train_rows"), "train_rows");
    QTEST(each(data["class_balance"], "validation_rows"), "validation_rows");
    const Outcome shown = shell.run("runs show r");
    QTEST(each(shown["class_scores"], "rows"), "validation_rows");
    QCOMPARE(each(shown["confusion"], "truth"), each(shown["confusion"], "guess"));
    QCOMPARE(shown["mistakes"], QJsonArray());
  }
};

class NetworkCommandsTest : public QObject {
  Q_OBJECT

  Shell shell_;

 private slots:
  void initTestCase() {
    copy_case("mixed-pictures", shell_ / "pictures");
    TY_VERIFY_EXIT(shell_.run("train lenet pictures --name r --set epochs=15 --set batch_size=7 --devices cpu"), 0);
  }

  void mistakes_are_named() {
    fs::create_directories(shell_ / "swapped/light");
    fs::copy(shell_ / "pictures/val/dark", shell_ / "swapped/dark");
    fs::copy(shell_ / "pictures/val/dark/rgb.png", shell_ / "swapped/light/odd.png");
    const Outcome scored = shell_.run("evaluate r swapped");
    TY_VERIFY_EXIT(scored, 0);
    QCOMPARE(scored["metrics"]["accuracy"].toDouble(), 7.0 / 8);
    QCOMPARE(each(scored["mistakes"], "sample"), QVariantList{"light/odd.png"});
    QCOMPARE(each(scored["mistakes"], "guess"), QVariantList{"dark"});
    TY_VERIFY_CONTAINS(shell_.run_plain("evaluate r swapped").out, "PRECISION");
  }

  void new_pictures_take_the_tones_of_the_training_set() {
    // Alone, the dark picture would be taken for a light one of 10 bits.
    const fs::path formats = source_folder() / "tests/engine/images/formats/other";
    for (const std::string name : {"dark", "light"}) {
      fs::create_directories(shell_ / "scans" / name);
      fs::copy(formats / (name + ".png"), shell_ / "scans" / name);
    }
    TY_VERIFY_EXIT(shell_.run("train mlp scans --name s --devices cpu"), 0);
    TY_VERIFY_EXIT(shell_.run("predict s scans --to all.csv"), 0);
    TY_VERIFY_EXIT(shell_.run("predict s scans/dark/dark.png --to one.csv"), 0);
    QCOMPARE(shell_.read_csv("one.csv").at(1).at(1), "dark");
    QCOMPARE(shell_.read_csv("all.csv").at(2).at(1), "light");
  }

  void layers_can_be_listed_and_inspected() {
    const Outcome listed = shell_.run("layers lenet pictures");
    TY_VERIFY_EXIT(listed, 0);
    QVERIFY(each(listed["layers"], "type").contains("Convolution"));
    QVERIFY(listed["parameters"].toInt() > 1000);
    const Outcome seen = shell_.run("inspect r pictures/val/light/rgb.png");
    TY_VERIFY_EXIT(seen, 0);
    QCOMPARE(each(seen["predictions"], "name"), (QVariantList{"light", "dark"}));
    QVERIFY(each(seen["layers"], "name").contains("conv1"));
    TY_VERIFY_EXIT(shell_.run("layers deepwalk cliques.txt"), 2);
  }

  void a_net_is_not_printed_among_the_settings() {
    const QString shown = shell_.run_plain("runs show r").out;
    TY_VERIFY_CONTAINS(shown, " lines)");
    QVERIFY(!shown.contains("Convolution"));
  }

  void a_layer_is_exported_beside_its_pictures_twice() {
    for (int turn = 0; turn < 2; ++turn) TY_VERIFY_EXIT(shell_.run("export r --layer conv1 --to pictures/v.csv"), 0);
    fs::create_directory(shell_ / "pictures/inner");
    TY_VERIFY_EXIT(shell_.run("export r --to pictures/inner/v.csv"), 2);
    fs::remove(shell_ / "pictures/inner");
    TY_VERIFY_EXIT(shell_.run("export r --to last.csv"), 0);
    QVERIFY(shell_.read_csv("pictures/v.csv").at(0).size() > shell_.read_csv("last.csv").at(0).size());
    const Outcome refused = shell_.run("train lenet pictures --name never --layer nowhere --export v.csv");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused["error"].toString(), "conv1");
    TY_VERIFY_EXIT(shell_.run("runs show never"), 2);
  }

  void an_early_stop_is_final() {
    // With no rate, no validation is better than the first.
    const Outcome trained =
        shell_.run("train lenet pictures --name early --set learning_rate=0 --set patience=2 --devices cpu");
    TY_VERIFY_EXIT(trained, 0);
    QVERIFY(trained["step"].toInt() < shell_.run("plan lenet pictures")["total_steps"].toInt());
    const Outcome resumed = shell_.run("runs resume early");
    QCOMPARE(resumed["status"], "finished");
    QCOMPARE(resumed["step"], trained["step"]);
  }

  void a_path_becomes_a_kind_that_the_model_takes() {
    std::string rows = "x,y,side\n";
    for (int at = 0; at < 40; ++at) rows += std::to_string(at / 2) + ",1," + (at < 20 ? "left\n" : "right\n");
    shell_.write("rows.csv", rows);
    const Outcome trained = shell_.run("train mlp rows.csv --set label=side --name t --devices cpu");
    TY_VERIFY_EXIT(trained, 0);
    const Outcome data = shell_.run("data show " + trained["dataset"].toString());
    QCOMPARE(each(data["column_profiles"], "name"), (QVariantList{"x", "y", "side"}));
    TY_VERIFY_EXIT(shell_.run("export t --to rows.csv"), 2);
    QCOMPARE(shell_.read("rows.csv").toStdString(), rows);
    QCOMPARE(shell_.run("plan mlp ./pictures")["dataset"], "pictures");
  }
};

TY_TEST(NetworkCasesTest)
TY_TEST(NetworkCommandsTest)

}  // namespace ty::testing

#include "network_cases_test.moc"
