#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QTextStream>

#include "engine/core/signals.h"
#include "engine/core/version.h"
#include "engine/models/families.h"
#include "engine/run/workbench.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/window/main_window.h"
#include "widgets/window/translations.h"

namespace {

using ty::ui::Scheme;

Scheme preferred_scheme() {
  const QString stored = QSettings().value("theme").toString();
  if (stored.isEmpty()) return ty::ui::system_scheme();
  return stored == "dark" ? Scheme::dark : Scheme::light;
}

void store_scheme(Scheme scheme) { QSettings().setValue("theme", scheme == Scheme::dark ? "dark" : "light"); }

bool has_screen() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

}  // namespace

int main(int argc, char** argv) {
  const std::stop_token signalled = ty::watch_signals();
  // Qt would abort, and before it had answered --help.
  const bool screen = has_screen();
  if (!screen) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("trainyard");
  QApplication::setApplicationName("trainyard");
  QApplication::setDesktopFileName("trainyard");
  QApplication::setApplicationVersion(ty::ui::to_qt(std::string(ty::version())));
  ty::ui::install_translations();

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

  ty::ui::apply_theme(preferred_scheme());
  ty::ui::MainWindow window(
      arguments.isSet(workspace) ? ty::ui::to_path(arguments.value(workspace)) : ty::Workbench::default_root(),
      ty::all_families());
  ty::ui::Job preferences;
  QObject::connect(&window, &ty::ui::MainWindow::theme_switched, &preferences, [&preferences] {
    preferences.add([scheme = ty::ui::current_scheme()](const ty::Progress&) { store_scheme(scheme); }, [] {});
  });
  if (!sources.isEmpty()) window.import(QFileInfo(sources.front()).absoluteFilePath());
  const std::stop_callback on_signal(signalled, [&window] {
    QMetaObject::invokeMethod(&window, &ty::ui::MainWindow::shut_down, Qt::QueuedConnection);
  });
  window.show();
  return QApplication::exec();
}
