#include "engine/family/point_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"
#include "engine/core/random.h"

namespace ty {
namespace {

/// The dot product is taken in eight partial sums, which a compiler can keep in one vector register.
float dot_of(const float* one, const float* other, int64_t dim) {
  std::array<float, 8> sums = {};
  int64_t at = 0;
  for (; at + 8 <= dim; at += 8) {
    for (int64_t lane = 0; lane < 8; ++lane) sums[lane] += one[at + lane] * other[at + lane];
  }
  return std::inner_product(one + at, one + dim, other + at, std::reduce(sums.begin(), sums.end()));
}

void add_scaled(float* to, float factor, const float* from, int64_t dim) {
  for (int64_t at = 0; at < dim; ++at) to[at] += factor * from[at];
}

float scale_of(const RowsView& rows, int64_t row) {
  const float* values = &rows.values[row * rows.dim];
  return rows.by_angle ? 1 / std::max(std::sqrt(dot_of(values, values, rows.dim)), 1e-20F) : 1;
}

/// Draws a sample of the rows, scaled as the view asks. An even stride could alias with the order of the rows.
std::vector<float> sample_of(const RowsView& rows, int64_t most) {
  const int64_t count = std::min(most, rows.rows());
  std::vector<float> sample(count * rows.dim);
  RandomStream random(0, 0, 0);
  for (int64_t at = 0; at < count; ++at) {
    const RandomWords words = random.next();
    const int64_t row = count == rows.rows() ? at : index_below(words.a, words.b, rows.rows());
    add_scaled(&sample[at * rows.dim], scale_of(rows, row), &rows.values[row * rows.dim], rows.dim);
  }
  return sample;
}

/// Applies Gram-Schmidt. An axis that depends on the earlier ones becomes zero.
void make_orthonormal(std::vector<float>& axes, int64_t dim) {
  for (float* axis = axes.data(); axis != axes.data() + axes.size(); axis += dim) {
    const float before = dot_of(axis, axis, dim);
    for (const float* earlier = axes.data(); earlier != axis; earlier += dim)
      add_scaled(axis, -dot_of(axis, earlier, dim), earlier, dim);
    const float square = dot_of(axis, axis, dim);
    const float scale = square > 1e-10F * before ? 1 / std::sqrt(square) : 0;
    for (int64_t at = 0; at < dim; ++at) axis[at] *= scale;
  }
}

/// Returns the nearest centre, and the squared distance to it minus the row's squared length.
std::pair<uint32_t, float> nearest_centre(const float* row, float scale, const std::vector<float>& centres,
                                          const std::vector<float>& squares, int64_t dim) {
  std::pair<uint32_t, float> best = {0, INFINITY};
  for (uint32_t centre = 0; centre < squares.size(); ++centre) {
    const float gap = squares[centre] - 2 * scale * dot_of(row, &centres[centre * dim], dim);
    if (gap < best.second) best = {centre, gap};
  }
  return best;
}

/// Seeds the centres by greedy k-means++: each is the best of a few draws that prefer rows far from earlier ones.
std::vector<float> first_centres(const RowsView& sample, int count) {
  const int64_t dim = sample.dim;
  std::vector<float> centres;
  std::vector<double> gaps(sample.rows(), 1e30);
  RandomStream random(0, 1, 0);
  for (int centre = 0; centre < count; ++centre) {
    std::vector<double> sums(gaps.size());
    std::partial_sum(gaps.begin(), gaps.end(), sums.begin());
    std::pair<double, const float*> best = {INFINITY, sample.values.data()};
    std::vector<double> best_gaps = gaps;
    for (int draw = 0; draw < 4; ++draw) {
      const float* drawn =
          &sample.values[(std::ranges::lower_bound(sums, unit_float(random.next().a) * sums.back()) - sums.begin()) *
                         dim];
      const float square = dot_of(drawn, drawn, dim);
      std::vector<double> left = gaps;
      for (int64_t at = 0; at < sample.rows(); ++at) {
        const float* row = &sample.values[at * dim];
        left[at] = std::fmax(0, std::fmin(left[at], square + dot_of(row, row, dim) - 2 * dot_of(row, drawn, dim)));
      }
      if (const double total = std::reduce(left.begin(), left.end()); total < best.first) {
        best = {total, drawn};
        best_gaps = std::move(left);
      }
    }
    gaps = std::move(best_gaps);
    centres.insert(centres.end(), best.second, best.second + dim);
  }
  return centres;
}

std::vector<uint32_t> assign(const RowsView& rows, const std::vector<float>& centres, const Progress& progress) {
  std::vector<float> squares(centres.size() / rows.dim);
  for (int64_t at = 0; at < std::ssize(squares); ++at)
    squares[at] = dot_of(&centres[at * rows.dim], &centres[at * rows.dim], rows.dim);
  std::vector<uint32_t> clusters(rows.rows());
  parallel_for(rows.rows(), 1024, [&](int64_t begin, int64_t end) {
    progress.throw_if_cancelled();
    for (int64_t row = begin; row < end; ++row)
      clusters[row] =
          nearest_centre(&rows.values[row * rows.dim], scale_of(rows, row), centres, squares, rows.dim).first;
  });
  return clusters;
}

std::vector<float> distances_among(const RowsView& rows) {
  const int64_t count = rows.rows(), dim = rows.dim;
  std::vector<float> squares(count), distances(count * count);
  for (int64_t row = 0; row < count; ++row)
    squares[row] = dot_of(&rows.values[row * dim], &rows.values[row * dim], dim);
  parallel_for(count, 64, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      for (int64_t other = 0; other < count; ++other) {
        const float product = dot_of(&rows.values[row * dim], &rows.values[other * dim], dim);
        distances[row * count + other] = std::sqrt(std::max(squares[row] + squares[other] - 2 * product, 0.0F));
      }
    }
  });
  return distances;
}

