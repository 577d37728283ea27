#include "widgets/explorer/colouring.h"

#include <QCoreApplication>
#include <cmath>
#include <numeric>

#include "widgets/common/text.h"

namespace ty::ui {
namespace {

constexpr QRgb kUnlabelledColour = 0x9AA3B0;
constexpr int kMostLegendRows = 10;

/// The commonest groups get the colours that are easiest to tell apart.
Colouring by_group(std::span<const uint32_t> groups, int64_t count, const std::function<QString(int64_t)>& name_of) {
  std::vector<int64_t> sizes(count);
  for (const uint32_t group : groups) {
    if (group < count) ++sizes[group];
  }
  std::vector<int64_t> largest_first(count);
  std::iota(largest_first.begin(), largest_first.end(), 0);
  std::ranges::stable_sort(largest_first, {}, [&](int64_t group) { return -sizes[group]; });
  Colouring result;
  std::vector<QRgb> colours(count);
  uint32_t rank = 0;
  for (const int64_t group : largest_first) {
    if (sizes[group] == 0) break;
    colours[group] = colour_of_label(rank);
    if (rank++ < kMostLegendRows) result.legend.emplace_back(name_of(group), colours[group]);
  }
  if (const int more = static_cast<int>(rank) - kMostLegendRows; more > 0)
    result.legend.emplace_back(QCoreApplication::translate("Map", "%n more", nullptr, more), kUnlabelledColour);
  for (const uint32_t group : groups) result.colours.push_back(group < count ? colours[group] : kUnlabelledColour);
  return result;
}

/// From blue through purple to orange, which shows on a light ground and on a dark one.
QRgb ramp_colour(float share) {
  constexpr std::array<QRgb, 3> kStops = {0x56B4E9, 0x7A5CD6, 0xE66A00};
  const size_t stop = share < 0.5F ? 0 : 1;
  const auto mix = [&](int (*channel)(QRgb)) {
    return static_cast<int>(
        std::lerp(channel(kStops.at(stop)), channel(kStops.at(stop + 1)), 2 * share - static_cast<float>(stop)));
  };
  return qRgb(mix(qRed), mix(qGreen), mix(qBlue)) & 0xFFFFFF;
}

Colouring by_degree(std::span<const float> degrees) {
  const auto [least, most] = std::ranges::minmax(degrees);
  const float low = std::log1p(least);
  const float range = std::max(std::log1p(most) - low, 1e-6F);
  const auto colour_of = [&](float degree) {
    return ramp_colour(std::clamp((std::log1p(degree) - low) / range, 0.0F, 1.0F));
  };
  Colouring result;
  for (const float degree : degrees) result.colours.push_back(colour_of(degree));
  for (const float share : {1.0F, 0.75F, 0.5F, 0.25F, 0.0F}) {
    const float degree = std::round(std::expm1(low + share * range));
    const QString text = integer_text(std::llround(degree));
    if (result.legend.empty() || result.legend.back().first != text)
      result.legend.emplace_back(text, colour_of(degree));
  }
  return result;
}

Colouring by_amount(std::span<const double> amounts) {
  double least = INFINITY, most = -INFINITY;
  bool are_whole = true;
  for (const double amount : amounts) {
    if (!std::isfinite(amount)) continue;
    least = std::min(least, amount);
    most = std::max(most, amount);
    are_whole = are_whole && amount == std::round(amount) && std::abs(amount) < 1e15;
  }
  const auto colour_of = [&](double amount) {
    if (!std::isfinite(amount)) return kUnlabelledColour;
    return ramp_colour(most > least ? static_cast<float>((amount / 2 - least / 2) / (most / 2 - least / 2)) : 0);
  };
  Colouring result;
  for (const double amount : amounts) result.colours.push_back(colour_of(amount));
  if (least > most) return result;
  for (const double share : {1.0, 0.75, 0.5, 0.25, 0.0}) {
    const double amount = std::lerp(least, most, share);
    // A year takes no separator of thousands.
    const QString text = are_whole ? QString::number(std::llround(amount)) : number_text(amount);
    if (result.legend.empty() || result.legend.back().first != text)
      result.legend.emplace_back(text, colour_of(amount));
  }
  return result;
}

}  // namespace

std::shared_ptr<const Colouring> colour_points(const PointSet& points, ColourBy by, const Progress& progress) {
  if (by >= ColourBy::column) return std::make_shared<Colouring>(by_amount(points.columns()[column_of(by)].values));
  if (by == ColourBy::degree) return std::make_shared<Colouring>(by_degree(points.degrees()));
  if (by == ColourBy::label) {
    return std::make_shared<Colouring>(by_group(points.labels(), points.label_names().size(),
                                                [&](int64_t label) { return to_qt(points.label_names()[label]); }));
  }
  const int count = static_cast<int>(std::clamp<int64_t>(points.names().size() / 8, 2, kMostLegendRows));
  return std::make_shared<Colouring>(by_group(points.clusters(count, progress), count, [](int64_t cluster) {
    return QCoreApplication::translate("Map", "Cluster %1").arg(cluster + 1);
  }));
}

}  // namespace ty::ui
