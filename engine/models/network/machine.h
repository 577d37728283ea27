#pragma once

// A net on a device: its parameters, its arena and its clock. Training and scoring are built on it.

#include <functional>

#include "engine/models/network/feeder.h"
#include "engine/models/network/input_statistics.h"

namespace ty::network {

/// fp32 on the CPU, on request, and on a card without bf16.
ops::Type type_on(const Recipe& recipe, const Device& device);
EngineOptions engine_options(const Recipe& recipe, const Device& device);
/// Loads the device's module.
std::unique_ptr<Engine> open_engine(const Recipe& recipe, const Device& device);
/// Whether `rows` samples are too many to keep on the device.
bool streams(const Recipe& recipe, int64_t rows);

/// A copy of the parameters that programs can read.
struct WeightArrays {
  float* full = nullptr;
  ops::Bf16* halves = nullptr;
};

struct Batches {
  std::vector<ops::Beat> beats;
  /// A whole batch for each beat, and perhaps one more to read ahead.
  std::vector<ops::Draw> draws;
};

class Machine {
 public:
  /// Only allocates. The engine and the recipe must outlive it.
  Machine(Engine& engine, const Recipe& recipe, ops::Type type, int64_t arena_bytes);

  Engine& engine() const { return engine_; }
  int64_t most_batches() const { return most_batches_; }

  WeightArrays allocate_weights(const std::string& name, const ParameterLayout& layout) const;
  void upload(float* to, const ParameterLayout& layout, std::span<const float> plain) const;
  void upload(const WeightArrays& to, const ParameterLayout& layout, std::span<const float> plain) const;
  std::vector<float> download(const float* from, const ParameterLayout& layout) const;
  void set_normaliser(const Normaliser& normaliser);

  /// For after set_normaliser().
  Wiring wiring(const Feeder& feeder, const WeightArrays& weights) const;
  void* arena() const { return arena_; }

  /// Calls `run` for each beat, once its samples are there, and returns the clock when all is done.
  /// Throws InputError if a layer of `net` met an index outside its range.
  ops::Clock play(const Net& net, Feeder& feeder, const Batches& batches,
                  const std::function<void(size_t beat)>& run) const;

 private:
  template <class T>
  T* allocate(std::string name, int64_t count) const {
    return static_cast<T*>(engine_.allocate(std::move(name), count * int64_t{sizeof(T)}));
  }

  Engine& engine_;
  const Recipe& recipe_;
  ops::Type type_;
  int64_t most_batches_;
  void* arena_;
  ops::Clock* clock_;
  ops::Beat* beats_;
  ops::Draw* draws_;
  float* mean_;
  float* scale_;
  bool mean_by_pixel_ = false;
};

}  // namespace ty::network
