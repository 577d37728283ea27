#pragma once

// What the recommender asks of the CPU's and the GPU's modules.

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "engine/core/random.h"
#include "engine/device/devices.h"

namespace ty::recommender {

inline constexpr int64_t kMostDim = 512;
/// An epoch of the softmax model passes over the users this often, in so many batches each time.
inline constexpr int64_t kSoftmaxPasses = 4;
inline constexpr int64_t kSoftmaxBatches = 8;

/// The purposes of the recommender's random streams.
enum Purpose : uint32_t { kFirstVectors = 1, kHeldOutUsers, kHeldOutItems, kFirstPass };

/// How much an interaction's value and its age count in its weight, each from 0 to 1.
struct Emphasis {
  float value = 1;
  float recency = 0;
};

/// An interaction, as its user or its item sees it.
struct Entry {
  uint32_t other;
  /// These are the weights that its value and its age would give it. Both are 1 for a typical entry.
  float by_value;
  float by_age;

  TY_HOST_DEVICE float weight(Emphasis emphasis) const {
    return (1 + emphasis.value * (by_value - 1)) * (1 + emphasis.recency * (by_age - 1));
  }
};

/// A row's entries are those from offsets[row] to offsets[row + 1].
struct Lists {
  const uint64_t* offsets;
  const Entry* entries;
  int64_t rows;
};

struct Shape {
  int64_t users = 0;
  int64_t items = 0;
  int64_t interactions = 0;
  int64_t dim = 0;

  /// The table of vectors has the users' and then the items'.
  int64_t floats() const { return (users + items) * dim; }
  int64_t batch_users() const { return (users + kSoftmaxBatches - 1) / kSoftmaxBatches; }
  /// Returns how many users' logits are held at once.
  int64_t tile_users() const { return std::min(batch_users(), (int64_t{1} << 24) / items + 1); }
};

enum class Method : uint8_t { als = 0, softmax = 1 };

/// A model and its strength: what validation chooses among.
struct Choice {
  Method method = Method::als;
  float regularization = 0;
  float unobserved_weight = 0;
  float weight_decay = 0;
  Emphasis emphasis;
};

struct LearnerSettings {
  Shape shape;
  uint64_t seed = 1;
  int64_t epochs = 1;
  float learning_rate = 0;
  /// Only then is there memory for the softmax model.
  bool with_softmax = false;
};

/// Holds the interactions and one model on a device.
class Learner {
 public:
  enum class Array {
    vectors,
    moments  ///< Adam's two for each number of the items' vectors.
  };

  virtual ~Learner() = default;
  virtual int64_t held_bytes() const = 0;

  /// Draws the vectors that a model starts with, and clears the moments.
  virtual void start_afresh() = 0;
  /// Trains the epoch with that number, from 0, and returns the loss for an interaction.
  virtual double train(const Choice& choice, int64_t epoch) = 0;

  virtual void read(Array array, std::span<float> to) = 0;
  virtual void write(Array array, std::span<const float> from) = 0;
};

class Module {
 public:
  virtual ~Module() = default;

  /// The lists are in host memory, and must outlive the learner.
  virtual std::unique_ptr<Learner> make_learner(const LearnerSettings& settings, Lists by_user, Lists by_item,
                                                const Device& device) const = 0;
  /// Returns the vector that training would give a user with each history. An empty history gets zeros.
  virtual std::vector<float> fold_in(const Shape& shape, const Choice& choice, Lists histories,
                                     std::span<const float> item_vectors, const Device& device) const = 0;
};

const Module& module_for(const Device& device);

}  // namespace ty::recommender
