#pragma once

#include <QLocale>

namespace ty::ui {

/// Installs Trainyard's translation for the locale, and Qt's own for its dialogs, in place of any earlier ones.
/// Trainyard's are in "translations" beside the program. Returns whether there is one.
bool install_translations(const QLocale& locale = {});

}  // namespace ty::ui
