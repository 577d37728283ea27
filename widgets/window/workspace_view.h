#pragma once

#include <QStackedWidget>
#include <map>

#include "widgets/session/session.h"
#include "widgets/theme/theme.h"
#include "widgets/window/sidebar.h"

namespace ty::ui {

class CatalogPage;
class ComparePage;
class ImportPage;
class NewRunPage;
class PreferencesPage;
class RunMenu;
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
  void show_preferences();
  /// With no name, for the dataset that was chosen last.
  void show_new_run(const QString& dataset);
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
  void run_ended(const QString& title, const QString& details);

 private:
  void connect_dataset_pages();
  void connect_trainers();
  void connect_menu(const RunMenu* menu);
  RunsPage* runs_page();
  NewRunPage* new_run_page();
  ComparePage* compare_page();
  void show_sweep(const QString& sweep);
  void show_filled_run(const ForeignRun& run);
  void enter(Section section, QWidget* page);
  void show_welcome(bool first_visit);
  void show_dataset(const QString& dataset, const QString& notice);
  void close_run(const QString& run);
  void report_end(const QString& run, const QString& problem, bool data_changed);

  Session session_;
  CatalogPage* catalog_;
  WelcomePage* welcome_;
  ImportPage* import_;
  /// These four are made when first wanted.
  RunsPage* runs_ = nullptr;
  NewRunPage* new_run_ = nullptr;
  ComparePage* compare_ = nullptr;
  PreferencesPage* preferences_ = nullptr;
  QString source_;  ///< That the import page was last opened for.
  /// That of the last run opened, and any that are still at work.
  std::map<QString, RunPage*> run_pages_;
};

}  // namespace ty::ui
