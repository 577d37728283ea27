#include <onnx/checker.h>
#include <onnx/shape_inference/implementation.h>

#include "engine/models/network/exchange/weights.h"
#include "tests/engine/caffe/nets.h"
#include "tests/support/testing.h"

namespace ty::network {

/// ONNX's own checker and shape inference check the graphs. tests/oracles/onnx_exports.py checks their results.
class OnnxTest : public QObject {
  Q_OBJECT

  /// The output's shape for a batch of 2, as ONNX works it out.
  Shape inferred(const CaffeNet& net) const {
    write_onnx(folder_ / "net.onnx", net, counted_weights(net), {false, {1, 2, 3, 4}, {2, 2, 2, 2}}, {});
    onnx::ModelProto model;
    model.ParseFromString(read_file(folder_ / "net.onnx"));
    onnx::checker::check_model(model);
    onnx::GraphProto& graph = *model.mutable_graph();
    graph.mutable_input(0)->mutable_type()->mutable_tensor_type()->mutable_shape()->mutable_dim(0)->set_dim_value(2);
    graph.mutable_output(0)->mutable_type()->mutable_tensor_type()->clear_shape();
    onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), {true, 1});
    Shape shape;
    for (const auto& axis : graph.output(0).type().tensor_type().shape().dim()) shape.push_back(axis.dim_value());
    return shape;
  }

  testing::Scratch folder_;

 private slots:
  void every_layer_has_its_shape() {
    const std::string pooled = layer("p", "Pooling", "x", "pooling_param { kernel_size: 3 stride: 2 }");
    for (const std::string& layers : {
             layer("y", "Convolution", "x", "convolution_param { num_output: 6 kernel_size: 3 dilation: 2 group: 2 }"),
             layer("y", "Deconvolution", "x", "convolution_param { num_output: 6 kernel_size: 4 stride: 2 group: 2 }"),
             layer("y", "Pooling", "x", "pooling_param { pool: AVE kernel_size: 3 stride: 2 pad: 1 }"),
             layer("y", "InnerProduct", "x", "inner_product_param { num_output: 5 axis: 2 transpose: true }"),
             layer("b", "BatchNorm", "x") + layer("y", "Scale", "b", "scale_param { bias_term: true }"),
             layer("b", "BatchNorm", "x", "batch_norm_param { use_global_stats: false }") + layer("y", "Bias", "b"),
             layer("a", "LRN", "x") + layer("y", "LRN", "a", "lrn_param { norm_region: WITHIN_CHANNEL }"),
             layer("a", "PReLU", "x") + layer("b", "ELU", "a") + layer("c", "Dropout", "b") +
                 layer("y", "Softmax", "c"),
             layer("a", "TanH", "x") + layer("y", "Eltwise", "a", "bottom: 'x' eltwise_param { coeff: [1, -2] }"),
             layer("a", "Slice", "x", "top: 'b' slice_param { slice_point: 1 }") +
                 layer("y", "Concat", "b", "bottom: 'x'"),
             pooled + layer("y", "Crop", "x", "bottom: 'p' crop_param { offset: [1, 2] }"),
             pooled + layer("f", "Flatten", "p") +
                 layer("y", "Embed", "f", "embed_param { num_output: 3 input_dim: 9 }"),
         }) {
      const CaffeNet net = deployed(layers);
      QVERIFY2(inferred(net) == top_of(net, "y"), layers.c_str());
    }
  }

  void a_layer_that_cuts_the_batch_is_refused() {
    const CaffeNet net = deployed(layer("a", "Slice", "x", "top: 'b' slice_param { axis: 0 }"));
    TY_VERIFY_CONTAINS(testing::message_of([&] { inferred(net); }), "line 2: The layer \"a\" cannot be written");
  }
};

TY_TEST(OnnxTest)

}  // namespace ty::network

#include "onnx_test.moc"
