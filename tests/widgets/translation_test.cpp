#include <QAbstractButton>
#include <QLabel>
#include <QScopeGuard>

#include "tests/support/testing.h"
#include "tests/widgets/inspection.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "widgets/common/text.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

void check_buttons(const User& user) {
  user.look();
  for (const QAbstractButton* button : user.window().findChildren<QAbstractButton*>()) {
    if (!button->isVisible() || button->text().isEmpty()) continue;
    QVERIFY2(button->text().contains(QRegularExpression("[«‹]")), qPrintable(button->text() + " is not translated"));
    QVERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text() + " is cut off"));
  }
}

}  // namespace

class TranslationTest : public QObject {
  Q_OBJECT

 private slots:
  void every_page_is_translated_and_still_fits() {
    PseudoTranslator translator;
    QCoreApplication::installTranslator(&translator);
    scenario([](const User& user, const testing::Scratch& scratch) {
      const auto check_then_click = [&](const QString& name) {
        user.find(name);
        check_buttons(user);
        user.click(name);
      };
      user.find("choose_file");
      check_buttons(user);
      user.drop(scratch.write("roads.csv", "a,b\nb,c\nc,a\n"));
      check_then_click("import");
      user.wait_to_read("«Nodes»");
      TY_VERIFY_CONTAINS(user.reads(), "‹Datasets›");
      check_then_click("new_run");
      user.type("field_dim", "5000");
      TY_VERIFY_CONTAINS(user.reads(), "«The length of each node's vector.»");
      const QString error = user.find<QLabel>("error_dim").text();
      QVERIFY2(error.startsWith("«") && error.contains("5000"), qPrintable(error));
      user.type("field_dim", "8");
      for (const char* name : {"device_cpu", "start", "export", "close", "train_further", "close", "evaluate", "close",
                               "go_runs", "open", "go_devices", "go_datasets"}) {
        check_then_click(name);
      }
    });
  }

  void a_decimal_comma_is_read_only_where_the_locale_has_one() {
    QCOMPARE(with_decimal_points("0,5"), "0,5");
    const auto back = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale("de_DE"));
    QCOMPARE(with_decimal_points("-0,5"), "-0.5");
    QCOMPARE(with_decimal_points("0,01, 0,03;2,5e-3"), "0.01, 0.03;2.5e-3");
    QCOMPARE(with_decimal_points("0,001..0,1:log"), "0.001..0.1:log");
    for (const QString same : {"0.5", "1,20,300", "1, 2", "0.1,0.2", "1,2.5"})
      QCOMPARE(with_decimal_points(same), same);
    QCOMPARE(integer_text(1'234'567), QString("1\u00A0234\u00A0567"));
  }

  void a_german_locale_types_commas_and_exports_points() {
    const auto back = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale("de_DE"));
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_run(user, "20");
      user.click("advanced");
      user.type("field_learning_rate", "0,035");
      sweep_over(user, "learning_rate", "0,01, 0,03");
      user.wait_to_read("This makes 2 runs");
      user.click("sweep");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(spec_named(user.services(), "first").settings().at("learning_rate"), "0.035");

      const auto last_row = [&](const std::string& file) {
        user.click("format.csv");
        user.click("act");
        user.answer_file_dialog(scratch / file);
        user.wait_to_read("Wrote " + to_qt(file));
        const QStringList lines = to_qt(read_file(scratch / file)).trimmed().split('\n');
        if (lines.front().count(',') != lines.back().count(',')) throw Stuck("The columns do not line up in " + file);
        return lines.back().split(',');
      };
      user.click("export");
      const QStringList vector = last_row("vectors.csv");
      QCOMPARE(vector.size(), 9);
      for (const QString& value : vector.sliced(1)) QVERIFY2(value.toDouble() != 0, qPrintable(value));
      user.click_in_menu("run_menu", "report");
      QVERIFY(last_row("curves.csv").at(1).contains('.'));
    });
  }
};

TY_TEST(TranslationTest)

}  // namespace ty::ui

#include "translation_test.moc"
