#include "engine/family/check/findings.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/data/columns/near_rows.h"
#include "engine/family/check/sketches.h"
#include "engine/family/check/suspects.h"
#include "engine/family/points.h"

namespace ty {
namespace {

/// Returns each vector's nearest others, by their cosine about the mean. What all samples share then counts for
/// nothing.
TopK nearest_others(std::vector<float> vectors, int64_t rows, const Device& device, const Progress& progress) {
  constexpr int64_t kNeighbours = 10;
  const int64_t dim = std::ssize(vectors) / rows;
  if (!std::ranges::all_of(vectors, [](float value) { return std::isfinite(value); }))
    throw InputError(TY_TEXT("The model's output is not a finite number."));
  std::vector<double> mean(dim);
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t at = 0; at < dim; ++at) mean[at] += vectors[row * dim + at] / static_cast<double>(rows);
  }
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t at = 0; at < dim; ++at) vectors[row * dim + at] -= static_cast<float>(mean[at]);
  }
  normalize_rows(vectors, dim);
  TopKSearch search{.queries = vectors, .items = vectors, .dim = dim, .count = std::min(kNeighbours, rows - 1)};
  for (uint32_t row = 0; row < rows; ++row) search.known.emplace_back(row, row);
  return find_top_k(std::move(search), device, progress);
}

/// Adds the pairs that are far closer than neighbours usually are. No fixed cosine would suit every kind of vector.
void add_close_pairs(const TopK& nearest, std::vector<NearPair>& pairs) {
  constexpr float kShareOfUsual = 0.125F, kRounding = 1e-5F;
  const int64_t rows = std::ssize(nearest.items) / nearest.count;
  // The last neighbour sets the scale, so that it holds even if most samples have a copy.
  std::vector<float> gaps(rows);
  for (int64_t row = 0; row < rows; ++row) gaps[row] = 1 - nearest.scores[(row + 1) * nearest.count - 1];
  std::ranges::nth_element(gaps, gaps.begin() + rows / 2);
  const float reach = std::max(kShareOfUsual * std::min(gaps[rows / 2], 1.0F), kRounding);
  for (int64_t at = 0; at < std::ssize(nearest.items); ++at) {
    if (const float gap = 1 - nearest.scores[at]; gap <= reach)
      pairs.push_back({static_cast<uint32_t>(at / nearest.count), nearest.items[at], gap <= kRounding ? 1 : 1 - gap});
  }
}

/// Of each pair, the sample in the later split, or else the later one, is the copy. It is listed with one original: in
/// another split if there is one, since that matters most.
void list_copies(const OwnSamples& samples, std::span<const NearPair> pairs, Findings& found) {
  const auto place = [&](uint32_t sample) { return std::pair(samples.splits[sample], sample); };
  const auto leaks = [&](const NearCopy& copy) { return samples.splits[copy.sample] != samples.splits[copy.original]; };
  const auto rank = [&](const NearCopy& copy) {
    return std::tuple(!leaks(copy), -copy.likeness, place(copy.original));
  };
  std::map<uint32_t, NearCopy> best;
  for (const NearPair& pair : pairs) {
    const bool is_later = place(pair.one) > place(pair.other);
    const NearCopy copy{is_later ? pair.one : pair.other, is_later ? pair.other : pair.one, pair.likeness};
    NearCopy& kept = best.try_emplace(copy.sample, copy).first->second;
    if (rank(copy) < rank(kept)) kept = copy;
  }
  for (const auto& [sample, copy] : best) (leaks(copy) ? found.leaks : found.duplicates).push_back(copy);
  for (std::vector<NearCopy>* copies : {&found.leaks, &found.duplicates})
    std::ranges::stable_sort(*copies, std::greater(), &NearCopy::likeness);
}

}  // namespace

Findings find_faults(const OwnSamples& samples, const Device& device, const Progress& progress) {
  constexpr int64_t kFewestSamples = 12;
  if (samples.size() < kFewestSamples) {
    throw InputError(TY_TEXT("A check needs {0} samples at least, and this run has {1}. Add some."), kFewestSamples,
                     samples.size());
  }
  Findings found;
  found.has_labels = std::ranges::any_of(samples.labels, [](float label) { return !std::isnan(label); });
  TopK nearest;
  if (!samples.vectors.empty() && (found.has_labels || samples.vectors_tell_copies)) {
    require_memory(static_cast<double>(samples.vectors.size() * sizeof(float)));
    nearest = nearest_others(samples.vectors, samples.size(), device, progress);
  }
  if (found.has_labels) found.suspects = find_suspects(samples, nearest, found.notices);

  std::vector<NearPair> pairs;
  if (samples.vectors_tell_copies) {
    add_close_pairs(nearest, pairs);
    found.has_copies = true;
  } else if (!samples.parts.empty()) {
    std::vector<ComparedRows> parts;
    parts.reserve(samples.parts.size());
    for (const TablePart& part : samples.parts) parts.push_back({part.table, part.rows});
    if (auto near = near_rows(parts, samples.taken_columns, found.notices, progress)) {
      pairs = std::move(*near);
      found.has_copies = true;
    }
  }
  if (samples.pictures && pictures_of(*samples.pictures)) {
    add_close_pairs(nearest_others(sketches_of(*samples.pictures, progress), samples.size(), device, progress), pairs);
    found.has_copies = true;
  }
  list_copies(samples, pairs, found);
  return found;
}

}  // namespace ty
