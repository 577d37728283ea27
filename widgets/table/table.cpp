#include "widgets/table/table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

namespace ty::ui {
namespace {

constexpr int kCellPadding = 8;
constexpr int kRoomAfterBar = 68;

QRect text_room(const QRect& cell, const QModelIndex& index) {
  QRect room = cell.adjusted(kCellPadding, 0, -kCellPadding, 0);
  if (index.data(RowsModel::kBarRole).isValid()) {
    room.setLeft(room.right() - kRoomAfterBar + kCellPadding);
  } else if (index.data(RowsModel::kDotRole).value<QColor>().isValid()) {
    room.adjust(16, 0, 0, 0);
  }
  return room;
}

/// A heading takes the whole line, after an arrow that says whether it is folded.
void draw_heading(QPainter& painter, const QRect& line, const QModelIndex& index) {
  constexpr int kArrow = 16;
  const int depth = index.data(RowsModel::kHeadingRole).toInt();
  const int left = 4 + (depth - 1) * kArrow;
  line_icon(index.data(RowsModel::kFoldedRole).toBool() ? "chevron-right" : "chevron-down")
      .paint(&painter, QRect(left, line.center().y() - kArrow / 2 + 1, kArrow, kArrow));
  const QRect room = line.adjusted(left + kArrow + 4, 0, -kCellPadding, 0);
  painter.save();
  painter.setFont(font_of(TextSize::body, depth == 1));
  painter.setPen(depth == 1 ? tokens().text : tokens().quiet);
  painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                   painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
  painter.restore();
}

class CellDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return {kControlHeight, std::max(kControlHeight, option.fontMetrics.height() + 8)};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QRect room = option.rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
    const double middle = QRectF(room).center().y();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const auto dot = index.data(RowsModel::kDotRole).value<QColor>();
    if (const QVariant bar = index.data(RowsModel::kBarRole); bar.isValid()) {
      draw_bar(*painter, QRectF(room.left(), middle - 3, room.width() - kRoomAfterBar, 6), bar.toDouble(),
               dot.isValid() ? dot : tokens().accent);
    } else if (dot.isValid()) {
      painter->setPen(QPen(dot, 8, Qt::SolidLine, Qt::RoundCap));
      painter->drawPoint(QPointF(room.left() + 4, middle));
    }
    painter->setPen(tokens().of(static_cast<Tone>(index.data(RowsModel::kToneRole).toInt())));
    // The names of runs differ most at their ends.
    const Qt::TextElideMode elision = dot.isValid() ? Qt::ElideMiddle : Qt::ElideRight;
    const QRect words = text_room(option.rect, index);
    painter->drawText(words, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), elision, words.width()));
    painter->restore();
  }
};

}  // namespace

Cell integer_cell(int64_t value) { return {integer_text(value), static_cast<qlonglong>(value)}; }

Cell share_cell(double fraction) { return {.text = share_text(fraction), .sort_value = fraction, .bar = fraction}; }

Table::Table(const char* name, const std::vector<Column>& columns) : rows_(new RowsModel(this)) {
  setObjectName(name);
  set_look(this, "clear");
  setModel(rows_);
  setItemDelegate(new CellDelegate(this));
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  header()->setFont(font_of(TextSize::small));
  header()->setStretchLastSection(false);
  header()->setSectionsMovable(false);
  header()->setMinimumSectionSize(64);
  header()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(true);
  set_columns(columns);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Table::selection_changed);
  connect(this, &QTreeView::activated, this,
          [this](const QModelIndex& index) { emit opened(index.data(RowsModel::kKeyRole).toString()); });
}

void Table::set_columns(const std::vector<Column>& columns) {
  rows_->set_columns(columns);
  QStringList titles;
  for (int at = 0; at < std::ssize(columns); ++at) {
    titles << columns[at].title;
    header()->setSectionResizeMode(at, columns[at].width > 0 ? QHeaderView::Interactive : QHeaderView::Stretch);
    // A translated title may need more room than the English one.
    const int title_width = header()->fontMetrics().size(0, columns[at].title).width() + 2 * kCellPadding + 2;
    if (columns[at].width > 0)
      header()->resizeSection(at, std::clamp(title_width, columns[at].width, 2 * columns[at].width));
  }
  if (std::exchange(titles_, titles.join(", ")) == accessibleName()) setAccessibleName(titles_);
}

void Table::set_rows(std::vector<Row> rows) { rows_->set_rows(std::move(rows)); }

void Table::set_placeholder(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

void Table::make_passive() {
  setSelectionMode(NoSelection);
  setSortingEnabled(false);
}

QString Table::selected_key() const { return selected_keys().value(0); }

QStringList Table::selected_keys() const {
  // selectedRows() would ask the model about every cell.
  std::vector<bool> selected(rows_->rowCount());
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    if (range.isValid()) std::fill(selected.begin() + range.top(), selected.begin() + range.bottom() + 1, true);
  }
  QStringList keys;
  for (int at = 0; at < std::ssize(selected); ++at) {
    if (selected[at] && !rows_->is_heading(at)) keys << rows_->key_at(at);
  }
  return keys;
}

void Table::select(const QString& key) {
  if (rows_->rowCount() == 0 || selectionMode() == NoSelection) return;
  int place = rows_->rowCount() - 1;
  while (place > 0 && rows_->key_at(place) != key) --place;
  while (place + 1 < rows_->rowCount() && rows_->is_heading(place)) ++place;
  selectionModel()->setCurrentIndex(rows_->index(place, 0),
                                    QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

bool Table::elides(const QModelIndex& index) const {
  if (rows_->is_heading(index.row())) return false;
  const QString text = index.data().toString();
  return fontMetrics().elidedText(text, Qt::ElideRight, text_room(visualRect(index), index).width()) != text;
}

void Table::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
  // Qt would measure each row of the range, to learn which part of the view to paint.
  constexpr int kRowsMeasuredInAMoment = 200;
  if (last.row() - first.row() < kRowsMeasuredInAMoment) return QTreeView::dataChanged(first, last, roles);
  viewport()->update();
}

void Table::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (rows_->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(tokens().quiet);
  painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

void Table::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
  painter->save();
  const bool selected = selectionModel()->isSelected(index.siblingAtColumn(0));
  const bool focused =
      hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange) && currentIndex().row() == index.row();
  if (selected || focused) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(focused ? QPen(tokens().accent) : QPen(Qt::NoPen));
    painter->setBrush(selected ? QBrush(tokens().wash(Tone::accent)) : QBrush());
    painter->drawRoundedRect(QRectF(line).adjusted(0.5, 1.5, -0.5, -0.5), 6, 6);
  }
  painter->restore();
  if (rows_->is_heading(index.row())) return draw_heading(*painter, line, index.siblingAtColumn(0));
  for (int at = 0; at < rows_->columnCount(); ++at) {
    QStyleOptionViewItem cell = option;
    cell.rect = QRect(columnViewportPosition(at), line.top(), columnWidth(at), line.height());
    if (cell.rect.intersects(line)) itemDelegate()->paint(painter, cell, index.siblingAtColumn(at));
  }
}

}  // namespace ty::ui
