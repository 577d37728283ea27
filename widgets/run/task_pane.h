#pragma once

#include <QFrame>

#include "widgets/session/session.h"

class QBoxLayout;
class QPushButton;

namespace ty::ui {

class Banner;
class Job;

/// A side pane for one thing to do with a run: some fields, a button, and then progress and the outcome in place.
class TaskPane : public QWidget {
  Q_OBJECT
 public:
  TaskPane(const QString& title, const QString& help, const QString& action);

 signals:
  void closed();

 protected:
  /// The button was pressed.
  virtual void act() = 0;

  QBoxLayout* fields() const { return fields_; }
  Job* job() const { return job_; }
  Banner* outcome() const { return outcome_; }
  /// Above the button, where it is seen however long the fields are.
  void add_result(QWidget* result);
  /// Whether the fields allow the action.
  void set_ready(bool ready);
  /// Lists the files, with any notices.
  void show_written(const ExportResult& result);

 private:
  bool ready_ = true;
  Job* job_;
  Banner* outcome_;
  QBoxLayout* fields_;
  QBoxLayout* foot_;
  QPushButton* action_;
};

}  // namespace ty::ui
