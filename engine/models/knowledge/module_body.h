#pragma once

// Training and ranking on any device. `Rows` is CpuRows or GpuRows, with distances() and sort().

#include <numeric>

#include "engine/device/link.h"
#include "engine/models/knowledge/ops.h"

namespace ty::knowledge {

/// `count` chunks of questions, each with candidates of its own.
struct Block {
  const float* queries;
  const float* candidates;
  float* scores;
  int64_t rows;
  int64_t columns;
  int64_t dim;
  int64_t count;
};

template <class Model, class Rows>
void score_block(Rows& device, const Block& block, bool exact) {
  if constexpr (kMetricOf<Model> == Metric::dot) {
    device.multiply({block.queries, block.candidates, block.scores, block.rows, block.columns, block.dim, false, true,
                     block.count, exact});
  } else {
    device.distances({kMetricOf<Model>, block.queries, block.candidates, block.rows, block.columns, block.dim,
                      block.count, block.scores});
  }
}

/// Once the scores have become slopes.
template <class Model, class Rows>
void trace_block(Rows& device, const Block& block, float* at_queries, float* at_candidates) {
  const auto [queries, candidates, slopes, rows, columns, dim, count] = block;
  if constexpr (kMetricOf<Model> == Metric::dot) {
    device.multiply({slopes, candidates, at_queries, rows, dim, columns, false, false, count});
    device.multiply({slopes, queries, at_candidates, columns, dim, rows, true, false, count});
  } else {
    device.distances({kMetricOf<Model>, queries, candidates, rows, columns, dim, count, at_queries, slopes});
    device.distances({kMetricOf<Model>, candidates, queries, columns, rows, dim, count, at_candidates, slopes, true});
  }
}

/// Each rank holds all the parameters. It works out the slopes for its share of a step, and applies the sum of all.
template <class Rows>
class LearnerOn : public Learner {
 public:
  LearnerOn(const Recipe& recipe, std::span<const Question> questions, const Device& device, Communicator* ranks)
      : recipe_(recipe), device_(device) {
    const Shape& shape = recipe.shape;
    const bool sampled = recipe.negatives > 0;
    const int64_t units = sampled ? recipe.chunks : recipe.questions;
    const int64_t rank = ranks == nullptr ? 0 : ranks->rank();
    const int64_t size = ranks == nullptr ? 1 : ranks->size();
    // The first rank's share is never smaller than another's.
    const auto edge = [&](int64_t at) { return (units * at + size - 1) / size; };
    first_ = edge(rank) * (recipe.questions / units);
    count_ = (edge(rank + 1) - edge(rank)) * (recipe.questions / units);
    first_chunk_ = sampled ? edge(rank) : 0;
    chunks_ = sampled ? edge(rank + 1) - edge(rank) : 1;

    questions_ = {device_.borrow("triples", questions).data(), std::ssize(questions)};
    values_ = device_.template allocate<float>("vectors and their history", recipe.arrays() * shape.floats());
    frozen_ = device_.template allocate<uint8_t>("frozen rows", shape.rows());
    slopes_ = device_.template allocate<float>("slopes", recipe.uses() * shape.dim);
    used_ = device_.template allocate<uint32_t>("used rows", 3 * recipe.uses());
    drawn_ = device_.template allocate<Drawn>("questions", recipe.questions);
    queries_ = device_.template allocate<float>("queries", 2 * count_ * shape.dim);
    negatives_ = device_.template allocate<float>("negatives", chunks_ * recipe.negatives * shape.dim);
    scores_ = device_.template allocate<float>("scores", count_ * (recipe.candidates() + 1));
    losses_ = device_.template allocate<float>("losses", count_);
    device_.prepare_sort(recipe.uses());
    device_.rows(shape.rows(), FirstValues{recipe, values_.data()});
    if (ranks != nullptr) link_ = open_link(*ranks, device, device_.stream());
  }

  double train(int64_t first_step, int64_t steps) override {
    device_.clear(losses_);
    for (int64_t step = first_step; step < first_step + steps; ++step) {
      device_.rows(recipe_.uses() - 2 * recipe_.questions,
                   DrawStep{recipe_, questions_, step, drawn_.data(), used_.data()});
      if (link_) device_.clear(slopes_);
      if (count_ > 0)
        with_scoring(recipe_.shape.scoring, [&]<class Model>(Model) { this->template find_slopes<Model>(); });
      if (link_) link_->start_sum(slopes_);
      uint32_t* sorted = &used_[recipe_.uses()];
      device_.sort(used_.first(recipe_.uses()), recipe_.shape.rows(), sorted, sorted + recipe_.uses());
      if (link_) link_->join();
      device_.rows(recipe_.uses(), UpdateRows{recipe_, rate_at(step), sorted, sorted + recipe_.uses(), frozen_.data(),
                                              slopes_.data(), values_.data()});
    }
    std::vector<float> losses(count_);
    device_.copy(losses.data(), losses_.data(), count_);
    return std::accumulate(losses.begin(), losses.end(), 0.0);
  }

