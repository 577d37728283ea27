#include "widgets/results/histogram_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

/// It is Okabe and Ito's orange.
constexpr QRgb kMistakeColour = 0xE69F00;

}  // namespace

HistogramView::HistogramView() {
  setFont(font_of(TextSize::small));
  setMinimumSize(240, 160);
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
}

void HistogramView::show_histogram(ScoredSet::Histogram histogram) {
  histogram_ = std::move(histogram);
  mark({});
}

void HistogramView::mark(std::optional<int> bar) {
  marked_ = bar;
  update();
}

QString HistogramView::edge_text(int edge) const {
  const double value = histogram_.low + edge * histogram_.bar_width;
  if (!histogram_.mistakes.empty()) return percent_text(value + 1e-9);
  return QString::number(2 * edge == bars() ? 0 : value, 'g', 6);
}

QString HistogramView::words_for(int bar) const {
  if (!histogram_.mistakes.empty()) return tr("Confidence from %1 to %2").arg(edge_text(bar), edge_text(bar + 1));
  if (bar == 0) return tr("Errors below %1").arg(edge_text(1));
  if (bar == bars() - 1) return tr("Errors from %1").arg(edge_text(bar));
  return tr("Errors from %1 to %2").arg(edge_text(bar), edge_text(bar + 1));
}

QRectF HistogramView::field() const { return QRectF(rect()).adjusted(48, 32, -24, -44); }

QRectF HistogramView::column_of(int bar) const {
  const QRectF all = field();
  return {all.left() + all.width() * bar / bars(), all.top(), all.width() / bars(), all.height()};
}

std::optional<int> HistogramView::bar_at(const QPointF& point) const {
  for (int bar = 0; bar < bars(); ++bar) {
    if (column_of(bar).contains(point)) return bar;
  }
  return std::nullopt;
}

void HistogramView::draw_scales(QPainter& painter, int64_t highest) const {
  const QRectF all = field();
  for (const auto& [y, count] : {std::pair(all.top(), highest), {all.bottom(), 0}}) {
    painter.setPen(tokens().line);
    painter.drawLine(QPointF(all.left(), y), QPointF(all.right(), y));
    painter.setPen(tokens().quiet);
    painter.drawText(QRectF(0, y - 8, all.left() - 8, 16), Qt::AlignRight | Qt::AlignVCenter,
                     count < 10'000 ? QString::number(count) : count_text(static_cast<double>(count)));
  }
  for (int edge = 0; edge <= bars(); edge += bars() / 4)
    painter.drawText(QRectF(column_of(edge).left() - 40, all.bottom() + 4, 80, 16), Qt::AlignCenter, edge_text(edge));
  const bool has_classes = !histogram_.mistakes.empty();
  painter.drawText(QRectF(all.left(), all.bottom() + 22, all.width(), 18), Qt::AlignCenter,
                   has_classes ? tr("Confidence") : tr("Truth less prediction"));
  if (!has_classes) return;
  double x = all.left();
  for (const auto& [colour, words] :
       {std::pair(tokens().accent, tr("Right class")), {kMistakeColour, tr("Wrong class")}}) {
    painter.fillRect(QRectF(x, 12, 8, 8), colour);
    painter.drawText(QRectF(x + 12, 8, all.width(), 16), Qt::AlignVCenter, words);
    x += 28 + fontMetrics().horizontalAdvance(words);
  }
}

void HistogramView::paintEvent(QPaintEvent* /*event*/) {
  if (bars() == 0) return;
  QPainter painter(this);
  const int64_t highest = std::max<int64_t>(std::ranges::max(histogram_.counts), 1);
  if (marked_) painter.fillRect(column_of(*marked_), tokens().line);
  draw_scales(painter, highest);
  for (int bar = 0; bar < bars(); ++bar) {
    const auto fill = [&](int64_t count, const QColor& colour) {
      QRectF place = column_of(bar).adjusted(1, 0, -1, 0);
      // A single sample must still be seen.
      place.setTop(place.bottom() -
                   std::max(2.0, place.height() * static_cast<double>(count) / static_cast<double>(highest)));
      if (count > 0) painter.fillRect(place, colour);
    };
    fill(histogram_.counts[bar], tokens().accent);
    if (!histogram_.mistakes.empty()) fill(histogram_.mistakes[bar], kMistakeColour);
  }
  painter.setPen(tokens().accent);
  if (hasFocus()) painter.drawRoundedRect(rect().adjusted(1, 1, -2, -2), 4, 4);
}

void HistogramView::mousePressEvent(QMouseEvent* event) {
  if (const std::optional<int> bar = bar_at(event->position())) emit bar_chosen(*bar);
}

void HistogramView::keyPressEvent(QKeyEvent* event) {
  const bool back = event->key() == Qt::Key_Left;
  if (bars() == 0 || (!back && event->key() != Qt::Key_Right)) return QWidget::keyPressEvent(event);
  emit bar_chosen(std::clamp(back ? marked_.value_or(bars()) - 1 : marked_.value_or(-1) + 1, 0, bars() - 1));
}

bool HistogramView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const std::optional<int> bar = bar_at(help->pos());
  const QString words = bar ? tr("%1: %2").arg(words_for(*bar), integer_text(histogram_.counts[*bar])) : QString();
  QToolTip::showText(help->globalPos(), plain_tooltip(words), this);
  return true;
}

}  // namespace ty::ui
