#include "engine/models/graph/shared_tables.h"

#include <utility>

#include "engine/core/tensor.h"
#include "engine/device/module.h"
#include "engine/models/graph/block_tables.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/rotated_tables.h"

namespace ty::graph {
namespace {

/// Scales the learning rate for a replica. The step budget shrinks to match, so that a hub moves no faster than on one
/// rank, and fewer tiles run at once, so that an ordinary row stays under that budget.
Job with_scaled_rate(Job job) {
  job.rule.parallel_tiles = limit_parallel_tiles(job.rule.parallel_tiles, job.graph->nodes(),
                                                 rate_scale(job.rank_count()) * static_cast<float>(job.rank_count()));
  job.rule.learning_rate *= rate_scale(job.rank_count());
  job.rule.budget /= rate_scale(job.rank_count());
  return job;
}

/// A copy of the tables on each rank. All ranks make each call together, and only the first's reads are filled in.
class Replica : public Tables {
 public:
  Replica(const Job& job, const Device& device) : job_(job), backend_(make_backend(with_scaled_rate(job), device)) {
    job_.graph.reset();
  }

  TileTotals train(int64_t first, int64_t end) override {
    TileTotals totals;
    for (int64_t stop = 0; first < end; first = stop) {
      stop = std::min(end, (first / job_.round_tiles() + 1) * job_.round_tiles());
      // The shares rotate, so that the same rank does not always get the tile that is left over.
      const int turn = static_cast<int>((job_.rank() + first) % job_.rank_count());
      const RowRange own = RowRange::of(stop - first, turn, job_.rank_count());
      totals += backend_->train(first + own.first, first + own.first + own.count);
      const double remaining = 1 - static_cast<double>(first + stop) / 2 / static_cast<double>(job_.rule.total_tiles);
      rate_tiles_ += job_.rule.learning_rate * remaining * static_cast<double>(stop - first) / job_.rank_count();
      // A snapshot merges too, which must not change a deterministic run.
      if (stop % job_.round_tiles() == 0 || job_.deterministic) merge();
    }
    return totals;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    merge();
    if (job_.ranks->leads()) backend_->read(table, values, first_row);
  }
  void write(Table table, std::span<const float> values, int64_t first_row) override {
    backend_->write(table, values, first_row);
  }
  void freeze(const std::vector<uint32_t>& nodes) override { backend_->freeze(nodes); }
  void pin(std::span<float> values) override { backend_->pin(values); }
  int64_t held_bytes() const override { return backend_->held_bytes(); }

 private:
  void merge() {
    // This is the loss's curvature for each pair that a row is in. It was fitted to the F1 score on BlogCatalog.
    constexpr double kCurvature = 0.5;
    if (rate_tiles_ == 0) return;
    const double pairs = static_cast<double>(full_tile_pairs(job_.rule.window)) / kWalkNodes;
    backend_->merge({job_.rank_count(), static_cast<float>(kCurvature * pairs * std::exchange(rate_tiles_, 0))});
  }

  Job job_;
  std::unique_ptr<Backend> backend_;
  /// The sum of the learning rate over a rank's tiles since the last merge.
  double rate_tiles_ = 0;
};

/// Turns each of the first rank's calls into one that all ranks make.
class DistributedTables : public Tables {
 public:
  DistributedTables(const Job& job, std::unique_ptr<Tables> own)
      : ranks_(*job.ranks), dim_(job.rule.dim), own_(std::move(own)) {}

  TileTotals train(int64_t first, int64_t end) override {
    if (ranks_.leads()) ranks_.order({kTrain, {first, end}});
    const TileTotals own = own_->train(first, end);
    std::array<double, 3> sums = {static_cast<double>(own.pairs), static_cast<double>(own.loss_pairs), own.loss};
    ranks_.all_reduce(sums);
    return {static_cast<uint64_t>(sums[0]), static_cast<uint64_t>(sums[1]), sums[2]};
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    by_pieces(kRead, table, values, first_row,
              [&](std::span<float> piece, int64_t row) { own_->read(table, piece, row); });
    // An exchange that was aborted leaves arbitrary numbers behind.
    ranks_.throw_if_broken();
  }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    by_pieces(kWrite, table, values, first_row, [&](std::span<const float> piece, int64_t row) {
      piece_.assign(piece.begin(), piece.end());
      write_piece(table, row);
    });
  }

  void freeze(const std::vector<uint32_t>& nodes) override {
    if (ranks_.leads()) ranks_.order({kFreeze});
    std::vector<uint32_t> shared = nodes;
    ranks_.share(shared);
    own_->freeze(shared);
  }

  void obey(const Order& order) override {
    const auto [first, second, third] = order.numbers;
    if (order.what == kTrain) return static_cast<void>(train(first, second));
    if (order.what == kFreeze) return freeze({});
    piece_.resize(second);
    const auto table = static_cast<Table>(third);
    order.what == kRead ? own_->read(table, piece_, first) : write_piece(table, first);
  }

  void pin(std::span<float> values) override { own_->pin(values); }
  int64_t held_bytes() const override { return own_->held_bytes(); }

 private:
  enum : int64_t { kTrain = 1, kRead, kWrite, kFreeze };

  template <class T, class Use>
  void by_pieces(int64_t what, Table table, std::span<T> values, int64_t first_row, const Use& use) {
    const size_t most = kStreamPieceBytes / sizeof(float) / dim_ * dim_;
    for (size_t at = 0; at < values.size(); at += most) {
      const std::span<T> piece = values.subspan(at, std::min(most, values.size() - at));
      const int64_t row = first_row + static_cast<int64_t>(at) / dim_;
      ranks_.order({what, {row, std::ssize(piece), static_cast<int64_t>(table)}});
      use(piece, row);
    }
  }

  void write_piece(Table table, int64_t first_row) {
    ranks_.broadcast(std::as_writable_bytes(std::span(piece_)));
    own_->write(table, piece_, first_row);
  }

  Communicator& ranks_;
  int dim_;
  std::unique_ptr<Tables> own_;
  std::vector<float> piece_;
};

}  // namespace

std::unique_ptr<Tables> make_tables(const Job& job, const Device& device) {
  if (job.rotated) return make_rotated_tables(job, device);
  if (job.half_rows) return load_module<GpuModule>("graph-cuda").make_half_tables(job, device);
  if (job.ranks == nullptr) return job.blocks > 0 ? make_block_tables(job, device) : make_backend(job, device);
  auto tables = std::make_unique<DistributedTables>(
      job, job.blocks > 0 ? make_block_tables(job, device) : std::make_unique<Replica>(job, device));
  job.ranks->barrier();
  return tables;
}

}  // namespace ty::graph
