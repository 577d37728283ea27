#include "engine/models/graph/rotated_tables.h"

#include <optional>

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/models/graph/rotation.h"

namespace ty::graph {
namespace {

class RotatedTables : public Tables {
 public:
  RotatedTables(const Job& job, const Device& device)
      : nodes_(job.graph->nodes()),
        blocks_(job.blocks),
        dim_(job.rule.dim),
        stride_(device.is_gpu() ? gpu_stride(dim_) : cpu_stride(dim_)),
        block_floats_(block_rows(nodes_, blocks_) * stride_),
        episode_tiles_(1 + (job.rule.total_tiles - 1) / (blocks_ * job.rounds)),
        host_blocks_(allocate_pages(2 * block_floats_ * blocks_ * sizeof(float))),
        slots_(make_slots(job, device)),
        rotation_(blocks_) {
    visit_rows(Table::vertex, 0, nodes_,
               [&](int64_t node, float* row) { initial_row(job.graph->options.seed, node, dim_, row); });
    // Touching the pages faults them in on all cores. Pinning would do that on one core.
    visit_rows(Table::context, 0, nodes_, [](int64_t, float* row) { *row = 0; });
    slots_->pin({host_block(Table::vertex, 0).data(), static_cast<size_t>(2 * block_floats_ * blocks_)});
  }

  TileTotals train(int64_t first, int64_t end) override {
    TileTotals totals;
    for (int64_t stop = 0; first < end; first = stop) {
      const int64_t episode = first / episode_tiles_;
      stop = std::min(end, (episode + 1) * episode_tiles_);
      if (episode_ != episode) begin(episode);
      totals += slots_->train(rotation_.active(nodes_), first, stop);
    }
    return totals;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    visit_rows(table, first_row, std::ssize(values) / dim_,
               [&](int64_t node, const float* row) { std::copy_n(row, dim_, &values[(node - first_row) * dim_]); });
  }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    visit_rows(table, first_row, std::ssize(values) / dim_,
               [&](int64_t node, float* row) { std::copy_n(&values[(node - first_row) * dim_], dim_, row); });
  }

  void freeze(const std::vector<uint32_t>& nodes) override { slots_->freeze(nodes); }
  int64_t held_bytes() const override { return slots_->held_bytes(); }

 private:
  static constexpr std::array kBothTables = {Table::vertex, Table::context};
  static constexpr int64_t kRowsPerTask = 8192;

  static int slot_of(Table table, int slot) { return table == Table::vertex ? slot : kRotationSlots + slot; }

  std::span<float> host_block(Table table, int64_t block) const {
    return {
        static_cast<float*>(host_blocks_.get()) + (table == Table::vertex ? block : blocks_ + block) * block_floats_,
        static_cast<size_t>(block_floats_)};
  }

  uint32_t block_of(int64_t node, uint32_t shuffle) const {
    return shuffled_block(static_cast<uint32_t>(node), blocks_, shuffle);
  }

  void shuffle(uint32_t next) {
    if (next == shuffle_) return;
    evict_all();
    parallel_for(block_floats_ / stride_, kRowsPerTask / blocks_, [&](int64_t begin, int64_t end) {
      std::vector<float> rows_moved(static_cast<size_t>(blocks_) * stride_);
      for (const Table table : kBothTables) {
        for (int64_t row = begin; row < end; ++row) {
          const auto place = [&](int at, uint32_t shuffle) {
            return &host_block(table, (block_of(row * blocks_, shuffle) + at) % blocks_)[row * stride_];
          };
          for (int at = 0; at < blocks_; ++at)
            std::copy_n(place(at, shuffle_), stride_, &rows_moved[int64_t{at} * stride_]);
          for (int at = 0; at < blocks_; ++at)
            std::copy_n(&rows_moved[int64_t{at} * stride_], stride_, place(at, next));
        }
      }
    });
    shuffle_ = next;
  }

  void begin(int64_t episode) {
    shuffle(shuffle_at(blocks_, episode));
    if (episode_ == episode - 1) {
      slots_->finish_copies();
      const int leaving = rotation_.block_in((rotation_.spare_slot() + 1) % kRotationSlots);
      rotation_.go_to(episode);
      const int spare = rotation_.spare_slot();
      for (const Table table : kBothTables)
        slots_->start_swap(slot_of(table, spare), host_block(table, leaving),
                           host_block(table, rotation_.block_in(spare)));
    } else {
      evict_all();
      rotation_.go_to(episode);
      each_slot([&](int slot, std::span<float> values) { slots_->start_load(slot, 0, values); });
    }
    episode_ = episode;
  }

  template <class Copy>
  void each_slot(const Copy& start_copy) {
    for (const Table table : kBothTables) {
      for (int slot = 0; slot < kRotationSlots; ++slot)
        start_copy(slot_of(table, slot), host_block(table, rotation_.block_in(slot)));
    }
    slots_->finish_copies();
  }

  void evict_all() {
    if (episode_) each_slot([&](int slot, std::span<float> values) { slots_->start_store(slot, 0, values); });
    episode_.reset();
  }

  template <class Visit>
  void visit_rows(Table table, int64_t first_node, int64_t count, const Visit& visit) {
    evict_all();
    parallel_for(count, kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t node = first_node + begin; node < first_node + end; ++node)
        visit(node, &host_block(table, block_of(node, shuffle_))[node / blocks_ * stride_]);
    });
  }

  int64_t nodes_;
  int blocks_;
  int dim_;
  int stride_;
  int64_t block_floats_;
  int64_t episode_tiles_;
  std::shared_ptr<void> host_blocks_;
  std::unique_ptr<BlockSlots> slots_;
  Rotation rotation_;
  uint32_t shuffle_ = 0;
  std::optional<int64_t> episode_;  ///< The episode whose blocks are in the slots.
};

}  // namespace

std::unique_ptr<Tables> make_rotated_tables(const Job& job, const Device& device) {
  return std::make_unique<RotatedTables>(job, device);
}

}  // namespace ty::graph
