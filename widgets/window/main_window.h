#pragma once

#include <QWidget>
#include <memory>

#include "widgets/common/job.h"
#include "widgets/window/history.h"
#include "widgets/window/sidebar.h"

class QStackedLayout;

namespace ty {
class Services;
}

namespace ty::ui {

class HelpPage;
class Preferences;
class WaitingPage;
class WindowCloser;
class WorkspaceView;

/// The whole app. It shows at once, and opens its workspace in the background.
class MainWindow : public QWidget {
  Q_OBJECT
 public:
  /// The preferences must outlive the window. Without any, it remembers nothing once it is gone.
  explicit MainWindow(const std::shared_ptr<Services>& services, Preferences* preferences = nullptr);
  ~MainWindow() override;
  /// Shows the import page for a file or a folder, as soon as the workspace is open.
  void import(const QString& source);
  /// Answers SIGINT or SIGTERM: each run takes a snapshot, and the window closes without a question.
  void shut_down();

 signals:
  void theme_switched();
  /// One of this window's runs has finished or failed. Both are plain text.
  void run_ended(const QString& title, const QString& details);

 protected:
  void closeEvent(QCloseEvent* event) override;
  bool focusNextPrevChild(bool next) override;
  void mousePressEvent(QMouseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragLeaveEvent(QDragLeaveEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_shortcuts();
  void open_workspace(const std::shared_ptr<Services>& services);
  void connect_workspace();
  void show_section(Section section);
  void go_to(const Place& place);
  void go_back();
  /// Opens the manual where it describes the present page.
  void show_help();
  /// Shows the widget that holds the place, and notes the visit.
  void arrive(const Place& place, QWidget* widget);
  void show_closing(bool closing);
  bool closing() const;

  QString waiting_source_;
  History history_;
  Preferences* preferences_;
  Machines* machines_;
  Job* open_job_ = new Job(this);
  Sidebar* sidebar_;
  QStackedLayout* pages_;
  WaitingPage* waiting_;
  QWidget* devices_;
  QWidget* drop_overlay_;
  HelpPage* help_ = nullptr;  ///< It is made when first wanted.
  WorkspaceView* workspace_ = nullptr;
  WindowCloser* closer_ = nullptr;
};

}  // namespace ty::ui
