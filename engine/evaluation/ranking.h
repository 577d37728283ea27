#pragma once

// Metrics of orders.

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace ty {

/// Returns the nDCG of a list, at its length. `gains` has those of the relevant items, and is not empty.
double ndcg_of(std::span<const uint32_t> listed, const std::map<uint32_t, float>& gains);

/// Returns a term for each pair of values. Their mean is Spearman's correlation, with ties at their mean rank, and
/// their spread gives its standard error: they are the influence function of the ranks' correlation.
std::vector<double> spearman_terms(std::span<const float> one, std::span<const float> other);

}  // namespace ty
