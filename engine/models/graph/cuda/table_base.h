#pragma once

// What every layout of the tables needs on a GPU: a stream, the graph, the sampler and the totals of what was trained.

#include "engine/device/cuda/large_copies.h"
#include "engine/device/cuda/memory.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {

class GpuTableBase {
 protected:
  GpuTableBase(const Job& job, const Device& device)
      : stream_(cuda::open_stream(device.index)),
        stride_(job.half_rows ? half_stride(job.rule.dim) : gpu_stride(job.rule.dim)),
        rule_(job.rule),
        sampler_(job.graph->sampler()),
        totals_(memory_.allocate<TileTotals>("totals", 1)) {
    rule_.parallel_tiles =
        std::min(rule_.parallel_tiles, device.processors * tiles_per_processor(stride_, job.half_rows));
  }

  cudaStream_t stream() const { return stream_.get(); }
  void wait() const { cuda::check(cudaStreamSynchronize(stream()), "cudaStreamSynchronize"); }
  void copy(void* to, const void* from, size_t bytes) const { cuda::copy_large(to, from, bytes, stream()); }

  template <class T>
  void clear(std::span<T> values) const {
    cuda::check(cudaMemsetAsync(values.data(), 0, values.size_bytes(), stream()), "cudaMemsetAsync");
  }

  template <class T>
  T fetch(std::span<T> value) const {
    T result{};
    copy(&result, value.data(), sizeof result);
    return result;
  }

  /// Samples the tiles from `first` up to `end` into the buffer, as many at a time as fit, for train(number, tiles).
  template <class Train>
  TileTotals walk(std::span<Tile> buffer, int64_t first, int64_t end, const Train& train) {
    clear(totals_);
    for (int64_t number = first; number < end; number += std::ssize(buffer)) {
      const std::span<Tile> tiles = buffer.first(std::min(end - number, std::ssize(buffer)));
      sample_tiles(sampler_, number, tiles, stream());
      train(number, tiles);
    }
    return fetch(totals_);
  }

  template <class Number>
  Launch<Tile, Number> launch_of(Number* vertex, Number* context, int64_t number, std::span<const Tile> tiles) const {
    return {.tables = {vertex, context, stride_, frequency_.data()},
            .rule = rule_,
            .tiles = tiles.data(),
            .first_number = number,
            .count = static_cast<int>(tiles.size()),
            .totals = totals_.data(),
            .active = sampler_.active};
  }

  void pin_host_memory(std::span<float> values) {
    // If the system will not pin that much, copies are only slower.
    if (cudaHostRegister(values.data(), values.size_bytes(), cudaHostRegisterDefault) == cudaSuccess) {
      pinned_.reset(values.data());
    } else {
      cudaGetLastError();
    }
  }

  void upload_graph(const TrainingGraph& graph) {
    sampler_.offsets = memory_.upload("edge offsets", std::span(graph.offsets), stream()).data();
    sampler_.targets = memory_.upload("edges", std::span(graph.targets), stream()).data();
    sampler_.edge_tables = memory_.upload("edge weights", std::span(graph.edge_tables), stream()).data();
    sampler_.start_table = memory_.upload("walk starts", std::span(graph.start_table), stream()).data();
    sampler_.negative_table = memory_.upload("negatives", std::span(graph.negative_table), stream()).data();
    frequency_ = memory_.allocate<float>("node presence", graph.frequency.size());
    copy(frequency_.data(), graph.frequency.data(), frequency_.size_bytes());
  }

  void mark_frozen(const std::vector<uint32_t>& nodes) {
    std::vector<float> frequency(frequency_.size());
    copy(frequency.data(), frequency_.data(), frequency_.size_bytes());
    copy(frequency_.data(), marked_frozen(std::move(frequency), nodes).data(), frequency_.size_bytes());
  }

  cuda::Stream stream_;
  cuda::DeviceMemory memory_;
  cuda::Owned<void*, cudaHostUnregister> pinned_;
  int stride_;
  UpdateRule rule_;
  Sampler sampler_;
  std::span<TileTotals> totals_;
  std::span<float> frequency_;
};

std::unique_ptr<Tables> make_gpu_half_tables(const Job& job, const Device& device);
std::unique_ptr<BlockSlots> make_gpu_slots(const Job& job, const Device& device);

}  // namespace ty::graph
