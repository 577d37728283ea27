#include "widgets/plot/plot.h"

#include <qcustomplot.h>

#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

enum GraphIndex { kRawGraph, kLineGraph, kHoverGraph, kGraphCount };

QString axis_text(Axis::Unit unit, double value) {
  static const QRegularExpression idle_zeros(R"(\.0+(?=\D|$)| 0 (s|min)$)");
  switch (unit) {
    case Axis::Unit::count:
      return value < 1000 ? QString::number(value, 'g', 4) : count_text(value).remove(idle_zeros);
    case Axis::Unit::bytes:
      return bytes_text(std::llround(value)).remove(idle_zeros);
    case Axis::Unit::seconds:
      if (value < 0) return Plot::tr("%1 ago").arg(axis_text(unit, std::round(-value)));
      return value < 60 ? Plot::tr("%1 s").arg(value, 0, 'g', 3) : seconds_text(value).remove(idle_zeros);
    case Axis::Unit::fraction:
      return percent_text(value + 1e-9);
    default:
      return QString::number(value, 'g', 4);
  }
}

template <class Base>
class UnitTicker : public Base {
 public:
  explicit UnitTicker(Axis::Unit unit) : unit_(unit) {}

 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
    return axis_text(unit_, tick);
  }

  double getTickStep(const QCPRange& range) override {
    const double rough = range.size() / this->tickCount();
    if (unit_ == Axis::Unit::bytes) return std::exp2(std::ceil(std::log2(std::max(rough, 1.0))));
    if (unit_ == Axis::Unit::seconds && rough > 10) {
      const double scale = rough > 3600 ? 3600 : (rough > 45 ? 60 : 1);
      return scale * this->pickClosest(rough / scale, {1, 2, 5, 10, 15, 30, 60, 120, 240, 600});
    }
    return Base::getTickStep(range);
  }

 private:
  Axis::Unit unit_;
};

void style_axis(QCPAxis& drawn, const Axis& axis, int pixels_a_tick) {
  const bool upright = drawn.orientation() == Qt::Vertical;
  // Within less than two powers of ten a logarithmic ticker has next to nothing to label.
  const bool by_powers = axis.logarithmic && drawn.range().upper > 50 * drawn.range().lower;
  drawn.setTicker(by_powers ? QSharedPointer<QCPAxisTicker>(new UnitTicker<QCPAxisTickerLog>(axis.unit))
                            : QSharedPointer<QCPAxisTicker>(new UnitTicker<QCPAxisTicker>(axis.unit)));
  const QSize room = drawn.parentPlot()->size();
  drawn.ticker()->setTickCount(std::max(2, (upright ? room.height() : room.width()) / pixels_a_tick));
  drawn.setBasePen(upright ? QPen(Qt::NoPen) : QPen(tokens().line));
  drawn.setTickPen(Qt::NoPen);
  drawn.setSubTicks(false);
  drawn.setTickLabelPadding(8);
  drawn.setTickLabelFont(font_of(TextSize::small));
  drawn.setTickLabelColor(tokens().quiet);
  drawn.setLabel(axis.label);
  drawn.setLabelFont(font_of(TextSize::small));
  drawn.setLabelColor(tokens().quiet);
  drawn.grid()->setPen(upright ? QPen(tokens().line) : QPen(Qt::NoPen));
  drawn.grid()->setZeroLinePen(Qt::NoPen);
}

QCPRange padded(QCPRange range, const Axis& axis, double share) {
  if (axis.unit == Axis::Unit::fraction) return {0, 1.05};
  if (axis.logarithmic) {
    const double factor = std::pow(std::max(range.upper / range.lower, 1.1), std::max(share, 0.02));
    return {range.lower / factor, range.upper * factor};
  }
  if (axis.from_zero) range.lower = 0;
  const double room = range.size() > 0 ? range.size() * share : std::max(std::abs(range.upper) * 0.1, 1e-3);
  return {axis.from_zero ? 0 : range.lower - room, range.upper + room};
}

