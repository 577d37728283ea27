#pragma once

#include "engine/core/progress.h"
#include "engine/nn/executor.h"

namespace ty::nn {

/// Gets a sample's row, and its part of each kept value.
using SampleVisitor = std::function<void(uint32_t row, std::span<const std::span<const float>> kept)>;

/// Runs a program that predicts or scores over any number of samples.
class ForwardPass {
 public:
  /// The executor and all that the spec refers to must outlive it.
  ForwardPass(const Executor& executor, ProgramSpec spec, const WeightArrays& weights);

  /// Returns the mean of the whole loss as "loss", and that of each loss and accuracy layer under its output's name.
  std::map<std::string, double> run(std::span<const uint32_t> rows, const SampleVisitor& visit,
                                    const Progress& progress = {}) const;

 private:
  const Executor& executor_;
  ProgramSpec spec_;
  Program program_;
  std::unique_ptr<Sequence> sequence_;
};

}  // namespace ty::nn
