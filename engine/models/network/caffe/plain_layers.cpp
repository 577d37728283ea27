#include "engine/models/network/caffe/layer_builder.h"
#include "engine/nn/ops/activation.h"
#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/dropout.h"
#include "engine/nn/ops/elementwise.h"
#include "engine/nn/ops/embedding.h"
#include "engine/nn/ops/linear.h"
#include "engine/nn/ops/shapes.h"
#include "engine/nn/ops/softmax.h"

namespace ty::network {

void inner_product_layer(LayerBuilder& layer) {
  const caffe::InnerProduct& given = layer.fields().inner_product_param();
  layer.fillers = {&given.weight_filler(), &given.bias_filler()};
  layer.add(nn::Linear{.outputs = layer.in_range("num_output", given.num_output()),
                       .axis = given.axis(),
                       .transposed = given.transpose(),
                       .bias = given.bias_term()});
}

void embed_layer(LayerBuilder& layer) {
  const caffe::Embed& given = layer.fields().embed_param();
  const int width = layer.in_range("num_output", given.num_output());
  const bool of_classes = layer.holds_targets(0) && layer.data().targets == TargetKind::one_class;
  const int rows = layer.in_range("input_dim", given.input_dim(), of_classes ? std::max(layer.data().outputs, 1) : 1);
  layer.fillers = {&given.weight_filler(), &given.bias_filler()};
  layer.add(nn::Embedding{rows, width, given.bias_term()});
}

void batch_norm_layer(LayerBuilder& layer) {
  const caffe::BatchNorm& given = layer.fields().batch_norm_param();
  const nn::BatchNorm norm{layer.real("moving_average_fraction", given.moving_average_fraction(), 0, 1),
                           layer.real("eps", given.eps(), 0)};
  layer.add(norm).training = given.has_use_global_stats() ? !given.use_global_stats() : layer.training();
}

void scale_layer(LayerBuilder& layer) {
  const caffe::Scale& given = layer.fields().scale_param();
  if (layer.inputs() == 1) layer.fillers = {given.has_filler() ? &given.filler() : nullptr};
  layer.fillers.push_back(&given.bias_filler());
  layer.add(nn::Scale{given.axis(), given.num_axes(), given.bias_term()});
}

void bias_layer(LayerBuilder& layer) {
  const caffe::Bias& given = layer.fields().bias_param();
  layer.fillers = {&given.filler()};
  layer.add(nn::Bias{given.axis(), given.num_axes()});
}

void prelu_layer(LayerBuilder& layer) {
  const caffe::PRelu& given = layer.fields().prelu_param();
  if (given.has_filler()) layer.fillers = {&given.filler()};
  layer.add(nn::PRelu{given.channel_shared()});
}

void activation_layer(LayerBuilder& layer) {
  using enum nn::Activation::Kind;
  const caffe::Layer& fields = layer.fields();
  std::optional<nn::Activation> op;
  if (fields.type() == "Sigmoid") op = {sigmoid};
  if (fields.type() == "TanH") op = {tanh};
  if (fields.type() == "ReLU") op = {relu, layer.real("negative_slope", fields.relu_param().negative_slope())};
  if (fields.type() == "ELU") op = {elu, layer.real("alpha", fields.elu_param().alpha())};
  if (!op) throw std::logic_error("activation_layer() has no function for the type " + fields.type());
  layer.add(*op);
}

void dropout_layer(LayerBuilder& layer) {
  const float ratio = layer.real("dropout_ratio", layer.fields().dropout_param().dropout_ratio(), 0, 0.999F);
  layer.add(nn::Dropout{ratio}).training = layer.training();
}

void eltwise_layer(LayerBuilder& layer) {
  using enum nn::Elementwise::Kind;
  const caffe::Eltwise& given = layer.fields().eltwise_param();
  nn::Elementwise op{given.operation() == caffe::Eltwise::PROD  ? product
                     : given.operation() == caffe::Eltwise::MAX ? max
                                                                : sum};
  const int wanted = op.kind == product ? 0 : layer.fields().bottom_size();
  if (!given.coeff().empty() && given.coeff_size() != wanted) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "coeff", given.coeff_size(),
               wanted);
  }
  for (int at = 0; op.kind == sum && at < given.coeff_size(); ++at)
    op.factors.push_back(layer.real("coeff", given.coeff(at)));
  layer.add(op);
}

void softmax_layer(LayerBuilder& layer) { layer.add(nn::Softmax{layer.fields().softmax_param().axis()}); }

void concat_layer(LayerBuilder& layer) {
  const caffe::Concat& given = layer.fields().concat_param();
  layer.add(nn::Concat{layer.axis(given.has_concat_dim() ? int64_t{given.concat_dim()} : given.axis())});
}

void slice_layer(LayerBuilder& layer) {
  const caffe::Slice& given = layer.fields().slice_param();
  layer.add(nn::Slice{layer.axis(given.has_slice_dim() ? int64_t{given.slice_dim()} : given.axis()),
                      layer.fields().top_size(),
                      {given.slice_point().begin(), given.slice_point().end()}});
}

void split_layer(LayerBuilder& layer) { layer.add(nn::Identity{layer.fields().top_size()}); }

void flatten_layer(LayerBuilder& layer) {
  const caffe::Flatten& given = layer.fields().flatten_param();
  const int first = layer.axis(given.axis());
  const int last = layer.in_range("end_axis", layer.axis(given.end_axis()), first);
  Shape shape = layer.shape();
  shape[first] = count_of(shape, first, last + 1);
  shape.erase(shape.begin() + first + 1, shape.begin() + last + 1);
  layer.add(nn::Reshape{shape});
}

void reshape_layer(LayerBuilder& layer) {
  const caffe::Reshape& given = layer.fields().reshape_param();
  const Shape in = layer.shape();
  const int axes = static_cast<int>(in.size());
  const int written = layer.in_range("axis", given.axis(), -axes - 1, axes);
  const int first = written < 0 ? axes + written + 1 : written;
  const int replaced = layer.in_range("num_axes", given.num_axes(), -1, axes - first);
  Shape out(in.begin(), in.begin() + first);
  for (const int64_t size : given.shape().dim()) {
    // A 0 keeps the bottom's size there.
    const bool kept = size == 0 && out.size() < in.size();
    out.push_back(kept ? in[out.size()] : size == -1 ? -1 : layer.in_range("dim", size));
  }
  if (replaced >= 0) out.insert(out.end(), in.begin() + first + replaced, in.end());
  layer.add(nn::Reshape{out});
}

void crop_layer(LayerBuilder& layer) {
  const caffe::Crop& given = layer.fields().crop_param();
  layer.add(nn::Crop{given.axis(), {given.offset().begin(), given.offset().end()}});
}

}  // namespace ty::network
