#include "engine/models/projection/neighbours.h"

#include <map>
#include <numeric>

#include "engine/data/vectors.h"
#include "engine/device/module.h"
#include "engine/models/projection/move.h"

namespace ty::projection {
namespace {

std::vector<uint32_t> first_rows(int64_t count) {
  std::vector<uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0U);
  return rows;
}

class Searcher {
 public:
  Searcher(const NeighbourJob& job, const Device& device, const Progress& progress)
      : job_(job),
        progress_(progress),
        rows_(std::ssize(job.table) / job.dim),
        asked_(std::ssize(job.queries) / job.dim),
        finder_(module_for(device).make_finder(job.dim, device)),
        table_(finder_->hold(job.table)),
        queries_(job.queries.data() == job.table.data() ? table_ : finder_->hold(job.queries)) {}

  Nearest find() {
    const bool whole = job_.searched_cells == 0 || job_.searched_cells >= cell_count(rows_);
    const std::vector<Cell> cells =
        whole ? std::vector{Cell{first_rows(rows_), first_rows(asked_)}} : sort_into_cells();
    return finder_->find({table_, queries_, asked_, job_.count, cells},
                         [&](double done) { progress_.report(TY_TEXT("Finding neighbours"), done); });
  }

 private:
  static constexpr int kRounds = 4;
  static constexpr int64_t kSampledPerCell = 32;

  Nearest nearest_centres(const float* queries, int64_t asked, int64_t count) {
    const Cell all{first_rows(cell_count(rows_)), first_rows(asked)};
    return finder_->find({centres_, queries, asked, count, std::span(&all, 1)},
                         [&](double) { progress_.report(TY_TEXT("Finding neighbours"), 0); });
  }

  void find_centres() {
    const int64_t dim = job_.dim;
    const int64_t cells = cell_count(rows_);
    const int64_t sampled = cells * kSampledPerCell;
    RandomStream random(job_.seed, kCentres, 0);
    sample_.reserve(sampled * dim);
    for (int64_t at = 0; at < sampled; ++at) {
      const RandomWords words = random.next();
      const std::span<const float> row = job_.table.subspan(index_below(words.a, words.b, rows_) * dim, dim);
      sample_.insert(sample_.end(), row.begin(), row.end());
    }
    const float* sample = finder_->hold(sample_);
    rounds_.emplace_back(sample_.begin(), sample_.begin() + cells * dim);
    centres_ = finder_->hold(rounds_.back());
    for (int round = 0; round < kRounds; ++round) {
      const Nearest nearest = nearest_centres(sample, sampled, 1);
      std::vector<float> means = rounds_.back();
      std::vector<float> sizes(cells);
      for (int64_t row = 0; row < sampled; ++row) {
        float* mean = &means[nearest.rows[row] * dim];
        const float share = 1 / ++sizes[nearest.rows[row]];
        for (int64_t at = 0; at < dim; ++at) mean[at] += share * (sample_[row * dim + at] - mean[at]);
      }
      centres_ = finder_->hold(rounds_.emplace_back(std::move(means)));
    }
  }

  std::vector<Cell> sort_into_cells() {
    find_centres();
    std::vector<Cell> cells(cell_count(rows_));
    const Nearest searched = nearest_centres(queries_, asked_, job_.searched_cells);
    for (size_t slot = 0; slot < searched.rows.size(); ++slot)
      cells[searched.rows[slot]].queries.push_back(slot / searched.count);
    const Nearest assigned = queries_ == table_ ? Nearest() : nearest_centres(table_, rows_, 1);
    const Nearest& near = queries_ == table_ ? searched : assigned;
    for (int64_t row = 0; row < rows_; ++row) {
      const auto first = near.distances.begin() + row * near.count;
      cells[near.rows[std::min_element(first, first + near.count) - near.distances.begin()]].members.push_back(row);
    }
    return cells;
  }

  const NeighbourJob& job_;
  const Progress& progress_;
  int64_t rows_;
  int64_t asked_;
  std::vector<float> sample_;
  std::vector<std::vector<float>> rounds_;
  std::unique_ptr<NeighbourFinder> finder_;
  const float* table_;
  const float* queries_;
  const float* centres_ = nullptr;
};

}  // namespace

const Module& module_for(const Device& device) {
  return load_module<Module>(device.is_gpu() ? "projection-cuda" : "projection-cpu");
}

int64_t cell_count(int64_t rows) { return std::llround(std::sqrt(static_cast<double>(rows))); }

int64_t usual_searched_cells(int64_t rows) { return rows <= 15'000 ? 0 : 16; }

Nearest find_neighbours(const NeighbourJob& job, const Device& device, const Progress& progress) {
  return Searcher(job, device, progress).find();
}

uint32_t vote(const Nearest& nearest, int64_t query, std::span<const uint32_t> labels) {
  std::map<uint32_t, int> votes;
  for (const uint32_t row : std::span(nearest.rows).subspan(query * nearest.count, nearest.count)) {
    if (row != kNoRow && labels[row] != kNoLabel) ++votes[labels[row]];
  }
  return votes.empty() ? kNoLabel
                       : std::ranges::max_element(votes, {}, [](const auto& one) { return one.second; })->first;
}

}  // namespace ty::projection
