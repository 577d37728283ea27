#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/map_painter.h"
#include "widgets/session/session.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTimer;

namespace ty::ui {

class Banner;
class MapView;
class SampleView;

/// Beside a map: the search field, and the samples of a search, a lasso, a legend's entry or the filters, or a point's
/// neighbours.
class PointList : public QWidget {
  Q_OBJECT
 public:
  PointList(const Session& session, std::string run, MapView* map, Banner* banner);
  /// Call it when the map has other contents. What is listed follows them.
  void follow_map();

 private:
  /// Finds some of the map's points. It blocks.
  using Finder = std::function<PointSet::Selection(const MapContents&, const Progress&)>;

  /// Goes back to the points that pass the filters, or to the help if all do.
  void clear();
  void search();
  void pick(uint32_t row);
  void select_entries(const LegendLine& line);
  void select_region(const std::vector<uint32_t>& rows);
  /// Lists what `finder` finds, now and whenever the map changes. With a `centre` these are its neighbours.
  void list(const QString& title, Finder finder, std::optional<uint32_t> centre = {});
  void show_selection(const QString& title, PointSet::Selection selection);
  void export_selected();

  const Session& session_;
  std::string run_;
  MapView* map_;
  Banner* banner_;
  /// It repeats the last call of list(), and is empty if nothing is selected.
  std::function<void()> list_again_;
  size_t points_ = 0;
  std::vector<uint32_t> listed_;
  Job* job_ = new Job(this);
  Job* export_job_ = new Job(this);
  QLineEdit* search_;
  QCheckBox* by_meaning_;
  /// Embedding a query takes a moment, so it waits for a pause in the typing.
  QTimer* pause_;
  QLabel* help_;
  SampleView* samples_;
  QPushButton* export_;
};

}  // namespace ty::ui
