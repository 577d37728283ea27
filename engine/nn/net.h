#pragma once

// A net whose shapes and connections are all worked out. NetBuilder makes one.

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace ty::nn {

class Emitter;
class LayerDraft;
class Lowering;
class OnnxLayer;

/// It may have any number of axes, and a scalar has none. Pictures are batch x channels x height x width in any layout.
using Shape = std::vector<int64_t>;
/// An index into Net::values.
using ValueId = int;
/// The compiler's number for an array: a value, a parameter, a gradient or a temporary.
using Var = int;
inline constexpr Var kNone = -1;

inline int64_t count_of(const Shape& shape, size_t first = 0, size_t end = SIZE_MAX) {
  int64_t count = 1;
  for (size_t axis = first; axis < shape.size() && axis < end; ++axis) count *= shape[axis];
  return count;
}

/// Returns a text like "64 x 3 x 28 x 28". A scalar is "1".
inline std::string describe_shape(const Shape& shape) {
  std::vector<std::string> sizes;
  for (const int64_t size : shape) sizes.push_back(std::to_string(size));
  return sizes.empty() ? "1" : joined(sizes, " x ");
}

/// Real values are fp32 or bf16 on a device, and integers are 32 bits wide. Integers have no gradient.
enum class ValueType { real, integer };
/// The order in device memory. Only a real array of four axes can be channels_last (NHWC).
enum class Layout { row_major, channels_last };

/// One layer writes it, and any number read it. Names need not be unique.
struct Value {
  std::string name;
  Shape shape;
  ValueType type = ValueType::real;
  Layout layout = Layout::row_major;
};

struct Initializer {
  enum class Kind { constant, uniform, gaussian, positive_unitball, xavier, msra, bilinear };
  enum class Fan { in, out, average };

  Kind kind = Kind::constant;
  Fan fan = Fan::in;
  float value = 0;
  float min = 0;
  float max = 1;
  float mean = 0;
  float deviation = 1;
  int sparse = -1;
};

struct Parameter {
  /// The name of its tensor in a checkpoint, such as "encoder.fc.weight". It is unique in the net.
  std::string name;
  Shape shape;
  Initializer initializer;
  /// The learning rate and the weight decay are multiplied by these. With a rate factor of 0 it is frozen.
  float rate_factor = 1;
  float decay_factor = 1;
  Layout layout = Layout::row_major;
  /// Whether it is an operand of a convolution or a matrix product, which read it in the compute precision.
  bool multiplied = false;
};

enum class OpRole { plain, loss, metric };

/// Holds any op. An op is a struct of its options, in a pair of files under ops/, with these functions:
///   void infer(LayerDraft&)                  checks the inputs, and adds the outputs and the parameters
///   void lower(Lowering&) const              emits its kernels, and records how to emit those of its gradient
///   std::string to_onnx(OnnxLayer&) const    adds its ONNX nodes; a loss has none, and declares kRole instead
class Operation {
 public:
  Operation() = default;
  template <class Op>
  explicit Operation(std::in_place_t /*tag*/, Op op) : held_(std::make_shared<Holder<Op>>(std::move(op))) {}

  /// Returns null if it holds another op.
  template <class Op>
  const Op* as() const {
    const auto* holder = dynamic_cast<const Holder<Op>*>(held_.get());
    return holder == nullptr ? nullptr : &holder->op;
  }
  template <class Op>
  bool is() const {
    return as<Op>() != nullptr;
  }

  OpRole role() const { return held_->role(); }
  void lower(Lowering& layer) const { held_->lower(layer); }
  /// Returns "" for an op that has no ONNX form.
  std::string to_onnx(OnnxLayer& layer) const { return held_->to_onnx(layer); }

 private:
  struct Interface {
    virtual ~Interface() = default;
    virtual OpRole role() const = 0;
    virtual void lower(Lowering& layer) const = 0;
    virtual std::string to_onnx(OnnxLayer& layer) const = 0;
  };
  template <class Op>
  struct Holder : Interface {
    explicit Holder(Op given) : op(std::move(given)) {}
    OpRole role() const override {
      if constexpr (requires { Op::kRole; }) return Op::kRole;
      return OpRole::plain;
    }
    void lower(Lowering& layer) const override { op.lower(layer); }
    std::string to_onnx([[maybe_unused]] OnnxLayer& layer) const override {
      if constexpr (requires { &Op::to_onnx; }) return op.to_onnx(layer);
      return {};
    }

    Op op;
  };

  std::shared_ptr<const Interface> held_;
};

struct Layer {
  std::string name;
  std::vector<ValueId> inputs;
  /// What a front end calls the op, and the line of Net::file that it came from. Both are only for people.
  std::string type;
  int64_t line = 0;
  Operation operation;
  std::vector<ValueId> outputs;
  /// Indices into Net::parameters. Layers that share a parameter have the same index.
  std::vector<int> parameters;
  /// The weight of each output in the loss.
  std::vector<float> loss_weights;
  /// Whether the gradient flows back to each input.
  std::vector<bool> propagates;
  /// In training mode a dropout drops, and a batch norm uses the batch's own moments.
  bool training = true;
};

struct Net {
  std::string name;
  /// The file that messages name, if the net came from one.
  fs::path file;
  std::vector<Value> values;
  std::vector<Parameter> parameters;
  /// They run in this order.
  std::vector<Layer> layers;
  /// The values that a BatchSource fills. The first one's leading axis is the batch.
  std::vector<ValueId> inputs;
  std::map<std::string, ValueId> outputs;

  int64_t batch_size() const { return values[inputs.front()].shape.front(); }
  void set_training(bool training) {
    for (Layer& layer : layers) layer.training = training;
  }
};

/// Returns for each value whether the net's outputs depend on it.
inline std::vector<bool> values_toward_outputs(const Net& net) {
  std::vector<bool> needed(net.values.size());
  for (const auto& [name, output] : net.outputs) needed[output] = true;
  for (auto layer = net.layers.rbegin(); layer != net.layers.rend(); ++layer) {
    if (std::none_of(layer->outputs.begin(), layer->outputs.end(), [&](ValueId output) { return needed[output]; }))
      continue;
    for (const ValueId input : layer->inputs) needed[input] = true;
  }
  return needed;
}

}  // namespace ty::nn
