#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/tensor.h"
#include "engine/nn/net.h"

namespace onnx {
class ModelProto;
}

namespace ty::nn {

/// Writes an ONNX model of operator set 13. Values go by their names.
class OnnxGraph {
 public:
  struct Attribute {
    const char* name;
    std::variant<int64_t, float, Shape> value;
  };

  /// These have ONNX's own numbers, as the attribute "to" of Cast takes them.
  enum ElementType : int64_t { kFloat = 1, kInteger = 7, kText = 8, kDouble = 11 };

  explicit OnnxGraph(const std::string& name);
  ~OnnxGraph();

  /// The first axis of each may have any size.
  void add_input(const Value& input);
  /// Each axis is a size, or the name of one that may vary.
  void add_input(const std::string& name, ElementType type,
                 const std::vector<std::variant<int64_t, const char*>>& axes);
  void add_output(const std::string& name, const std::string& value, const Shape& shape);

  /// The names of the nodes and constants that follow start with this.
  void enter(const std::string& layer) { scope_ = layer; }
  std::string node(const char* type, const std::vector<std::string>& inputs,
                   const std::vector<Attribute>& attributes = {});
  std::string floats(const Shape& shape, std::span<const float> values);
  std::string scalar(float value) { return floats({}, {&value, 1}); }
  std::string double_scalar(double value);
  /// Turns each text into its number in `known`, and any other into `unknown`.
  std::string look_up(const std::string& texts, const std::map<std::string, int64_t>& known, int64_t unknown);
  /// Turns A to Z into lower case in texts of one axis. Other letters would need a locale that a machine may lack.
  std::string lowered(const std::string& texts);
  std::string integers(const Shape& values);
  /// Returns the integers from 0 to below `end`, which has one element.
  std::string count_up_to(const std::string& end);
  /// The first axis gets whatever size the others leave.
  std::string reshaped(const std::string& value, Shape shape);

  void describe(const std::string& key, const std::string& value);
  void write(const fs::path& file) const;

 private:
  std::string new_name(std::string_view kind);

  std::unique_ptr<onnx::ModelProto> model_;
  std::string scope_ = "input";
  int names_ = 0;
};

/// A layer that is being exported, as an op's to_onnx() sees it. That is called for each output, and returns its name.
class OnnxLayer {
 public:
  const Layer* operator->() const { return &layer; }
  const std::string& input(size_t at = 0) const;
  const Shape& input_shape(size_t at = 0) const { return net.values[layer.inputs[at]].shape; }
  const Shape& output_shape() const { return net.values[layer.outputs[output]].shape; }
  /// Adds a parameter as a constant. With an `axis`, it is shaped to line up with the first input from there.
  std::string parameter(size_t at, std::optional<int> axis = {}) const;
  /// Returns `value`, followed by all the parameters.
  std::vector<std::string> with_parameters(const std::string& value) const;
  /// Throws the InputError for a layer that has no place in a deployed net.
  [[noreturn]] void refuse() const;

  OnnxGraph& graph;
  const Net& net;
  const State& weights;
  const Layer& layer;
  const std::vector<std::string>& names;
  size_t output;
};

/// Adds the layers that lead to the net's outputs. `names` has the graph's name for each value of the net, and must be
/// filled in for the inputs that those layers read.
void add_onnx_layers(OnnxGraph& graph, const Net& net, const State& weights, std::vector<std::string>& names);
/// Writes those layers, with the inputs that they need and the outputs under their names in the net.
void write_onnx(const fs::path& file, const Net& net, const State& weights);

}  // namespace ty::nn
