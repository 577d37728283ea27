#include <QApplication>
#include <QSettings>

#include "tests/support/testing.h"
#include "widgets/theme/theme.h"

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  // The tests type into Qt's own file dialogs, which must not remember their folders for the person who runs them.
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  const QTemporaryDir preferences;
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, preferences.path());
  const QApplication application(argc, argv);
  QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
  ty::ui::apply_theme(ty::ui::Scheme::light);
  return ty::testing::run_tests(argc, argv);
}
