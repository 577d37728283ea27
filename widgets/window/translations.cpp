#include "widgets/window/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <memory>

namespace ty::ui {
namespace {

constexpr const char* kOwnTranslator = "trainyard";

bool install_translation(const QLocale& locale, const QString& name, const QString& folder) {
  auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
  translator->setObjectName(kOwnTranslator);
  if (!translator->load(locale, name, "_", folder)) return false;
  return QCoreApplication::installTranslator(translator.release());
}

}  // namespace

bool install_translations(const QLocale& locale) {
  qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(kOwnTranslator));
  // English has no file, so a second language of the locale would be taken for it.
  if (locale.uiLanguages().value(0).startsWith("en")) return false;
  // Qt's words alone would make a window in two languages.
  if (!install_translation(locale, "trainyard", QCoreApplication::applicationDirPath() + "/translations")) return false;
  install_translation(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  return true;
}

}  // namespace ty::ui
