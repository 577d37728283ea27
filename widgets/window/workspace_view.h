#pragma once

#include <QStackedWidget>
#include <map>

#include "widgets/session/session.h"
#include "widgets/theme/theme.h"
#include "widgets/window/history.h"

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

/// The pages of the machines' workspaces, and the ways from one to another. It knows runs, sweeps and datasets by their
/// keys.
class WorkspaceView : public QStackedWidget {
  Q_OBJECT
 public:
  /// The machines must outlive it.
  explicit WorkspaceView(const Machines* machines);
  ~WorkspaceView() override;

  /// Takes any place but the devices and the help.
  void go_to(const Place& place);
  /// The dataset that the visible page has selected or is about, else an empty name.
  QString dataset_in_view() const;
  /// With no name, for the dataset that was chosen last.
  void show_new_run(const QString& dataset, const QString& goal = {});
  void import(const QString& source);
  void refuse_many_sources();
  /// A message goes in the page's banner.
  void show_run(const QString& run, Tone tone = Tone::quiet, const QString& message = {});
  void show_problem(const QString& problem);
  void show_recovery_notice(const QString& notice);
  /// That of this computer.
  const Session& session() const { return session_; }

 signals:
  void entered(const Place& place);
  void place_gone(const Place& place);
  void run_renamed(const QString& from, const QString& to);
  void run_ended(const QString& title, const QString& details);

 private:
  void connect_dataset_pages();
  void connect_scheduler(const Session& session);
  void close_pages_of(const Session& session);
  void connect_menu(const RunMenu* menu);
  RunsPage* runs_page();
  NewRunPage* new_run_page();
  ComparePage* compare_page();
  void show_datasets();
  void show_runs();
  void show_preferences();
  void show_comparison(const QStringList& runs);
  void show_sweep(const QString& sweep);
  void show_filled_run(const QString& dataset, const api::RunSpec& spec, const QString& notices);
  void enter(const Place& place, QWidget* page);
  void show_welcome(bool first_visit);
  void show_dataset(const QString& dataset);
  void follow_rename(const QString& from, const QString& to);
  void close_run(const QString& run);
  void report_end(const Session& session, const api::Run& record, const QString& problem, bool data_changed);

  const Machines* machines_;
  const Session& session_;
  CatalogPage* catalog_;
  WelcomePage* welcome_;
  ImportPage* import_;
  /// These four are made when first wanted.
  RunsPage* runs_ = nullptr;
  NewRunPage* new_run_ = nullptr;
  ComparePage* compare_ = nullptr;
  PreferencesPage* preferences_ = nullptr;
  QString source_;  ///< The file or folder that the import page was last opened for.
  /// The page of the run that was opened last, and any others that are still busy with an export or the like.
  std::map<QString, RunPage*> run_pages_;
};

}  // namespace ty::ui
