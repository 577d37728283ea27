#include "widgets/table/rows_model.h"

#include <QSet>
#include <algorithm>

#include "widgets/common/text.h"

namespace ty::ui {

void RowsModel::set_columns(const std::vector<Column>& columns) {
  if (columns == columns_) return;
  beginResetModel();
  columns_ = columns;
  rows_.clear();
  endResetModel();
}

void RowsModel::set_rows(const std::vector<Row>& rows) {
  remove_rows_not_in(rows);
  for (int at = 0; at < std::ssize(rows); ++at) place_row(at, rows[at]);
}

void RowsModel::remove_rows_not_in(const std::vector<Row>& rows) {
  QSet<QString> keys;
  for (const Row& wanted : rows) keys.insert(wanted.key);
  for (int at = rowCount() - 1; at >= 0; --at) {
    if (keys.contains(rows_[at].key)) continue;
    beginRemoveRows({}, at, at);
    rows_.erase(rows_.begin() + at);
    endRemoveRows();
  }
}

void RowsModel::place_row(int at, const Row& wanted) {
  const auto place = rows_.begin() + at;
  const auto found = std::find_if(place, rows_.end(), [&](const Row& other) { return other.key == wanted.key; });
  if (found == rows_.end()) {
    beginInsertRows({}, at, at);
    rows_.insert(place, wanted);
    endInsertRows();
    return;
  }
  if (found != place) {
    const auto from = static_cast<int>(found - rows_.begin());
    beginMoveRows({}, from, from, {}, at);
    std::rotate(place, found, found + 1);
    endMoveRows();
  }
  if (place->cells == wanted.cells) return;
  place->cells = wanted.cells;
  emit dataChanged(index(at, 0), index(at, columnCount() - 1));
}

int RowsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Row& shown = rows_[index.row()];
  if (role == kKeyRole) return shown.key;
  if (index.column() >= std::ssize(shown.cells)) return {};
  const Cell& cell = shown.cells[index.column()];
  switch (role) {
    case Qt::DisplayRole:
      return cell.text;
    case Qt::ToolTipRole:
      return plain_tooltip(cell.text);
    case Qt::TextAlignmentRole:
      return alignment(index.column());
    case kSortRole:
      return cell.sort_value.isValid() ? cell.sort_value : cell.text;
    case kToneRole:
      return static_cast<int>(cell.tone);
    case kDotRole:
      return cell.dot;
    case kBarRole:
      return cell.bar ? QVariant(*cell.bar) : QVariant();
    default:
      return {};
  }
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::DisplayRole) return columns_[section].title;
  return role == Qt::TextAlignmentRole ? alignment(section) : QVariant();
}

QVariant RowsModel::alignment(int section) const {
  return (Qt::AlignVCenter | (columns_[section].numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

}  // namespace ty::ui
