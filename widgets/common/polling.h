#pragma once

#include <QElapsedTimer>
#include <functional>

class QWidget;

namespace ty::ui {

/// Calls `poll` whenever `widget` appears, and then at intervals until it is hidden.
void poll_while_shown(QWidget* widget, int interval_ms, std::function<void()> poll);

/// Spaces out a reading that may be slow, so that it takes a tenth of the time at most.
class PollPace {
 public:
  void begin() { clock_.start(); }
  void end() { rest_ms_ = 9 * clock_.restart(); }
  /// The next reading is due at once.
  void hurry() { rest_ms_ = 0; }
  bool due() const { return rest_ms_ == 0 || clock_.hasExpired(rest_ms_); }

 private:
  QElapsedTimer clock_;
  qint64 rest_ms_ = 0;
};

}  // namespace ty::ui
