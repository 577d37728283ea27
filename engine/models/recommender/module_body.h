#pragma once

// The module of any device. `Rows` is CpuRows or GpuRows, with a solve() for LeastSquares.

#include <numeric>

#include "engine/models/recommender/als.h"
#include "engine/models/recommender/softmax.h"

namespace ty::recommender {

/// A row draws four numbers of the table, so that a vector has a length of about 0.1.
struct DrawVectors {
  static constexpr int kLanes = 1;
  uint64_t seed;
  float range;
  float* vectors;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& /*team*/) const {
    const RandomWords words = RandomStream(seed, kFirstVectors, row).next();
    vectors[4 * row] = range * (2 * unit_float(words.a) - 1);
    vectors[4 * row + 1] = range * (2 * unit_float(words.b) - 1);
    vectors[4 * row + 2] = range * (2 * unit_float(words.c) - 1);
    vectors[4 * row + 3] = range * (2 * unit_float(words.d) - 1);
  }
};

template <class Rows>
Lists lists_on(Rows& device, const Lists& lists) {
  return {device.borrow("interactions", std::span(lists.offsets, lists.rows + 1)).data(),
          device.borrow("interactions", std::span(lists.entries, lists.offsets[lists.rows])).data(), lists.rows};
}

/// One side of the model, on the device.
struct Side {
  Lists lists;
  float* vectors;
  float* losses;
  float* penalties;
};

template <class Rows>
void solve_side(Rows& device, const Side& side, std::span<const float> others, float* gram, const Shape& shape,
                const Choice& choice, const Penalty& penalty, int steps) {
  device.multiply(Product{.a = others.data(),
                          .b = others.data(),
                          .to = gram,
                          .rows = shape.dim,
                          .columns = shape.dim,
                          .depth = std::ssize(others) / shape.dim,
                          .a_transposed = true,
                          .exact = true});
  device.solve(LeastSquares{.lists = side.lists,
                            .vectors = side.vectors,
                            .others = others.data(),
                            .gram = gram,
                            .dim = static_cast<int>(shape.dim),
                            .unobserved_weight = choice.unobserved_weight,
                            .emphasis = choice.emphasis,
                            .penalty = penalty,
                            .steps = steps,
                            .losses = side.losses,
                            .penalties = side.penalties});
}

template <class Rows>
class LearnerOn : public Learner {
 public:
  /// needs.cpp adds up the same arrays.
  LearnerOn(const LearnerSettings& settings, Lists by_user, Lists by_item, const Device& device)
      : settings_(settings),
        shape_(settings.shape),
        device_(device),
        vectors_(floats("vectors", shape_.floats())),
        gram_(floats("Gram matrix", shape_.dim * shape_.dim)),
        figures_(floats("losses", 2 * (shape_.users + shape_.items))),
        users_{lists_on(device_, by_user), vectors_.data(), figures_.data(), figures_.data() + shape_.users},
        items_{lists_on(device_, by_item), vectors_.data() + shape_.users * shape_.dim,
               figures_.data() + 2 * shape_.users, figures_.data() + 2 * shape_.users + shape_.items},
        copied_figures_(figures_.size()) {
    if (!settings.with_softmax) return;
    moments_ = floats("Adam's moments", 2 * shape_.items * shape_.dim);
    item_gradients_ = floats("item gradients", shape_.items * shape_.dim);
    user_gradients_ = floats("user gradients", shape_.batch_users() * shape_.dim);
    encoded_ = floats("encoded users", shape_.tile_users() * shape_.dim);
    logits_ = floats("logits", shape_.tile_users() * shape_.items);
  }

  int64_t held_bytes() const override { return device_.held_bytes(); }

  void start_afresh() override {
    const float range = 0.1F * std::sqrt(3.0F / static_cast<float>(shape_.dim));
    device_.rows(shape_.floats() / 4, DrawVectors{settings_.seed, range, vectors_.data()});
    device_.clear(moments_);
  }

  double train(const Choice& choice, int64_t epoch) override {
    return choice.method == Method::als ? alternate(choice) : descend(choice, epoch);
  }

  void read(Array array, std::span<float> to) override {
    device_.template copy<float>(to.data(), start_of(array), to.size());
  }
  void write(Array array, std::span<const float> from) override {
    device_.copy(start_of(array), from.data(), from.size());
  }

 private:
  std::span<float> floats(const char* name, int64_t count) { return device_.template allocate<float>(name, count); }
  float* start_of(Array array) const { return (array == Array::vectors ? vectors_ : moments_).data(); }

  void copy_figures() { device_.template copy<float>(copied_figures_.data(), figures_.data(), figures_.size()); }
  /// Adds up the copy of an array that lies within the figures.
  double sum_of(const float* figures, int64_t count) const {
    const auto first = copied_figures_.begin() + (figures - figures_.data());
    return std::accumulate(first, first + count, 0.0);
  }

  double alternate(const Choice& choice) {
    // The vectors of the epoch before are a close start, so more steps are better spent on another epoch.
    constexpr int kSteps = 2;
    const int64_t users = shape_.users, items = shape_.items, dim = shape_.dim;
    solve_side(device_, items_, vectors_.first(users * dim), gram_.data(), shape_, choice,
               penalty_of(shape_, choice, items, users), kSteps);
    solve_side(device_, users_, vectors_.last(items * dim), gram_.data(), shape_, choice,
               penalty_of(shape_, choice, users, items), kSteps);
    copy_figures();
    const double user_penalty = sum_of(users_.penalties, users), item_penalty = sum_of(items_.penalties, items);
    // Scaling one side up and the other down changes no score, and the penalty is least where both pay the same. Left
    // to itself, the alternation takes many epochs to get there.
    if (user_penalty > 0 && item_penalty > 0) {
      const auto factor = static_cast<float>(std::pow(item_penalty / user_penalty, 0.25));
      device_.rows(users, ScaleRows{users_.vectors, dim, factor});
      device_.rows(items, ScaleRows{items_.vectors, dim, 1 / factor});
    }
    return (sum_of(users_.losses, users) - user_penalty + 2 * std::sqrt(user_penalty * item_penalty)) /
           static_cast<double>(shape_.interactions);
  }

