// The graph, the walks and the tables all stay on the GPU. The host only queues kernels and reads back their totals.

#include "engine/models/graph/backend.h"

#include "engine/device/module.h"
#include "engine/models/graph/cuda/table_base.h"

namespace ty::graph {
namespace {

class GpuBackend : public Backend, GpuTableBase {
 public:
  GpuBackend(const Job& job, const Device& device) : GpuTableBase(job, device), nodes_(job.graph->nodes()) {
    vertex_ = memory_.allocate<float>("vertex vectors", nodes_ * stride_);
    context_ = memory_.allocate<float>("context vectors", nodes_ * stride_);
    tiles_ = memory_.allocate<Tile>("walks", gpu_tile_buffer(nodes_));
    if (job.deterministic) {
      changes_ = memory_.allocate<float>("pending changes", int64_t{rule_.parallel_tiles} * kTileRows * stride_);
    }
    fill_initial_values(sampler_.seed, rule_.dim, stride_, vertex_, stream());
    if (job.deterministic) round_to_grid(vertex_, stream());
    clear(context_);
    upload_graph(*job.graph);
    if (job.ranks == nullptr) return;
    baseline_ = baseline_rows(nodes_, job.rank(), job.rank_count());
    before_ = memory_.allocate<float>("vectors before a merge", 2 * baseline_.count * stride_);
    for (const Table table : {Table::vertex, Table::context}) keep_baseline(table, {0, nodes_});
    link_ = open_link(*job.ranks, device, stream());
  }

  TileTotals train(int64_t first, int64_t end) override {
    return walk(tiles_, first, end, [&](int64_t number, std::span<const Tile> tiles) { update(number, tiles); });
  }

  std::vector<Tile> sample(int64_t first, int64_t end) override {
    std::vector<Tile> result(end - first);
    walk(tiles_, first, end, [&](int64_t number, std::span<const Tile> tiles) {
      copy(&result[number - first], tiles.data(), tiles.size_bytes());
    });
    return result;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    copy_rows(values.data(), rule_.dim, &rows(table)[first_row * stride_], stride_, std::ssize(values) / rule_.dim);
  }

  void freeze(const std::vector<uint32_t>& nodes) override { mark_frozen(nodes); }
  void pin(std::span<float> values) override { pin_host_memory(values); }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    const int64_t count = std::ssize(values) / rule_.dim;
    copy_rows(&rows(table)[first_row * stride_], stride_, values.data(), rule_.dim, count);
    keep_baseline(table, {first_row, count});
  }

  void merge(const MergeRule& rule) override {
    for (const Table table : {Table::vertex, Table::context}) {
      write_merge_terms(rule, rows(table), stride_, frequency_.data(), baseline_, before(table), stream());
      link_->start_all_reduce(rows(table));
    }
    link_->join();
    for (const Table table : {Table::vertex, Table::context}) keep_baseline(table, {0, nodes_});
    wait();
  }

  int64_t held_bytes() const override { return memory_.held_bytes(); }

 private:
  std::span<float> rows(Table table) const { return table == Table::vertex ? vertex_ : context_; }
  float* before(Table table) const { return before_.data() + (table == Table::vertex ? 0 : before_.size() / 2); }

  /// Keeps changed rows as the baseline of the next merge. A deterministic run first rounds them to its grid.
  void keep_baseline(Table table, RowRange changed) {
    if (!changes_.empty())
      round_to_grid(rows(table).subspan(changed.first * stride_, changed.count * stride_), stream());
    const int64_t first = std::max(changed.first, baseline_.first);
    const int64_t count = std::min(changed.first + changed.count, baseline_.first + baseline_.count) - first;
    if (count <= 0) return;
    cuda::check(cudaMemcpyAsync(before(table) + (first - baseline_.first) * stride_, &rows(table)[first * stride_],
                                count * stride_ * sizeof(float), cudaMemcpyDeviceToDevice, stream()),
                "cudaMemcpyAsync");
  }

  void copy_rows(float* to, size_t to_stride, const float* from, size_t from_stride, int64_t count) const {
    const size_t row_bytes = rule_.dim * sizeof(float);
    if (to_stride == from_stride) return copy(to, from, count * row_bytes);
    cuda::check(cudaMemcpy2DAsync(to, to_stride * sizeof(float), from, from_stride * sizeof(float), row_bytes, count,
                                  cudaMemcpyDefault, stream()),
                "cudaMemcpy2DAsync");
    wait();
  }

  void update(int64_t first_number, std::span<const Tile> tiles) {
    const int count = static_cast<int>(tiles.size());
    // A deterministic round reads the tables first and changes them after.
    const int round = changes_.empty() ? count : rule_.parallel_tiles;
    for (int done = 0; done < count; done += round) {
      UpdateLaunch launch = launch_of(vertex_.data(), context_.data(), first_number + done,
                                      tiles.subspan(done, std::min(round, count - done)));
      launch.changes = changes_.data();
      update_tiles(launch, stream());
      if (!changes_.empty()) add_changes(launch, stream());
    }
  }

  int64_t nodes_;
  std::span<float> vertex_;
  std::span<float> context_;
  std::span<float> changes_;
  std::span<Tile> tiles_;
  RowRange baseline_;
  std::span<float> before_;
  std::unique_ptr<Link> link_;
};

class CudaGraphModule : public GpuModule {
 public:
  std::unique_ptr<Backend> make_backend(const Job& job, const Device& device) const override {
    return std::make_unique<GpuBackend>(job, device);
  }
  std::unique_ptr<Tables> make_half_tables(const Job& job, const Device& device) const override {
    return make_gpu_half_tables(job, device);
  }
  std::unique_ptr<BlockSlots> make_slots(const Job& job, const Device& device) const override {
    return make_gpu_slots(job, device);
  }
};

}  // namespace
}  // namespace ty::graph

TY_MODULE(ty::graph::GpuModule, ty::graph::CudaGraphModule)
