#pragma once

#include <QApplication>

namespace ty::ui {

/// Counts what a person does in any window, for as long as it lives.
class ClickCounter : public QObject {
 public:
  ClickCounter() { qApp->installEventFilter(this); }

  bool eventFilter(QObject* watched, QEvent* event) override {
    if (watched->isWindowType() && event->type() == QEvent::MouseButtonPress) ++clicks;
    if (event->type() == QEvent::KeyPress) ++keys;
    return false;
  }

  int clicks = 0;
  int keys = 0;
};

}  // namespace ty::ui
