#pragma once

#include <QElapsedTimer>
#include <algorithm>
#include <functional>

class QWidget;

namespace ty::ui {

/// Calls `poll` whenever `widget` appears, and then at intervals until it is hidden.
void poll_while_shown(QWidget* widget, int interval_ms, std::function<void()> poll);

/// Spaces out a reading that may be slow, so that it takes a tenth of the time at most. A rest is ten seconds at most,
/// since the reading may have waited for a link that was down.
class PollPace {
 public:
  void begin() { clock_.start(); }
  /// The bytes that crossed a link are spread out too, to 20 KB a second.
  void end(qint64 bytes = 0) { rest_ms_ = std::min<qint64>(std::max(9 * clock_.restart(), bytes / 20), 10'000); }
  /// The next reading is due at once.
  void hurry() { rest_ms_ = 0; }
  bool due() const { return rest_ms_ == 0 || clock_.hasExpired(rest_ms_); }

 private:
  QElapsedTimer clock_;
  qint64 rest_ms_ = 0;
};

}  // namespace ty::ui
