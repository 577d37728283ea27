#include "engine/schema/sizes.h"

#include <cmath>

#include "engine/core/error.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

std::optional<double> bytes_in(std::string_view unit) {
  if (unit.empty() || unit == "b") return 1;
  const size_t prefix = std::string_view("kmgt").find(unit.front());
  const std::string_view rest = unit.substr(1);
  if (prefix == std::string_view::npos) return std::nullopt;
  if (rest == "b") return std::pow(1000.0, prefix + 1);
  if (rest.empty() || rest == "i" || rest == "ib") return std::pow(1024.0, prefix + 1);
  return std::nullopt;
}

}  // namespace

int64_t parse_bytes(std::string_view text) {
  const std::string size = lower_case(trimmed(text));
  const size_t unit_start = size.find_last_of("0123456789.") + 1;
  const std::optional<double> number = parse_real(size.substr(0, unit_start));
  const std::optional<double> unit = bytes_in(trimmed(std::string_view(size).substr(unit_start)));
  if (!number || !unit || *number < 0) {
    throw InputError(TY_TEXT("\"{0}\" is not a size. Write it like 16GiB, 1.5GB or 512MiB."), text);
  }
  if (*number * *unit >= 0x1p63) throw InputError(TY_TEXT("The size \"{0}\" is too large. Give a smaller one."), text);
  return std::llround(*number * *unit);
}

}  // namespace ty
