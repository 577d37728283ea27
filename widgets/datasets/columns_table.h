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
  /// For a table with other columns beside the histograms. A row's key is the place of its profile.
  ColumnsTable(const char* name, const std::vector<Column>& columns, int histogram_section);
  void set_profiles(const api::Dataset& dataset);
  const std::vector<api::Dataset::Column>& profiles() const { return columns_; }
  static QString type_text(const std::string& type);

  void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  /// Tooltips give the figures behind a bar and a share.
  bool viewportEvent(QEvent* event) override;

 private:
  const api::Dataset::Column& column_at(const QModelIndex& index) const;
  /// Returns the rectangle that one bar fills at its full height.
  QRectF bar_room(const QModelIndex& index, int bin) const;
  QString tip_at(const QPoint& point) const;

  int histogram_section_;
  /// It is -1 if the table has no such column.
  int missing_section_ = -1;
  std::vector<api::Dataset::Column> columns_;
};

}  // namespace ty::ui
