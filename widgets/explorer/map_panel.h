#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/map_painter.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace ty::ui {

class Banner;
class FilterRow;
class MapView;
class PointList;

/// A scene with the tools to look at it. It colours and filters off the GUI thread, and leaves the making of scenes to
/// its owner.
class MapPanel : public QWidget {
  Q_OBJECT
 public:
  MapPanel(const Session& session, std::string run, Banner* banner);

  /// The colours and the filters stay as far as the scene has their columns, unless `colour_by` names another.
  void show_scene(std::shared_ptr<const Scene> scene, const std::string& colour_by = {});
  /// Beside a pane there is room only for the map.
  void set_compact(bool compact);

 signals:
  /// The map now shows the newest scene, colours and filters.
  void drawn();
  void layout_chosen(ty::ui::MapMethod method, int dim);
  void table_requested();
  void projection_requested();

 private:
  QWidget* make_tools();
  void add_filter();
  /// Works out whatever of the colours and the filtered points is out of date.
  void refresh();
  void show_contents(MapContents contents);
  void save_picture();

  const Session& session_;
  std::string run_;
  Banner* banner_;
  std::shared_ptr<const Scene> scene_;
  std::string colour_by_;
  std::vector<FilterRow*> filters_;
  Job* job_ = new Job(this);
  Job* save_job_ = new Job(this);
  MapView* map_;
  PointList* list_;
  QComboBox* colours_;
  QComboBox* layouts_;
  QBoxLayout* filter_rows_;
  QLabel* facts_;
  QPushButton* add_filter_ = nullptr;
  QAction* project_ = nullptr;
};

}  // namespace ty::ui
