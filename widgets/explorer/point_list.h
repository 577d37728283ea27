#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/scene.h"
#include "widgets/session/session.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace ty::ui {

class Banner;
class MapView;
class Table;

/// Beside a map: the search field, and a list of its matches, of a point's neighbours, or of the points in a lasso.
class PointList : public QWidget {
  Q_OBJECT
 public:
  PointList(const Session& session, std::string run, MapView* map, Banner* banner);
  /// The neighbours that are listed follow the new vectors.
  void show_scene(std::shared_ptr<const Scene> scene);

 private:
  void clear();
  void search();
  void pick(uint32_t row);
  void show_selected(const std::vector<uint32_t>& rows);
  /// Each row's second cell is its score, or else its label.
  void list(const QString& title, const std::vector<uint32_t>& rows, const std::vector<double>& scores = {});
  void export_selected();

  const Session& session_;
  std::string run_;
  MapView* map_;
  Banner* banner_;
  std::shared_ptr<const Scene> scene_;
  std::optional<uint32_t> picked_;
  std::vector<uint32_t> selected_;
  Job* job_ = new Job(this);
  Job* export_job_ = new Job(this);
  QLineEdit* search_;
  QLabel* title_;
  QLabel* help_;
  Table* table_;
  QPushButton* export_;
};

}  // namespace ty::ui
