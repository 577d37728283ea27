#include "engine/models/graph/warm_start_rows.h"

#include "engine/models/graph/trainer.h"

namespace ty::graph {

void WarmStartRows::begin(const WarmStart& start, const Names& names, Tables& tables, std::vector<Text>& notices) {
  const int64_t piece_rows = kStreamPieceBytes / int64_t{sizeof(float)} / dim_;
  for (const Table table : {Table::vertex, Table::context}) {
    std::vector<float> piece;
    int64_t first = 0;
    const auto flush = [&] {
      if (!piece.empty()) tables.write(table, piece, first);
    };
    start.match(table == Table::vertex ? VectorRole::main : VectorRole::context, names, notices,
                [&](int64_t row, std::span<const float> old) {
                  if (piece.empty() || row >= first + piece_rows) {
                    flush();
                    first = row;
                    piece.resize(std::min(piece_rows, names.size() - first) * dim_);
                    tables.read(table, piece, first);
                  }
                  std::ranges::copy(old, &piece[(row - first) * dim_]);
                  if (table != Table::vertex || !start.freezes()) return;
                  frozen_.push_back(row);
                  values_.insert(values_.end(), old.begin(), old.end());
                });
    flush();
  }
  if (!frozen_.empty()) tables.freeze(frozen_);
}

void WarmStartRows::restore(const State& state, Tables& tables) {
  if (std::ranges::count(state, kFrozenNodesTensor, &Tensor::name) == 0) return;
  const std::span<const uint32_t> frozen = find_tensor(state, kFrozenNodesTensor).values<uint32_t>();
  const std::span<const float> vertices = find_tensor(state, kVertexTensor).values<float>();
  require_fit(!frozen.empty() && std::ranges::is_sorted(frozen) && frozen.back() < std::ssize(vertices) / dim_);
  frozen_.assign(frozen.begin(), frozen.end());
  values_.clear();
  for (const uint32_t node : frozen)
    std::ranges::copy(vertices.subspan(node * dim_, dim_), std::back_inserter(values_));
  tables.freeze(frozen_);
}

void WarmStartRows::overlay(std::span<float> values, int64_t first_row) const {
  const int64_t end_row = first_row + std::ssize(values) / dim_;
  for (auto node = std::ranges::lower_bound(frozen_, first_row); node != frozen_.end() && *node < end_row; ++node)
    std::copy_n(&values_[(node - frozen_.begin()) * dim_], dim_, &values[(*node - first_row) * dim_]);
}

void WarmStartRows::add_to(State& state) const {
  if (!frozen_.empty()) state.push_back(Tensor::of(kFrozenNodesTensor, {std::ssize(frozen_)}, frozen_));
}

}  // namespace ty::graph
