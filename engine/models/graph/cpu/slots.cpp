#include "engine/core/tensor.h"
#include "engine/models/graph/cpu/backend.h"
#include "engine/models/graph/cpu/threads.h"

namespace ty::graph {
namespace {

class CpuSlots : public BlockSlots {
 public:
  explicit CpuSlots(const Job& job)
      : job_(job),
        sampler_(job.graph->sampler()),
        rule_(cpu_rule(job)),
        stride_(cpu_stride(rule_.dim)),
        slot_floats_(block_rows(job.graph->nodes(), job.blocks) * stride_),
        bytes_(slot_count(job.blocks, job.rank_count(), job.rotated) * slot_floats_ * int64_t{sizeof(float)}),
        memory_(allocate_pages(bytes_)) {}

  TileTotals train(const BlockPair& pair, int vertex_slot, int context_slot, int64_t first, int64_t end) override {
    const CpuTables tables{values(vertex_slot), values(context_slot), stride_, frequency(), pair.blocks};
    return train_on_threads(sampler_, tables, rule_, first, end, walks_per_group(pair.blocks),
                            [&, tiles = std::vector<BlockTile>()](TileUpdater& updater, int64_t number,
                                                                  std::span<const Tile> walks) mutable {
                              tiles.clear();
                              TilePacker(walks.data(), static_cast<int>(walks.size()), number, pair, sampler_.nodes)
                                  .pack(rule_.window, [&](const BlockTile& tile) { tiles.push_back(tile); });
                              updater.train(tiles);
                            });
  }

  TileTotals train(const ActiveBlocks& active, int64_t first, int64_t end) override {
    Sampler sampler = sampler_;
    sampler.active = active;
    return train_walks(sampler, {values(0), values(kRotationSlots), stride_, frequency(), 1, active}, rule_, first,
                       end);
  }

  void start_store(int slot, int64_t offset, std::span<float> to) override {
    std::copy_n(values(slot) + offset, to.size(), to.data());
  }
  void start_load(int slot, int64_t offset, std::span<const float> from) override {
    std::ranges::copy(from, values(slot) + offset);
  }
  void start_swap(int slot, std::span<float> to, std::span<const float> from) override {
    start_store(slot, 0, to);
    start_load(slot, 0, from);
  }
  void finish_copies() override {}
  void ring_shift(int slot) override { job_.ranks->ring_shift(std::span(values(slot), slot_floats_)); }
  void freeze(const std::vector<uint32_t>& nodes) override {
    marked_frequency_ = marked_frozen(job_.graph->frequency, nodes);
  }
  int64_t held_bytes() const override { return bytes_ + job_.graph->bytes(); }

 private:
  float* values(int slot) const { return static_cast<float*>(memory_.get()) + slot * slot_floats_; }
  const float* frequency() const {
    return (marked_frequency_.empty() ? job_.graph->frequency : marked_frequency_).data();
  }

  Job job_;
  Sampler sampler_;
  UpdateRule rule_;
  int stride_;
  int64_t slot_floats_;
  int64_t bytes_;
  std::shared_ptr<void> memory_;
  std::vector<float> marked_frequency_;  ///< Empty unless nodes are frozen.
};

}  // namespace

std::unique_ptr<BlockSlots> make_cpu_slots(const Job& job) { return std::make_unique<CpuSlots>(job); }

}  // namespace ty::graph
