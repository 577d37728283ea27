#pragma once

// The interfaces between the knowledge family's trainer and model, and a device.

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/data/triples.h"
#include "engine/device/communicator.h"
#include "engine/device/devices.h"
#include "engine/evaluation/search_module.h"
#include "engine/models/knowledge/scoring.h"

namespace ty::knowledge {

/// A triple with one end to predict. (h, r, t) asks for its tail as (h, r, t), and for its head as (t, r + R, h), where
/// R is the graph's number of relations.
struct Question {
  uint32_t given;
  uint32_t relation;
  uint32_t answer;

  auto operator<=>(const Question&) const = default;
};

/// Returns both questions of each triple, sorted by their three numbers.
std::vector<Question> questions_of(std::span<const Triple> triples, int64_t relations);

/// The parameters are one array: the entities' rows, then the relations'.
struct Shape {
  Scoring scoring = Scoring::transe;
  int64_t entities = 0;
  int64_t relations = 0;
  bool reciprocal = false;
  int64_t dim = 0;
  float margin = 0;
  /// An angle is this times its parameter, so that one learning rate suits the angles and the entities.
  float relation_scale = 1;

  TY_HOST_DEVICE int64_t relation_dim() const { return scoring == Scoring::rotate ? dim / 2 : dim; }
  TY_HOST_DEVICE int64_t relation_rows() const { return reciprocal ? 2 * relations : relations; }
  TY_HOST_DEVICE int64_t rows() const { return entities + relation_rows(); }
  TY_HOST_DEVICE int64_t floats() const { return offset_of(rows()); }
  TY_HOST_DEVICE int64_t offset_of(int64_t row) const {
    return row <= entities ? row * dim : entities * dim + (row - entities) * relation_dim();
  }
  /// Without reciprocal relations, a question for a head applies the relation's own row in reverse.
  TY_HOST_DEVICE bool goes_back(const Question& asked) const { return !reciprocal && asked.relation >= relations; }
  TY_HOST_DEVICE int64_t row_of_relation(const Question& asked) const {
    return entities + asked.relation - (goes_back(asked) ? relations : 0);
  }
};

enum class Optimizer { sgd, momentum, adagrad, rmsprop, adam };

/// Everything that decides a step.
struct Recipe {
  Shape shape;
  uint64_t seed = 0;
  int64_t questions = 0;  ///< The number of questions in a step.
  int64_t chunks = 1;     ///< The questions are split evenly into chunks, each of which shares its negatives.
  int64_t negatives = 0;  ///< The number in each chunk. With 0 they are all the entities, and there is one chunk.
  bool softmax = true;
  float adversarial_temperature = 0;
  /// Scales each question's subsampling weight. With 0, every question weighs 1.
  float subsampling_scale = 0;
  float n3 = 0;
  float l2 = 0;
  Optimizer optimizer = Optimizer::sgd;
  float learning_rate = 0;
  bool rate_falls = false;
  int64_t total_steps = 0;
  float entity_range = 0;  ///< Initial values are uniform between this and its negative.
  float relation_range = 0;

  TY_HOST_DEVICE int64_t candidates() const { return negatives > 0 ? negatives : shape.entities; }
  /// A step's gradients have a row for each use of an embedding: by the given entities, the answers, the relations and
  /// the candidates, in that order.
  TY_HOST_DEVICE int64_t uses() const { return 3 * questions + chunks * candidates(); }
  /// The optimizer's arrays follow the parameters, each in the same layout.
  TY_HOST_DEVICE int64_t arrays() const {
    return optimizer == Optimizer::sgd ? 1 : optimizer == Optimizer::adam ? 3 : 2;
  }
};

/// How many steps are drawn and sorted together, since one is too little work for a GPU.
inline int64_t drawn_at_once(const Recipe& recipe, const Device& device) {
  const int64_t most = std::min((int64_t{1} << 20) / recipe.uses(), int64_t{UINT32_MAX} / recipe.shape.rows());
  return std::clamp<int64_t>(most, 1, device.is_gpu() ? 64 : 1);
}

/// Whether training scores its candidates in bf16, which a GPU multiplies from compute capability 8.0 on.
inline bool trains_in_bf16(const Recipe& recipe, const Device& device) {
  // A GPU that a plan only imagines has no capability, and is taken for a recent one.
  const int capability = device.compute_capability == 0 ? 90 : device.compute_capability;
  if (!device.is_gpu() || capability < 80 || recipe.shape.scoring == Scoring::transe) return false;
  if (recipe.shape.scoring != Scoring::rotate) return true;
  // RotatE's kernels need the tensor cores of a server's card, whole words, and enough terms to even out their errors.
  const auto in_eights = [](int64_t count) { return count > 0 && count % 8 == 0; };
  return (capability == 80 || capability / 10 == 9 || capability / 10 == 10) && recipe.shape.dim >= 128 &&
         recipe.shape.dim % 4 == 0 && in_eights(recipe.negatives) && in_eights(recipe.questions / recipe.chunks);
}

/// Pads a product with all entities by rows of zeros, since tensor cores want a multiple of eight columns.
constexpr int64_t padded_columns(int64_t entities) { return (entities + 7) / 8 * 8; }

/// Holds and trains the parameters on a device. One thread calls it. With several ranks, all make each call but read()
/// together.
class Learner {
 public:
  virtual ~Learner() = default;

