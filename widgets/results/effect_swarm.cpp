#include "widgets/results/effect_swarm.h"

#include <QPainter>
#include <cmath>
#include <map>

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr double kLeastLineHeight = 26;
constexpr double kMostLineHeight = 96;
constexpr double kDotRadius = 2;
constexpr double kFootHeight = 44;
constexpr double kCategoryKeyHeight = 18;

/// From Okabe and Ito's blue to their orange. Categories get their other colours first.
QColor value_colour(float rank) {
  constexpr std::array<QRgb, 6> kOfCategory{0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x0072B2, 0xE69F00};
  if (const float category = -2 - rank; category >= 0 && category < kOfCategory.size())
    return kOfCategory[static_cast<size_t>(category)];
  if (rank < 0) return tokens().quiet;
  const auto mix = [rank](float low, float high) { return static_cast<int>(std::lerp(low, high, rank)); };
  return {mix(0, 230), mix(114, 159), mix(178, 0)};
}

/// Dots that would cover each other fan out, up and down in turn.
void draw_swarm(QPainter& painter, const Curve& dots, const std::function<double(double)>& x_of, double middle,
                double reach) {
  const auto pile_of = [&](const Point& dot) { return std::lround(x_of(dot.x) / (2 * kDotRadius)); };
  std::map<long, int> piles;
  int highest = 1;
  for (const Point& dot : dots) highest = std::max(highest, ++piles[pile_of(dot)]);
  const double step = std::min(kDotRadius, 2 * reach / highest);
  painter.setPen(Qt::NoPen);
  for (const Point& dot : dots) {
    const int place = --piles[pile_of(dot)];
    const int level = (place + 1) / 2;
    QColor colour = value_colour(dot.y);
    colour.setAlpha(190);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(x_of(dot.x), middle + step * (place % 2 == 0 ? level : -level)), kDotRadius,
                        kDotRadius);
  }
}

}  // namespace

EffectSwarm::EffectSwarm() {
  setAccessibleName(tr("SHAP summary"));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setFont(font_of(TextSize::small));
}

void EffectSwarm::show_features(const api::Explanation& explanation) {
  features_.clear();
  for (const api::Explanation::Feature& one : explanation.features()) {
    if (one.effects().empty() || one.mean_shap() == 0) continue;
    features_.push_back({to_qt(one.name()), one.mean_shap(), curve_of(one.effects())});
    for (const std::string& category : one.categories()) features_.back().categories << to_qt(category).simplified();
  }
  std::ranges::stable_sort(features_, std::greater(), &Feature::mean_shap);
  update();
}

void EffectSwarm::draw_key(QPainter& painter, const QRectF& place,
                           const std::vector<std::pair<float, QString>>& entries) const {
  double x = place.left();
  for (const auto& [rank, whole] : entries) {
    const QString words = fontMetrics().elidedText(whole, Qt::ElideRight, 144);
    if (x + 12 + fontMetrics().horizontalAdvance(words) > place.right()) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(value_colour(rank));
    painter.drawEllipse(QPointF(x + 4, place.center().y()), 4, 4);
    painter.setPen(tokens().quiet);
    painter.drawText(place.adjusted(x + 12 - place.left(), 0, 0, 0), Qt::AlignVCenter, words);
    x += 24 + fontMetrics().horizontalAdvance(words);
  }
}

void EffectSwarm::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(tokens().quiet);
  if (features_.empty()) return painter.drawText(rect(), Qt::AlignCenter, tr("No feature has an effect."));
  const double room = height() - kFootHeight;
  const auto key_height = [](const Feature& feature) { return feature.categories.isEmpty() ? 0 : kCategoryKeyHeight; };
  size_t lines = 0;
  double keys = 0;
  for (const Feature& feature : features_) {
    if (lines > 0 && keys + key_height(feature) + kLeastLineHeight * static_cast<double>(lines + 1) > room) break;
    keys += key_height(feature);
    ++lines;
  }
  const double line_height = std::min((room - keys) / static_cast<double>(lines), kMostLineHeight);
  double name_width = 0;
  double low = 0, high = 0;
  for (const Feature& feature : std::span(features_).first(lines)) {
    name_width = std::max<double>(name_width, fontMetrics().horizontalAdvance(feature.name) + 2);
    low = std::min(low, std::ranges::min(feature.effects, {}, &Point::x).x);
    high = std::max(high, std::ranges::max(feature.effects, {}, &Point::x).x);
  }
  name_width = std::min(name_width, width() / 3.0);
  const QRectF field(name_width + 24, 0, width() - name_width - 36, keys + line_height * static_cast<double>(lines));
  const auto x_of = [&](double effect) { return field.left() + field.width() * (effect - low) / (high - low); };
  const QRectF scale(field.left(), field.bottom(), field.width(), 20);
  const double zero = x_of(0);
  if (zero - field.left() > 56) painter.drawText(scale, Qt::AlignLeft | Qt::AlignVCenter, number_text(low));
  if (field.right() - zero > 56) painter.drawText(scale, Qt::AlignRight | Qt::AlignVCenter, number_text(high));
  painter.drawText(QRectF(zero - 8, scale.top(), 16, scale.height()), Qt::AlignCenter, QString::number(0));
  painter.setPen(tokens().line);
  painter.drawLine(QPointF(zero, 0), QPointF(zero, field.bottom()));
  double top = 0;
  for (size_t line = 0; line < lines; ++line) {
    std::vector<std::pair<float, QString>> categories;
    for (const QString& one : features_[line].categories) categories.emplace_back(-2 - std::ssize(categories), one);
    draw_key(painter, {field.left(), top, field.width(), kCategoryKeyHeight}, categories);
    const QRectF name(8, top + key_height(features_[line]), name_width, line_height);
    top = name.bottom();
    painter.setPen(tokens().line);
    painter.drawLine(QPointF(field.left(), name.center().y()), QPointF(field.right(), name.center().y()));
    painter.setPen(tokens().text);
    painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(features_[line].name, Qt::ElideMiddle, static_cast<int>(name_width)));
    draw_swarm(painter, features_[line].effects, x_of, name.center().y(), line_height / 2 - 2 * kDotRadius);
  }
  draw_key(painter, {8, scale.bottom(), width() - 8.0, kFootHeight - scale.height()},
           {{0, tr("Low value")}, {1, tr("High value")}, {-1, tr("Other or missing")}});
}

}  // namespace ty::ui
