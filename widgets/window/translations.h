#pragma once

#include <QLocale>

namespace ty::ui {

/// Installs Trainyard's translation for the locale, and Qt's own for its dialogs, where there are any. Trainyard's are
/// in "translations" beside the program.
void install_translations(const QLocale& locale = {});

}  // namespace ty::ui