  /// Returns this rank's sum of the questions' losses.
  virtual double train(int64_t first_step, int64_t steps) = 0;
  /// `offset` counts floats, through all the arrays.
  virtual void read(int64_t offset, std::span<float> values) = 0;
  virtual void write(int64_t offset, std::span<const float> values) = 0;
  /// Rows with a 1 stay as they are.
  virtual void freeze(std::span<const uint8_t> rows) = 0;
  virtual int64_t held_bytes() const = 0;
};

struct RankingJob {
  Shape shape;
  std::span<const float> entities;
  std::span<const float> relations;
  std::span<const Question> asked;
  /// The true answers to `asked`, for filtered ranking: none counts against another. They are sorted and distinct, and
  /// include `asked`.
  std::span<const Question> known;
};

/// How many questions are ranked at once. A GPU takes whole tiles of them, and enough to be busy, unless their scores
/// would outgrow half the entities' table.
inline int64_t ranked_at_once(const Shape& shape, const Device& device) {
  if (!device.is_gpu()) return std::clamp<int64_t>((int64_t{1} << 22) / shape.entities, 1, 4096);
  const int64_t most = std::max((int64_t{1} << 25) / shape.entities, std::min<int64_t>(shape.dim / 2, 128));
  return std::clamp<int64_t>(most > 32 ? most / 32 * 32 : most, 1, 4096);
}

/// Says how large a workspace the GPU's sort is given.
constexpr int64_t sort_bytes(int64_t uses) { return 12 * uses + (int64_t{1} << 20); }

/// The entry of the CPU's and the GPU's modules.
class Module {
 public:
  virtual ~Module() = default;

  /// `questions` are sorted, and outlive the learner.
  virtual std::unique_ptr<Learner> make_learner(const Recipe& recipe, std::span<const Question> questions,
                                                const Device& device, Communicator* ranks) const = 0;
  /// Returns each answer's filtered rank, from 1, with ties at their mean. `report` gets the share done, and may throw.
  virtual std::vector<float> rank(const RankingJob& job, const Device& device,
                                  const std::function<void(double)>& report) const = 0;
  /// Returns the search for the entities nearest to a query. The metric is one of the distances.
  virtual const SearchModule& search_by(Metric metric) const = 0;
};

const Module& module_for(const Device& device);

/// Computes the negated distances between the rows of `a` and of `b`, for `count` pairs of matrices. With `weights`, it
/// computes the gradients of their weighted sum instead.
template <class Number>
struct DistancesOf {
  Metric metric;
  const Number* a;
  const Number* b;
  int64_t a_rows;
  int64_t b_rows;
  int64_t dim;
  int64_t count;
  /// It gets a_rows by b_rows distances, or the a_rows by dim gradients at `a`.
  float* to;
  /// It is a_rows by b_rows, or the transpose of that.
  const Number* weights = nullptr;
  bool weights_transposed = false;
  /// It gets the b_rows by dim gradients at `b`.
  float* to_b = nullptr;

  /// These compute only the gradients at `a`, and only those at `b`.
  DistancesOf first_side() const { return {metric, a, b, a_rows, b_rows, dim, count, to, weights}; }
  DistancesOf second_side() const { return {metric, b, a, b_rows, a_rows, dim, count, to_b, weights, true}; }
};
using Distances = DistancesOf<float>;

}  // namespace ty::knowledge
