#include "engine/data/tables/histogram.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/text/source.h"

#include "engine/data/text/prose.h"

namespace ty::data {

constexpr size_t kMostBins = 20;

ColumnHistogram empty_bins(float low, float high, bool whole) {
  const double range = static_cast<double>(high) - low;
  const double width = whole || range == 0 ? std::ceil((range + 1) / kMostBins) : range / kMostBins;
  const size_t bins = std::min(kMostBins, static_cast<size_t>(range / width) + 1);
  return {.counts = std::vector<int64_t>(bins), .low = low, .high = high, .bin_width = width};
}

std::vector<int64_t> count_in_bins(const ColumnHistogram& bins, std::span<const uint32_t> values) {
  std::vector<int64_t> counts(bins.counts.size());
  const int last = static_cast<int>(counts.size()) - 1;
  for (const uint32_t bits : values) {
    const double place = (std::bit_cast<float>(bits) - bins.low) / bins.bin_width;
    if (!std::isnan(place)) ++counts[std::min(static_cast<int>(place), last)];
  }
  return counts;
}

ColumnHistogram most_frequent(const Names& spellings, std::span<const int64_t> rows_of_code) {
  require_memory(static_cast<double>(rows_of_code.size() * sizeof(uint32_t)));
  std::vector<uint32_t> codes(rows_of_code.size());
  std::iota(codes.begin(), codes.end(), 0);
  const size_t shown = std::min(codes.size(), kMostBins);
  std::ranges::partial_sort(codes, codes.begin() + shown, {},
                            [&](uint32_t code) { return std::pair(-rows_of_code[code], code); });
  ColumnHistogram histogram;
  for (const uint32_t code : std::span(codes).first(shown)) {
    histogram.counts.push_back(rows_of_code[code]);
    histogram.categories.push_back(excerpt(spellings[code]));
  }
  return histogram;
}

void measure_lengths(const Names& spellings, std::span<const int64_t> rows_of_code, ColumnProfile& profile) {
  // These sums of whole and half numbers are exact, so their order does not matter.
  std::atomic<double> rows = 0, bytes = 0, words = 0;
  parallel_for(std::ssize(rows_of_code), 16384, [&](int64_t begin, int64_t end) {
    double own_rows = 0, own_bytes = 0, own_words = 0;
    for (int64_t code = begin; code < end; ++code) {
      const auto count = static_cast<double>(rows_of_code[code]);
      own_rows += count;
      own_bytes += count * static_cast<double>(spellings[code].size());
      own_words += count * count_words(spellings[code]);
    }
    rows += own_rows;
    bytes += own_bytes;
    words += own_words;
  });
  profile.mean_bytes = static_cast<float>(bytes / std::max(rows.load(), 1.0));
  profile.mean_words = static_cast<float>(words / std::max(rows.load(), 1.0));
}

}  // namespace ty::data