  double descend(const Choice& choice, int64_t epoch) {
    const auto updates = static_cast<float>(settings_.epochs * kSoftmaxPasses * kSoftmaxBatches);
    for (int64_t number = epoch * kSoftmaxPasses; number < (epoch + 1) * kSoftmaxPasses; ++number) {
      const Pass pass{settings_.seed, number, choice.emphasis};
      for (int64_t batch = 0; batch < std::min(kSoftmaxBatches, shape_.users); ++batch) {
        find_gradients(pass, batch);
        const float done = static_cast<float>(number * kSoftmaxBatches + batch) / updates;
        device_.rows(shape_.items, UpdateItems{.by_item = items_.lists,
                                               .by_user = users_.lists,
                                               .pass = pass,
                                               .batch = static_cast<uint32_t>(batch),
                                               .user_gradients = user_gradients_.data(),
                                               .dim = shape_.dim,
                                               .gradients = item_gradients_.data(),
                                               .items = items_.vectors,
                                               .moments = moments_.data(),
                                               .rate = settings_.learning_rate * (1 - done),
                                               .weight_decay = choice.weight_decay});
      }
    }
    device_.rows(shape_.users,
                 EncodeUsers{users_.lists, {0, -1, choice.emphasis}, 0, 1, items_.vectors, shape_.dim, users_.vectors});
    copy_figures();
    return sum_of(users_.losses, shape_.users) / std::max(sum_of(users_.penalties, shape_.users), 1e-9);
  }

  /// Finds the gradients of the batch's users, and those of the items as the softmax's outputs.
  void find_gradients(const Pass& pass, int64_t batch) {
    const int64_t dim = shape_.dim, items = shape_.items;
    const int64_t users = (shape_.users - batch + kSoftmaxBatches - 1) / kSoftmaxBatches;
    float* logits = logits_.data();
    for (int64_t first = 0; first < users; first += shape_.tile_users()) {
      const int64_t rows = std::min(shape_.tile_users(), users - first), first_user = batch + first * kSoftmaxBatches;
      device_.rows(rows,
                   EncodeUsers{users_.lists, pass, first_user, kSoftmaxBatches, items_.vectors, dim, encoded_.data()});
      device_.multiply(Product{.a = encoded_.data(),
                               .b = items_.vectors,
                               .to = logits,
                               .rows = rows,
                               .columns = items,
                               .depth = dim,
                               .b_transposed = true});
      device_.rows(rows,
                   SoftmaxGradient{users_.lists, pass, first_user, items, logits, users_.losses, users_.penalties});
      device_.multiply(Product{.a = logits,
                               .b = encoded_.data(),
                               .to = item_gradients_.data(),
                               .rows = items,
                               .columns = dim,
                               .depth = rows,
                               .a_transposed = true,
                               .add = first > 0});
      device_.multiply(Product{.a = logits,
                               .b = items_.vectors,
                               .to = user_gradients_.data() + first * dim,
                               .rows = rows,
                               .columns = dim,
                               .depth = items});
    }
  }

  LearnerSettings settings_;
  Shape shape_;
  Rows device_;
  std::span<float> vectors_;
  std::span<float> gram_;
  /// It holds the losses and the penalties of both sides.
  std::span<float> figures_;
  Side users_;
  Side items_;
  std::vector<float> copied_figures_;
  std::span<float> moments_;
  std::span<float> item_gradients_;
  std::span<float> user_gradients_;
  std::span<float> encoded_;
  std::span<float> logits_;
};

template <class Rows>
class ModuleOn : public Module {
 public:
  std::unique_ptr<Learner> make_learner(const LearnerSettings& settings, Lists by_user, Lists by_item,
                                        const Device& device) const override {
    return std::make_unique<LearnerOn<Rows>>(settings, by_user, by_item, device);
  }

  std::vector<float> fold_in(const Shape& shape, const Choice& choice, Lists histories,
                             std::span<const float> item_vectors, const Device& on) const override {
    constexpr int kStepsFromZero = 24;
    Rows device(on);
    const auto floats = [&](int64_t count) { return device.template allocate<float>("new users", count).data(); };
    const int64_t users = histories.rows;
    const Side side{lists_on(device, histories), floats(users * shape.dim), floats(users), floats(users)};
    const std::span<const float> items = device.borrow("item vectors", item_vectors);
    if (choice.method == Method::als) {
      solve_side(device, side, items, floats(shape.dim * shape.dim), shape, choice,
                 penalty_of(shape, choice, shape.users, shape.items), kStepsFromZero);
    } else {
      device.rows(users,
                  EncodeUsers{side.lists, {0, -1, choice.emphasis}, 0, 1, items.data(), shape.dim, side.vectors});
    }
    std::vector<float> vectors(users * shape.dim);
    device.template copy<float>(vectors.data(), side.vectors, vectors.size());
    return vectors;
  }
};

}  // namespace ty::recommender
