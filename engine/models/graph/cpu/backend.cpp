#include "engine/models/graph/cpu/backend.h"

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/models/graph/cpu/threads.h"

namespace ty::graph {
namespace {

constexpr int64_t kRowsPerTask = 8192;

class CpuBackend : public Backend {
 public:
  explicit CpuBackend(const Job& job)
      : graph_(job.graph),
        sampler_(graph_->sampler()),
        rule_(cpu_rule(job)),
        stride_(cpu_stride(rule_.dim)),
        memory_(allocate_pages(table_bytes())),
        ranks_(job.ranks),
        baseline_(baseline_rows(graph_->nodes(), job.rank(), job.rank_count())),
        before_(2 * baseline_.count * stride_) {
    each_row([&](int64_t node) {
      initial_row(sampler_.seed, node, rule_.dim, row(Table::vertex, node));
      keep_baseline(Table::vertex, node);
    });
  }

  TileTotals train(int64_t first, int64_t end) override {
    const CpuTables tables{row(Table::vertex, 0), row(Table::context, 0), stride_,
                           (marked_frequency_.empty() ? graph_->frequency : marked_frequency_).data()};
    return train_walks(sampler_, tables, rule_, first, end);
  }

  std::vector<Tile> sample(int64_t first, int64_t end) override {
    std::vector<Tile> tiles(end - first);
    fill_tiles(sampler_, first, tiles);
    return tiles;
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    parallel_for(std::ssize(values) / rule_.dim, kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t at = begin; at < end; ++at)
        std::copy_n(row(table, first_row + at), rule_.dim, &values[at * rule_.dim]);
    });
  }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    parallel_for(std::ssize(values) / rule_.dim, kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t at = begin; at < end; ++at) {
        std::copy_n(&values[at * rule_.dim], rule_.dim, row(table, first_row + at));
        keep_baseline(table, first_row + at);
      }
    });
  }

  void freeze(const std::vector<uint32_t>& nodes) override {
    marked_frequency_ = marked_frozen(graph_->frequency, nodes);
  }

  void merge(const MergeRule& rule) override {
    each_row([&](int64_t node) {
      const float weight = rule.weight(graph_->frequency[node]);
      for (const Table table : {Table::vertex, Table::context}) {
        float* values = row(table, node);
        const float* old = before(table, node);
        for (int at = 0; at < stride_; ++at) values[at] = rule.term(values[at], old == nullptr ? 0 : old[at], weight);
      }
    });
    ranks_->all_reduce(std::span(row(Table::vertex, 0), table_bytes() / sizeof(float)));
    each_row([&](int64_t node) {
      keep_baseline(Table::vertex, node);
      keep_baseline(Table::context, node);
    });
  }

  int64_t held_bytes() const override {
    return static_cast<int64_t>(table_bytes() + std::span(before_).size_bytes()) + graph_->bytes();
  }

 private:
  size_t table_bytes() const { return 2 * graph_->nodes() * stride_ * sizeof(float); }

  float* row(Table table, int64_t node) const {
    return static_cast<float*>(memory_.get()) + ((table == Table::context ? graph_->nodes() : 0) + node) * stride_;
  }

  /// Returns the row's values at the start of the round, or null if this rank does not keep them.
  float* before(Table table, int64_t node) {
    if (!baseline_.has(node)) return nullptr;
    return &before_[((table == Table::context ? baseline_.count : 0) + node - baseline_.first) * stride_];
  }

  void keep_baseline(Table table, int64_t node) {
    if (float* old = before(table, node)) std::copy_n(row(table, node), stride_, old);
  }

  template <class Visit>
  void each_row(Visit visit) const {
    parallel_for(graph_->nodes(), kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t node = begin; node < end; ++node) visit(node);
    });
  }

  std::shared_ptr<const TrainingGraph> graph_;
  Sampler sampler_;
  UpdateRule rule_;
  int stride_;
  std::shared_ptr<void> memory_;
  Communicator* ranks_;
  RowRange baseline_;
  std::vector<float> marked_frequency_;  ///< Empty unless nodes are frozen.
  std::vector<float> before_;
};

}  // namespace

UpdateRule cpu_rule(const Job& job) {
  const int sharers = job.ranks != nullptr && job.ranks->shares_memory() ? job.ranks->size() : 1;
  UpdateRule rule = job.rule;
  rule.parallel_tiles = job.deterministic ? 1 : std::clamp(core_count() / sharers, 1, rule.parallel_tiles);
  return rule;
}

std::unique_ptr<Backend> make_cpu_backend(const Job& job) { return std::make_unique<CpuBackend>(job); }

}  // namespace ty::graph
