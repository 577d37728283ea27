#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/colouring.h"
#include "widgets/session/session.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedLayout;

namespace ty::ui {

class Banner;
class MapView;
class PointList;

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
  QWidget* make_tools();
  void follow();
  /// A run that has no snapshot yet is asked for one.
  void draw_now();
  void load();
  void recolour();
  void show_scene(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Colouring>& colouring,
                  ColourBy by);
  void project();

  const Session& session_;
  std::string run_;
  /// The step of a snapshot and when it was taken, since a run that goes back takes the same step again.
  std::optional<std::pair<int64_t, int64_t>> newest_;
  std::optional<std::pair<int64_t, int64_t>> loaded_;
  SceneRequest request_;
  std::optional<ColourBy> colour_by_;
  Job* job_ = new Job(this);
  Banner* notices_;
  MapView* map_;
  PointList* list_;
  QStackedLayout* pages_;
  QComboBox* colours_;
  QComboBox* layouts_;
  QLabel* facts_;
  QPushButton* project_ = nullptr;
};

}  // namespace ty::ui
