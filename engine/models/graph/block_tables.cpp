// Each rank keeps its own context blocks, and a group of vertex blocks that it passes on when it has trained every pair
// of the two. So no two ranks ever hold the same row. A round is over when the groups have been all the way round.

#include "engine/models/graph/block_tables.h"

#include <optional>
#include <utility>

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

namespace ty::graph {
namespace {

constexpr int64_t kBlockRowsPerTask = 8192;

/// One of a rank's blocks: its context blocks, then the vertex blocks that it has now.
using Holding = int;
constexpr Holding kNothing = -1;

class BlockTables : public Tables {
 public:
  BlockTables(const Job& job, const Device& device)
      : job_(job),
        nodes_(job.graph->nodes()),
        dim_(job.rule.dim),
        stride_(device.is_gpu() ? gpu_stride(dim_) : cpu_stride(dim_)),
        each_(job.blocks / job.rank_count()),
        block_floats_(block_rows(nodes_, job.blocks) * stride_),
        homes_(staged() ? allocate_pages(2 * block_floats_ * each_ * sizeof(float)) : nullptr),
        slots_(make_slots(job, device)),
        in_slot_(staged() ? std::vector(3, kNothing) : std::vector{0, 1}) {
    if (staged()) slots_->favour({home(0).data(), 2 * home(0).size() * each_});
    const uint64_t seed = job.graph->options.seed;
    job_.graph.reset();
    const int64_t piece_rows = kStreamPieceBytes / int64_t{sizeof(float)} / stride_ * job.blocks;
    for (int64_t first = 0; first < nodes_; first += piece_rows) {
      visit_rows(Table::vertex, first, std::min(piece_rows, nodes_ - first), true, [&](int64_t node, float* row) {
        for (int quad = 0; 4 * quad < dim_; ++quad) initial_values(seed, node, quad, dim_, row + ptrdiff_t{4} * quad);
      });
    }
  }

  /// A round's tiles are gone through once for each of a rank's pairs of blocks, so a tile of the run's progress stands
  /// for that many.
  TileTotals train(int64_t first, int64_t end) override {
    const int64_t episodes = int64_t{job_.blocks} * each_;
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
  bool staged() const { return each_ > 1; }

  std::span<float> home(Holding holding) const {
    return {static_cast<float*>(homes_.get()) + holding * block_floats_, static_cast<size_t>(block_floats_)};
  }

  uint32_t block_of(Holding holding) const {
    const int group = holding < each_ ? job_.rank() : (job_.rank() + turn_) % job_.rank_count();
    return group * each_ + holding % each_;
  }

  /// The vertices and the contexts. The order snakes, so that only one changes at a time.
  std::array<Holding, 2> holdings_for(int64_t episode) const {
    const auto vertex = static_cast<int>(episode / each_ % each_);
    const auto context = static_cast<int>(episode % each_);
    return {each_ + vertex, vertex % 2 == 0 ? context : each_ - 1 - context};
  }

  /// Starts to bring it into a slot that holds neither of `kept`, unless it is in one.
  int bring(Holding holding, const std::array<Holding, 2>& kept) {
    auto slot = std::ranges::find(in_slot_, holding);
    if (slot != in_slot_.end()) return static_cast<int>(slot - in_slot_.begin());
    slot = std::ranges::find_if(in_slot_, [&](Holding held) { return held != kept[0] && held != kept[1]; });
    const int index = static_cast<int>(slot - in_slot_.begin());
    *slot == kNothing ? slots_->start_load(index, 0, home(holding))
                      : slots_->start_swap(index, home(*slot), home(holding));
    *slot = holding;
    return index;
  }

  void send_all_home() {
    for (int slot = 0; staged() && slot < std::ssize(in_slot_); ++slot) {
      if (in_slot_[slot] != kNothing) slots_->start_store(slot, 0, home(std::exchange(in_slot_[slot], kNothing)));
    }
    slots_->finish_copies();
    episode_.reset();
  }

  void pass_vertices_on() {
    send_all_home();
    staged() ? job_.ranks->pass_back({home(each_).data(), home(0).size() * each_}) : slots_->pass_back(1);
    turn_ = (turn_ + 1) % job_.rank_count();
  }

  TileTotals train_episode(int64_t episode, int64_t first, int64_t count) {
    const int64_t a_turn = int64_t{each_} * each_;
    while (turn_ != episode / a_turn) pass_vertices_on();
    const std::array<Holding, 2> now = holdings_for(episode);
    const int vertex_slot = bring(now[0], now);
    const int context_slot = bring(now[1], now);
    if (std::exchange(episode_, episode) != episode) {
      slots_->finish_copies();
      for (const Holding next : holdings_for(episode + 1)) {
        if ((episode + 1) % a_turn != 0) bring(next, now);
      }
    }
    const BlockPair pair{static_cast<uint32_t>(job_.blocks), block_of(now[0]), block_of(now[1])};
    return slots_->train(pair, vertex_slot, context_slot, first, first + count);
  }

  /// Calls visit(node, row) for those of the nodes that this rank has. If they `change`, they may come in as zeros.
  template <class Visit>
  void visit_rows(Table table, int64_t first_node, int64_t count, bool change, const Visit& visit) {
    send_all_home();
    std::vector<float> piece;
    for (int at = 0; at < each_; ++at) {
      const Holding holding = table == Table::vertex ? each_ + at : at;
      const int64_t block = block_of(holding);
      const int64_t first = block_rows(first_node, job_.blocks, block);
      const int64_t rows = block_rows(first_node + count, job_.blocks, block) - first;
      if (!staged()) piece.assign(rows * stride_, 0);
      if (!staged() && !change) slots_->start_store(holding, first * stride_, piece);
      slots_->finish_copies();
      float* values = staged() ? home(holding).data() + first * stride_ : piece.data();
      parallel_for(rows, kBlockRowsPerTask, [&](int64_t begin, int64_t end) {
        for (int64_t row = begin; row < end; ++row) visit((first + row) * job_.blocks + block, values + row * stride_);
      });
      if (!staged() && change) slots_->start_load(holding, first * stride_, piece);
      slots_->finish_copies();
    }
  }

  Job job_;
  int64_t nodes_;
  int dim_;
  int stride_;
  int each_;  ///< A rank's blocks of each table.
  int64_t block_floats_;
  std::shared_ptr<void> homes_;
  std::unique_ptr<BlockSlots> slots_;
  std::vector<Holding> in_slot_;
  int turn_ = 0;                    ///< How often the vertex blocks have been passed on, in this round.
  std::optional<int64_t> episode_;  ///< Whose blocks are ready in their slots.
};

}  // namespace

std::unique_ptr<Tables> make_block_tables(const Job& job, const Device& device) {
  return std::make_unique<BlockTables>(job, device);
}

}  // namespace ty::graph
