#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>
#include <clocale>

#include "engine/core/signals.h"
#include "engine/core/version.h"
#include "engine/service/process.h"
#include "widgets/common/text.h"
#include "widgets/session/preferences.h"
#include "widgets/theme/theme.h"
#include "widgets/window/desktop_bus.h"
#include "widgets/window/main_window.h"
#include "widgets/window/translations.h"

namespace {

bool has_screen() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

}  // namespace

int main(int argc, char** argv) {
  ty::prepare_environment();
  const std::stop_token signalled = ty::watch_signals();
  // Without a screen Qt would abort, even before it had answered --help.
  const bool screen = has_screen();
  if (!screen) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  // Qt has just taken the user's locale, in which C libraries would write and expect a decimal comma.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setOrganizationName("trainyard");
  QApplication::setApplicationName("trainyard");
  QApplication::setDesktopFileName("trainyard");
  QApplication::setApplicationVersion(ty::ui::to_qt(ty::version()));
  ty::ui::Preferences preferences(ty::ui::Preferences::Storage::user);
  ty::ui::install_translations(preferences.language().isEmpty() ? QLocale() : QLocale(preferences.language()));

  QCommandLineParser arguments;
  const QCommandLineOption workspace(
      "workspace", QApplication::translate("main", "The folder that holds the datasets and runs."), "DIR");
  arguments.addHelpOption();
  arguments.addVersionOption();
  arguments.addOption(workspace);
  arguments.addPositionalArgument("FILE", QApplication::translate("main", "A file or a folder to import."), "[FILE]");
  arguments.process(application);
  const QStringList sources = arguments.positionalArguments();
  if (sources.size() > 1) arguments.showHelp(2);
  if (!screen) {
    QTextStream(stderr) << QApplication::translate(
                               "main", "There is no screen for the window. Set DISPLAY, or use trainyard-cli.")
                        << Qt::endl;
    return 1;
  }

  ty::ui::DesktopBus desktop(QDBusConnection::sessionBus(), ty::ui::system_scheme());
  QObject::connect(&desktop, &ty::ui::DesktopBus::scheme_changed, &preferences,
                   &ty::ui::Preferences::set_system_scheme);
  ty::ui::apply_theme(preferences.scheme());
  std::optional<std::filesystem::path> root;
  if (arguments.isSet(workspace)) root = ty::ui::to_path(arguments.value(workspace));
  ty::ui::MainWindow window(std::make_shared<ty::Services>(root), &preferences);
  QObject::connect(&window, &ty::ui::MainWindow::run_ended, &desktop, &ty::ui::DesktopBus::notify);
  if (!sources.isEmpty()) window.import(QFileInfo(sources.front()).absoluteFilePath());
  const std::stop_callback on_signal(signalled, [&window] {
    QMetaObject::invokeMethod(&window, &ty::ui::MainWindow::shut_down, Qt::QueuedConnection);
  });
  window.show();
  return QApplication::exec();
}
