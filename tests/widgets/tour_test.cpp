// Visits every page in each language, and inspects it.

#include <QComboBox>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QTabBar>

#include "tests/support/fake_server.h"
#include "tests/support/tiny_texts.h"
#include "tests/widgets/inspection.h"
#include "tests/widgets/sample_run.h"
#include "widgets/common/job.h"
#include "widgets/run/run_page.h"
#include "widgets/run/run_tabs.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"
#include "widgets/window/translations.h"

namespace ty::ui {
namespace {

/// It goes by object names alone, since it cannot read the language.
class Tour {
 public:
  Tour(const User& user, const testing::Scratch& scratch, QString language)
      : user_(user), scratch_(scratch), language_(std::move(language)) {}

  QStringList take() {
    user_.find("choose_file");
    inspect("welcome");
    user_.click("go_runs");
    user_.find("new_run");
    inspect("runs-empty");
    user_.click("go_datasets");
    visit_a_sweep();
    visit_a_graph_run();
    visit_a_table();
    visit_a_knowledge_graph();
    visit_pictures();
    visit_texts();
    for (const QString section : {"runs", "devices", "preferences"}) {
      user_.click("go_" + section);
      inspect(section);
    }
    user_.click("help");
    inspect("help");
    visit_a_server();
    return faults_;
  }

 private:
  void inspect(const QString& page) {
    user_.wait_until("the work to end",
                     [&] { return std::ranges::none_of(user_.window().findChildren<Job*>(), &Job::busy); });
    user_.screenshot("tour-" + language_ + '-' + page);
    user_.look();
    QWidget& window = user_.window();
    // Offscreen, a list of suggestions keeps the focus when it closes.
    window.activateWindow();
    user_.wait_until("the window to be active",
                     [&] { return QGuiApplication::focusWindow() == window.windowHandle(); });
    // A longer language to come may be shortened, as long as the layout holds.
    const QStringList elided = language_ == "pseudo" ? QStringList() : elision_faults(window);
    for (const QString& fault : layout_faults(window) + elided + markup_faults(window) + keyboard_faults(window))
      faults_ << page + ": " + fault;
    window.setAttribute(Qt::WA_KeyboardFocusChange, false);
  }

  void inspect_tabs(const QString& page, QTabBar& tabs) {
    for (int at = 0; at < tabs.count(); ++at) {
      if (!tabs.isTabVisible(at)) continue;
      tabs.setCurrentIndex(at);
      inspect(page + '-' + QString::number(at + 1));
    }
    tabs.setCurrentIndex(0);
  }

  void inspect_pane(const QString& button, const QString& page = {}) {
    user_.click(button);
    user_.find("close");
    inspect(page.isEmpty() ? button : page);
    user_.press(Qt::Key_Escape);
  }

  void wait_for_the_end() {
    user_.wait_until("the run to finish",
                     [&] { return user_.find<RunPage>().record().status() == api::Run::FINISHED; });
    user_.find("export");
  }

  void visit_a_sweep() {
    user_.click("sample_villages");
    user_.find("new_run");
    inspect("datasets");
    user_.click("new_run");
    user_.click("device_cpu");
    user_.type("field_epochs", qEnvironmentVariableIsEmpty("TRAINYARD_SCREENSHOTS") ? "20" : "3000");
    user_.find("start");
    inspect("new-run");
    sweep_over(user_, "dim", "4, 8, 16");
    user_.choose_value("sweep_key_1", "seed");
    user_.type("sweep_values_1", "1, 2");
    user_.find("start");
    inspect("new-sweep");
    user_.click("start");
    user_.find("open_best");
    user_.wait_until("the sweep to end",
                     [&] { return !user_.window().findChild<QWidget*>("stop_sweep")->isVisible(); });
    inspect_tabs("sweep", user_.find<QTabBar>());
  }

  void visit_a_graph_run() {
    user_.click("open_best");
    wait_for_the_end();
    auto& views = user_.find<QTabBar>("views");
    views.setCurrentIndex(0);
    QTabBar& tabs = *user_.find<RunPage>().findChild<RunTabs*>()->findChild<QTabBar*>();
    inspect_tabs("run", tabs);
    tabs.setCurrentIndex(1);
    visit_snapshot_panes();
    views.setCurrentIndex(1);
    user_.click("evaluate");
    inspect("evaluate");
    user_.click("act");
    inspect("evaluated");
    user_.click("close");
    inspect_tabs("run-view", views);
    views.setCurrentIndex(2);
    inspect_pane("export", "lists-export");
    views.setCurrentIndex(0);
    for (const char* button : {"export", "train_further"}) inspect_pane(button);
    user_.click_in_menu("run_menu", "report");
    user_.find("format.html");
    inspect("report");
  }

