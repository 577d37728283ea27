#pragma once

// Running a test net over samples, and what its output means.

#include "engine/family/class_report.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/models/network/machine.h"

namespace ty::network {

/// Gets a sample's row, and its part of each kept blob.
using SampleVisitor = std::function<void(uint32_t row, std::span<const std::span<const float>> kept)>;

class Pass {
 public:
  /// The machine, the feeder and the spec's net must outlive it.
  Pass(const Machine& machine, Feeder& feeder, const InputPlan& input, const ProgramSpec& spec,
       const WeightArrays& weights);

  /// Returns the mean of the whole loss as "loss", and of each loss and accuracy layer under its top's name.
  Metrics run(std::span<const uint32_t> rows, const SampleVisitor& visit, const Progress& progress = {}) const;

 private:
  const Machine& machine_;
  Feeder& feeder_;
  InputPlan input_;
  const Net& net_;
  std::vector<int> kept_;
  Program program_;
  std::unique_ptr<Sequence> sequence_;
};

/// How a net's output answers the data's targets.
struct Reading {
  Reading(const Recipe& recipe, TargetUnits units);

  /// `none` for a net whose output is not about the targets, such as an autoencoder.
  TargetKind kind = TargetKind::none;
  OutputTransform transform;

  /// Probabilities where the loss makes them so, and numbers in the person's units.
  std::vector<float> operator()(std::span<const float> output) const;
};

/// Compares outputs with targets.
class Judge {
 public:
  explicit Judge(const Reading& reading) : reading_(reading) {}

  void add(uint32_t row, std::span<const float> output, std::span<const float> targets);
  /// With the net's own figures from Pass::run(), each as "validation_NAME".
  Metrics metrics(const Metrics& from_net) const;
  /// The mistakes have no name or picture yet; `rows` gets their rows.
  ClassReport report(std::vector<std::string> names, std::vector<uint32_t>& rows) const;

 private:
  struct Miss {
    float confidence;
    uint32_t row;
    int truth, guess;
  };

  const Reading& reading_;
  double rows_ = 0;
  size_t width_ = 0;
  Confusion confusion_;
  std::vector<Miss> misses_;
  double in_top_five_ = 0;
  double hits_ = 0, false_alarms_ = 0, overlooked_ = 0;
  double squares_ = 0, distances_ = 0;
};

}  // namespace ty::network
