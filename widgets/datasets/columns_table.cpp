#include "widgets/datasets/columns_table.h"

#include <QDate>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "engine/service/messages.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

/// Tables are stored as floats, which hold every whole number below this.
constexpr double kExactWholeNumbers = 1 << 24;

QString range_text(const api::Dataset::Column& column, double low, double high) {
  const auto value_text = [&](double value) {
    if (column.type() == "date")
      return QDate(1970, 1, 1).addDays(std::floor(value)).toString(high - low > 90 ? "yyyy-MM" : "yyyy-MM-dd");
    return column.whole_numbers() && std::abs(value) < kExactWholeNumbers ? integer_text(value) : number_text(value);
  };
  return low == high ? value_text(low) : ColumnsTable::tr("%1 to %2").arg(value_text(low), value_text(high));
}

QString values_text(const api::Dataset::Column& column) {
  const api::Dataset::Histogram& histogram = column.histogram();
  return histogram.bin_width() > 0 ? range_text(column, histogram.low(), histogram.high())
                                   : to_qt(joined(vector_of(histogram.categories())));
}

QString bin_text(const api::Dataset::Column& column, int bin) {
  const api::Dataset::Histogram& histogram = column.histogram();
  if (!histogram.categories().empty()) return to_qt(histogram.categories()[bin]);
  const double low = histogram.low() + bin * histogram.bin_width();
  return range_text(column, low,
                    std::min(histogram.high(), low + histogram.bin_width() - (column.whole_numbers() ? 1 : 0)));
}

}  // namespace

ColumnsTable::ColumnsTable()
    : ColumnsTable("columns",
                   {{tr("Column")},
                    {tr("Type"), 88},
                    {tr("Histogram"), 116},
                    {tr("Values")},
                    {tr("Missing"), 80, true},
                    {tr("Distinct"), 80, true}},
                   2) {
  missing_section_ = 4;
}

ColumnsTable::ColumnsTable(const char* name, const std::vector<Column>& columns, int histogram_section)
    : Table(name, columns), histogram_section_(histogram_section) {}

QString ColumnsTable::type_text(const std::string& type) {
  if (type == "number") return tr("Number");
  if (type == "category") return tr("Category");
  return type == "date" ? tr("Date") : tr("Text");
}

void ColumnsTable::set_profiles(const api::Dataset& dataset) {
  set_rows({});
  columns_ = vector_of(dataset.column_profiles());
}

void ColumnsTable::show_columns(const api::Dataset& dataset) {
  set_profiles(dataset);
  std::vector<Row> rows;
  rows.reserve(columns_.size());
  for (const api::Dataset::Column& one : columns_) {
    const double share = one.missing_share();
    // A few missing values must not look like none.
    const QString missing = share > 0 && share < 0.001 ? "< " + share_text(0.001) : share_text(share);
    Cell distinct = integer_cell(one.distinct());
    if (one.more_distinct()) distinct.text += '+';
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(one.name())},
                     {type_text(one.type())},
                     {},
                     {.text = values_text(one), .tone = Tone::quiet},
                     {missing, share, share > 0 ? Tone::plain : Tone::quiet},
                     distinct}});
  }
  set_rows(rows);
}

const api::Dataset::Column& ColumnsTable::column_at(const QModelIndex& index) const {
  return columns_.at(index.data(RowsModel::kKeyRole).toInt());
}

QRectF ColumnsTable::bar_room(const QModelIndex& index, int bin) const {
  constexpr int kFewestPlaces = 8;
  const QRectF room = visualRect(index.siblingAtColumn(histogram_section_)).adjusted(8, 6, -8, -6);
  const double width = std::floor(room.width() / std::max(column_at(index).histogram().counts().size(), kFewestPlaces));
  return {room.left() + bin * width, room.top(), width, room.height()};
}

void ColumnsTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  Table::drawRow(painter, option, index);
  const auto& counts = column_at(index).histogram().counts();
  for (int bin = 0; bin < counts.size(); ++bin) {
    QRectF bar = bar_room(index, bin).adjusted(0, 0, -1, 0);
    const double height = counts[bin] == 0 ? 1 : std::ceil(bar.height() * counts[bin] / std::ranges::max(counts));
    bar.setTop(bar.bottom() - height);
    painter->fillRect(bar, counts[bin] == 0 ? tokens().line : tokens().accent);
  }
}

QString ColumnsTable::tip_at(const QPoint& point) const {
  const QModelIndex index = indexAt(point);
  if (!index.isValid()) return {};
  const api::Dataset::Column& column = column_at(index);
  if (index.column() == missing_section_) return tr("Rows without a value: %1").arg(integer_text(column.missing()));
  for (int bin = 0; bin < column.histogram().counts().size(); ++bin) {
    if (bar_room(index, bin).contains(point))
      return tr("%1\nRows: %2").arg(bin_text(column, bin), integer_text(column.histogram().counts()[bin]));
  }
  return index.data().toString();
}

bool ColumnsTable::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return Table::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const QString tip = tip_at(help->pos());
  QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plain_tooltip(tip), this);
  return true;
}

}  // namespace ty::ui
