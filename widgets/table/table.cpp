#include "widgets/table/table.h"

#include <QHeaderView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

constexpr int kCellPadding = 8;
constexpr int kRoomAfterBar = 60;

class CellDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return {kControlHeight, std::max(kControlHeight, option.fontMetrics.height() + 8)};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QRect room = option.rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
    const double middle = QRectF(room).center().y();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const auto dot = index.data(RowsModel::kDotRole).value<QColor>();
    if (const QVariant bar = index.data(RowsModel::kBarRole); bar.isValid()) {
      draw_bar(*painter, QRectF(room.left(), middle - 3, room.width() - kRoomAfterBar, 6), bar.toDouble(),
               dot.isValid() ? dot : tokens().accent);
      room.setLeft(room.right() - kRoomAfterBar + kCellPadding);
    } else if (dot.isValid()) {
      painter->setPen(QPen(dot, 8, Qt::SolidLine, Qt::RoundCap));
      painter->drawPoint(QPointF(room.left() + 4, middle));
      room.adjust(16, 0, 0, 0);
    }
    painter->setPen(tokens().of(static_cast<Tone>(index.data(RowsModel::kToneRole).toInt())));
    painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    painter->restore();
  }
};

}  // namespace

Cell integer_cell(int64_t value) { return {integer_text(value), static_cast<qlonglong>(value)}; }

Cell share_cell(double fraction) { return {.text = share_text(fraction), .sort_value = fraction, .bar = fraction}; }

Table::Table(const char* name, const std::vector<Column>& columns)
    : rows_(new RowsModel(this)), sorted_(new QSortFilterProxyModel(this)) {
  setObjectName(name);
  set_look(this, "clear");
  sorted_->setSourceModel(rows_);
  sorted_->setSortRole(RowsModel::kSortRole);
  sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
  setModel(sorted_);
  setItemDelegate(new CellDelegate(this));
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  header()->setFont(font_of(TextSize::small));
  header()->setStretchLastSection(false);
  header()->setSectionsMovable(false);
  header()->setMinimumSectionSize(72);
  header()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(true);
  set_columns(columns);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Table::selection_changed);
  connect(this, &QTreeView::activated, this,
          [this](const QModelIndex& index) { emit opened(index.data(RowsModel::kKeyRole).toString()); });
}

void Table::set_columns(const std::vector<Column>& columns) {
  rows_->set_columns(columns);
  for (int at = 0; at < std::ssize(columns); ++at) {
    header()->setSectionResizeMode(at, columns[at].width > 0 ? QHeaderView::Interactive : QHeaderView::Stretch);
    if (columns[at].width > 0) header()->resizeSection(at, columns[at].width);
  }
}

void Table::set_rows(const std::vector<Row>& rows) { rows_->set_rows(rows); }

void Table::set_placeholder(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

void Table::make_passive() {
  setSelectionMode(NoSelection);
  setSortingEnabled(false);
}

QString Table::selected_key() const {
  return selectionModel()->selectedRows().value(0).data(RowsModel::kKeyRole).toString();
}

void Table::select(const QString& key) {
  const QModelIndex first = sorted_->index(0, 0);
  if (!first.isValid()) return;
  setCurrentIndex(sorted_->match(first, RowsModel::kKeyRole, key, 1, Qt::MatchExactly).value(0, first));
}

void Table::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (sorted_->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(tokens().quiet);
  painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

void Table::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
  painter->save();
  if (selectionModel()->isRowSelected(index.row())) {
    const bool by_keyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(by_keyboard ? QPen(tokens().accent) : QPen(Qt::NoPen));
    painter->setBrush(tokens().wash(Tone::accent));
    painter->drawRoundedRect(QRectF(line).adjusted(0.5, 1.5, -0.5, -0.5), 6, 6);
  }
  painter->restore();
  for (int at = 0; at < sorted_->columnCount(); ++at) {
    QStyleOptionViewItem cell = option;
    cell.rect = QRect(columnViewportPosition(at), line.top(), columnWidth(at), line.height());
    if (cell.rect.intersects(line)) itemDelegate()->paint(painter, cell, index.siblingAtColumn(at));
  }
}

}  // namespace ty::ui
