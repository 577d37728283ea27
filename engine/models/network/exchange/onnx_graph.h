#pragma once

#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/models/network/net.h"

namespace onnx {
class ModelProto;
}

namespace ty::network {

/// Writes an ONNX model of operator set 13, from "input" to "output". Values go by their names.
class OnnxGraph {
 public:
  struct Attribute {
    const char* name;
    std::variant<int64_t, float, Shape> value;
  };

  /// The first axis of the input may have any size.
  OnnxGraph(const std::string& name, const Shape& input);
  ~OnnxGraph();

  /// The names of what follows start with this.
  void enter(const std::string& layer) { scope_ = layer; }
  std::string node(const char* type, const std::vector<std::string>& inputs,
                   const std::vector<Attribute>& attributes = {});
  std::string floats(const Shape& shape, std::span<const float> values);
  std::string scalar(float value) { return floats({}, {&value, 1}); }
  std::string integers(const Shape& values);
  /// The first axis takes what the others leave.
  std::string reshaped(const std::string& value, Shape shape);

  void describe(const std::string& key, const std::string& value);
  void write(const fs::path& file, const std::string& output, const Shape& shape);

 private:
  std::string new_name(std::string_view kind);

  std::unique_ptr<onnx::ModelProto> model_;
  std::string scope_ = "input";
  int names_ = 0;
};

}  // namespace ty::network
