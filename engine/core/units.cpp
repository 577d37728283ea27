#include "engine/core/units.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace ty {
namespace {

std::string scaled(double value, double base, const std::array<const char*, 6>& units) {
  size_t unit = 0;
  for (; std::abs(value) >= 999.5 && unit + 1 < units.size(); ++unit) value /= base;
  const double size = std::abs(value);
  const int decimals = unit == 0 || size >= 99.95 ? 0 : (size >= 9.995 ? 1 : 2);
  return fmt::format("{:.{}f}{}", value, decimals, units[unit]);
}

}  // namespace

std::string format_bytes(int64_t bytes) {
  return scaled(static_cast<double>(bytes), 1024, {" B", " KiB", " MiB", " GiB", " TiB", " PiB"});
}

std::string format_count(double count) { return scaled(count, 1000, {"", "k", "M", "G", "T", "P"}); }

std::string format_seconds(double seconds) {
  if (seconds >= 0.005 && seconds < 0.095) return fmt::format("{:.2f} s", seconds);
  if (seconds < 9.95) return fmt::format("{:.1f} s", seconds);
  const int64_t whole = std::llround(seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

}  // namespace ty
