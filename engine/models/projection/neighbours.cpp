#include "engine/models/projection/neighbours.h"

#include <numeric>

#include "engine/data/vectors.h"
#include "engine/device/module.h"
#include "engine/models/projection/move.h"

namespace ty::projection {
namespace {

Lists<uint32_t> one_list(int64_t rows) {
  Lists<uint32_t> lists{{0, rows}, LargeVector<uint32_t>(rows)};
  std::iota(lists.values.begin(), lists.values.end(), 0U);
  return lists;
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
    const Cells cells = whole ? Cells{one_list(rows_), one_list(asked_)} : sort_into_cells();
    return finder_->find({table_, queries_, asked_, job_.count, cells},
                         [&](double done) { progress_.report(TY_TEXT("Finding neighbours"), done); });
  }

 private:
  static constexpr int kRounds = 4;
  static constexpr int64_t kSampledPerCell = 32;

  Nearest nearest_centres(const float* queries, int64_t asked, int64_t count) {
    const Cells all{one_list(cell_count(rows_)), one_list(asked)};
    return finder_->find({centres_, queries, asked, count, all},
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

  Cells sort_into_cells() {
    find_centres();
    const Nearest searched = nearest_centres(queries_, asked_, job_.searched_cells);
    const Nearest assigned = queries_ == table_ ? Nearest() : nearest_centres(table_, rows_, 1);
    const Nearest& near = queries_ == table_ ? searched : assigned;
    const auto own_cell = [&](int64_t row) {
      const auto first = near.distances.begin() + row * near.count;
      return near.rows[std::min_element(first, first + near.count) - near.distances.begin()];
    };
    return {sort_into_lists<uint32_t>(rows_, cell_count(rows_), own_cell, std::identity()),
            sort_into_lists<uint32_t>(
                std::ssize(searched.rows), cell_count(rows_), [&](int64_t slot) { return searched.rows[slot]; },
                [&](int64_t slot) { return slot / searched.count; })};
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
  std::vector<uint32_t> votes;
  votes.reserve(nearest.count);
  for (const uint32_t row : std::span(nearest.rows).subspan(query * nearest.count, nearest.count)) {
    if (row != kNoRow && labels[row] != kNoLabel) votes.push_back(labels[row]);
  }
  const auto rank = [&](uint32_t label) { return std::pair(-std::ranges::count(votes, label), label); };
  return votes.empty() ? kNoLabel : std::ranges::min(votes, {}, rank);
}

}  // namespace ty::projection
