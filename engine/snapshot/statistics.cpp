#include "engine/snapshot/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ty {
namespace {

/// Calls visit(at) for each index below `count`, and lets the work be cancelled.
void for_each_index(size_t count, const Progress& progress, const auto& visit) {
  constexpr size_t kBlock = size_t{1} << 22;
  for (size_t begin = 0; begin < count; begin += kBlock) {
    progress.report(TY_TEXT("Reading the tensors"), static_cast<double>(begin) / static_cast<double>(count));
    for (size_t at = begin, end = std::min(count, begin + kBlock); at < end; ++at) visit(at);
  }
}

TensorStatistics statistics_of(std::span<const float> values, const Progress& progress) {
  TensorStatistics found{.min = values[0], .max = values[0], .histogram = std::vector<int64_t>(kHistogramBins)};
  const auto count = static_cast<double>(values.size());
  for_each_index(values.size(), progress, [&](size_t at) {
    found.min = std::min<double>(found.min, values[at]);
    found.max = std::max<double>(found.max, values[at]);
    found.mean += values[at];
    found.zeros += values[at] == 0 ? 1 : 0;
  });
  found.mean /= count;
  const double bins_a_unit = found.max > found.min ? kHistogramBins / (found.max - found.min) : 0;
  double squares = 0;
  for_each_index(values.size(), progress, [&](size_t at) {
    squares += (values[at] - found.mean) * (values[at] - found.mean);
    ++found.histogram[std::min(kHistogramBins - 1, static_cast<int>((values[at] - found.min) * bins_a_unit))];
  });
  found.deviation = std::sqrt(squares / count);
  return found;
}

TensorDistance distance_between(std::span<const float> first, std::span<const float> second, const Progress& progress) {
  TensorDistance distance;
  double apart = 0;
  double product = 0;
  double first_squares = 0;
  double second_squares = 0;
  for_each_index(first.size(), progress, [&](size_t at) {
    const double one = first[at];
    const double other = second[at];
    distance.largest = std::max(distance.largest, std::abs(one - other));
    apart += (one - other) * (one - other);
    product += one * other;
    first_squares += one * one;
    second_squares += other * other;
  });
  if (apart > 0) distance.relative = std::sqrt(apart / std::max(first_squares, second_squares));
  if (first_squares > 0 && second_squares > 0) distance.cosine = product / std::sqrt(first_squares * second_squares);
  return distance;
}

TensorChange change_between(const Tensor& first, const Tensor& second, const Progress& progress) {
  using Kind = TensorChange::Kind;
  if (first.type != second.type || first.shape != second.shape) return {first.name, Kind::reshaped};
  if (first.bytes.empty() || std::memcmp(first.bytes.data(), second.bytes.data(), first.bytes.size()) == 0) {
    return {first.name, Kind::same};
  }
  if (first.type != ElementType::float32) return {first.name, Kind::changed};
  return {first.name, Kind::changed, distance_between(first.values<float>(), second.values<float>(), progress)};
}

}  // namespace

std::vector<TensorReport> describe_tensors(const State& state, const Progress& progress) {
  std::vector<TensorReport> reports;
  for (const Tensor& tensor : state) {
    reports.push_back({{tensor.name, tensor.type, tensor.shape, std::ssize(tensor.bytes)}});
    if (tensor.type == ElementType::float32 && !tensor.bytes.empty()) {
      reports.back().statistics = statistics_of(tensor.values<float>(), progress);
    }
  }
  return reports;
}

std::vector<TensorChange> compare_tensors(const State& first, const State& second, const Progress& progress) {
  std::vector<TensorChange> changes;
  for (const Tensor& tensor : first) {
    const auto twin = std::ranges::find(second, tensor.name, &Tensor::name);
    changes.push_back(twin == second.end() ? TensorChange{tensor.name, TensorChange::Kind::only_first}
                                           : change_between(tensor, *twin, progress));
  }
  for (const Tensor& tensor : second) {
    if (std::ranges::count(first, tensor.name, &Tensor::name) == 0) {
      changes.push_back({tensor.name, TensorChange::Kind::only_second});
    }
  }
  return changes;
}

}  // namespace ty
