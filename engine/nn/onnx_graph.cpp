#include "engine/nn/onnx_graph.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <climits>

#include "engine/export/output.h"
#include "engine/nn/parameters.h"

namespace ty::nn {
namespace {

void declare(onnx::ValueInfoProto& value, const Value& given, const char* first_axis) {
  const Shape& shape = given.shape;
  value.set_name(given.name);
  auto& tensor = *value.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(given.type == ValueType::real ? onnx::TensorProto::FLOAT : onnx::TensorProto::INT64);
  auto& axes = *tensor.mutable_shape();
  for (const int64_t size : shape) axes.add_dim()->set_dim_value(size);
  if (!shape.empty()) axes.mutable_dim(0)->set_dim_param(first_axis);
}

}  // namespace

OnnxGraph::OnnxGraph(const std::string& name) : model_(std::make_unique<onnx::ModelProto>()) {
  model_->set_ir_version(7);
  model_->add_opset_import()->set_version(13);
  model_->set_producer_name("Trainyard");
  model_->mutable_graph()->set_name(name.empty() ? "net" : name);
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

std::string OnnxGraph::double_scalar(double value) {
  onnx::TensorProto& tensor = *model_->mutable_graph()->add_initializer();
  tensor.set_name(new_name("value"));
  tensor.set_data_type(onnx::TensorProto::DOUBLE);
  tensor.add_double_data(value);
  return tensor.name();
}

std::string OnnxGraph::look_up(const std::string& texts, const std::map<std::string, int64_t>& known, int64_t unknown) {
  constexpr const char* kDomain = "ai.onnx.ml";
  if (model_->opset_import_size() == 1) {
    onnx::OperatorSetIdProto& operators = *model_->add_opset_import();
    operators.set_domain(kDomain);
    operators.set_version(2);
  }
  Shape numbers;
  for (const auto& entry : known) numbers.push_back(entry.second);
  std::string name = node("LabelEncoder", {texts}, {{"values_int64s", numbers}, {"default_int64", unknown}});
  onnx::NodeProto& made = *model_->mutable_graph()->mutable_node()->rbegin();
  made.set_domain(kDomain);
  onnx::AttributeProto& keys = *made.add_attribute();
  keys.set_name("keys_strings");
  keys.set_type(onnx::AttributeProto::STRINGS);
  for (const auto& entry : known) keys.add_strings(entry.first);
  return name;
}

std::string OnnxGraph::lowered(const std::string& texts) {
  std::string name = node("StringNormalizer", {texts}, {{"is_case_sensitive", 1}});
  for (const auto& [key, text] : {std::pair("case_change_action", "LOWER"), {"locale", "C"}}) {
    onnx::AttributeProto& attribute = *model_->mutable_graph()->mutable_node()->rbegin()->add_attribute();
    attribute.set_name(key);
    attribute.set_type(onnx::AttributeProto::STRING);
    attribute.set_s(text);
  }
  return name;
}

std::string OnnxGraph::integers(const Shape& values) {
  onnx::TensorProto& tensor = *model_->mutable_graph()->add_initializer();
  tensor.set_name(new_name("sizes"));
  tensor.set_data_type(onnx::TensorProto::INT64);
  tensor.add_dims(std::ssize(values));
  tensor.mutable_int64_data()->Add(values.begin(), values.end());
  return tensor.name();
}

std::string OnnxGraph::count_up_to(const std::string& end) {
  const auto as_scalar = [this](const std::string& value) { return node("Squeeze", {value, integers({0})}); };
  return node("Range", {as_scalar(integers({0})), as_scalar(end), as_scalar(integers({1}))});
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

void OnnxGraph::add_input(const Value& input) { declare(*model_->mutable_graph()->add_input(), input, "batch"); }

void OnnxGraph::add_input(const std::string& name, ElementType type,
                          const std::vector<std::variant<int64_t, const char*>>& axes) {
  onnx::ValueInfoProto& value = *model_->mutable_graph()->add_input();
  value.set_name(name);
  auto& tensor = *value.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(static_cast<int>(type));
  for (const auto& axis : axes) {
    auto& declared = *tensor.mutable_shape()->add_dim();
    axis.index() == 0 ? declared.set_dim_value(std::get<0>(axis)) : declared.set_dim_param(std::get<1>(axis));
  }
}

void OnnxGraph::add_output(const std::string& name, const std::string& value, const Shape& shape) {
  node("Identity", {value});
  model_->mutable_graph()->mutable_node()->rbegin()->set_output(0, name);
  declare(*model_->mutable_graph()->add_output(), {name, shape}, "rows");
}

void OnnxGraph::write(const fs::path& file) const {
  if (model_->ByteSizeLong() > INT_MAX) {
    throw InputError({file}, TY_TEXT("This format holds at most 2 GiB, which the net exceeds. Use .safetensors."));
  }
  write_output(file, model_->SerializeAsString());
}

const std::string& OnnxLayer::input(size_t at) const {
  if (names[layer.inputs[at]].empty()) refuse();
  return names[layer.inputs[at]];
}

std::string OnnxLayer::parameter(size_t at, std::optional<int> axis) const {
  const Parameter& held = net.parameters[layer.parameters[at]];
  Shape shape = held.shape;
  if (axis && !shape.empty()) shape.resize(input_shape().size() - *axis, 1);
  return graph.floats(shape, values_in(weights, held));
}

std::vector<std::string> OnnxLayer::with_parameters(const std::string& value) const {
  std::vector<std::string> inputs = {value};
  for (size_t at = 0; at < layer.parameters.size(); ++at) inputs.push_back(parameter(at));
  return inputs;
}

void OnnxLayer::refuse() const {
  throw InputError({net.file, layer.line},
                   TY_TEXT("The layer \"{0}\" cannot be written to ONNX: it needs labels, or a batch of one size."),
                   layer.name);
}

void add_onnx_layers(OnnxGraph& graph, const Net& net, const State& weights, std::vector<std::string>& names) {
  const std::vector<bool> needed = values_toward_outputs(net);
  for (const Layer& layer : net.layers) {
    if (layer.inputs.empty() || std::ranges::none_of(layer.outputs, [&](ValueId output) { return needed[output]; }))
      continue;
    graph.enter(layer.name);
    for (size_t at = 0; at < layer.outputs.size(); ++at) {
      OnnxLayer exported{graph, net, weights, layer, names, at};
      names[layer.outputs[at]] = layer.operation.to_onnx(exported);
      if (names[layer.outputs[at]].empty()) exported.refuse();
    }
  }
}

void write_onnx(const fs::path& file, const Net& net, const State& weights) {
  OnnxGraph graph(net.name);
  const std::vector<bool> needed = values_toward_outputs(net);
  std::vector<std::string> names(net.values.size());
  for (const ValueId input : net.inputs) {
    names[input] = net.values[input].name;
    if (needed[input]) graph.add_input(net.values[input]);
  }
  add_onnx_layers(graph, net, weights, names);
  for (const auto& [name, output] : net.outputs) graph.add_output(name, names[output], net.values[output].shape);
  graph.write(file);
}

}  // namespace ty::nn
