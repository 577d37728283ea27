#pragma once

#include <QWidget>
#include <filesystem>
#include <vector>

#include "widgets/window/sidebar.h"

class QStackedLayout;

namespace ty {
class Family;
}

namespace ty::ui {

class Job;
class Preferences;
class WaitingPage;
class WorkspaceView;

/// The whole app. It shows at once, and opens its workspace in the background.
class MainWindow : public QWidget {
  Q_OBJECT
 public:
  /// The families must outlive the program's jobs, and the preferences the window. Without any, it remembers nothing
  /// once it is gone.
  MainWindow(const std::filesystem::path& workspace, std::vector<const Family*> families,
             Preferences* preferences = nullptr);
  /// Shows the import page for a file or a folder, as soon as the workspace is open.
  void import(const QString& source);
  /// For a signal: each run takes a snapshot, and the window closes without a question.
  void shut_down();

 signals:
  void theme_switched();
  /// One of this window's runs has finished or failed. Both are plain text.
  void run_ended(const QString& title, const QString& details);

 protected:
  void closeEvent(QCloseEvent* event) override;
  bool focusNextPrevChild(bool next) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragLeaveEvent(QDragLeaveEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_shortcuts();
  void open_workspace(const std::filesystem::path& root);
  void show_section(Section section);
  void ask_to_close();
  /// Returns whether there is one.
  bool show_unsaved_run();
  void set_closing(bool closing);
  void stop_runs_and_close(bool in_background);

  std::vector<const Family*> families_;
  QString waiting_source_;
  bool closing_ = false;
  Preferences* preferences_;
  DeviceMonitor* monitor_;
  Job* open_job_;
  Sidebar* sidebar_;
  QStackedLayout* pages_;
  WaitingPage* waiting_;
  QWidget* devices_;
  QWidget* drop_overlay_;
  WorkspaceView* workspace_ = nullptr;
};

}  // namespace ty::ui
