#pragma once

#include <QTreeView>

#include "widgets/table/rows_model.h"

namespace ty::ui {

Cell integer_cell(int64_t value);
/// A bar and a percentage.
Cell share_cell(double fraction);

/// A RowsModel as the window shows it: no grid, one selected row at most unless more are allowed, sorted by a click on
/// a title. Without an accessible name of its own, its titles are that.
class Table : public QTreeView {
  Q_OBJECT
 public:
  explicit Table(const char* name, const std::vector<Column>& columns = {});

  void set_columns(const std::vector<Column>& columns);
  void set_rows(std::vector<Row> rows);
  /// Shown while there are no rows.
  void set_placeholder(const QString& text);
  /// For a table that is only read: no selection and no sorting.
  void make_passive();
  void allow_many_selected() { setSelectionMode(ExtendedSelection); }

  /// Empty if no row is selected.
  QString selected_key() const;
  /// From the top.
  QStringList selected_keys() const;
  /// Selects the row with that key, else the first.
  void select(const QString& key);
  /// Whether the cell's text is shortened to fit its column.
  bool elides(const QModelIndex& index) const;

 signals:
  void selection_changed();
  /// By a double click or Enter.
  void opened(const QString& key);

 protected:
  void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
  void paintEvent(QPaintEvent* event) override;
  void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

 private:
  RowsModel* rows_;
  QString placeholder_;
  QString titles_;
};

}  // namespace ty::ui
