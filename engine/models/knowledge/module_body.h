#pragma once

// Training and ranking on any device. `Rows` is CpuRows or GpuRows, with distances(), sort(), and the type `Factor`, to
// which training rounds what it multiplies if trains_in_bf16().
//
// The questions of a chunk share their negatives, so scoring them is one matrix product, or a kernel tiled like one. A
// step's gradients are sorted by row and summed in that order, and only those rows and their optimizer's state change.
// No update races, so the same seed and devices give the same bits.

#include <numeric>

#include "engine/device/link.h"
#include "engine/evaluation/tiled_search.h"
#include "engine/models/knowledge/ops.h"
#include "engine/models/knowledge/update.h"

namespace ty::knowledge {

/// `count` chunks of questions, each with candidates of its own.
template <class Number>
struct Block {
  const Number* queries;
  const Number* candidates;
  float* scores;
  int64_t rows;
  int64_t columns;
  int64_t dim;
  int64_t count;
};

template <class Model, class Rows, class Number>
void score_block(Rows& device, const Block<Number>& block) {
  const auto [queries, candidates, scores, rows, columns, dim, count] = block;
  if constexpr (kMetricOf<Model> != Metric::dot) {
    device.distances(DistancesOf<Number>{kMetricOf<Model>, queries, candidates, rows, columns, dim, count, scores});
  } else {
    device.multiply(ProductOf<Number>{queries, candidates, scores, rows, columns, dim, false, true, count, true});
  }
}

/// Turns the gradients at the scores into those at the queries and at the candidates.
template <class Model, class Rows, class Number>
void backpropagate_block(Rows& device, const Block<Number>& block, const Number* gradients, float* query_gradients,
                         float* candidate_gradients) {
  const auto [queries, candidates, scores, rows, columns, dim, count] = block;
  if constexpr (kMetricOf<Model> == Metric::dot) {
    using Op = ProductOf<Number>;
    device.multiply(Op{gradients, candidates, query_gradients, rows, dim, columns, false, false, count, true});
    device.multiply(Op{gradients, queries, candidate_gradients, columns, dim, rows, true, false, count, true});
  } else {
    device.distances(DistancesOf<Number>{kMetricOf<Model>, queries, candidates, rows, columns, dim, count,
                                         query_gradients, gradients, false, candidate_gradients});
  }
}

/// Each rank holds all the parameters. It computes the gradients of its share of a step, and applies the sum of all.
template <class Rows, class Model, class Number>
class LearnerOn : public Learner {
 public:
  LearnerOn(const Recipe& recipe, std::span<const Question> questions, const Device& device, Communicator* ranks)
      : recipe_(recipe), device_(device), drawn_steps_(drawn_at_once(recipe, device)) {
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
    columns_ = kRounds && !sampled ? padded_columns(shape.entities) : recipe.candidates();

    questions_ = {device_.borrow("triples", questions).data(), std::ssize(questions)};
    values_ = device_.template allocate<float>("vectors and their history", recipe.arrays() * shape.floats());
    frozen_ = device_.template allocate<uint8_t>("frozen rows", shape.rows());
    gradients_ =
        device_.template allocate<float>("slopes", (3 * recipe.questions + recipe.chunks * columns_) * shape.dim);
    used_ = device_.template allocate<uint32_t>("used rows", 4 * drawn_steps_ * recipe.uses());
    examples_ = device_.template allocate<Example>("questions", drawn_steps_ * recipe.questions);
    queries_ = device_.template allocate<Number>("queries", count_ * shape.dim);
    query_gradients_ = device_.template allocate<float>("slopes at the queries", count_ * shape.dim);
    if (sampled || kRounds)
      candidates_ = device_.template allocate<Number>("negatives", chunks_ * columns_ * shape.dim);
    scores_ = device_.template allocate<float>("scores", count_ * (columns_ + 1));
    if constexpr (kRounds) {
      score_gradients_ = device_.template allocate<Number>("slopes at the scores", count_ * columns_);
    } else {
      score_gradients_ = scores_;
    }
    losses_ = device_.template allocate<float>("losses", count_);
    device_.prepare_sort(drawn_steps_ * recipe.uses());
    device_.rows(shape.rows(), InitializeRows{recipe, values_.data()});
    if (ranks != nullptr) link_ = open_link(*ranks, device, device_.stream());
  }

