#include "widgets/plot/plot.h"

#include "widgets/common/text.h"
#include "widgets/plot/axis.h"
#include "widgets/plot/canvas.h"

namespace ty::ui {
namespace {

enum GraphIndex { kRawGraph, kLineGraph, kValidationGraph, kHoverGraph, kGraphCount };

double rise_and_fall(const Curve& curve) {
  double sum = 0;
  for (size_t at = 1; at < curve.size(); ++at) sum += std::abs(curve[at].y - curve[at - 1].y);
  return sum;
}

}  // namespace

Plot::Plot(Axis x, Axis y, Mark mark) : mark_(mark), canvas_(new Canvas(this)) {
  setMinimumHeight(56);
  for (int graph = 0; graph < kGraphCount; ++graph) canvas_->addGraph();
  for (const int graph : {kRawGraph, kHoverGraph}) canvas_->graph(graph)->removeFromLegend();
  canvas_->axisRect()->setMinimumMargins({0, 8, 16, 0});
  canvas_->axisRect()->setRangeZoom(Qt::Horizontal);
  canvas_->axisRect()->setRangeDrag(Qt::Horizontal);
  canvas_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
  // fit_axes() blocks this signal, so only the person's zoom and pan arrive.
  connect(canvas_->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] { set_zoomed(true); });
  set_axes(std::move(x), std::move(y));
}

void Plot::show_curve(Curve curve) {
  std::erase_if(curve, [](const Point& point) { return !std::isfinite(point.y); });
  curve_ = std::make_shared<Curve>(std::move(curve));
  redraw();
}

void Plot::show_validation(Curve validation, const QString& curve_name, const QString& validation_name) {
  std::erase_if(validation, [](const Point& point) { return !std::isfinite(point.y); });
  validation_ = std::move(validation);
  set_points(*canvas_->graph(kValidationGraph), validation_);
  canvas_->graph(kLineGraph)->setName(curve_name);
  canvas_->graph(kValidationGraph)->setName(validation_name);
  redraw();
}

void Plot::show_markers(std::vector<Marker> markers) {
  if (std::exchange(markers_, std::move(markers)) != markers_) restyle();
}

