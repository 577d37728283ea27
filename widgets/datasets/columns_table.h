#pragma once

#include "engine/service/datasets.pb.h"
#include "widgets/table/table.h"

namespace ty::ui {

/// A table's columns ("columns"), each with its type, its histogram and its share of missing values.
class ColumnsTable : public Table {
  Q_OBJECT
 public:
  ColumnsTable();
  void show_columns(const api::Dataset& dataset);

 protected:
  void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  /// Tooltips give the figures behind a bar and a share.
  bool viewportEvent(QEvent* event) override;

 private:
  const api::Dataset::Column& column_at(const QModelIndex& index) const;
  /// Returns the rectangle that one bar fills at its full height.
  QRectF bar_room(const QModelIndex& index, int bin) const;
  QString tip_at(const QPoint& point) const;

  std::vector<api::Dataset::Column> columns_;
};

}  // namespace ty::ui
