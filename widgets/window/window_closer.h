#pragma once

#include <QWidget>

namespace ty::ui {

class WorkspaceView;

/// Closes a window whose runs are training. They take a snapshot first, and then stop or go on in the background.
/// A server's runs go on whatever the answer is.
class WindowCloser : public QObject {
  Q_OBJECT
 public:
  WindowCloser(QWidget* window, WorkspaceView* workspace);

  /// Returns whether the window may close now. If not, it asks the person what is to become of the runs.
  bool request_close();
  /// Closes the window without a question, once the runs are interrupted.
  void interrupt_and_close();
  /// Whether it is waiting for the runs' snapshots.
  bool closing() const { return closing_; }

 signals:
  void closing_changed(bool closing);

 private:
  bool training() const;
  /// Opens the page of a run whose state is only in memory. Returns whether there is one.
  bool show_unsaved_run();
  /// Says what becomes of the servers' runs. It is empty if there are none.
  QString fate_on_servers() const;
  void ask();
  void close_now();
  void stop_runs_and_close(bool in_background);
  void set_closing(bool closing) { emit closing_changed(closing_ = closing); }

  QWidget* window_;
  WorkspaceView* workspace_;
  bool closing_ = false;
  bool is_agreed_ = false;
};

}  // namespace ty::ui
