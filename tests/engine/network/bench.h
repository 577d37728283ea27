#pragma once

#include "engine/data/samples.h"
#include "engine/family/family.h"
#include "engine/nn/kernels/kernel.h"
#include "tests/support/on_device.h"

namespace ty::testing {

/// Seeded floats with their targets, and a net to train on them.
struct NetBench {
  /// A class shifts its samples' values, and numbers follow from them, so there is something to learn.
  NetBench(SampleShape shape, TargetKind kind, int outputs, int64_t rows);

  /// Plain SGD at rate 1 in fp32, over the rows in their order, unless the assignments say otherwise.
  RunSpec spec(const std::string& net, const std::vector<std::string>& assignments = {}) const;
  std::unique_ptr<Trainer> trainer(const RunSpec& spec, const Device& device) const;
  std::unique_ptr<Model> model(const RunSpec& spec, Trainer& trainer) const;
  /// The gradient on the first batch, from kernels that `change` has edited.
  std::vector<float> gradient_from(const RunSpec& spec, const Device& device,
                                   const std::function<void(std::vector<nn::Kernel>&)>& change) const;
  /// An Input layer with the tops "data" and "label".
  std::string input(int64_t batch) const;

  std::vector<float> values;
  std::vector<float> targets;
  std::shared_ptr<Samples> samples;
};

/// Returns the last report.
StepReport train_for(Trainer& trainer, int64_t steps);
std::vector<float> weights_of(Trainer& trainer, const char* tensor = "weights");
State with_weights(State state, std::vector<float> weights);
/// The norm of the difference over that of `expected`.
double relative_error(const std::vector<float>& found, const std::vector<float>& expected);

}  // namespace ty::testing