  double train(int64_t first_step, int64_t steps) override {
    device_.clear(losses_);
    for (int64_t done = 0; done < steps; done += drawn_steps_)
      train_together(first_step + done, std::min(drawn_steps_, steps - done));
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
  static constexpr bool kRounds = !std::is_same_v<Number, float>;

  void train_together(int64_t first_step, int64_t steps) {
    const int64_t uses = recipe_.uses();
    const std::span<uint32_t> keys = used_.subspan(steps * uses, steps * uses);
    uint32_t* sorted_keys = &used_[2 * steps * uses];
    uint32_t* sorted_uses = &used_[3 * steps * uses];
    const DrawSteps draw{{recipe_, questions_, first_step, examples_.data(), used_.data()}, keys.data()};
    device_.rows(steps * draw.rows_of_step(), draw);
    device_.sort(keys, steps * recipe_.shape.rows(), sorted_keys, sorted_uses);
    for (int64_t later = 0; later < steps; ++later) {
      if (link_) device_.clear(gradients_);
      if (count_ > 0)
        compute_gradients(&examples_[later * recipe_.questions + first_], &used_[later * uses + 3 * recipe_.questions]);
      if (link_) {
        link_->start_all_reduce(gradients_.first(uses * recipe_.shape.dim));
        link_->join();
      }
      const SortedUses sorted{sorted_keys + later * uses, sorted_uses + later * uses,
                              static_cast<uint32_t>(later * recipe_.shape.rows()), static_cast<uint32_t>(later * uses)};
      const UpdateRows update{recipe_,        rate_at(first_step + later), sorted,
                              frozen_.data(), gradients_.data(),           values_.data()};
      device_.rows(uses * update.pieces(), update);
    }
  }

  void compute_gradients(const Example* examples, const uint32_t* candidates) {
    const Shape& shape = recipe_.shape;
    float* answer_scores = &scores_[count_ * columns_];
    const MakeQueries<Model, Number> ask{shape,    values_.data(),  &values_[shape.offset_of(shape.entities)],
                                         examples, queries_.data(), answer_scores};
    const GatherRows<Number> gather{values_.data(), candidates + first_chunk_ * columns_, shape.dim,
                                    candidates_.data()};
    device_.rows(count_ + (candidates_.empty() ? 0 : chunks_ * recipe_.candidates()),
                 BothOps<MakeQueries<Model, Number>, GatherRows<Number>>{count_, ask, gather});
    Block<Number> block{queries_.data(), candidates_.data(), scores_.data(), count_ / chunks_,
                        columns_,        shape.dim,          chunks_};
    if constexpr (!kRounds) {
      if (candidates_.empty()) block.candidates = values_.data();
    }
    score_block<Model>(device_, block);
    columns_ > 4096 ? compute_loss<1024>(examples, candidates, answer_scores)
                    : compute_loss<256>(examples, candidates, answer_scores);
    backpropagate_block<Model>(device_, block, score_gradients_.data(), query_gradients_.data(),
                               &gradients_[(3 * recipe_.questions + first_chunk_ * columns_) * shape.dim]);
    device_.rows(count_, BackpropagateQueries<Model>{recipe_, values_.data(), examples, query_gradients_.data(),
                                                     answer_scores, &gradients_[first_ * shape.dim], losses_.data()});
  }

  template <int kLanes>
  void compute_loss(const Example* examples, const uint32_t* candidates, float* answer_scores) {
    device_.rows(count_, LossGradients<Number, kLanes>{recipe_, first_, examples, candidates, columns_, scores_.data(),
                                                       score_gradients_.data(), answer_scores, losses_.data()});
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
  int64_t drawn_steps_;
  /// This rank's questions, and its chunks.
  int64_t first_ = 0;
  int64_t count_ = 0;
  int64_t first_chunk_ = 0;
  int64_t chunks_ = 0;
  int64_t columns_ = 0;  ///< A chunk's candidates, and any padding.
  QuestionList questions_;
  std::span<float> values_;
  std::span<uint8_t> frozen_;
  std::span<float> gradients_;
  /// Four arrays: the row of each use, its sort key, the sorted keys, and the uses in sorted order.
  std::span<uint32_t> used_;
  std::span<Example> examples_;
  std::span<Number> queries_;
  std::span<float> query_gradients_;
  std::span<Number> candidates_;  ///< It is empty if the entities' own rows are the candidates.
  std::span<float> scores_;       ///< The candidates', then the answers'.
  std::span<Number> score_gradients_;
  std::span<float> losses_;
  std::unique_ptr<Link> link_;
};

template <Metric kMetric>
struct NegatedDistances {
  template <class Rows>
  static void score(Rows& device, const Product& tile) {
    device.distances(Distances{kMetric, tile.a, tile.b, tile.rows, tile.columns, tile.depth, 1, tile.to});
  }
};

template <class Rows>
class ModuleOn : public Module {
 public:
  std::unique_ptr<Learner> make_learner(const Recipe& recipe, std::span<const Question> questions, const Device& device,
                                        Communicator* ranks) const override {
    return with_scoring(recipe.shape.scoring, [&]<class Model>(Model) -> std::unique_ptr<Learner> {
      using Factor = std::conditional_t<std::is_same_v<Model, TransE>, float, typename Rows::Factor>;
      if (trains_in_bf16(recipe, device))
        return std::make_unique<LearnerOn<Rows, Model, Factor>>(recipe, questions, device, ranks);
      return std::make_unique<LearnerOn<Rows, Model, float>>(recipe, questions, device, ranks);
    });
  }

  std::vector<float> rank(const RankingJob& job, const Device& on,
                          const std::function<void(double)>& report) const override {
    Rows device(on);
    const Shape& shape = job.shape;
    const int64_t most = std::min(ranked_at_once(shape, on), std::ssize(job.asked));
    const float* entities = device.borrow("entities", job.entities).data();
    const float* relations = device.borrow("relations", job.relations).data();
    const Question* asked = device.borrow("triples to rank", job.asked).data();
    const QuestionList known{device.borrow("known triples", job.known).data(), std::ssize(job.known)};
    Example* examples = device.template allocate<Example>("questions", most).data();
    float* queries = device.template allocate<float>("queries", most * shape.dim).data();
    float* scores = device.template allocate<float>("scores", most * shape.entities).data();
    float* found = device.template allocate<float>("ranks", most).data();
    std::vector<float> ranks(job.asked.size());
    for (int64_t first = 0; first < std::ssize(ranks); first += most) {
      report(static_cast<double>(first) / static_cast<double>(ranks.size()));
      const int64_t count = std::min(most, std::ssize(ranks) - first);
      device.rows(count, FindKnownAnswers{asked + first, known, examples});
      with_scoring(shape.scoring, [&]<class Model>(Model) {
        device.rows(count, MakeQueries<Model, float>{shape, entities, relations, examples, queries, found});
        score_block<Model>(device, Block<float>{queries, entities, scores, count, shape.entities, shape.dim, 1});
      });
      device.rows(count, RankAnswers{shape.entities, examples, scores, found});
      device.copy(&ranks[first], found, count);
    }
    return ranks;
  }

  const SearchModule& search_by(Metric metric) const override {
    if (metric == Metric::manhattan) return by_manhattan_;
    return by_complex_distance_;
  }

 private:
  TiledSearch<Rows, NegatedDistances<Metric::manhattan>> by_manhattan_;
  TiledSearch<Rows, NegatedDistances<Metric::complex_distance>> by_complex_distance_;
};

}  // namespace ty::knowledge
