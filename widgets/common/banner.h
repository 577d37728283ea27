#pragma once

#include <QFrame>
#include <functional>
#include <string>

#include "widgets/theme/theme.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace ty::api {
class Failure;
}

namespace ty::ui {

class Job;

/// A button that deals with what a banner reports.
struct Remedy {
  QString label;
  std::function<void()> apply;
};

/// Tries again with an import option set to a value.
using Retry = std::function<void(const std::string& key, const std::string& value)>;

/// A message in place. It is hidden while it has none.
class Banner : public QFrame {
  Q_OBJECT
 public:
  /// A lasting banner describes a state, and has no button to dismiss it.
  enum class Kind { passing, lasting };

  explicit Banner(Kind kind = Kind::passing);

  /// An empty message hides the banner.
  void show_message(Tone tone, const QString& message, Remedy remedy = {});
  /// With `retry`, each of the failure's answers gets a button, named "answer_VALUE".
  void show_failure(const api::Failure& failure, const Retry& retry = {});
  void show_failures_of(const Job* job, const Retry& retry = {});
  void dismiss();
  QString message() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  /// Stacks the answers if they do not fit side by side.
  void arrange_answers();

  Kind kind_;
  QBoxLayout* answers_;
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
