#include "widgets/plot/axis.h"

#include <qcustomplot.h>

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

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

}  // namespace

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
    case Axis::Unit::share:
      return Plot::tr("%1%").arg(value * 100, 0, 'g', 4);
    default:
      return QString::number(value, 'g', 4);
  }
}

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

QCPRange without_plunge(const QCPGraph& graph, const QCPRange& keys, const QCPRange& values) {
  constexpr double kFirstMoments = 0.02;
  bool found = false;
  const QCPRange rest = graph.getValueRange(found, QCP::sdBoth, {keys.lower + keys.size() * kFirstMoments, keys.upper});
  if (!found || !(rest.size() > 0)) return values;
  return {values.lower, std::min(values.upper, rest.upper + rest.size() / 2)};
}

void set_points(QCPGraph& graph, const Curve& curve) {
  QVector<QCPGraphData> points;
  for (const Point& point : curve) points.append({point.x, point.y});
  graph.data()->set(points, true);
}

}  // namespace ty::ui
