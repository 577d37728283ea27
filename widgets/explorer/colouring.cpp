#include "widgets/explorer/colouring.h"

#include <QDate>
#include <cmath>
#include <numeric>

#include "widgets/common/text.h"

namespace ty::ui {
namespace {

Colouring by_spelling(const PointColumn& column) {
  constexpr size_t kMostNamedEntries = 100;
  // These are in the order of PointColumn::Outcome. What was trained on is paler, since it proves little.
  constexpr std::array<QRgb, 4> kOutcomeColours = {0xD55E00, 0x0072B2, 0xE6B450, 0x9CC7E4};
  const auto count = static_cast<uint32_t>(column.spellings.view().size());
  std::vector<int64_t> sizes(count);
  for (const uint32_t code : column.codes) {
    if (code < count) ++sizes[code];
  }
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](uint32_t code) { return sizes[code] == 0; });
  // The commonest groups get the colours that are easiest to tell apart.
  const bool are_outcomes = column.role == PointColumn::Role::error;
  if (!are_outcomes) std::ranges::stable_sort(order, {}, [&](uint32_t code) { return -sizes[code]; });
  Colouring result;
  if (are_outcomes) result.behind = kOutcomeColours[PointColumn::kRightInTraining];
  std::vector<std::pair<QRgb, uint32_t>> of_code(count + 1, {kUnlabelledColour, PointColumn::kMissing});
  for (const uint32_t code : order) {
    of_code[code] = {are_outcomes ? kOutcomeColours.at(code) : colour_of_label(result.entry_count), result.entry_count};
    if (result.entry_count++ < kMostNamedEntries)
      result.legend.emplace_back(translated(column.spelling(code)).left(200).simplified(), of_code[code].first);
  }
  for (const uint32_t code : column.codes) {
    result.colours.push_back(of_code[std::min(code, count)].first);
    result.entries.push_back(of_code[std::min(code, count)].second);
  }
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

QString amount_text(const PointColumn& column, double amount) {
  if (column.are_dates) return QDate(1970, 1, 1).addDays(std::llround(std::floor(amount))).toString(Qt::ISODate);
  // A year takes no separator of thousands.
  return amount == std::round(amount) && std::abs(amount) < 1e15 ? QString::number(std::llround(amount))
                                                                 : number_text(amount);
}

/// Returns the edges of five ranges at most, which hold equally many of the numbers as far as ties allow. On an even
/// scale, a few hubs or outliers would leave one colour to all the others.
std::vector<double> edges_of_ranges(std::span<const double> amounts) {
  constexpr size_t kSampled = 10'000, kRanges = 5;
  std::vector<double> finite;
  std::ranges::copy_if(amounts, std::back_inserter(finite), [](double amount) { return std::isfinite(amount); });
  if (finite.empty()) return {};
  std::vector<double> sample(std::min(kSampled, finite.size()));
  for (size_t at = 0; at < sample.size(); ++at) sample[at] = finite[at * finite.size() / sample.size()];
  std::ranges::sort(sample);
  std::vector<double> edges = {std::ranges::min(finite)};
  // Each range takes its share of what the earlier ones have left.
  for (auto first = sample.begin(); edges.size() < kRanges;) {
    const auto share = (sample.end() - first) / static_cast<int64_t>(kRanges + 1 - edges.size());
    first = std::upper_bound(first, sample.end(), first[std::max<int64_t>(share - 1, 0)]);
    if (first == sample.end()) break;
    edges.push_back(*first);
  }
  return edges;
}

Colouring by_amount(const PointColumn& column) {
  const std::vector<double> edges = edges_of_ranges(column.numbers);
  Colouring result{.entry_count = static_cast<uint32_t>(edges.size())};
  // The highest range is the first entry.
  std::vector<QRgb> colours(edges.size());
  for (size_t entry = 0; entry < edges.size(); ++entry)
    colours[entry] = ramp_colour(1 - static_cast<float>(entry) / std::max(static_cast<float>(edges.size()) - 1, 1.0F));
  std::vector<double> highest(edges.rbegin(), edges.rend());
  for (const double amount : column.numbers) {
    const bool is_known = std::isfinite(amount);
    const auto entry = static_cast<uint32_t>(edges.end() - std::ranges::upper_bound(edges, amount));
    result.entries.push_back(is_known ? entry : PointColumn::kMissing);
    result.colours.push_back(is_known ? colours[entry] : kUnlabelledColour);
    if (is_known) highest[entry] = std::max(highest[entry], amount);
  }
  for (size_t entry = 0; entry < edges.size(); ++entry) {
    const QString low = amount_text(column, edges[edges.size() - 1 - entry]),
                  high = amount_text(column, highest[entry]);
    result.legend.emplace_back(low == high ? low : low + " – " + high, colours[entry]);
  }
  return result;
}

}  // namespace

std::shared_ptr<const Colouring> colour_points(const PointSet& points, const std::string& column) {
  const PointColumn* chosen = points.column(column);
  for (const PointColumn::Role role : {PointColumn::Role::label, PointColumn::Role::cluster}) {
    if (chosen == nullptr) chosen = points.column(role);
  }
  const auto colouring = std::make_shared<Colouring>(chosen->is_coded() ? by_spelling(*chosen) : by_amount(*chosen));
  colouring->column = chosen->key;
  colouring->title = translated(chosen->title);
  return colouring;
}

QString value_text(const PointColumn& column, uint32_t row) {
  if (!column.is_coded())
    return std::isfinite(column.numbers[row]) ? amount_text(column, column.numbers[row]) : QString();
  const uint32_t code = column.codes[row];
  return code < column.spellings.view().size() ? translated(column.spelling(code)).left(200).simplified() : QString();
}

}  // namespace ty::ui
