// Blocks come and go on a stream of their own, beside the one that trains.

#include "engine/models/graph/cuda/walker.h"

namespace ty::graph {
namespace {

class GpuSlots : public BlockSlots, GpuWalker {
 public:
  GpuSlots(const Job& job, const Device& device)
      : GpuWalker(job, device),
        copies_(cuda::open_stream(device.index)),
        slot_floats_(block_rows(job.graph->nodes(), job.blocks) * stride_),
        slots_(memory_.allocate<float>("blocks of vectors", slot_count(job.blocks, job.rank_count()) * slot_floats_)),
        walks_(memory_.allocate<Tile>("walks", gpu_block_tile_buffer(job.graph->nodes()))),
        tiles_(memory_.allocate<BlockTile>("pairs", walks_.size())),
        packed_(memory_.allocate<int>("count of tiles", 1)) {
    clear(slots_);
    upload_graph(*job.graph);
    if (job.ranks != nullptr && job.blocks == job.rank_count()) link_ = open_link(*job.ranks, device, stream());
  }
  ~GpuSlots() override { cudaStreamSynchronize(copies_.get()); }

  TileTotals train(const BlockPair& pair, int vertex_slot, int context_slot, int64_t first, int64_t end) override {
    clear(totals_);
    for (int64_t number = first; number < end; number += std::ssize(walks_)) {
      const std::span<Tile> walks = walks_.first(std::min(end - number, std::ssize(walks_)));
      sample_tiles(sampler_, number, walks, stream());
      clear(packed_);
      pack_tiles({walks.data(), static_cast<int>(walks.size()), number, pair, sampler_.nodes, rule_.window,
                  tiles_.data(), packed_.data()},
                 stream());
      update_tiles(Launch<BlockTile>{.tables = {values(vertex_slot), values(context_slot), stride_, presence_.data()},
                                     .rule = rule_,
                                     .tiles = tiles_.data(),
                                     .count = fetch(packed_),
                                     .totals = totals_.data(),
                                     .blocks = pair.blocks},
                   stream());
    }
    return fetch(totals_);
  }

  void start_store(int slot, int64_t offset, std::span<float> to) override {
    start_copy(to.data(), values(slot) + offset, to.size_bytes());
  }
  void start_load(int slot, int64_t offset, std::span<const float> from) override {
    start_copy(values(slot) + offset, from.data(), from.size_bytes());
  }
  void finish_copies() override { cuda::check(cudaStreamSynchronize(copies_.get()), "the copy of a block"); }

  void pass_back(int slot) override {
    link_->start_pass_back(std::span(values(slot), slot_floats_));
    link_->join();
    wait();
  }

  void freeze(const std::vector<uint32_t>& nodes) override { mark_frozen(nodes); }
  void favour(std::span<float> homes) override { pin(homes); }
  int64_t held_bytes() const override { return memory_.held_bytes(); }

 private:
  float* values(int slot) const { return slots_.data() + slot * slot_floats_; }

  void start_copy(void* to, const void* from, size_t bytes) const {
    if (bytes > 0) cuda::check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, copies_.get()), "cudaMemcpyAsync");
  }

  cuda::Stream copies_;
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
