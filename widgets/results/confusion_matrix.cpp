#include "widgets/results/confusion_matrix.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>
#include <map>
#include <numeric>

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr size_t kMostNamedClasses = 20;
constexpr size_t kNarrowedClasses = 10;
constexpr double kTitleRoom = 22;
constexpr double kNameGap = 8;

std::pair<int, int> classes_of(const api::ClassReport::Cell& cell) { return {cell.truth(), cell.guess()}; }

}  // namespace

std::vector<int> confused_with(const api::ClassReport& report, int chosen, size_t most) {
  std::map<int, int64_t> rows;
  for (const api::ClassReport::Cell& cell : report.confusion()) {
    const auto [truth, guess] = classes_of(cell);
    if ((truth == chosen) != (guess == chosen)) rows[truth + guess - chosen] += cell.rows();
  }
  std::vector<int> classes{chosen};
  for (const auto& entry : rows) classes.push_back(entry.first);
  std::sort(classes.begin() + 1, classes.end(),
            [&](int one, int other) { return std::pair(-rows[one], one) < std::pair(-rows[other], other); });
  classes.resize(std::min(classes.size(), most));
  return classes;
}

ConfusionMatrix::ConfusionMatrix() {
  setAccessibleName(tr("Confusion matrix"));
  setFont(font_of(TextSize::small));
  setMinimumSize(160, 160);
  setCursor(Qt::PointingHandCursor);
}

void ConfusionMatrix::show_report(api::ClassReport report) {
  report_ = std::move(report);
  choose(-1);
}

void ConfusionMatrix::choose(int chosen) {
  chosen_ = chosen;
  marked_ = {-1, -1};
  shown_.resize(report_.classes().size());
  std::iota(shown_.begin(), shown_.end(), 0);
  if (chosen >= 0 && is_map()) shown_ = confused_with(report_, chosen, kNarrowedClasses);
  update();
}

void ConfusionMatrix::mark(int truth, int guess) {
  marked_ = {truth, guess};
  update();
}

bool ConfusionMatrix::is_map() const { return shown_.size() > kMostNamedClasses; }

ConfusionMatrix::Grid ConfusionMatrix::grid() const {
  constexpr double kLargestCell = 120;
  const auto count = static_cast<double>(std::max<size_t>(shown_.size(), 1));
  Grid grid;
  if (!is_map()) {
    for (const int place : shown_) {
      const double wanted = fontMetrics().horizontalAdvance(to_qt(report_.classes()[place].name())) + 1;
      grid.name_width = std::max(grid.name_width, std::min(wanted, width() / 5.0));
    }
  }
  const double left = kTitleRoom + grid.name_width + kNameGap;
  const auto side_below = [&](double top) { return std::min({width() - left, height() - top, count * kLargestCell}); };
  double top = kTitleRoom + (is_map() ? kNameGap : fontMetrics().height() + kNameGap);
  grid.upright = grid.name_width > side_below(top) / count - 4;
  if (grid.upright && !is_map()) top = left;
  const double side = side_below(top);
  grid.cell = side / count;
  grid.square = {left + (width() - left - side) / 2, top + (height() - top - side) / 2, side, side};
  return grid;
}

void ConfusionMatrix::paintEvent(QPaintEvent* /*event*/) {
  if (shown_.empty()) return;
  QPainter painter(this);
  const Grid layout = grid();
  painter.fillRect(layout.square, tokens().page);
  draw_cells(painter, layout);
  draw_names(painter, layout);
  if (marked_.first < 0) return;
  const auto place_of = [&](int one) { return static_cast<double>(std::ranges::find(shown_, one) - shown_.begin()); };
  const QPointF corner =
      layout.square.topLeft() + QPointF(place_of(marked_.second), place_of(marked_.first)) * layout.cell;
  painter.setPen(QPen(tokens().text, 2));
  painter.drawRect(QRectF(corner, QSizeF(layout.cell, layout.cell)).adjusted(1, 1, -1, -1));
}