  /// Opens the view that holds a widget of that name.
  void open_view_with(const QString& name) {
    auto& views = user_.find<QTabBar>("views");
    for (int at = 0; at < views.count(); ++at) {
      if (views.isTabVisible(at)) views.setCurrentIndex(at);
      if (const auto* found = user_.window().findChild<QWidget*>(name); found != nullptr && found->isVisible()) return;
    }
    throw Stuck("No view has " + name.toStdString());
  }

  void visit_the_map_and_the_check() {
    open_view_with("explorer");
    user_.click("add_filter");
    user_.type("search", "1");
    user_.find("export_region");
    inspect("map-search");
    for (const char* button : {"export", "train_further"}) inspect_pane(button, QString("map-") + button);
    open_view_with("check");
    user_.click("start_check");
    user_.find("save_findings");
    inspect("check");
    for (const char* button : {"export", "train_further"}) inspect_pane(button, QString("check-") + button);
  }

  void visit_snapshot_panes() {
    user_.click("verify_all");
    inspect_pane("restore");
    user_.click_in_menu("more", "show_tensors");
    inspect("snapshot-tensors");
    user_.click("close");
    user_.click_in_menu("more", "compare");
    auto& other = user_.find<QComboBox>("other_run");
    user_.wait_until("the other runs", [&] { return other.count() > 1; });
    user_.choose("other_run", other.itemText(other.currentIndex() == 1 ? 2 : 1));
    inspect("snapshot-compare");
    user_.click("close");
  }

  void visit_a_knowledge_graph() {
    std::string facts;
    for (int stop = 0; stop < 40; ++stop)
      facts += "stop " + std::to_string(stop) + "\tis on\t" + (stop % 2 == 0 ? "red" : "blue") + " line\n";
    scratch_.write("facts.tsv", facts);
    user_.drop(scratch_.write("job.yaml",
                              "application: knowledge graph\nresource: {dim: 16, gpu_memory_limit: 2147483648}\n"
                              "graph: {file_name: facts.tsv}\ntrain: {model: ComplEx, num_epoch: 200}\n"));
    user_.find("gpu_memory");
    user_.click("device_cpu");
    user_.find("start");
    inspect("new-triples");
    user_.click("other_machines");
    user_.type("hosts", "ash, birch");
    inspect("launch");
    user_.click("close");
    user_.click("resume");
    wait_for_the_end();
    inspect("triples-results");
    user_.click("go_predict");
    user_.find("save_predictions");
    inspect("completions");
    user_.type("head", "stop 4");
    user_.type("relation", "is on");
    QTest::keyClick(&user_.find("relation"), Qt::Key_Return);
    user_.wait_until("the answer", [&] { return user_.column_of("sample_rows", 0).value(20) == "stop 4"; });
    inspect("completion");
    inspect_pane("export", "completion-export");
  }

  void visit_pictures() {
    for (const char* button : {"go_datasets", "add", "sample_shapes"}) user_.click(button);
    user_.find("pictures");
    inspect_tabs("pictures", user_.find<QTabBar>());
    user_.click("new_run");
    user_.choose_value("model", "lenet");
    user_.type("field_epochs", "0.1");
    user_.find("start");
    inspect("new-net");
    user_.click("start");
    wait_for_the_end();
    user_.find("sample_pictures");
    inspect("net-results");
    inspect_pane("export", "net-export");
    auto& views = user_.find<QTabBar>("views");
    views.setCurrentIndex(0);
    inspect("net-training");
    views.setCurrentIndex(2);
    user_.find("save_predictions");
    inspect("net-predict");
    user_.drop(scratch_ / "workspace/samples/shapes/val/cross/5.png");
    user_.click("show_layers");
    user_.find("probabilities");
    inspect("net-layers");
    inspect_pane("export", "net-layers-export");
  }

