#pragma once

#include "engine/data/dataset.h"
#include "widgets/table/table.h"

namespace ty::ui {

/// A table's columns ("columns"), each with its type, its histogram and its share of missing values.
class ColumnsTable : public Table {
  Q_OBJECT
 public:
  ColumnsTable();
  void show_columns(const DatasetProfile& profile);

 protected:
  void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  /// Tooltips give the figures behind a bar and a share.
  bool viewportEvent(QEvent* event) override;

 private:
  const ColumnProfile& column_at(const QModelIndex& index) const;
  /// The room of one bar, at full height.
  QRectF bar_room(const QModelIndex& index, size_t bin) const;
  QString tip_at(const QPoint& point) const;

  std::vector<ColumnProfile> columns_;
};

}  // namespace ty::ui
