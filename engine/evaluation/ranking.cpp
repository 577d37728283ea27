#include "engine/evaluation/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ty {
namespace {

/// Returns the ranks with a mean of 0 and a variance of 1, or zeros if all values are equal.
std::vector<double> standard_ranks(std::span<const float> values) {
  std::vector<size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t at) { return values[at]; });
  std::vector<double> ranks(values.size());
  double squares = 0;
  for (size_t first = 0, end = 1; first < order.size(); first = end++) {
    while (end < order.size() && values[order[end]] == values[order[first]]) ++end;
    const double rank = (static_cast<double>(first + end) - static_cast<double>(order.size())) / 2;
    for (size_t at = first; at < end; ++at) ranks[order[at]] = rank;
    squares += rank * rank * static_cast<double>(end - first);
  }
  const double factor = squares > 0 ? std::sqrt(static_cast<double>(ranks.size()) / squares) : 0;
  for (double& rank : ranks) rank *= factor;
  return ranks;
}

}  // namespace

double ndcg_of(std::span<const uint32_t> listed, const std::map<uint32_t, float>& gains) {
  std::vector<float> best;
  best.reserve(gains.size());
  for (const auto& [item, gain] : gains) best.push_back(gain);
  std::ranges::sort(best, std::greater());
  double reached = 0, ideal = 0;
  for (size_t place = 0; place < listed.size(); ++place) {
    const double discount = 1 / std::log2(static_cast<double>(place + 2));
    if (const auto found = gains.find(listed[place]); found != gains.end()) reached += discount * found->second;
    if (place < best.size()) ideal += discount * best[place];
  }
  return reached / ideal;
}

std::vector<double> spearman_terms(std::span<const float> one, std::span<const float> other) {
  const std::vector<double> x = standard_ranks(one), y = standard_ranks(other);
  const double mean = std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / static_cast<double>(x.size());
  std::vector<double> terms(x.size());
  for (size_t at = 0; at < x.size(); ++at) terms[at] = x[at] * y[at] + mean * (1 - (x[at] * x[at] + y[at] * y[at]) / 2);
  return terms;
}

}  // namespace ty
