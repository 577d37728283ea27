// The graph, the walks and the tables all stay on the GPU. The host queues kernels, and reads back three numbers a
// call.

#include "engine/models/graph/backend.h"

#include "engine/device/cuda/memory.h"
#include "engine/device/module.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

class GpuBackend : public Backend {
 public:
  GpuBackend(const Job& job, const Device& device)
      : stream_(cuda::open_stream(device.index)),
        nodes_(job.graph->nodes()),
        stride_(gpu_stride(job.rule.dim)),
        rule_(job.rule),
        sampler_(job.graph->sampler()) {
    rule_.parallel_tiles = std::min(rule_.parallel_tiles, device.processors * tiles_per_processor(stride_));
    vertex_ = memory_.allocate<float>("vertex vectors", nodes_ * stride_);
    context_ = memory_.allocate<float>("context vectors", nodes_ * stride_);
    tiles_ = memory_.allocate<Tile>("walks", gpu_tile_buffer(nodes_));
    totals_ = memory_.allocate<TileTotals>("totals", 1);
    if (job.deterministic) {
      changes_ = memory_.allocate<float>("pending changes", int64_t{rule_.parallel_tiles} * kTileRows * stride_);
    }
    fill_initial_values(sampler_.seed, rule_.dim, stride_, vertex_, stream());
    if (job.deterministic) round_to_grid(vertex_, stream());
    clear(context_);
    upload_graph(*job.graph);
    wait();
  }

  TileTotals train(int64_t first, int64_t end) override {
    clear(totals_);
    for (int64_t number = first; number < end; number += std::ssize(tiles_)) {
      const std::span<Tile> tiles = tiles_.first(std::min(end - number, std::ssize(tiles_)));
      sample_tiles(sampler_, number, tiles, stream());
      update(number, tiles);
    }
    TileTotals totals;
    copy(&totals, totals_.data(), sizeof totals);
    return totals;
  }

  std::vector<Tile> sample(int64_t first, int64_t end) override {
    std::vector<Tile> result(end - first);
    for (int64_t number = first; number < end; number += std::ssize(tiles_)) {
      const std::span<Tile> tiles = tiles_.first(std::min(end - number, std::ssize(tiles_)));
      sample_tiles(sampler_, number, tiles, stream());
      copy(&result[number - first], tiles.data(), tiles.size_bytes());
    }
    return result;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    copy_rows(values.data(), rule_.dim, &rows(table)[first_row * stride_], stride_, std::ssize(values) / rule_.dim);
  }

  void favour(std::span<float> values) override {
    // If the system will not pin that much, copies are only slower.
    if (cudaHostRegister(values.data(), values.size_bytes(), cudaHostRegisterDefault) == cudaSuccess) {
      pinned_.reset(values.data());
    } else {
      cudaGetLastError();
    }
  }

  void write(Table table, std::span<const float> values) override {
    copy_rows(rows(table).data(), stride_, values.data(), rule_.dim, nodes_);
    if (!changes_.empty()) round_to_grid(rows(table), stream());
  }

  int64_t held_bytes() const override { return memory_.held_bytes(); }

 private:
  cudaStream_t stream() const { return stream_.get(); }
  std::span<float> rows(Table table) const { return table == Table::vertex ? vertex_ : context_; }
  void wait() const { cuda::check(cudaStreamSynchronize(stream()), "cudaStreamSynchronize"); }

  template <class T>
  void clear(std::span<T> values) const {
    cuda::check(cudaMemsetAsync(values.data(), 0, values.size_bytes(), stream()), "cudaMemsetAsync");
  }

  void copy(void* to, const void* from, size_t bytes) const {
    cuda::check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream()), "cudaMemcpyAsync");
    wait();
  }

  void copy_rows(float* to, size_t to_stride, const float* from, size_t from_stride, int64_t count) const {
    const size_t row_bytes = rule_.dim * sizeof(float);
    if (to_stride == from_stride) return copy(to, from, count * row_bytes);
    cuda::check(cudaMemcpy2DAsync(to, to_stride * sizeof(float), from, from_stride * sizeof(float), row_bytes, count,
                                  cudaMemcpyDefault, stream()),
                "cudaMemcpy2DAsync");
    wait();
  }

  void upload_graph(const TrainingGraph& graph) {
    sampler_.offsets = memory_.upload("edge offsets", std::span(graph.offsets), stream()).data();
    sampler_.targets = memory_.upload("edges", std::span(graph.targets), stream()).data();
    sampler_.edge_tables = memory_.upload("edge weights", std::span(graph.edge_tables), stream()).data();
    sampler_.start_table = memory_.upload("walk starts", std::span(graph.start_table), stream()).data();
    sampler_.negative_table = memory_.upload("negatives", std::span(graph.negative_table), stream()).data();
    presence_ = memory_.upload("node presence", std::span(graph.presence), stream());
  }

  void update(int64_t first_number, std::span<const Tile> tiles) {
    const int count = static_cast<int>(tiles.size());
    // A deterministic round reads the tables first and changes them after.
    const int round = changes_.empty() ? count : rule_.parallel_tiles;
    for (int done = 0; done < count; done += round) {
      const UpdateLaunch launch{.tables = {vertex_.data(), context_.data(), stride_, presence_.data()},
                                .rule = rule_,
                                .tiles = &tiles[done],
                                .first_number = first_number + done,
                                .count = std::min(round, count - done),
                                .totals = totals_.data(),
                                .changes = changes_.data()};
      update_tiles(launch, stream());
      if (!changes_.empty()) add_changes(launch, stream());
    }
  }

  cuda::Stream stream_;
  cuda::DeviceMemory memory_;
  cuda::Owned<void*, cudaHostUnregister> pinned_;
  int64_t nodes_;
  int stride_;
  UpdateRule rule_;
  Sampler sampler_;
  std::span<float> vertex_;
  std::span<float> context_;
  std::span<float> changes_;
  std::span<Tile> tiles_;
  std::span<TileTotals> totals_;
  std::span<const float> presence_;
};

class CudaGraphModule : public GpuModule {
 public:
  std::unique_ptr<Backend> make_backend(const Job& job, const Device& device) const override {
    return std::make_unique<GpuBackend>(job, device);
  }
};

}  // namespace
}  // namespace ty::graph

TY_MODULE(ty::graph::GpuModule, ty::graph::CudaGraphModule)