void ConfusionMatrix::draw_cells(QPainter& painter, const Grid& grid) const {
  std::vector<int> position(report_.classes().size(), -1);
  for (int at = 0; at < std::ssize(shown_); ++at) position[shown_[at]] = at;
  const double side = std::max(grid.cell, 2.0);
  painter.setFont(font_of(grid.cell > 64 ? TextSize::heading : TextSize::small));
  for (const api::ClassReport::Cell& cell : report_.confusion()) {
    if (position[cell.truth()] < 0 || position[cell.guess()] < 0) continue;
    const QRectF place(grid.square.topLeft() + QPointF(position[cell.guess()], position[cell.truth()]) * grid.cell,
                       QSizeF(side, side));
    const double share = static_cast<double>(cell.rows()) /
                         static_cast<double>(std::max(report_.classes()[cell.truth()].rows(), cell.rows()));
    // The square root makes a few mistakes visible. Middle shades are skipped, since no text colour reads well on them.
    const bool strong = share > 0.5;
    QColor shade = tokens().accent;
    shade.setAlphaF(static_cast<float>(strong ? 0.8 + 0.2 * share : (is_map() ? 0.2 : 0.04) + 0.62 * std::sqrt(share)));
    painter.fillRect(place, shade);
    const QString digits =
        cell.rows() < 10'000 ? QString::number(cell.rows()) : count_text(static_cast<double>(cell.rows()));
    if (is_map() || painter.fontMetrics().horizontalAdvance(digits) > grid.cell - 3) continue;
    painter.setPen(strong ? tokens().on_accent : tokens().text);
    painter.drawText(place, Qt::AlignCenter, digits);
  }
  if (is_map()) return;
  painter.setPen(QPen(tokens().card, 2));
  for (int at = 1; at < std::ssize(shown_); ++at) {
    painter.drawLine(QLineF(grid.square.topLeft(), grid.square.topRight()).translated(0, at * grid.cell));
    painter.drawLine(QLineF(grid.square.topLeft(), grid.square.bottomLeft()).translated(at * grid.cell, 0));
  }
}

void ConfusionMatrix::draw_names(QPainter& painter, const Grid& grid) const {
  const QRectF& square = grid.square;
  const auto draw_on_end = [&](const QRectF& place, int alignment, const QString& text) {
    painter.save();
    painter.translate(place.bottomLeft());
    painter.rotate(-90);
    painter.drawText(QRectF({}, place.size().transposed()), alignment, text);
    painter.restore();
  };
  const double name_height = grid.upright || is_map() ? grid.name_width : fontMetrics().height();
  const QPointF corner = square.topLeft() - QPointF(grid.name_width + kNameGap, name_height + kNameGap);
  painter.setFont(font());
  painter.setPen(tokens().quiet);
  painter.drawText(QRectF(square.left(), corner.y() - kTitleRoom, square.width(), kTitleRoom), Qt::AlignCenter,
                   tr("Predicted"));
  draw_on_end({corner.x() - kTitleRoom, square.top(), kTitleRoom, square.height()}, Qt::AlignCenter, tr("True class"));
  if (is_map()) return;
  constexpr int kLine = static_cast<int>(Qt::AlignVCenter) | Qt::TextSingleLine;
  for (int at = 0; at < std::ssize(shown_); ++at) {
    const QString name = fontMetrics().elidedText(to_qt(report_.classes()[shown_[at]].name()), Qt::ElideRight,
                                                  static_cast<int>(grid.name_width));
    painter.setPen(shown_[at] == chosen_ ? tokens().accent : tokens().text);
    painter.drawText(QRectF(corner.x(), square.top() + at * grid.cell, grid.name_width, grid.cell),
                     kLine | Qt::AlignRight, name);
    const QRectF above(square.left() + at * grid.cell, corner.y(), grid.cell, name_height);
    grid.upright ? draw_on_end(above, kLine, name) : painter.drawText(above, kLine | Qt::AlignHCenter, name);
  }
}

std::pair<int, int> ConfusionMatrix::classes_at(const QPointF& point) const {
  const Grid layout = grid();
  if (shown_.empty() || !layout.square.contains(point)) return {-1, -1};
  const QPointF cell = (point - layout.square.topLeft()) / layout.cell;
  const auto class_at = [&](double at) { return shown_[std::min(static_cast<size_t>(at), shown_.size() - 1)]; };
  return {class_at(cell.y()), class_at(cell.x())};
}

void ConfusionMatrix::mousePressEvent(QMouseEvent* event) {
  if (const auto [truth, guess] = classes_at(event->position()); truth >= 0) emit cell_clicked(truth, guess);
}

bool ConfusionMatrix::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const std::pair<int, int> at = classes_at(help->pos());
  QString words;
  if (at.first >= 0) {
    const auto cell = std::ranges::find(report_.confusion(), at, classes_of);
    const api::ClassReport::Scores& truth = report_.classes()[at.first];
    words = tr("%1 of the %2 of “%3” were predicted as “%4”.")
                .arg(integer_text(cell == report_.confusion().end() ? 0 : cell->rows()), integer_text(truth.rows()),
                     to_qt(truth.name()), to_qt(report_.classes()[at.second].name()));
  }
  QToolTip::showText(help->globalPos(), plain_tooltip(words), this);
  return true;
}

}  // namespace ty::ui
