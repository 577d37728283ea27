#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/scene.h"
#include "widgets/session/session.h"

class QStackedLayout;

namespace ty::ui {

class Banner;
class MapPanel;

/// A map of a run's vectors. While it is shown, it follows the run's newest snapshot.
class Explorer : public QWidget {
  Q_OBJECT
 public:
  Explorer(const Session& session, std::string run);
  void show_snapshots(const Repeated<api::Snapshot>& snapshots);
  /// Beside a pane there is room only for the map.
  void set_compact(bool compact);

 signals:
  /// The run's vectors are now a dataset of that name.
  void projection_requested(const QString& dataset);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum Stage { kNoMap, kMap, kDrawing };

  void follow();
  /// Until there is a map, it says whether one is on its way.
  void show_stage();
  /// A run that has no snapshot yet is asked for one.
  void draw_now();
  void load();
  void attach(const AttachedTable& table);
  void project();

  const Session& session_;
  std::string run_;
  /// The step of a snapshot and when it was taken, since a run that goes back takes the same step again.
  std::optional<std::pair<int64_t, int64_t>> newest_;
  std::optional<std::pair<int64_t, int64_t>> loaded_;
  bool awaits_snapshot_ = false;
  SceneRequest request_;
  /// It is the table that a failure's answer is for.
  std::optional<AttachedTable> attaching_;
  Job* job_ = new Job(this);
  Banner* notices_;
  MapPanel* panel_;
  QStackedLayout* pages_;
};

}  // namespace ty::ui
