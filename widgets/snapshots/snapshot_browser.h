#pragma once

#include <QWidget>
#include <map>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QAction;
class QPushButton;

namespace ty::ui {

class Banner;
class Table;

/// Lists one run's snapshots, and verifies, pins, copies and deletes them. For the rest it asks its page for a pane.
class SnapshotBrowser : public QWidget {
  Q_OBJECT
 public:
  /// Results and failures go to `banner`.
  SnapshotBrowser(const Session& session, std::string run, Banner* banner);

  /// Its buttons, for the caller to place.
  QWidget* tools() const { return tools_; }
  /// Only a live run can be asked for a snapshot.
  void set_live(bool live);
  /// Leaves "Verify all" out, for the room that a side pane takes.
  void set_compact(bool compact);
  /// Oldest first.
  void show_snapshots(Repeated<api::Snapshot> snapshots);
  /// They include the damage that verifying has found.
  const Repeated<api::Snapshot>& snapshots() const { return snapshots_; }
  void choose(int64_t step);
  /// Returns -1 while the browser is hidden.
  int64_t chosen_step() const;

 signals:
  void snapshot_requested();
  void contents_requested(int64_t step);
  void comparison_requested(int64_t step);
  void export_requested(int64_t step);
  void restore_requested(int64_t step);

 private:
  /// A snapshot may be written again at the same step, and is then another one.
  using Identity = std::pair<std::string, int64_t>;

  QPushButton* make_menu_button();
  const api::Snapshot* selected() const;
  void enable_tools();
  /// Without a step it verifies them all.
  void verify(std::optional<int64_t> step);
  void show_verified(const api::Verification& found);
  void toggle_pin();
  void copy_to_folder();
  void offer_deletion();

  const Session& session_;
  std::string run_;
  Banner* banner_;
  Repeated<api::Snapshot> snapshots_;
  std::map<Identity, api::Snapshot> verified_;
  Job* job_ = new Job(this);
  Table* table_;
  QPushButton* verify_all_;
  QPushButton* restore_;
  QAction* take_ = nullptr;
  QAction* pin_ = nullptr;
  std::vector<QAction*> for_any_;   ///< Actions that need a selected snapshot.
  std::vector<QAction*> for_good_;  ///< Those that need it undamaged.
  QWidget* tools_;
};

}  // namespace ty::ui
