#pragma once

#include <QList>

class QWidget;

namespace ty::ui {

/// The widgets that Tab can reach now, in the order of their layouts. Qt's own order is that in which they got their
/// parents, which is not how a page reads.
QList<QWidget*> tab_stops(QWidget* root);

/// Moves the focus to the next or the previous stop. Returns false if there is none.
bool step_focus(QWidget* window, bool forward);

}  // namespace ty::ui
