#include "widgets/plot/overlay_plot.h"

#include <array>
#include <optional>

#include "widgets/common/text.h"
#include "widgets/plot/axis.h"
#include "widgets/plot/canvas.h"

namespace ty::ui {

OverlayPlot::OverlayPlot(Plot::Mark mark) : mark_(mark), canvas_(new Canvas(this)) {
  setMinimumHeight(120);
  canvas_->setPlottingHint(QCP::phFastPolylines);
  canvas_->axisRect()->setMinimumMargins({0, 8, 24, 0});
  fit_axes();
}

void OverlayPlot::show_overlay(const Overlay& overlay) {
  if (overlay == overlay_) return;
  overlay_ = overlay;
  canvas_->clearGraphs();
  std::map<QRgb, int> uses;
  for (const Series& series : overlay_.series) add_graphs(series, uses[series.colour.rgb()]++);
  fit_axes();
  restyle();
}

void OverlayPlot::add_graphs(const Series& series, int same_colour_before) {
  constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
  const auto add = [this](const Curve& curve, const QPen& pen) {
    QCPGraph* graph = canvas_->addGraph();
    set_points(*graph, curve);
    graph->setPen(pen);
    graph->setAdaptiveSampling(false);
    return graph;
  };
  QColor pale = series.colour;
  pale.setAlpha(44);
  if (!series.points.low.empty()) {
    QCPGraph* low = add(series.points.low, Qt::NoPen);
    QCPGraph* high = add(series.points.high, Qt::NoPen);
    high->setBrush(pale);
    high->setChannelFillGraph(low);
  }
  QCPGraph* line = add(series.points.mean, QPen(series.colour, 2, kDashes[same_colour_before % kDashes.size()]));
  if (mark_ != Plot::Mark::dots && series.points.mean.size() > 1) return;
  line->setLineStyle(QCPGraph::lsNone);
  line->setScatterStyle({QCPScatterStyle::ssCircle, QPen(series.colour), series.colour, 8});
}

void OverlayPlot::fit_axes() {
  const auto domain = [](const Axis& axis) { return axis.logarithmic ? QCP::sdPositive : QCP::sdBoth; };
  std::optional<QCPRange> keys;
  std::optional<QCPRange> values;
  for (int at = 0; at < canvas_->graphCount(); ++at) {
    const QCPGraph& graph = *canvas_->graph(at);
    bool has_keys = false;
    bool has_values = false;
    const QCPRange own_keys = graph.getKeyRange(has_keys, domain(overlay_.x));
    QCPRange own_values = graph.getValueRange(has_values, domain(overlay_.y));
    if (!has_keys || !has_values) continue;
    if (overlay_.y.plunges && !overlay_.y.logarithmic) own_values = without_plunge(graph, own_keys, own_values);
    keys = own_keys.expanded(keys.value_or(own_keys));
    values = own_values.expanded(values.value_or(own_values));
  }
  canvas_->set_has_data(keys.has_value());
  if (!keys) return;
  canvas_->xAxis->setScaleType(overlay_.x.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  canvas_->yAxis->setScaleType(overlay_.y.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  canvas_->xAxis->setRange(overlay_.categories.isEmpty()
                               ? padded(*keys, overlay_.x, mark_ == Plot::Mark::dots ? 0.08 : 0)
                               : QCPRange(-0.5, static_cast<double>(overlay_.categories.size()) - 0.5));
  canvas_->yAxis->setRange(padded(*values, overlay_.y, 0.08));
}

void OverlayPlot::restyle() {
  canvas_->setBackground(tokens().card);
  style_axis(*canvas_->xAxis, overlay_.x, 100);
  style_axis(*canvas_->yAxis, overlay_.y, 56);
  if (const auto count = static_cast<int>(overlay_.categories.size()); count > 0) {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const QFontMetrics letters(font_of(TextSize::small));
    for (int at = 0; at < count; ++at)
      names->addTick(at, letters.elidedText(overlay_.categories[at], Qt::ElideMiddle, (width() - 96) / count - 4));
    canvas_->xAxis->setTicker(names);
  }
  canvas_->mark_stale();
}

void OverlayPlot::read_out(const QPointF& position) {
  double least = 48;
  QString words;
  QPointF spot;
  for (const Series& series : overlay_.series) {
    for (int at = 0; const Point& point : series.points.mean) {
      const QString& name = series.names[std::min<qsizetype>(at++, series.names.size() - 1)];
      const QPointF pixel(canvas_->xAxis->coordToPixel(point.x), canvas_->yAxis->coordToPixel(point.y));
      if (!(QLineF(pixel, position).length() < least)) continue;
      least = QLineF(pixel, position).length();
      spot = pixel;
      const QString x = overlay_.categories.isEmpty() ? axis_text(overlay_.x.unit, point.x)
                                                      : overlay_.categories[static_cast<int>(point.x)];
      words = dotted({name, tr("%1 at %2").arg(axis_text(overlay_.y.unit, point.y), x)});
    }
  }
  canvas_->show_read_out(QFontMetrics(font_of(TextSize::small, true)).elidedText(words, Qt::ElideMiddle, width() - 24),
                         spot);
}

bool OverlayPlot::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseMove) read_out(static_cast<QMouseEvent*>(event)->position());
  if (event->type() == QEvent::Leave) canvas_->show_read_out({});
  if (event->type() == QEvent::Resize) restyle();
  return false;
}

void OverlayPlot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) restyle();
  QWidget::changeEvent(event);
}

}  // namespace ty::ui
