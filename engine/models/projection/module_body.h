#pragma once

// Searching and laying out on any device. `Rows` is CpuRows or GpuRows.

#include "engine/models/projection/move.h"
#include "engine/models/projection/search_ops.h"

namespace ty::projection {

template <class Rows>
class NeighbourFinderOn : public NeighbourFinder {
 public:
  NeighbourFinderOn(int64_t dim, const Device& device)
      : on_(device), held_(device), dim_(dim), size_(BlockSize::on(device, dim)) {
    members_ = held_.template allocate<float>("a block of vectors", size_.floats(dim)).data();
    queries_ = members_ + size_.members * dim;
    products_ = queries_ + size_.queries * dim;
    half_squares_ = products_ + size_.members * size_.queries;
  }

  const float* hold(std::span<const float> values) override {
    const float* held = held_.borrow("vectors", values).data();
    // A search runs on a stream of its own, so the upload must be complete before it starts.
    held_.wait();
    return held;
  }

  Nearest find(const Search& search, const std::function<void(double)>& report) override {
    const auto& [member_lists, query_lists] = search.cells;
    Rows device(on_);
    const std::span members = device.borrow("cells", std::span(member_lists.values));
    const std::span queries = device.borrow("cells", std::span(query_lists.values));
    const int64_t slots = search.query_count * search.count;
    const Heaps heaps{device.template allocate<float>("distances", slots).data(),
                      device.template allocate<uint32_t>("neighbours", slots).data(), search.count};
    device.rows(slots, EmptyHeaps{heaps});
    for (size_t cell = 0; cell + 1 < member_lists.offsets.size(); ++cell) {
      const int64_t end = member_lists.offsets[cell + 1];
      for (int64_t first = member_lists.offsets[cell]; first < end; first += size_.members) {
        report(static_cast<double>(first) / static_cast<double>(members.size()));
        compare(device, search, heaps, members.subspan(first, std::min(size_.members, end - first)),
                queries.subspan(query_lists.offsets[cell], query_lists.size(cell)));
      }
    }
    device.rows(slots, MeasureNearest{heaps, search.table, search.queries, dim_});
    Nearest found{search.count, LargeVector<uint32_t>(slots), LargeVector<float>(slots)};
    device.copy(found.rows.data(), heaps.rows, slots);
    device.copy(found.distances.data(), heaps.scores, slots);
    return found;
  }

 private:
  void compare(Rows& device, const Search& search, const Heaps& heaps, std::span<const uint32_t> members,
               std::span<const uint32_t> queries) {
    const int64_t columns = std::ssize(members);
    device.rows(columns, GatherRows<float>{search.table, members.data(), dim_, members_});
    device.rows(columns, HalfSquares{members_, dim_, half_squares_});
    for (int64_t first = 0; first < std::ssize(queries); first += size_.queries) {
      const int64_t count = std::min(size_.queries, std::ssize(queries) - first);
      device.rows(count, GatherRows<float>{search.queries, queries.data() + first, dim_, queries_});
      // The product is exact, since neighbours can be far closer to each other than to the origin, and then the ten
      // bits of a tensor core cannot rank them.
      device.multiply(Product{queries_, members_, products_, count, columns, dim_, false, true, 1, true});
      device.rows(count, KeepNearest{heaps, products_, half_squares_, queries.data() + first, members.data(), columns,
                                     search.table == search.queries});
    }
  }

  Device on_;
  Rows held_;
  int64_t dim_;
  BlockSize size_;
  float* members_;
  float* queries_;
  float* products_;
  float* half_squares_;
};

template <class Rows>
class LayoutOn : public Layout {
 public:
  LayoutOn(const AffinityGraph& graph, const LayoutOptions& options, const Device& device)
      : device_(device),
        options_(options),
        points_(std::ssize(graph.offsets) - 1),
        offsets_(device_.borrow("ties", std::span(graph.offsets)).data()),
        targets_(device_.borrow("ties", std::span(graph.targets)).data()),
        sums_(device_.borrow("ties", std::span(graph.sums)).data()),
        positions_(device_.template allocate<float>("map", points_ * options.dim).data()),
        next_(device_.template allocate<float>("map", points_ * options.dim).data()),
        losses_(device_.template allocate<float>("losses", points_).data()) {}

  double train(int64_t first_epoch, int64_t epochs) override {
    for (int64_t epoch = first_epoch; epoch < first_epoch + epochs; ++epoch) {
      float* losses = epoch + 1 == first_epoch + epochs ? losses_ : nullptr;
      options_.dim == 2 ? move<2>(epoch, losses) : move<3>(epoch, losses);
      std::swap(positions_, next_);
    }
    std::vector<float> sums(2 * SumLosses::rows_for(points_));
    device_.rows(SumLosses::rows_for(points_), SumLosses{losses_, points_, next_});
    device_.copy(sums.data(), next_, sums.size());
    double sum = 0;
    double count = 0;
    for (size_t at = 0; at < sums.size(); at += 2) {
      sum += sums[at];
      count += sums[at + 1];
    }
    return sum / std::max(count, 1.0);
  }

  void read(std::span<float> positions) override { device_.copy(positions.data(), positions_, positions.size()); }
  void write(std::span<const float> positions) override {
    device_.copy(positions_, positions.data(), positions.size());
  }
  int64_t held_bytes() const override { return device_.held_bytes(); }

 private:
  template <int kDim>
  void move(int64_t epoch, float* losses) {
    device_.rows(points_, MovePoint<kDim>{options_, offsets_, targets_, sums_, static_cast<uint32_t>(points_), epoch,
                                          positions_, next_, losses});
  }

  Rows device_;
  LayoutOptions options_;
  int64_t points_;
  const uint64_t* offsets_;
  const uint32_t* targets_;
  const float* sums_;
  float* positions_;
  float* next_;
  float* losses_;
};

template <class Rows>
class ModuleOn : public Module {
 public:
  std::unique_ptr<NeighbourFinder> make_finder(int64_t dim, const Device& device) const override {
    return std::make_unique<NeighbourFinderOn<Rows>>(dim, device);
  }
  std::unique_ptr<Layout> make_layout(const AffinityGraph& graph, const LayoutOptions& options,
                                      const Device& device) const override {
    return std::make_unique<LayoutOn<Rows>>(graph, options, device);
  }
};

}  // namespace ty::projection
