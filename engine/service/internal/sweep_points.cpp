#include "engine/service/internal/sweep_points.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/random.h"
#include "engine/schema/values.h"
#include "engine/service/sweeps.h"

namespace ty {
namespace {

constexpr std::string_view kSeedKey = "seed";
constexpr uint32_t kSweepDraws = 0x5377;

struct SweepAxis {
  std::string key;
  std::vector<std::string> values;  ///< Empty for a range.
  double low = 0;
  double high = 0;
  bool logarithmic = false;
  bool whole = false;
};

/// In the spelling that a run stores, so that "1e2" and "100" are one value.
std::string stored_spelling(const RunSpec& base, const std::string& key, const std::string& value) {
  if (key == kSeedKey) return std::to_string(parse_seed(value));
  Settings settings = base.settings;
  settings.set(key, value);
  return settings.get(key).value_or("auto");
}

void read_range(const RunSpec& base, std::string_view text, SweepAxis& axis) {
  const size_t dots = text.find("..");
  const size_t colon = std::min(text.find(':', dots), text.size());
  const std::string scale = lower_case(trimmed(text.substr(std::min(colon + 1, text.size()))));
  const auto bound = [&](std::string_view value) {
    return parse_real(stored_spelling(base, axis.key, std::string(value))).value_or(std::nan(""));
  };
  axis.low = bound(text.substr(0, dots));
  axis.high = bound(text.substr(dots + 2, colon - dots - 2));
  axis.logarithmic = scale == "log";
  if (!(axis.low < axis.high) || (!scale.empty() && !axis.logarithmic) || (axis.logarithmic && axis.low <= 0)) {
    throw InputError(
        TY_TEXT("\"{0}\" is not a range for \"{1}\". Write low..high, or low..high:log with both above 0."), text,
        axis.key);
  }
}

SweepAxis read_axis(const RunSpec& base, std::string_view text, bool drawn) {
  const size_t sign = text.find('=');
  const std::string_view list = sign == std::string_view::npos ? "" : trimmed(text.substr(sign + 1));
  SweepAxis axis{canonical_name(text.substr(0, sign))};
  const FieldType type = axis.key == kSeedKey ? FieldType::integer : base.settings.field(axis.key).type;
  axis.whole = type == FieldType::integer;
  if ((axis.whole || type == FieldType::real) && list.find("..") != std::string_view::npos) {
    read_range(base, list, axis);
    if (drawn && axis.key != kSeedKey) return axis;
    if (!axis.whole || axis.logarithmic || axis.high - axis.low >= kMostSweepRuns) {
      throw InputError(
          TY_TEXT("A grid cannot cover the range of \"{0}\". List its values, or give a number of random trials."),
          axis.key);
    }
    for (int64_t more = 0; more <= static_cast<int64_t>(axis.high - axis.low); ++more)
      axis.values.push_back(fmt::format("{:.0f}", axis.low + static_cast<double>(more)));
    return axis;
  }
  for (const std::string& typed : split_at(list, list.find(';') == std::string_view::npos ? ',' : ';')) {
    const std::string value = stored_spelling(base, axis.key, typed);
    if (std::ranges::count(axis.values, value) == 0) axis.values.push_back(value);
  }
  if (axis.values.empty()) {
    throw InputError(TY_TEXT("\"{0}\" has no values to try. List them, as in dim=32,64,128."), axis.key);
  }
  return axis;
}

std::string draw_value(const SweepAxis& axis, const RandomWords& words) {
  if (!axis.values.empty())
    return axis.values[index_below(words.a, words.b, static_cast<uint32_t>(axis.values.size()))];
  const double share = unit_float(words.a);
  const double high = axis.whole ? axis.high + 1 : axis.high;
  const double value =
      axis.logarithmic ? axis.low * std::pow(high / axis.low, share) : std::lerp(axis.low, high, share);
  if (axis.whole) return fmt::format("{:.0f}", std::min(std::floor(value), axis.high));
  return fmt::format("{}", std::clamp(*parse_real(fmt::format("{:.4g}", value)), axis.low, axis.high));
}

using ValueRows = std::vector<std::vector<std::string>>;

/// Fewer than `trials`, if there are no more that differ.
ValueRows drawn_points(const std::vector<SweepAxis>& axes, int64_t trials, uint64_t seed) {
  ValueRows points;
  std::set<std::vector<std::string>> seen;
  for (int64_t attempt = 0; std::ssize(points) < trials && attempt < 50 * trials; ++attempt) {
    RandomStream random(seed, kSweepDraws, attempt);
    std::vector<std::string> point;
    point.reserve(axes.size());
    for (const SweepAxis& axis : axes) point.push_back(draw_value(axis, random.next()));
    if (seen.insert(point).second) points.push_back(std::move(point));
  }
  return points;
}

void require_few_enough(size_t runs) {
  if (runs <= static_cast<size_t>(kMostSweepRuns)) return;
  throw InputError(TY_TEXT("A sweep has at most {0} runs. Give fewer values, or fewer random trials."), kMostSweepRuns);
}

ValueRows crossed(const ValueRows& points, const SweepAxis& axis) {
  require_few_enough(points.size() * axis.values.size());
  ValueRows result;
  for (const std::vector<std::string>& point : points) {
    for (const std::string& value : axis.values) result.emplace_back(point).push_back(value);
  }
  return result;
}

}  // namespace

RunSpec SweepPoints::spec_at(const RunSpec& base, size_t point) const {
  RunSpec spec = base;
  for (size_t at = 0; at < keys.size(); ++at) {
    if (keys[at] == kSeedKey) {
      spec.seed = parse_seed(values[point][at]);
    } else {
      spec.settings.set(keys[at], values[point][at]);
    }
  }
  return spec;
}

std::string SweepPoints::label_at(size_t point) const {
  std::vector<std::string> parts(keys.size());
  for (size_t at = 0; at < keys.size(); ++at) parts[at] = keys[at] + "=" + values[point][at];
  return joined(parts);
}

SweepPoints sweep_points(const RunSpec& base, const api::SweepRequest& request) {
  if (request.axes().empty()) throw InputError(TY_TEXT("A sweep needs a setting to vary, as in dim=32,64,128."));
  require_few_enough(static_cast<size_t>(request.trials()));
  std::vector<SweepAxis> drawn;
  std::vector<SweepAxis> listed;
  std::set<std::string> keys;
  for (const std::string& text : request.axes()) {
    SweepAxis axis = read_axis(base, text, request.trials() > 0);
    if (!keys.insert(axis.key).second)
      throw InputError(TY_TEXT("\"{0}\" is varied twice. Give all its values in one list."), axis.key);
    (request.trials() > 0 && axis.key != kSeedKey ? drawn : listed).push_back(std::move(axis));
  }
  // The seeds of a point follow each other.
  std::ranges::stable_partition(listed, [](const SweepAxis& axis) { return axis.key != kSeedKey; });
  SweepPoints points{{}, drawn.empty() ? ValueRows(1) : drawn_points(drawn, request.trials(), base.seed)};
  for (const SweepAxis& axis : drawn) points.keys.push_back(axis.key);
  for (const SweepAxis& axis : listed) {
    points.keys.push_back(axis.key);
    points.values = crossed(points.values, axis);
  }
  return points;
}

}  // namespace ty
