#pragma once

#include <QWidget>
#include <map>

#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class Banner;
class Job;
class Table;

/// Lists, verifies and restores one run's snapshots.
class SnapshotBrowser : public QWidget {
  Q_OBJECT
 public:
  /// Results and failures go to `banner`.
  SnapshotBrowser(const Session& session, std::string run, Banner* banner);

  /// Its buttons, for the caller to place.
  QWidget* tools() const { return tools_; }
  /// Only a live run can be asked for a snapshot.
  void set_live(bool live);

 signals:
  void snapshot_requested();
  void restored(const QString& new_run, const QString& notice);

 private:
  /// A snapshot may be written again at the same step, and is then another one.
  using Identity = std::pair<fs::path, int64_t>;

  void reload();
  void show_snapshots();
  const SnapshotInfo* selected() const;
  void enable_tools();
  void verify(const std::vector<SnapshotInfo>& snapshots);
  void show_verified(const std::vector<SnapshotInfo>& results);
  void restore();

  const Session& session_;
  std::string run_;
  Banner* banner_;
  std::vector<SnapshotInfo> snapshots_;
  std::map<Identity, SnapshotInfo> verified_;
  Job* list_job_;
  Job* work_job_;
  Table* table_;
  QPushButton* take_;
  QPushButton* verify_;
  QPushButton* verify_all_;
  QPushButton* restore_;
  QWidget* tools_;
};

}  // namespace ty::ui
