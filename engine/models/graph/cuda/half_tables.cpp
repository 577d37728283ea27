// Whole tables in half precision, which halves the traffic that bounds training. They are read and written as floats.

#include "engine/models/graph/cuda/table_base.h"

namespace ty::graph {
namespace {

class HalfTables : public Tables, GpuTableBase {
 public:
  HalfTables(const Job& job, const Device& device)
      : GpuTableBase(job, device),
        vertex_(memory_.allocate<Half>("vertex vectors", job.graph->nodes() * stride_)),
        context_(memory_.allocate<Half>("context vectors", vertex_.size())),
        piece_(memory_.allocate<float>("vectors on their way", half_piece_rows(job.graph->nodes()) * rule_.dim)),
        tiles_(memory_.allocate<Tile>("walks", gpu_tile_buffer(job.graph->nodes()))) {
    fill_initial_values(sampler_.seed, rule_.dim, stride_, vertex_, stream());
    clear(context_);
    upload_graph(*job.graph);
  }

  TileTotals train(int64_t first, int64_t end) override {
    return walk(tiles_, first, end, [&](int64_t number, std::span<const Tile> tiles) {
      update_tiles(launch_of(vertex_.data(), context_.data(), number, tiles), stream());
    });
  }

  void read(Table table, std::span<float> values, int64_t first_row) override {
    if (cuda::is_large_and_pageable(values.data(), values.size_bytes())) return read_large(table, values, first_row);
    each_piece(table, values, first_row, [&](std::span<float> part, std::span<float> piece, const Half* rows) {
      widen_rows(rows, piece, rule_.dim, stride_, stream());
      copy(part.data(), piece.data(), part.size_bytes());
    });
  }

  void write(Table table, std::span<const float> values, int64_t first_row) override {
    each_piece(table, values, first_row, [&](std::span<const float> part, std::span<float> piece, Half* rows) {
      copy(piece.data(), part.data(), part.size_bytes());
      narrow_rows(piece, rows, rule_.dim, stride_, stream());
    });
  }

  void freeze(const std::vector<uint32_t>& nodes) override { mark_frozen(nodes); }
  void pin(std::span<float> values) override { pin_host_memory(values); }
  int64_t held_bytes() const override { return memory_.held_bytes(); }

 private:
  /// The kernel writes straight to main memory.
  void read_large(Table table, std::span<float> values, int64_t first_row) const {
    const Half* rows = &(table == Table::vertex ? vertex_ : context_)[first_row * stride_];
    const size_t row_bytes = rule_.dim * sizeof(float);
    cuda::through_pinned(values.size_bytes(), row_bytes, [&](std::byte* pinned, size_t offset, size_t size) {
      widen_rows(rows + offset / row_bytes * stride_, {reinterpret_cast<float*>(pinned), size / sizeof(float)},
                 rule_.dim, stride_, stream());
      wait();
      std::memcpy(&values[offset / sizeof(float)], pinned, size);
    });
  }

  template <class Values, class Move>
  void each_piece(Table table, Values values, int64_t first_row, const Move& move) const {
    const std::span<Half> rows = table == Table::vertex ? vertex_ : context_;
    for (size_t at = 0; at < values.size(); at += piece_.size()) {
      const size_t count = std::min(piece_.size(), values.size() - at);
      move(values.subspan(at, count), piece_.first(count), &rows[(first_row + at / rule_.dim) * stride_]);
    }
  }

  std::span<Half> vertex_;
  std::span<Half> context_;
  std::span<float> piece_;
  std::span<Tile> tiles_;
};

}  // namespace

std::unique_ptr<Tables> make_gpu_half_tables(const Job& job, const Device& device) {
  return std::make_unique<HalfTables>(job, device);
}

}  // namespace ty::graph