/// A row that is alone in its cluster counts as 0.
double mean_silhouette(std::span<const float> distances, std::span<const uint32_t> clusters, int count) {
  std::vector<double> sizes(count);
  for (const uint32_t cluster : clusters) ++sizes[cluster];
  double total = 0;
  for (size_t row = 0; row < clusters.size(); ++row) {
    const uint32_t own = clusters[row];
    std::vector<double> sums(count);
    for (size_t other = 0; other < clusters.size(); ++other)
      sums[clusters[other]] += distances[row * clusters.size() + other];
    double outside = INFINITY;
    for (uint32_t cluster = 0; cluster < sizes.size(); ++cluster) {
      if (cluster != own && sizes[cluster] > 0) outside = std::min(outside, sums[cluster] / sizes[cluster]);
    }
    if (sizes[own] < 2 || std::isinf(outside)) continue;
    const double inside = sums[own] / (sizes[own] - 1);
    total += (outside - inside) / std::max({outside, inside, 1e-30});
  }
  return total / static_cast<double>(clusters.size());
}

}  // namespace

std::vector<float> principal_axes(const RowsView& rows, int count) {
  const int64_t dim = rows.dim;
  std::vector<float> sample = sample_of(rows, 2048);
  const int64_t sampled = std::ssize(sample) / dim;
  std::vector<float> mean(dim);
  for (int64_t row = 0; row < sampled; ++row)
    add_scaled(mean.data(), 1 / static_cast<float>(sampled), &sample[row * dim], dim);
  for (int64_t row = 0; row < sampled; ++row) add_scaled(&sample[row * dim], -1, mean.data(), dim);
  float largest = 1e-30F;
  for (const float value : sample) largest = std::max(largest, std::abs(value));
  for (float& value : sample) value /= largest;

  std::vector<float> axes(count * dim);
  RandomStream random(0, 2, 0);
  for (float& value : axes) value = unit_float(random.next().a) - 0.5F;
  for (int round = 0; round < 16; ++round) {
    std::vector<float> next(axes.size());
    for (int64_t row = 0; row < sampled; ++row) {
      for (int64_t axis = 0; axis < count; ++axis)
        add_scaled(&next[axis * dim], dot_of(&sample[row * dim], &axes[axis * dim], dim), &sample[row * dim], dim);
    }
    make_orthonormal(axes = std::move(next), dim);
  }
  axes.insert(axes.end(), mean.begin(), mean.end());
  return axes;
}

std::vector<float> project_onto(std::span<const float> axes, const RowsView& rows) {
  const int64_t dim = rows.dim, count = std::ssize(axes) / dim - 1;
  std::vector<float> middle(count);
  for (int64_t axis = 0; axis < count; ++axis) middle[axis] = dot_of(&axes[count * dim], &axes[axis * dim], dim);
  std::vector<float> places(rows.rows() * count);
  parallel_for(rows.rows(), 1024, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      const float scale = scale_of(rows, row);
      for (int64_t axis = 0; axis < count; ++axis)
        places[row * count + axis] = scale * dot_of(&rows.values[row * dim], &axes[axis * dim], dim) - middle[axis];
    }
  });
  return places;
}

std::vector<uint32_t> clusters_of(const RowsView& rows, int count, const Progress& progress) {
  const int64_t dim = rows.dim;
  const std::vector<float> values = sample_of(rows, std::max(4096, 32 * count));
  const RowsView sample{values, dim};
  std::vector<float> centres = first_centres(sample, count);
  std::vector<float> sizes(count);
  for (int round = 0; round < 20; ++round) {
    const std::vector<uint32_t> clusters = assign(sample, centres, progress);
    std::ranges::fill(sizes, 0.0F);
    for (const uint32_t cluster : clusters) {
      if (sizes[cluster]++ == 0) std::fill_n(&centres[cluster * dim], dim, 0.0F);
    }
    for (int64_t row = 0; row < sample.rows(); ++row)
      add_scaled(&centres[clusters[row] * dim], 1 / sizes[clusters[row]], &values[row * dim], dim);
  }
  std::vector<int64_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int64_t cluster) { return std::pair(-sizes[cluster], cluster); });
  std::vector<float> sorted;
  for (const int64_t cluster : order)
    sorted.insert(sorted.end(), centres.begin() + cluster * dim, centres.begin() + (cluster + 1) * dim);
  return assign(rows, sorted, progress);
}

int clearest_cluster_count(const RowsView& rows, const Progress& progress) {
  const std::vector<float> values = sample_of(rows, 2048);
  const RowsView sample{values, rows.dim};
  const std::vector<float> distances = distances_among(sample);
  std::vector<std::pair<int, double>> tried;
  for (int count = 2; count <= std::min<int64_t>(50, sample.rows() / 2); count += 1 + count / 12)
    tried.emplace_back(count, mean_silhouette(distances, clusters_of(sample, count, progress), count));
  if (tried.empty()) return 1;
  // The vectors of a graph have ever smaller groups, and their silhouette keeps rising. Its knee is taken then.
  const double slope = std::max(tried.back().second - tried.front().second, 0.0) / tried.back().first;
  return std::ranges::max(tried, {}, [&](const auto& one) { return one.second - slope * one.first; }).first;
}

}  // namespace ty
