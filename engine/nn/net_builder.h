#pragma once

// Builds a net layer by layer. Each op's shape rule runs as its layer is added, so a finished net is consistent.
// Shapes that do not fit throw InputError, which names the layer. Misuse that no file can cause throws
// std::logic_error.

#include "engine/nn/net.h"

namespace ty::nn {

/// The layer that is being added, as an op's shape rule sees it. An importer derives from it, to name and initialise
/// the outputs and the parameters in its own way.
class LayerDraft {
 public:
  /// `layer` has its name and its inputs, and perhaps its type and line.
  LayerDraft(Net& net, Layer layer) : net_(net), layer_(std::move(layer)), takes_integers_(layer_.inputs.size()) {}
  virtual ~LayerDraft() = default;

  /// Runs the op's shape rule, and appends the layer to the net. Call it once.
  template <class Op>
  Layer& add(Op op) {
    op.infer(*this);
    return append(Operation(std::in_place, std::move(op)));
  }

  size_t inputs() const { return layer_.inputs.size(); }
  Value input(size_t at = 0) const { return net_.values.at(layer_.inputs.at(at)); }
  Shape shape(size_t at = 0) const { return input(at).shape; }
  /// Returns the first input's shape, which must have from `least` to `most` axes.
  Shape shape_with_axes(size_t least, size_t most = SIZE_MAX) const;
  void require_shape(size_t at, const Shape& wanted) const;
  /// Checks an axis of the first input. A negative one counts from the end.
  int axis(int64_t given) const;
  /// Checks that an option lies in a range.
  int in_range(std::string_view option, int64_t value, int64_t least = 1, int64_t most = INT32_MAX) const;
  /// Inputs must be real unless the op calls this for them.
  void accept_integers(size_t at) { takes_integers_.at(at) = true; }

  /// A value without a name gets the layer's.
  void add_output(Value value);
  void add_output(Shape shape, Layout layout = Layout::row_major) {
    add_output({{}, std::move(shape), ValueType::real, layout});
  }
  void add_output_like_input() { add_output(shape(), input().layout); }
  /// Its name, such as "weight", is put after the layer's and a dot. If the net has that name already, it is shared.
  void add_parameter(Parameter parameter);

  /// The pattern's {0} is the layer's name.
  template <class... Arguments>
  [[noreturn]] void fail(Pattern pattern, const Arguments&... arguments) const {
    throw InputError({net_.file, layer_.line}, pattern, layer_.name, arguments...);
  }

 protected:
  /// Each is called with the index in the layer, just before the output or the parameter is added.
  virtual void adjust_output(size_t /*at*/, Value& /*value*/) {}
  virtual void adjust_parameter(size_t /*at*/, Parameter& /*parameter*/) {}

  Net& net_;
  Layer layer_;

 private:
  void check_size(const Shape& shape, bool batched) const;
  Layer& append(Operation operation);

  std::vector<bool> takes_integers_;
};

/// Its outputs are inputs of the net. The program's BatchSource emits the kernels that fill them.
struct Input {
  std::vector<Value> values;

  void infer(LayerDraft& layer) const;
  void lower(Lowering& layer) const;
};

class NetBuilder {
 public:
  explicit NetBuilder(std::string name = {}, fs::path file = {}) : net_{std::move(name), std::move(file)} {}

  ValueId input(const Value& value) { return add(value.name, Input{{value}}, {}); }
  /// Returns the layer's first output. Layers of the same name share their parameters.
  template <class Op>
  ValueId add(std::string name, Op op, std::vector<ValueId> inputs) {
    return LayerDraft(net_, {std::move(name), std::move(inputs)}).add(std::move(op)).outputs.at(0);
  }
  void output(const std::string& name, ValueId value) { net_.outputs[name] = value; }

  /// The net so far, which is whole after each call.
  Net& net() { return net_; }

 private:
  Net net_;
};

}  // namespace ty::nn
