#pragma once

#include <QAbstractTableModel>
#include <QColor>
#include <functional>
#include <optional>
#include <vector>

#include "widgets/theme/theme.h"

namespace ty::ui {

struct Column {
  QString title;
  int width = 0;  ///< In pixels; 0 shares what is left.
  bool numeric = false;

  bool operator==(const Column&) const = default;
};

struct Cell {
  QString text;
  QVariant sort_value;  ///< A number, else the text counts. NaN comes last in either order.
  Tone tone = Tone::plain;
  QColor dot;                 ///< Drawn before the text.
  std::optional<double> bar;  ///< A fraction, drawn before the text.

  bool operator==(const Cell&) const = default;
};

struct Row {
  QString key;  ///< Unique. It says which row this is from one update to the next.
  std::vector<Cell> cells;
  /// Rows are sorted within their group, and the groups by this number.
  int group = 0;
  /// Above 0, the row is its group's heading at this depth. It has one cell, and cannot be selected.
  int heading = 0;
  bool folded = false;  ///< The heading's rows are not listed.
};

/// Plain rows for every table. An update removes, inserts and reorders rows in a few bulk steps, so the selection
/// survives it, and ten thousand rows take milliseconds.
class RowsModel : public QAbstractTableModel {
 public:
  enum Role { kKeyRole = Qt::UserRole, kSortRole, kToneRole, kDotRole, kBarRole, kHeadingRole, kFoldedRole };

  using QAbstractTableModel::QAbstractTableModel;

  /// Other columns than before empty the model.
  void set_columns(const std::vector<Column>& columns);
  /// A row with too few cells shows blanks.
  void set_rows(std::vector<Row> rows);
  const QString& key_at(int place) const { return rows_[order_[place]].key; }
  bool is_heading(int place) const { return rows_[order_[place]].heading > 0; }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  /// Later rows keep to it. Equal rows, and all of them for column -1, stand as they were given.
  void sort(int section, Qt::SortOrder direction) override;

 private:
  void remove_rows(const std::function<bool(int)>& is_gone);
  std::vector<int> sorted_order() const;
  void rearrange(std::vector<int> order);
  QVariant alignment(int section) const;

  std::vector<Column> columns_;
  std::vector<Row> rows_;
  std::vector<int> order_;  ///< For each row on the screen, its place in rows_.
  int sort_section_ = -1;
  Qt::SortOrder sort_direction_ = Qt::AscendingOrder;
};

}  // namespace ty::ui
