#pragma once

#include "engine/nn/compiler/moves.h"
#include "engine/nn/compiler/program.h"

namespace ty::nn {

/// The weights of a convolution or a matrix product. `used` is `master` in the compute precision. Their gradient is
/// written over `gradient` if there is one, and is otherwise added to `master`'s.
struct Weights {
  Var master = kNone;
  Var used = kNone;
  Var gradient = kNone;
  /// Whether the product can add bf16 factors straight to an fp32 gradient.
  bool sums_in_fp32 = false;
};

/// Emits the two gradients of a product. Only the update waits for that of the weights, so it runs on the side stream.
void emit_product_gradients(Emitter& to, Var x, const Weights& weights,
                            const std::function<void(kernels::Destination)>& of_x,
                            const std::function<void(kernels::Destination)>& of_weights);

/// What a BatchSource adds to the input that holds its labels, for a softmax loss that trains on them.
struct SoftLabels {
  ValueId labels = -1;
  /// The labels of the samples that mixup has blended in.
  Var mixed_in = kNone;
  const float* class_weights = nullptr;
};

/// One pass over a net's layers. An op's lower() gets it while it stands at that op's layer. Callbacks for gradients
/// run after it has moved on, so they must copy what they need of the layer.
class Lowering {
 public:
  Lowering(const ProgramSpec& compiled, const Bindings& bindings, Emitter& emitter);

  Program run();

  const Layer* operator->() const { return layer_; }
  uint32_t index() const { return layer_ - net.layers.data(); }
  Location where() const { return {net.file, layer_->line}; }
  bool trains() const { return spec.work == ProgramSpec::Work::train; }
  kernels::StepState* state() const { return bindings_.state; }

  Var input(size_t at = 0);
  Var input(size_t at, Layout layout);
  /// Returns all inputs, in the layout of the first.
  std::vector<Var> inputs();
  /// Returns kNone if the layer has fewer parameters.
  Var parameter(size_t at) const { return parameter_of(*layer_, at); }
  Var parameter_of(const Layer& layer, size_t at) const;
  /// A parameter as a product reads it.
  Weights weights(size_t at = 0);
  const Value& output(size_t at = 0) const { return net.values[layer_->outputs[at]]; }
  /// `var` is reshaped to the value's shape and layout.
  void set_output(Var var, size_t at = 0) { set(layer_->outputs[at], var); }
  void set(ValueId value, Var var);
  /// Returns kNone for a value that has not been computed yet.
  Var var_of(ValueId value) const { return vars_[value]; }

  bool is_read(ValueId value) const { return !readers_[value].empty(); }
  bool is_needed(ValueId value) const { return pinned_[value] || is_read(value); }
  /// Returns the layer that reads a value, if nothing else needs the value. Such a layer can be fused with its writer.
  const Layer* only_reader(ValueId value) const;
  /// Says that a later layer's work is done, so that it is not lowered again.
  void absorb(const Layer& layer) { pending_[&layer - net.layers.data()] = false; }

  const ProgramSpec& spec;
  const Net& net;
  Emitter& to;
  /// The losses add their totals and their all-reduces to it.
  Program program;
  SoftLabels soft_labels;

 private:
  void find_needed_layers();
  void add_parameters();

  const Bindings& bindings_;
  const Layer* layer_ = nullptr;
  std::vector<bool> pending_;
  std::vector<std::vector<const Layer*>> readers_;
  /// Whether each value is kept, or is a term of the loss.
  std::vector<bool> pinned_;
  std::vector<Var> vars_;
  std::vector<Var> parameters_;
};

}  // namespace ty::nn
