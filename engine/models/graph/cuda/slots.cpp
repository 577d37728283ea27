// Blocks are loaded and stored on streams of their own, so that the copies overlap with training.

#include "engine/models/graph/cuda/table_base.h"

namespace ty::graph {
namespace {

class GpuSlots : public BlockSlots, GpuTableBase {
 public:
  GpuSlots(const Job& job, const Device& device)
      : GpuTableBase(job, device),
        copies_(cuda::open_stream(device.index)),
        stores_(cuda::open_stream(device.index)),
        slot_floats_(block_rows(job.graph->nodes(), job.blocks) * stride_),
        slots_(memory_.allocate<float>("blocks of vectors",
                                       slot_count(job.blocks, job.rank_count(), job.rotated) * slot_floats_)),
        walks_(memory_.allocate<Tile>("walks",
                                      (job.rotated ? gpu_tile_buffer : gpu_block_tile_buffer)(job.graph->nodes()))),
        tiles_(memory_.allocate<BlockTile>("pairs", job.rotated ? 0 : walks_.size())),
        packed_(memory_.allocate<int>("count of tiles", 1)) {
    clear(slots_);
    upload_graph(*job.graph);
    if (job.ranks != nullptr && job.blocks == job.rank_count()) link_ = open_link(*job.ranks, device, stream());
  }
  ~GpuSlots() override { cudaStreamSynchronize(copies_.get()); }

  TileTotals train(const BlockPair& pair, int vertex_slot, int context_slot, int64_t first, int64_t end) override {
    return walk(walks_, first, end, [&](int64_t number, std::span<const Tile> walks) {
      clear(packed_);
      pack_tiles({walks.data(), static_cast<int>(walks.size()), number, pair, sampler_.nodes, rule_.window,
                  tiles_.data(), packed_.data()},
                 stream());
      update_tiles(Launch<BlockTile>{.tables = {values(vertex_slot), values(context_slot), stride_, frequency_.data()},
                                     .rule = rule_,
                                     .tiles = tiles_.data(),
                                     .count = fetch(packed_),
                                     .totals = totals_.data(),
                                     .blocks = pair.blocks},
                   stream());
    });
  }

  TileTotals train(const ActiveBlocks& active, int64_t first, int64_t end) override {
    sampler_.active = active;
    return walk(walks_, first, end, [&](int64_t number, std::span<const Tile> walks) {
      update_tiles(launch_of(values(0), values(kRotationSlots), number, walks), stream());
    });
  }

  void start_store(int slot, int64_t offset, std::span<float> to) override {
    start_copy(to.data(), values(slot) + offset, to.size_bytes(), copies_);
  }
  void start_load(int slot, int64_t offset, std::span<const float> from) override {
    start_copy(values(slot) + offset, from.data(), from.size_bytes(), copies_);
  }
  /// It goes in pieces, so that the bus carries one piece in while it carries the next out.
  void start_swap(int slot, std::span<float> to, std::span<const float> from) override {
    constexpr size_t kPieceFloats = 2 << 20;
    cuda::follow(stores_.get(), copies_.get(), event_);
    for (size_t at = 0; at < to.size(); at += kPieceFloats) {
      const size_t bytes = std::min(kPieceFloats, to.size() - at) * sizeof(float);
      start_copy(&to[at], values(slot) + at, bytes, stores_);
      cuda::follow(copies_.get(), stores_.get(), event_);
      start_copy(values(slot) + at, &from[at], bytes, copies_);
    }
  }
  void finish_copies() override { cuda::check(cudaStreamSynchronize(copies_.get()), "the copy of a block"); }

  void ring_shift(int slot) override {
    link_->start_ring_shift(std::span(values(slot), slot_floats_));
    link_->join();
    wait();
  }

  void freeze(const std::vector<uint32_t>& nodes) override { mark_frozen(nodes); }
  void pin(std::span<float> addresses) override { pin_host_memory(addresses); }
  int64_t held_bytes() const override { return memory_.held_bytes(); }

 private:
  float* values(int slot) const { return slots_.data() + slot * slot_floats_; }

  static void start_copy(void* to, const void* from, size_t bytes, const cuda::Stream& on) {
    if (bytes > 0) cuda::check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, on.get()), "cudaMemcpyAsync");
  }

  cuda::Stream copies_;
  cuda::Stream stores_;  ///< It carries the outgoing half of a swap. `copies_` waits for each piece.
  cuda::Event event_ = cuda::make_event();
  int64_t slot_floats_;
  std::span<float> slots_;
  std::span<Tile> walks_;
  std::span<BlockTile> tiles_;
  std::span<int> packed_;
  std::unique_ptr<Link> link_;
};

}  // namespace

std::unique_ptr<BlockSlots> make_gpu_slots(const Job& job, const Device& device) {
  return std::make_unique<GpuSlots>(job, device);
}

}  // namespace ty::graph
