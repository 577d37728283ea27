#include "widgets/common/polling.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

namespace ty::ui {
namespace {

class ShownTimer : public QTimer {
 public:
  ShownTimer(QWidget* widget, std::function<void()> poll) : QTimer(widget), poll_(std::move(poll)) {
    connect(this, &QTimer::timeout, this, poll_);
    widget->installEventFilter(this);
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Hide) stop();
    if (event->type() == QEvent::Show) {
      start();
      poll_();
    }
    return false;
  }

 private:
  std::function<void()> poll_;
};

}  // namespace

void poll_while_shown(QWidget* widget, int interval_ms, std::function<void()> poll) {
  (new ShownTimer(widget, std::move(poll)))->setInterval(interval_ms);
}

}  // namespace ty::ui
