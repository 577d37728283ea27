#include "engine/models/network/exchange/onnx_graph.h"

#include <onnx/onnx_pb.h>

#include "engine/models/network/caffe/blobs.h"

namespace ty::network {
namespace {

void declare(onnx::ValueInfoProto& value, const char* name, const Shape& shape, const char* first_axis) {
  value.set_name(name);
  auto& tensor = *value.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(onnx::TensorProto::FLOAT);
  auto& axes = *tensor.mutable_shape();
  for (const int64_t size : shape) axes.add_dim()->set_dim_value(size);
  if (!shape.empty()) axes.mutable_dim(0)->set_dim_param(first_axis);
}

}  // namespace

OnnxGraph::OnnxGraph(const std::string& name, const Shape& input) : model_(std::make_unique<onnx::ModelProto>()) {
  model_->set_ir_version(7);
  model_->add_opset_import()->set_version(13);
  model_->set_producer_name("Trainyard");
  model_->mutable_graph()->set_name(name.empty() ? "net" : name);
  declare(*model_->mutable_graph()->add_input(), "input", input, "batch");
}

OnnxGraph::~OnnxGraph() = default;

std::string OnnxGraph::new_name(std::string_view kind) {
  return scope_ + "/" + std::string(kind) + "_" + std::to_string(++names_);
}

std::string OnnxGraph::node(const char* type, const std::vector<std::string>& inputs,
                            const std::vector<Attribute>& attributes) {
  onnx::NodeProto& made = *model_->mutable_graph()->add_node();
  made.set_op_type(type);
  made.set_name(new_name(type));
  for (const std::string& input : inputs) made.add_input(input);
  made.add_output(made.name());
  for (const auto& [name, value] : attributes) {
    onnx::AttributeProto& attribute = *made.add_attribute();
    attribute.set_name(name);
    if (const auto* whole = std::get_if<int64_t>(&value)) {
      attribute.set_type(onnx::AttributeProto::INT);
      attribute.set_i(*whole);
    } else if (const auto* real = std::get_if<float>(&value)) {
      attribute.set_type(onnx::AttributeProto::FLOAT);
      attribute.set_f(*real);
    } else {
      attribute.set_type(onnx::AttributeProto::INTS);
      for (const int64_t each : std::get<Shape>(value)) attribute.add_ints(each);
    }
  }
  return made.name();
}

std::string OnnxGraph::floats(const Shape& shape, std::span<const float> values) {
  onnx::TensorProto& tensor = *model_->mutable_graph()->add_initializer();
  tensor.set_name(new_name("values"));
  tensor.set_data_type(onnx::TensorProto::FLOAT);
  tensor.mutable_dims()->Add(shape.begin(), shape.end());
  tensor.set_raw_data(values.data(), values.size_bytes());
  return tensor.name();
}

std::string OnnxGraph::integers(const Shape& values) {
  onnx::TensorProto& tensor = *model_->mutable_graph()->add_initializer();
  tensor.set_name(new_name("sizes"));
  tensor.set_data_type(onnx::TensorProto::INT64);
  tensor.add_dims(std::ssize(values));
  tensor.mutable_int64_data()->Add(values.begin(), values.end());
  return tensor.name();
}

std::string OnnxGraph::reshaped(const std::string& value, Shape shape) {
  if (!shape.empty()) shape[0] = -1;
  return node("Reshape", {value, integers(shape)});
}

void OnnxGraph::describe(const std::string& key, const std::string& value) {
  onnx::StringStringEntryProto& entry = *model_->add_metadata_props();
  entry.set_key(key);
  entry.set_value(value);
}

void OnnxGraph::write(const fs::path& file, const std::string& output, const Shape& shape) {
  node("Identity", {output});
  model_->mutable_graph()->mutable_node()->rbegin()->set_output(0, "output");
  declare(*model_->mutable_graph()->add_output(), "output", shape, "rows");
  write_binary(file, *model_);
}

}  // namespace ty::network
