// Sharded tables, as in GraphVite. Each rank keeps its own context blocks. It also holds a group of vertex blocks,
// which it passes on once it has trained every pair of one vertex and one context block (an episode). So no two ranks
// ever hold the same row. A round is over when each group has visited every rank.

#include "engine/models/graph/block_tables.h"

#include <optional>
#include <utility>

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

namespace ty::graph {
namespace {

constexpr int64_t kBlockRowsPerTask = 8192;

/// Numbers a rank's blocks: first its context blocks, then the vertex blocks that it holds at present.
using LocalBlock = int;
constexpr LocalBlock kNothing = -1;

class BlockTables : public Tables {
 public:
  BlockTables(const Job& job, const Device& device)
      : job_(job),
        nodes_(job.graph->nodes()),
        dim_(job.rule.dim),
        stride_(device.is_gpu() ? gpu_stride(dim_) : cpu_stride(dim_)),
        group_size_(job.blocks / job.rank_count()),
        block_floats_(block_rows(nodes_, job.blocks) * stride_),
        host_blocks_(staged() ? allocate_pages(2 * block_floats_ * group_size_ * sizeof(float)) : nullptr),
        slots_(make_slots(job, device)),
        in_slot_(staged() ? std::vector(3, kNothing) : std::vector{0, 1}) {
    if (staged()) slots_->pin({host_block(0).data(), 2 * host_block(0).size() * group_size_});
    const uint64_t seed = job.graph->options.seed;
    job_.graph.reset();
    const int64_t piece_rows = kStreamPieceBytes / int64_t{sizeof(float)} / stride_ * job.blocks;
    for (int64_t first = 0; first < nodes_; first += piece_rows) {
      visit_rows(Table::vertex, first, std::min(piece_rows, nodes_ - first), true,
                 [&](int64_t node, float* row) { initial_row(seed, node, dim_, row); });
    }
  }

  /// Each episode of a round goes through all the round's tiles, so one tile of the run's progress stands for as many
  /// tiles as a rank has episodes.
  TileTotals train(int64_t first, int64_t end) override {
    const int64_t episodes = int64_t{job_.blocks} * group_size_;
    TileTotals totals;
    for (int64_t start = first - first % job_.round_tiles(); start < end; start += job_.round_tiles()) {
      const int64_t length = std::min(job_.round_tiles(), job_.rule.total_tiles - start);
      const int64_t last = (std::min(end, start + length) - start) * episodes;
      for (int64_t at = (std::max(first, start) - start) * episodes; at < last;) {
        const int64_t count = std::min(last - at, length - at % length);
        totals += train_episode(at / length, start + at % length, count);
        at += count;
      }
    }
    return totals;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    if (job_.ranks != nullptr) std::ranges::fill(values, 0.0F);
    visit_rows(table, first_row, std::ssize(values) / dim_, false,
               [&](int64_t node, const float* row) { std::copy_n(row, dim_, &values[(node - first_row) * dim_]); });
    if (job_.ranks != nullptr) job_.ranks->all_reduce(values);
  }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    visit_rows(table, first_row, std::ssize(values) / dim_, true,
               [&](int64_t node, float* row) { std::copy_n(&values[(node - first_row) * dim_], dim_, row); });
  }

  void freeze(const std::vector<uint32_t>& nodes) override { slots_->freeze(nodes); }
  int64_t held_bytes() const override { return slots_->held_bytes(); }

 private:
  bool staged() const { return group_size_ > 1; }

  std::span<float> host_block(LocalBlock local) const {
    return {static_cast<float*>(host_blocks_.get()) + local * block_floats_, static_cast<size_t>(block_floats_)};
  }

  uint32_t block_of(LocalBlock local) const {
    const int group = local < group_size_ ? job_.rank() : (job_.rank() + turn_) % job_.rank_count();
    return group * group_size_ + local % group_size_;
  }

  /// Returns the episode's vertex block and context block. The order snakes, so that only one changes at a time.
  std::array<LocalBlock, 2> blocks_for(int64_t episode) const {
    const auto vertex = static_cast<int>(episode / group_size_ % group_size_);
    const auto context = static_cast<int>(episode % group_size_);
    return {group_size_ + vertex, vertex % 2 == 0 ? context : group_size_ - 1 - context};
  }

