#pragma once

#include "engine/models/network/program/primitives.h"
#include "engine/models/network/program/program.h"

namespace ty::network {

/// One pass over a net's layers. A layer that fuses with those after it takes them along.
class Lowering {
 public:
  Lowering(const ProgramSpec& spec, const Wiring& wiring, Builder& to);

  Program run();

 private:
  void find_needed_layers();
  void add_parameters();

  // layers.cpp
  void lower(const Feed& how);
  void lower(const Convolution& how);
  void lower(const InnerProduct& how);
  void lower(const Pooling& how);
  void lower(const BatchNorm& how);
  void lower(const Scale& how);
  void lower(const Bias& how);
  void lower(const Lrn& how);
  void lower(const Dropout& how);
  void lower(const Activation& how);
  void lower(const PRelu& how);
  void lower(const Eltwise& how);
  void lower(const Concat& how);
  void lower(const Slice& how);
  void lower(const Reshape& how);
  void lower(const Crop& how);
  void lower(const Embed& how);
  /// Runs `step` on x, which is nearly the blob `top`, with as many of the layers after that as fit in.
  void fuse(Value x, int top, ChannelStep step);
  /// The only layer that reads a blob, if nothing else needs the blob.
  const Layer* only_reader(int blob) const;

  // losses.cpp
  void lower(const Softmax& how);
  void lower(const Accuracy& how);
  void lower(const SoftmaxLoss& how);
  void lower(const SigmoidLoss& how);
  void lower(const EuclideanLoss& how);
  void lower(const HingeLoss& how);
  void lower(const ContrastiveLoss& how);
  void weigh_other_tops();
  /// `formula` makes the formula afresh for each op. Each of `inputs` gets a gradient: the second one negated.
  template <class Make>
  Value add_loss(const Make& formula, uint32_t rows, const std::vector<Value>& inputs, Normalization normalization,
                 size_t top = 0);
  /// Whether the samples may count for different amounts in the layer's mean.
  bool counts_unevenly() const;
  ops::Labels labels_of(Value value, std::optional<int> ignored);

  Value bottom(size_t at);
  Value parameter(size_t at) const;
  Weights weights();
  const Shape& top_shape(size_t at = 0) const { return net_.blobs[layer_->tops[at]].shape; }
  void set_top(Value value, size_t at = 0) { blobs_[layer_->tops[at]] = value; }
  uint32_t place() const { return layer_ - net_.layers.data(); }
  Location where() const { return {net_.file, layer_->line}; }
  bool training() const { return spec_.work == ProgramSpec::Work::train; }

  const ProgramSpec& spec_;
  const Net& net_;
  const Wiring& wiring_;
  Builder& to_;
  const Layer* layer_ = nullptr;
  std::vector<bool> pending_;
  std::vector<std::vector<const Layer*>> readers_;
  /// Kept, or weighed into the loss.
  std::vector<bool> pinned_;
  std::vector<Value> blobs_;
  std::vector<Value> parameters_;
  Value other_labels_ = kNone;
  std::vector<std::string> totals_;
  std::vector<Meeting> loss_meetings_;
};

bool is_loss(const Layer& layer);

}  // namespace ty::network
