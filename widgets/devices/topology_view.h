#pragma once

#include <QWidget>

#include "engine/service/machine.pb.h"

namespace ty::ui {

/// A row and a column for each GPU, and in each cell how the two are joined.
class TopologyView : public QWidget {
  Q_OBJECT
 public:
  void show_topology(api::Topology topology);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  static QString word_for(api::Topology::Link link);
  QSize cell() const;

  QStringList titles_;
  api::Topology topology_;
};

}  // namespace ty::ui
