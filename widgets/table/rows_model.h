#pragma once

#include <QAbstractTableModel>
#include <QColor>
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
  QVariant sort_value;  ///< The text, if absent.
  Tone tone = Tone::plain;
  QColor dot;                 ///< Drawn before the text.
  std::optional<double> bar;  ///< A fraction, drawn before the text.

  bool operator==(const Cell&) const = default;
};

struct Row {
  QString key;  ///< Unique. It says which row this is from one update to the next.
  std::vector<Cell> cells;
};

/// Plain rows for every table. Updates insert, move, change and remove rows, so the selection survives them.
class RowsModel : public QAbstractTableModel {
 public:
  enum Role { kKeyRole = Qt::UserRole, kSortRole, kToneRole, kDotRole, kBarRole };

  using QAbstractTableModel::QAbstractTableModel;

  /// Other columns than before empty the model.
  void set_columns(const std::vector<Column>& columns);
  /// A row with too few cells shows blanks.
  void set_rows(const std::vector<Row>& rows);

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  void remove_rows_not_in(const std::vector<Row>& rows);
  void place_row(int at, const Row& wanted);
  QVariant alignment(int section) const;

  std::vector<Column> columns_;
  std::vector<Row> rows_;
};

}  // namespace ty::ui
