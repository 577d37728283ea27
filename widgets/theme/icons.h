#pragma once

#include <QIcon>

#include "widgets/theme/theme.h"

namespace ty::ui {

/// resources/icons/NAME.svg in the current theme's colour for `tone`, or in the accent when its button is checked.
QIcon line_icon(const QString& name, Tone tone = Tone::quiet);

}  // namespace ty::ui