  void visit_texts() {
    qputenv("HF_HUB_CACHE", (scratch_ / "no-models").c_str());
    for (const char* button : {"go_datasets", "add", "sample_messages"}) user_.click(button);
    user_.wait_until("the messages", [&] { return user_.find<Table>("datasets").selected_key() == "messages"; });
    user_.click("new_run");
    user_.find("remedy");
    inspect("new-text-download");
    auto& bases = user_.find<QComboBox>("base");
    user_.choose("base", bases.itemText(bases.count() - 1));
    user_.type("base_name", QString::fromStdString(testing::write_tiny_text_model(scratch_ / "tiny")));
    user_.type("field_epochs", "1");
    user_.find("start");
    inspect("new-text");
    user_.click("start");
    wait_for_the_end();
    inspect("text-results");
    inspect_pane("export", "text-export");
    user_.click("go_predict");
    user_.find("confidence");
    inspect("text-predict");
  }

  void visit_a_server() {
    user_.click("go_devices");
    user_.type("server_address", testing::FakeServer::kAddress);
    user_.click("add_server");
    for (const char* button : {"go_datasets", "add", "sample_villages"}) user_.click(button);
    user_.wait_until("the graph", [&] { return user_.find<Table>("datasets").selected_key() == "villages"; });
    user_.click("new_run");
    user_.click("device_lab_cpu");
    user_.type("field_epochs", "20");
    user_.find("start");
    inspect("server-new-run");
    user_.click("start");
    wait_for_the_end();
    for (const QString button : {"go_runs", "go_devices", "go_preferences", "go_datasets", "add"}) {
      user_.click(button);
      inspect("server-" + button);
    }
  }

  void visit_a_table() {
    std::string table = "width,height,depth,age,price,mass,build\n";
    for (int row = 0; row < 200; ++row) {
      for (const int period : {17, 7, 11, 29, 13, 23}) table += std::to_string(row % period) + ".5,";
      table += row % 17 > 8 ? "wide\n" : "slim\n";
    }
    user_.drop(scratch_.write("boxes.csv", table));
    user_.find("import");
    inspect("import");
    user_.click("import");
    user_.wait_until("the table", [&] { return user_.find<Table>("datasets").selected_key() == "boxes"; });
    inspect_tabs("table", user_.find<QTabBar>());
    for (const QString model : {"trees", "mlp"}) {
      user_.click("go_datasets");
      user_.click("new_run");
      user_.choose_value("model", model);
      if (model == "trees") {
        user_.find("plan_problem");
        inspect("new-target");
        user_.click_cell("column_picker", "build", 1);
        user_.find("start");
        inspect("new-target-chosen");
        user_.click_cell("column_picker", "age", 2);
        user_.find("start");
        inspect("new-columns");
      }
      user_.find("start");
      user_.type("field_epochs", "3");
      if (model == "mlp") {
        user_.click("edit_net");
        inspect("net-editor");
        user_.click("close_net");
      }
      user_.find("start");
      inspect("new-" + model);
      user_.click("start");
      wait_for_the_end();
      user_.find("confusion");
      if (model == "trees") {
        inspect_tabs("results", *user_.find("result_tabs").findChild<QTabBar*>());
        inspect_pane("evaluate", "results-evaluate");
      }
      inspect_tabs(model, user_.find<QTabBar>("views"));
    }
    visit_the_map_and_the_check();
  }

  const User& user_;
  const testing::Scratch& scratch_;
  QString language_;
  QStringList faults_;
};

}  // namespace

class TourTest : public QObject {
  Q_OBJECT

 private slots:
  void every_page_fits_and_works_by_keyboard_data() {
    QTest::addColumn<QString>("language");
    for (const char* language : {"en", "pseudo", "de", "zh_CN"}) QTest::newRow(language) << language;
  }

  void every_page_fits_and_works_by_keyboard() {
    QFETCH(const QString, language);
    const auto back_to_english = qScopeGuard([english = QLocale()] {
      QLocale::setDefault(english);
      install_translations(english);
    });
    if (language == "de") QLocale::setDefault(QLocale("de_DE"));
    PseudoTranslator pseudo;
    if (language == "pseudo") {
      QCoreApplication::installTranslator(&pseudo);
    } else if (language != "en" && !install_translations(QLocale(language))) {
      QSKIP("This build has no translation into that language.");
    }
    const testing::FakeServer server;
    scenario([&](const User& user, const testing::Scratch& scratch) {
      const QStringList faults = Tour(user, scratch, language).take();
      for (const QString& fault : faults) qWarning("%s", qUtf8Printable(fault));
      QCOMPARE(faults.size(), 0);
    });
  }
};

TY_TEST(TourTest)

}  // namespace ty::ui

#include "tour_test.moc"