void Plot::set_axes(Axis x, Axis y) {
  x_ = std::move(x);
  y_ = std::move(y);
  const QSignalBlocker quiet(canvas_->xAxis);
  canvas_->xAxis->setScaleType(x_.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  canvas_->yAxis->setScaleType(y_.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  redraw();
}

void Plot::set_logarithmic(bool logarithmic) {
  Axis y = y_;
  y.logarithmic = logarithmic;
  set_axes(x_, y);
}

void Plot::set_smoothing(double weight) {
  smoothing_ = weight;
  redraw();
}

void Plot::set_colour(const QColor& colour) {
  if (std::exchange(colour_, colour) != colour) restyle();
}

void Plot::fix_span(double from, double to) {
  canvas_->setInteractions({});
  canvas_->xAxis->setRange(from, to);
}

void Plot::reset_zoom() { set_zoomed(false); }

void Plot::set_zoomed(bool zoomed) {
  if (std::exchange(zoomed_, zoomed) != zoomed) emit zoom_changed(zoomed);
  redraw();
}

QImage Plot::picture() const { return canvas_->toPixmap(0, 0, 2).toImage(); }

void Plot::redraw() {
  if (curve_->empty()) return draw({}, {});
  const QCPRange range = zoomed_ ? canvas_->xAxis->range() : QCPRange(curve_->front().x, curve_->back().x);
  // Dots are never merged, and come in hundreds at most.
  const int columns = mark_ == Mark::dots ? static_cast<int>(curve_->size()) : std::max(width() / 2, 128);
  job_->replace(
      [curve = curve_, weight = smoothing_, range, columns](const Progress&) {
        return std::pair(weight > 0 ? reduced(*curve, range.lower, range.upper, columns) : Curve(),
                         reduced(smoothed(*curve, weight), range.lower, range.upper, columns));
      },
      [this](const std::pair<Curve, Curve>& curves) { draw(curves.first, curves.second); });
}

void Plot::draw(const Curve& raw, const Curve& line) {
  set_points(*canvas_->graph(kRawGraph), raw);
  set_points(*canvas_->graph(kLineGraph), line);
  fit_axes();
  // Segment by segment a line is a little rough, but a jagged one is stroked many times as fast.
  constexpr double kMostHeightsForOnePath = 10;
  canvas_->setPlottingHint(QCP::phFastPolylines,
                           rise_and_fall(line) > kMostHeightsForOnePath * canvas_->yAxis->range().size());
  restyle();
}

void Plot::fit_axes() {
  const auto domain = [](const Axis& axis) { return axis.logarithmic ? QCP::sdPositive : QCP::sdBoth; };
  const QCPGraph& widest = *canvas_->graph(smoothing_ > 0 ? kRawGraph : kLineGraph);
  bool found = false;
  const QCPRange keys = widest.getKeyRange(found, domain(x_));
  const QSignalBlocker quiet(canvas_->xAxis);
  // A dot at the very edge would be cut in half.
  const double margin = widest.dataCount() == 1 ? 0.1 : (mark_ == Mark::dots || !validation_.empty() ? 0.02 : 0);
  if (found && !zoomed_) canvas_->xAxis->setRange(padded(keys, x_, margin));
  QCPRange values = widest.getValueRange(found, domain(y_));
  if (found && y_.plunges && !zoomed_ && !y_.logarithmic) values = without_plunge(widest, keys, values);
  bool validated = false;
  const QCPRange validated_values = canvas_->graph(kValidationGraph)->getValueRange(validated, domain(y_));
  if (validated) values.expand(validated_values);
  if (found) canvas_->yAxis->setRange(padded(values, y_, y_.from_zero ? 0.2 : 0.06));
  canvas_->set_has_data(found);
}

void Plot::restyle() {
  const QColor ink = colour_.isValid() ? colour_ : tokens().accent;
  const auto faded = [&ink](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
  canvas_->setBackground(tokens().card);
  style_axis(*canvas_->xAxis, x_, canvas_->xAxis->range().lower < 0 ? 200 : 100);
  style_axis(*canvas_->yAxis, y_, 56);
  canvas_->graph(kRawGraph)->setPen(QPen(faded(80), 1));
  QCPGraph& line = *canvas_->graph(kLineGraph);
  line.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  line.setBrush(mark_ == Mark::area ? QBrush(faded(28)) : QBrush());
  line.setLineStyle(mark_ == Mark::dots ? QCPGraph::lsNone : QCPGraph::lsLine);
  const bool dots = mark_ == Mark::dots || line.dataCount() == 1;
  line.setScatterStyle(dots ? QCPScatterStyle(QCPScatterStyle::ssCircle, faded(0), faded(200), 7) : QCPScatterStyle());
  canvas_->graph(kHoverGraph)->setScatterStyle({QCPScatterStyle::ssCircle, QPen(ink, 2), tokens().card, 8});
  restyle_validation();
  draw_markers(canvas_, markers_);
  canvas_->mark_stale();
}

void Plot::restyle_validation() {
  constexpr size_t kMostMarkedPoints = 60;
  QCPGraph& validation = *canvas_->graph(kValidationGraph);
  validation.setPen(QPen(tokens().text, 1.25));
  validation.setScatterStyle(validation_.size() > kMostMarkedPoints
                                 ? QCPScatterStyle()
                                 : QCPScatterStyle(QCPScatterStyle::ssCircle, validation.pen(), tokens().card, 6));
  QCPLegend& legend = *canvas_->legend;
  legend.setVisible(!validation_.empty());
  legend.setBorderPen(Qt::NoPen);
  legend.setBrush(tokens().card);
  legend.setFont(font_of(TextSize::small));
  legend.setTextColor(tokens().quiet);
  legend.setIconSize(20, 12);
}

void Plot::read_out(const QPoint& position) {
  const QCPGraph& line = *canvas_->graph(kLineGraph);
  const bool inside = canvas_->axisRect()->rect().contains(position) && line.dataCount() > 0;
  set_points(*canvas_->graph(kHoverGraph), {});
  canvas_->mark_stale();
  if (!inside) return canvas_->show_read_out({});
  const auto distance = [&](const QCPGraphData& point) {
    return std::abs(canvas_->xAxis->coordToPixel(point.key) - position.x());
  };
  const QCPGraphData nearest =
      *std::ranges::min_element(line.data()->constBegin(), line.data()->constEnd(), {}, distance);
  set_points(*canvas_->graph(kHoverGraph), {{nearest.key, nearest.value}});
  const auto reading = [this](double x, double y) {
    return tr("%1 at %2")
        .arg(y_.unit == Axis::Unit::share ? share_text(y) : axis_text(y_.unit, y), axis_text(x_.unit, x));
  };
  QStringList words{reading(nearest.key, nearest.value)};
  if (!validation_.empty()) {
    const Point validated =
        std::ranges::min(validation_, {}, [&](const Point& point) { return std::abs(point.x - nearest.key); });
    words << tr("%1: %2").arg(canvas_->graph(kValidationGraph)->name(), reading(validated.x, validated.y));
  }
  canvas_->show_read_out(dotted(words), line.coordsToPixels(nearest.key, nearest.value));
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseMove) read_out(static_cast<QMouseEvent*>(event)->position().toPoint());
  if (event->type() == QEvent::MouseButtonPress) {
    if (const auto x = marker_at(canvas_, markers_, static_cast<QMouseEvent*>(event)->position().toPoint()))
      emit marker_clicked(*x);
  }
  if (event->type() == QEvent::Leave) read_out({-1, -1});
  if (event->type() == QEvent::MouseButtonDblClick && canvas_->interactions()) reset_zoom();
  if (event->type() == QEvent::Resize) restyle();
  return false;
}

void Plot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) restyle();
  QWidget::changeEvent(event);
}

}  // namespace ty::ui
