#include "widgets/table/rows_model.h"

#include <QHash>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "widgets/common/job.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

constexpr size_t kRowsFreedInAMoment = 500;

struct SortKey {
  double number = 0;
  QString text;
};

SortKey sort_key(const Row& row, int section) {
  if (section >= std::ssize(row.cells)) return {qQNaN()};
  const Cell& cell = row.cells[section];
  if (!cell.sort_value.isValid()) return {0, cell.text.toCaseFolded()};
  if (cell.sort_value.typeId() == QMetaType::QString) return {0, cell.sort_value.toString().toCaseFolded()};
  return {cell.sort_value.toDouble()};
}

}  // namespace

void RowsModel::set_columns(const std::vector<Column>& columns) {
  if (columns == columns_) return;
  beginResetModel();
  columns_ = columns;
  rows_.clear();
  order_.clear();
  endResetModel();
}

void RowsModel::set_rows(std::vector<Row> rows) {
  QHash<QString, int> unclaimed;
  unclaimed.reserve(std::ssize(rows));
  for (int at = 0; at < std::ssize(rows); ++at) unclaimed.insert(rows[at].key, at);
  std::vector<int> successor(rows_.size(), -1);
  std::vector<bool> known(rows.size());
  for (size_t at = 0; at < rows_.size(); ++at) {
    const auto found = unclaimed.constFind(rows_[at].key);
    if (found == unclaimed.cend() || known[*found]) continue;
    successor[at] = *found;
    known[*found] = true;
  }
  remove_rows([&](int at) { return successor[at] < 0; });

  for (int& at : order_) at = successor[at];
  rows_.swap(rows);
  if (rows.size() > kRowsFreedInAMoment) free_elsewhere(std::move(rows));
  if (order_.size() < rows_.size()) {
    beginInsertRows({}, rowCount(), static_cast<int>(rows_.size()) - 1);
    for (int at = 0; at < std::ssize(rows_); ++at) {
      if (!known[at]) order_.push_back(at);
    }
    endInsertRows();
  }
  rearrange(sorted_order());
  if (rowCount() > 0 && columnCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void RowsModel::remove_rows(const std::function<bool(int)>& is_gone) {
  const auto count = static_cast<int>(std::ranges::count_if(order_, is_gone));
  if (count == 0) return;
  auto first = static_cast<int>(std::ranges::find_if(order_, is_gone) - order_.begin());
  // Scattered rows are gathered at the end, so that a view hears of one removal and not of thousands.
  if (!std::all_of(order_.begin() + first, order_.begin() + first + count, is_gone)) {
    std::vector<int> gathered = order_;
    std::ranges::stable_partition(gathered, std::not_fn(is_gone));
    rearrange(std::move(gathered));
    first = rowCount() - count;
  }
  beginRemoveRows({}, first, first + count - 1);
  order_.erase(order_.begin() + first, order_.begin() + first + count);
  endRemoveRows();
}

void RowsModel::sort(int section, Qt::SortOrder direction) {
  sort_section_ = section;
  sort_direction_ = direction;
  rearrange(sorted_order());
}

std::vector<int> RowsModel::sorted_order() const {
  std::vector<int> order(rows_.size());
  std::iota(order.begin(), order.end(), 0);
  if (sort_section_ < 0) return order;
  std::vector<SortKey> keys;
  keys.reserve(rows_.size());
  for (const Row& one : rows_) keys.push_back(sort_key(one, sort_section_));
  const auto unknown = std::ranges::stable_partition(order, [&](int at) { return !std::isnan(keys[at].number); });
  std::stable_sort(order.begin(), unknown.begin(), [&](int one, int other) {
    const SortKey& first = keys[sort_direction_ == Qt::AscendingOrder ? one : other];
    const SortKey& second = keys[sort_direction_ == Qt::AscendingOrder ? other : one];
    return first.number != second.number ? first.number < second.number : first.text < second.text;
  });
  std::ranges::stable_sort(order, {}, [this](int at) { return std::pair(rows_[at].group, rows_[at].heading == 0); });
  return order;
}

void RowsModel::rearrange(std::vector<int> order) {
  if (order == order_) return;
  emit layoutAboutToBeChanged({}, VerticalSortHint);
  std::vector<int> place_of(rows_.size());
  for (int place = 0; place < std::ssize(order); ++place) place_of[order[place]] = place;
  const QModelIndexList before = persistentIndexList();
  QModelIndexList after;
  for (const QModelIndex& old : before) after << index(place_of[order_[old.row()]], old.column());
  order_ = std::move(order);
  changePersistentIndexList(before, after);
  emit layoutChanged({}, VerticalSortHint);
}

int RowsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Row& shown = rows_[order_[index.row()]];
  if (role == kKeyRole) return shown.key;
  if (role == kHeadingRole) return shown.heading;
  if (role == kFoldedRole) return shown.folded;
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

Qt::ItemFlags RowsModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsSelectable, index.isValid() && !is_heading(index.row()));
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::DisplayRole) return columns_[section].title;
  if (role == Qt::ToolTipRole) return plain_tooltip(columns_[section].title);
  return role == Qt::TextAlignmentRole ? alignment(section) : QVariant();
}

QVariant RowsModel::alignment(int section) const {
  return (Qt::AlignVCenter | (columns_[section].numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

}  // namespace ty::ui
