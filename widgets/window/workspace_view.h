#pragma once

#include <QStackedWidget>
#include <map>

#include "widgets/session/session.h"
#include "widgets/theme/theme.h"
#include "widgets/window/sidebar.h"

namespace ty::ui {

class CatalogPage;
class ImportPage;
class NewRunPage;
class RunPage;
class RunsPage;
class WelcomePage;

/// The pages of an open workspace, and the ways from one to another.
class WorkspaceView : public QStackedWidget {
  Q_OBJECT
 public:
  /// Makes the session's trainers itself.
  explicit WorkspaceView(Session session);
  ~WorkspaceView() override;

  void show_datasets();
  void show_runs();
  void import(const QString& source);
  void refuse_many_sources();
  /// A message goes in the page's banner.
  void show_run(const QString& run, Tone tone = Tone::quiet, const QString& message = {});
  void show_problem(const QString& problem);
  void show_recovery_notice();
  const std::shared_ptr<Workbench>& workbench() const { return session_.workbench; }
  Trainers* trainers() const { return session_.trainers; }

 signals:
  void entered(Section section);

 private:
  void connect_dataset_pages();
  void connect_run_pages();
  void enter(Section section, QWidget* page);
  void show_welcome(bool first_visit);
  void show_dataset(const QString& dataset, const QString& notice);
  void show_new_run(const QString& dataset);
  void close_run(const QString& run);
  void report_end(const QString& run, const QString& problem, bool data_changed);

  Session session_;
  CatalogPage* catalog_;
  WelcomePage* welcome_;
  ImportPage* import_;
  RunsPage* runs_;
  NewRunPage* new_run_;
  /// That of the last run opened, and any that are still at work.
  std::map<QString, RunPage*> run_pages_;
};

}  // namespace ty::ui