  /// Returns the block's slot. If it is in none, this starts to load it into one that holds neither of `kept`.
  int load(LocalBlock local, const std::array<LocalBlock, 2>& kept) {
    auto slot = std::ranges::find(in_slot_, local);
    if (slot != in_slot_.end()) return static_cast<int>(slot - in_slot_.begin());
    slot = std::ranges::find_if(in_slot_, [&](LocalBlock held) { return held != kept[0] && held != kept[1]; });
    const int index = static_cast<int>(slot - in_slot_.begin());
    *slot == kNothing ? slots_->start_load(index, 0, host_block(local))
                      : slots_->start_swap(index, host_block(*slot), host_block(local));
    *slot = local;
    return index;
  }

  void evict_all() {
    for (int slot = 0; staged() && slot < std::ssize(in_slot_); ++slot) {
      if (in_slot_[slot] != kNothing) slots_->start_store(slot, 0, host_block(std::exchange(in_slot_[slot], kNothing)));
    }
    slots_->finish_copies();
    episode_.reset();
  }

  void pass_vertices_on() {
    evict_all();
    staged() ? job_.ranks->ring_shift({host_block(group_size_).data(), host_block(0).size() * group_size_})
             : slots_->ring_shift(1);
    turn_ = (turn_ + 1) % job_.rank_count();
  }

  TileTotals train_episode(int64_t episode, int64_t first, int64_t count) {
    const int64_t turn_episodes = int64_t{group_size_} * group_size_;
    while (turn_ != episode / turn_episodes) pass_vertices_on();
    const std::array<LocalBlock, 2> now = blocks_for(episode);
    const int vertex_slot = load(now[0], now);
    const int context_slot = load(now[1], now);
    if (std::exchange(episode_, episode) != episode) {
      slots_->finish_copies();
      for (const LocalBlock next : blocks_for(episode + 1)) {
        if ((episode + 1) % turn_episodes != 0) load(next, now);
      }
    }
    const BlockPair pair{static_cast<uint32_t>(job_.blocks), block_of(now[0]), block_of(now[1])};
    return slots_->train(pair, vertex_slot, context_slot, first, first + count);
  }

  /// Calls visit(node, row) for those of the nodes that this rank has. With `change`, the rows may arrive as zeros, and
  /// are written back.
  template <class Visit>
  void visit_rows(Table table, int64_t first_node, int64_t count, bool change, const Visit& visit) {
    evict_all();
    std::vector<float> piece;
    for (int at = 0; at < group_size_; ++at) {
      const LocalBlock local = table == Table::vertex ? group_size_ + at : at;
      const int64_t block = block_of(local);
      const int64_t first = block_rows(first_node, job_.blocks, block);
      const int64_t rows = block_rows(first_node + count, job_.blocks, block) - first;
      if (!staged()) piece.assign(rows * stride_, 0);
      if (!staged() && !change) slots_->start_store(local, first * stride_, piece);
      slots_->finish_copies();
      float* values = staged() ? host_block(local).data() + first * stride_ : piece.data();
      parallel_for(rows, kBlockRowsPerTask, [&](int64_t begin, int64_t end) {
        for (int64_t row = begin; row < end; ++row) visit((first + row) * job_.blocks + block, values + row * stride_);
      });
      if (!staged() && change) slots_->start_load(local, first * stride_, piece);
      slots_->finish_copies();
    }
  }

  Job job_;
  int64_t nodes_;
  int dim_;
  int stride_;
  int group_size_;  ///< How many blocks of each table a rank holds.
  int64_t block_floats_;
  std::shared_ptr<void> host_blocks_;
  std::unique_ptr<BlockSlots> slots_;
  std::vector<LocalBlock> in_slot_;
  int turn_ = 0;                    ///< How often the vertex blocks have been passed on, in this round.
  std::optional<int64_t> episode_;  ///< The episode whose blocks are ready in their slots.
};

}  // namespace

std::unique_ptr<Tables> make_block_tables(const Job& job, const Device& device) {
  return std::make_unique<BlockTables>(job, device);
}

}  // namespace ty::graph