/// A loss plunges in its first moments, which would flatten all that follows. So they get half as much room again as
/// the rest takes, and no more.
QCPRange without_plunge(const QCPGraph& graph, const QCPRange& keys, const QCPRange& values) {
  constexpr double kFirstMoments = 0.02;
  bool found = false;
  const QCPRange rest = graph.getValueRange(found, QCP::sdBoth, {keys.lower + keys.size() * kFirstMoments, keys.upper});
  if (!found || !(rest.size() > 0)) return values;
  return {values.lower, std::min(values.upper, rest.upper + rest.size() / 2)};
}

double rise_and_fall(const Curve& curve) {
  double sum = 0;
  for (size_t at = 1; at < curve.size(); ++at) sum += std::abs(curve[at].y - curve[at - 1].y);
  return sum;
}

void set_points(QCPGraph& graph, const Curve& curve) {
  QVector<QCPGraphData> points;
  for (const Point& point : curve) points.append({point.x, point.y});
  graph.data()->set(points, true);
}

}  // namespace

Plot::Plot(Axis x, Axis y, Mark mark)
    : mark_(mark),
      canvas_(new QCustomPlot),
      read_out_(make_chip()),
      nothing_yet_(make_label(tr("Nothing to plot yet"), Tone::quiet)),
      job_(new Job(this)) {
  setLayout(column(0, {canvas_}));
  setMinimumHeight(56);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  read_out_->setParent(canvas_);
  read_out_->setObjectName("read_out");
  read_out_->setAttribute(Qt::WA_TransparentForMouseEvents);
  set_tone(read_out_, Tone::plain);
  read_out_->hide();
  nothing_yet_->setAttribute(Qt::WA_TransparentForMouseEvents);
  nothing_yet_->setAlignment(Qt::AlignCenter);
  canvas_->setLayout(column(0, {nothing_yet_}));
  for (int graph = 0; graph < kGraphCount; ++graph) canvas_->addGraph();
  canvas_->setNotAntialiasedElement(QCP::aeFills);
  canvas_->setFocusPolicy(Qt::NoFocus);
  canvas_->axisRect()->setMinimumMargins({0, 8, 16, 0});
  canvas_->axisRect()->setRangeZoom(Qt::Horizontal);
  canvas_->axisRect()->setRangeDrag(Qt::Horizontal);
  canvas_->installEventFilter(this);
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
  if (found && !zoomed_) canvas_->xAxis->setRange(padded(keys, x_, mark_ == Mark::dots ? 0.02 : 0));
  QCPRange values = widest.getValueRange(found, domain(y_));
  if (found && y_.plunges && !zoomed_ && !y_.logarithmic) values = without_plunge(widest, keys, values);
  if (found) canvas_->yAxis->setRange(padded(values, y_, y_.from_zero ? 0.2 : 0.06));
  for (QCPAxis* axis : {canvas_->xAxis, canvas_->yAxis}) axis->setVisible(found);
  nothing_yet_->setHidden(found);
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
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::read_out(const QPoint& position) {
  const QCPGraph& line = *canvas_->graph(kLineGraph);
  const bool inside = canvas_->axisRect()->rect().contains(position) && line.dataCount() > 0;
  read_out_->setVisible(inside);
  set_points(*canvas_->graph(kHoverGraph), {});
  canvas_->replot(QCustomPlot::rpQueuedReplot);
  if (!inside) return;
  const auto distance = [&](const QCPGraphData& point) {
    return std::abs(canvas_->xAxis->coordToPixel(point.key) - position.x());
  };
  const QCPGraphData nearest =
      *std::ranges::min_element(line.data()->constBegin(), line.data()->constEnd(), {}, distance);
  set_points(*canvas_->graph(kHoverGraph), {{nearest.key, nearest.value}});
  read_out_->setText(tr("%1 at %2").arg(axis_text(y_.unit, nearest.value), axis_text(x_.unit, nearest.key)));
  read_out_->adjustSize();
  const QPoint wanted = line.coordsToPixels(nearest.key, nearest.value).toPoint() - QPoint(read_out_->width() / 2, 32);
  read_out_->move(std::max(0, std::min(wanted.x(), width() - read_out_->width())), std::max(0, wanted.y()));
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseMove) read_out(static_cast<QMouseEvent*>(event)->position().toPoint());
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
