#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>

#include "tests/support/on_device.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/net/code_editor.h"
#include "widgets/net/layer_graph.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/pictures/gallery.h"
#include "widgets/pictures/shapes_sample.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

void import_pictures(const User& user, const fs::path& folder) {
  user.drop(folder);
  user.find("import");
  QVERIFY(user.find<Gallery>("pictures").count() >= 4);
  QCOMPARE(user.find<QComboBox>("field_kind").currentText(), "Automatic: Images");
  QVERIFY(!user.window().findChild<QWidget*>("field_separator")->isVisible());
  user.screenshot("pictures-import");
  user.click("import");
  user.wait_to_read("1 dataset in this workspace");
  user.find<Gallery>("pictures");
  user.screenshot("pictures");
  user.click_tab("Classes");
  user.screenshot("pictures-classes");
}

void break_the_net_and_undo(const User& user) {
  user.click("edit_net");
  auto& code = user.find<CodeEditor>("code");
  user.wait_until("the net's text", [&] { return code.toPlainText().contains("Convolution"); });
  const QString text = code.toPlainText();
  QVERIFY(user.find<LayerGraph>("layer_graph").layers().size() > 5);
  user.screenshot("net-editor");

  QVERIFY(code.find("Pooling"));
  const int line = code.textCursor().blockNumber() + 1;
  QTest::keyClicks(&code, "Pulling");
  user.wait_to_read("Pulling");
  QVERIFY(!user.find<NewRunPage>().plan());
  // The mark is at the wrong word, or at the start of its layer.
  const qsizetype start = text.left(text.lastIndexOf("layer {", text.indexOf("Pooling"))).count('\n') + 1;
  QVERIFY(code.error_line() == line || code.error_line() == start);
  user.screenshot("net-error");

  user.click("reset_net");
  user.find("start");
  QCOMPARE(code.toPlainText(), text);
  QCOMPARE(code.error_line(), 0);
  user.click("close_net");
}

void read_results(const User& user, const QStringList& classes) {
  user.find("confusion");
  user.click_tab("Classes");
  QCOMPARE(user.column_of("class_scores", 0), classes);
  const api::Run run = user.find<RunPage>().record();
  TY_VERIFY_CONTAINS(user.reads(), share_text(metric_of(run, "accuracy")));
  if (metric_of(run, "accuracy") < 1)
    user.wait_until("the mistakes", [&] { return user.find<Gallery>("sample_pictures").count() > 0; });
}

void try_a_file(const User& user, const fs::path& file, const QString& expected) {
  user.click("go_predict");
  user.drop(file);
  user.click("show_layers");
  user.wait_until("the layers", [&] { return user.column_of("layers", 0).contains("conv1"); });
  const QString first = user.column_of("probabilities", 0).value(0);
  QVERIFY2(first.contains(QRegularExpression(expected)), qPrintable(first));
  const QImage before = user.find("activations").grab().toImage();
  user.screenshot("try-a-file");
  user.double_click_row("layers", "conv2");
  QVERIFY(user.find("activations").grab().toImage() != before);
}

void export_net(const User& user, const testing::Scratch& scratch) {
  user.click_tab("Results");
  user.click("export");
  user.click("format.onnx");
  user.click("act");
  user.answer_file_dialog(scratch / "net.onnx");
  user.wait_to_read("Wrote net.onnx");
  QVERIFY(read_file(scratch / "net.onnx").find("MaxPool") != std::string::npos);

  user.click("format.npy");
  auto& layers = user.find<QComboBox>("layer");
  user.choose("layer", layers.itemText(layers.findData("pool2")));
  user.screenshot("net-export");
  user.click("act");
  user.answer_file_dialog(scratch / "pool2.npy");
  user.wait_to_read("Wrote pool2.npy");
  // 50 channels of 5 by 5, or of 4 by 4 for pictures of 28 pixels.
  const QString header = QString::fromLatin1(read_file(scratch / "pool2.npy").substr(10, 100).c_str());
  QVERIFY2(header.contains(QRegularExpression(R"(, (1250|800)\))")), qPrintable(header));
}

}  // namespace

class NetworkClickThroughTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { testing::add_device_rows(); }

  void does_the_whole_job() {
    Device device;
    TY_PICK_DEVICE(device);
    const testing::Scratch scratch;
    const QString given = qEnvironmentVariable("TRAINYARD_TEST_PICTURES");
    write_sample(shapes_sample(), scratch.path());
    play([&] {
      QStringList classes;
      {
        const User user(scratch / "workspace");
        import_pictures(user, given.isEmpty() ? scratch / "shapes" : fs::absolute(to_path(given)));
        classes = user.column_of("classes", 0);
        train(user, device, given.isEmpty());
        read_results(user, classes);
        user.screenshot("results");
        try_a_file(user, scratch / "shapes/val/cross/5.png", given.isEmpty() ? "^cross$" : ".");
        export_net(user, scratch);
      }
      const User again(scratch / "workspace");
      again.click("go_runs");
      again.double_click_row("runs", "sorter");
      read_results(again, classes);
    });
  }

 private:
  static void train(const User& user, const Device& device, bool briefly) {
    user.click("new_run");
    user.choose_value("model", "lenet");
    user.click("device_" + to_qt(device.id()));
    user.type("name", "sorter");
    if (briefly) user.type("field_epochs", "3");
    user.find("start");
    user.screenshot("net-new-run");
    break_the_net_and_undo(user);
    user.click("start");

    // Real data takes minutes on a CPU, so the wait is for each next step.
    const RunPage& page = user.find<RunPage>();
    for (int64_t step = 0; page.record().status() != api::Run::FINISHED; step = page.record().step()) {
      user.wait_until("more steps",
                      [&] { return page.record().step() > step || page.record().status() == api::Run::FINISHED; });
    }
    const double accuracy = metric_of(page.record(), "accuracy");
    qInfo("Accuracy %.4f after %.1f s of training", accuracy, page.record().train_seconds());
    QVERIFY(accuracy >= (briefly ? 0.8 : 0.9));
    QCOMPARE(vector_of(page.record().devices()), std::vector{device.id()});
    user.find("confusion");
    user.click_tab("Training");
    const Curve& validated = user.find<Plot>("loss").validation();
    QVERIFY(validated.size() >= 2 && validated.back().y < validated.front().y);
    QCOMPARE(user.find<Plot>("quality").curve().size(), validated.size());
    user.screenshot("net-run");
    user.click_tab("Results");
  }
};

class NetworkPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_dropped_solver_fills_the_form() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fs::copy(fs::path(TY_SOURCE_FOLDER) / "tests/app/cases/network/no-stepsize", scratch / "project",
               fs::copy_options::recursive);
      const fs::path solver = scratch / "project/solver.prototxt";
      user.drop(solver);
      user.wait_to_read("stepsize");
      write_file(solver, read_file(solver) + "stepsize: 10\n");
      user.drop(solver);
      user.find("start");
      QCOMPARE(user.find<QLineEdit>("field_learning_rate").text(), "0.01");
      user.screenshot("solver");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(user.find<RunPage>().record().step(), 20);
    });
  }

  void a_table_is_imported_and_learned() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string rows = "load,line,late\n";
      for (int at = 0; at < 200; ++at)
        rows += std::to_string(at / 2) + (at % 3 == 0 ? ",north," : ",south,") +
                (at % 7 == 0 || at > 99 ? "yes\n" : "no\n");
      user.drop(scratch.write("trips.csv", rows));
      user.choose("field_kind", "Table");
      user.wait_until("a table's options",
                      [&] { return !user.window().findChild<QWidget*>("field_source")->isVisible(); });
      user.find("import");
      user.screenshot("table-import");
      user.click("import");
      QCOMPARE(user.column_of("columns", 0), (QStringList{"load", "line", "late"}));
      user.screenshot("table");
      user.click("new_run");
      user.choose_value("model", "mlp");
      user.wait_to_read("MLP on trips");
      user.find("edit_net");
      user.type("field_label", "late");
      user.click("start");
      user.find("confusion");
      user.click_tab("Classes");
      QCOMPARE(user.column_of("class_scores", 0), (QStringList{"no", "yes"}));
      user.wait_until("the mistakes", [&] { return !user.column_of("sample_rows", 0).isEmpty(); });
      user.screenshot("table-results");
    });
  }

  void the_sample_of_pictures_is_imported() {
    scenario([](const User& user, const testing::Scratch&) {
      user.click("sample_shapes");
      user.wait_to_read("1 dataset in this workspace");
      user.click_tab("Classes");
      QCOMPARE(user.column_of("classes", 0), (QStringList{"circle", "cross", "square", "triangle"}));
      QCOMPARE(user.column_of("classes", 3), QStringList(4, "80"));
    });
  }
};

TY_TEST(NetworkClickThroughTest)
TY_TEST(NetworkPagesTest)

}  // namespace ty::ui

#include "network_test.moc"
