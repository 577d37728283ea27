#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ty {

/// Returns the share of so many edges or triples that a sweep holds out to choose on. A small graph gives more than the
/// `usual` share, or chance would pick the winner.
inline double share_to_choose_on(int64_t links, double usual) {
  constexpr double kWantedLinks = 500, kFewestLinks = 20;
  const auto share_of = [&](double count) { return std::floor(100 * count / static_cast<double>(links)) / 100; };
  return std::max({usual, std::min(share_of(kWantedLinks), 0.1), std::min(share_of(kFewestLinks), 0.3)});
}

}  // namespace ty
