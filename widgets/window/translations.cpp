#include "widgets/window/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <memory>

namespace ty::ui {
namespace {

bool install_translation(const QLocale& locale, const QString& name, const QString& folder) {
  auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
  if (!translator->load(locale, name, "_", folder)) return false;
  return QCoreApplication::installTranslator(translator.release());
}

}  // namespace

void install_translations(const QLocale& locale) {
  // Qt's words alone would make a window in two languages.
  if (!install_translation(locale, "trainyard", QCoreApplication::applicationDirPath() + "/translations")) return;
  install_translation(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

}  // namespace ty::ui
