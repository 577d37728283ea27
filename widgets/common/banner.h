#pragma once

#include <QFrame>
#include <functional>

#include "widgets/theme/theme.h"

class QLabel;
class QPushButton;

namespace ty::ui {

class Job;

/// A button that deals with what a banner reports.
struct Remedy {
  QString label;
  std::function<void()> apply;
};

/// A message in place. It is hidden while it has none.
class Banner : public QFrame {
  Q_OBJECT
 public:
  /// A lasting banner describes a state, and has no button to dismiss it.
  enum class Kind { passing, lasting };

  explicit Banner(Kind kind = Kind::passing);

  /// An empty message hides the banner.
  void show_message(Tone tone, const QString& message, Remedy remedy = {});
  void show_failures_of(const Job* job);
  void dismiss();
  QString message() const;

 private:
  Kind kind_;
  QPushButton* icon_;
  QLabel* message_;
  QPushButton* button_;
  Remedy remedy_;
};

/// A job's stage and progress, with Cancel. It is visible while the job is busy.
class BusyBar : public QWidget {
  Q_OBJECT
 public:
  explicit BusyBar(Job* job);
};

}  // namespace ty::ui
