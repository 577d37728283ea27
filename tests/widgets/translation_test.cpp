#include <QAbstractButton>
#include <QLabel>

#include "tests/support/testing.h"
#include "tests/widgets/inspection.h"
#include "tests/widgets/user.h"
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
};

TY_TEST(TranslationTest)

}  // namespace ty::ui

#include "translation_test.moc"