  void read(int64_t offset, std::span<float> values) override {
    device_.copy(values.data(), values_.data() + offset, values.size());
  }
  void write(int64_t offset, std::span<const float> values) override {
    device_.copy(values_.data() + offset, values.data(), values.size());
  }
  void freeze(std::span<const uint8_t> rows) override { device_.copy(frozen_.data(), rows.data(), rows.size()); }
  int64_t held_bytes() const override { return device_.held_bytes(); }

 private:
  template <class Model>
  void find_slopes() {
    const Shape& shape = recipe_.shape;
    const int64_t columns = recipe_.candidates();
    const uint32_t* candidates = &used_[3 * recipe_.questions];
    const Drawn* drawn = &drawn_[first_];
    float* answer_scores = &scores_[count_ * columns];
    float* at_queries = &queries_[count_ * shape.dim];
    device_.rows(count_, MakeQueries<Model>{shape, values_.data(), &values_[shape.offset_of(shape.entities)], drawn,
                                            queries_.data(), answer_scores});
    device_.rows(chunks_ * recipe_.negatives,
                 GatherRows{values_.data(), candidates + first_chunk_ * columns, shape.dim, negatives_.data()});
    const Block block{queries_.data(), negatives_.empty() ? values_.data() : negatives_.data(),
                      scores_.data(),  count_ / chunks_,
                      columns,         shape.dim,
                      chunks_};
    score_block<Model>(device_, block, false);
    device_.rows(count_,
                 JudgeScores{recipe_, first_, drawn, candidates, scores_.data(), answer_scores, losses_.data()});
    trace_block<Model>(device_, block, at_queries,
                       &slopes_[(3 * recipe_.questions + first_chunk_ * columns) * shape.dim]);
    device_.rows(count_, TraceBack<Model>{recipe_, values_.data(), drawn, at_queries, answer_scores,
                                          &slopes_[first_ * shape.dim], losses_.data()});
  }

  float rate_at(int64_t step) const {
    const auto done = static_cast<double>(step);
    double rate = recipe_.learning_rate;
    if (recipe_.rate_falls) rate *= 1 - done / static_cast<double>(recipe_.total_steps);
    if (recipe_.optimizer == Optimizer::adam)
      rate *= std::sqrt(1 - std::pow(0.999, done + 1)) / (1 - std::pow(0.9, done + 1));
    return static_cast<float>(rate);
  }

  Recipe recipe_;
  Rows device_;
  /// This rank's questions, and its chunks.
  int64_t first_ = 0;
  int64_t count_ = 0;
  int64_t first_chunk_ = 0;
  int64_t chunks_ = 0;
  QuestionList questions_;
  std::span<float> values_;
  std::span<uint8_t> frozen_;
  std::span<float> slopes_;
  std::span<uint32_t> used_;  ///< The row of each use; the same sorted; and the uses in that order.
  std::span<Drawn> drawn_;
  std::span<float> queries_;  ///< Then the slopes at them.
  std::span<float> negatives_;
  std::span<float> scores_;  ///< The candidates', then the answers'.
  std::span<float> losses_;
  std::unique_ptr<Link> link_;
};

template <class Rows>
class ModuleOn : public Module {
 public:
  std::unique_ptr<Learner> make_learner(const Recipe& recipe, std::span<const Question> questions, const Device& device,
                                        Communicator* ranks) const override {
    return std::make_unique<LearnerOn<Rows>>(recipe, questions, device, ranks);
  }

  std::vector<float> rank(const RankingJob& job, const Device& on,
                          const std::function<void(double)>& report) const override {
    Rows device(on);
    const Shape& shape = job.shape;
    const int64_t most = std::min(ranked_at_once(shape.entities, on), std::ssize(job.asked));
    const float* entities = device.borrow("entities", job.entities).data();
    const float* relations = device.borrow("relations", job.relations).data();
    const Question* asked = device.borrow("triples to rank", job.asked).data();
    const QuestionList known{device.borrow("known triples", job.known).data(), std::ssize(job.known)};
    Drawn* drawn = device.template allocate<Drawn>("questions", most).data();
    float* queries = device.template allocate<float>("queries", most * shape.dim).data();
    float* scores = device.template allocate<float>("scores", most * shape.entities).data();
    float* found = device.template allocate<float>("ranks", most).data();
    std::vector<float> ranks(job.asked.size());
    for (int64_t first = 0; first < std::ssize(ranks); first += most) {
      report(static_cast<double>(first) / static_cast<double>(ranks.size()));
      const int64_t count = std::min(most, std::ssize(ranks) - first);
      device.rows(count, FindKnownAnswers{asked + first, known, drawn});
      with_scoring(shape.scoring, [&]<class Model>(Model) {
        device.rows(count, MakeQueries<Model>{shape, entities, relations, drawn, queries, found});
        score_block<Model>(device, {queries, entities, scores, count, shape.entities, shape.dim, 1}, true);
      });
      device.rows(count, RankAnswers{shape.entities, drawn, scores, found});
      device.copy(&ranks[first], found, count);
    }
    return ranks;
  }
};

}  // namespace ty::knowledge
