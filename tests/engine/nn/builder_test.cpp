// Nets that no prototxt can describe: several inputs, integers, five axes, and four axes that are no picture.

#include <onnx/onnx_pb.h>

#include <random>

#include "engine/nn/ops/shapes.h"
#include "engine/nn/task.h"
#include "tests/engine/nn/session.h"

namespace ty::testing {

class NetBuilderTest : public QObject {
  Q_OBJECT

  static constexpr int kRows = 512;
  static constexpr int kBatch = 16;

  /// A sample has 2 x 3 tokens, and a clip of 2 x 3 x 2 x 4 numbers. Its class depends on both, so neither is enough.
  static State clips() {
    std::mt19937 random(1);
    std::vector<uint32_t> tokens(size_t{kRows} * 6);
    std::ranges::generate(tokens, [&] { return random() % 7; });
    std::vector<float> clip = normal_numbers(int64_t{kRows} * 48, 2);
    std::vector<uint32_t> labels(kRows);
    for (size_t row = 0; row < labels.size(); ++row) {
      const bool bright = random() % 2 == 0;
      for (size_t at = 0; at < 48; ++at) clip[row * 48 + at] += bright ? 0.7F : -0.7F;
      labels[row] = (bright ? 2 : 0) + tokens[row * 6 + 4] % 2;
    }
    return {Tensor::of("tokens", {kRows, 2, 3}, tokens), Tensor::of("clip", {kRows, 2, 3, 2, 4}, clip),
            Tensor::of("label", {kRows}, labels)};
  }

  static nn::Net clip_net() {
    using namespace nn;
    NetBuilder net("clips");
    const ValueId tokens = net.input({"tokens", {kBatch, 2, 3}, ValueType::integer});
    const ValueId clip = net.input({"clip", {kBatch, 2, 3, 2, 4}});
    const ValueId words = net.add("words", nn::Embedding{.rows = 7, .width = 4}, {tokens});
    ValueId x = net.add("stack", Reshape{{kBatch, 2, 3, 1, -1}}, {words});
    x = net.add("join", Concat{3}, {net.add("gain", Scale{.axis = 2, .axes = 2, .bias = true}, {clip}), x});
    x = net.add("mix", Linear{.outputs = 5, .axis = -1}, {x});
    x = net.add("tanh", Activation{Activation::Kind::tanh}, {x});
    x = net.add("gate", Elementwise{}, {x, net.add("softmax", Softmax{2}, {x})});
    x = net.add("norm", BatchNorm{}, {net.add("cut", Slice{.axis = 4, .points = {4}}, {x})});
    const ValueId logits = net.add("head", Linear{4}, {x});
    net.output("logits", logits);
    ClassificationTask(OutputTransform{}).add_loss(net, logits, net.input({"label", {kBatch}, ValueType::integer}));
    return net.net();
  }

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void values_and_parameters_are_named_and_shaped() {
    const nn::Net net = clip_net();
    const auto value = [&](const char* name) { return *std::ranges::find(net.values, name, &nn::Value::name); };
    QCOMPARE(net.inputs.size(), 3);
    QCOMPARE(value("words").shape, (nn::Shape{kBatch, 2, 3, 4}));
    QVERIFY(value("words").layout == nn::Layout::row_major);
    QCOMPARE(value("mix").shape, (nn::Shape{kBatch, 2, 3, 3, 5}));
    QCOMPARE(net.parameters[0].name, "words.weight");
    QCOMPARE(net.parameters.back().name, "head.bias");
  }

  void gradients_pass_through_five_axes() {
    QCOMPARE(NetSession(clip_net(), clips(), device_).check_gradient(), QString());
  }

  void learns_from_both_inputs() {
    const State data = clips();
    NetSession session(clip_net(), data, device_, nn::compute_type(device_, true));
    for (uint32_t step = 0; step < 400; ++step) session.step(100 + step % 25 * kBatch, 0.05F);
    nn::ClassificationTask task({nn::OutputTransform::Kind::softmax});
    session.predict(100, [&](uint32_t row, auto kept) {
      const auto label = static_cast<float>(find_tensor(data, "label").values<uint32_t>()[row]);
      task.update(row, kept[0], {&label, 1});
    });
    QVERIFY2(task.metrics().at("accuracy") > 0.9, qPrintable(QString::number(task.metrics().at("accuracy"))));
  }

  void the_onnx_model_has_the_inputs_that_the_output_needs() {
    const onnx::GraphProto graph = NetSession(clip_net(), clips(), device_).exported().graph();
    QCOMPARE(graph.input_size(), 2);
    QCOMPARE(graph.input(0).name(), "tokens");
    QCOMPARE(graph.input(0).type().tensor_type().elem_type(), onnx::TensorProto::INT64);
    QCOMPARE(graph.input(1).type().tensor_type().shape().dim_size(), 5);
    QCOMPARE(graph.output(0).name(), "logits");
  }

  void the_layout_changes_no_result() {
    using namespace nn;
    const State data = {Tensor::of("x", {4, 3, 5, 5}, normal_numbers(300, 1)),
                        Tensor::of("y", {4, 6, 2, 2}, normal_numbers(96, 2))};
    const auto gradient_with = [&](Layout layout) {
      NetBuilder net;
      const ValueId x =
          net.add("shift", Bias{.axis = 2, .axes = 2}, {net.input({"x", {4, 3, 5, 5}, ValueType::real, layout})});
      const ValueId filtered =
          net.add("conv", Convolution{.outputs = 3, .window = {.height = 3, .width = 3, .pad_y = 1, .pad_x = 1}}, {x});
      const ValueId sum = net.add("sum", Elementwise{}, {net.add("norm", BatchNorm{}, {x}), filtered});
      const ValueId both = net.add("both", Concat{}, {sum, net.add("lrn", Lrn{3}, {x})});
      const ValueId y = net.add("pool", Pooling{{.height = 3, .width = 3, .stride_y = 2, .stride_x = 2}}, {both});
      RegressionTask(OutputTransform{}).add_loss(net, y, net.input({"y", {4, 6, 2, 2}}));
      return NetSession(net.net(), data, device_).gradient();
    };
    const std::vector<float> expected = gradient_with(Layout::channels_last);
    const std::vector<float> found = gradient_with(Layout::row_major);
    QVERIFY(std::ranges::max(expected) > 0.1);
    for (size_t at = 0; at < expected.size(); ++at) QVERIFY(std::abs(found[at] - expected[at]) < 1e-3);
  }

  void a_scale_that_is_folded_into_the_weights_changes_no_gradient() {
    using namespace nn;
    const State data = {Tensor::of("x", {320, 8}, normal_numbers(2560, 1)),
                        Tensor::of("y", {320, 24}, normal_numbers(7680, 2))};
    const auto gradient_with = [&](bool folded, kernels::Type type) {
      NetBuilder net;
      const ValueId x =
          net.add("up", Linear{.outputs = 264, .form = Linear::Form::in_product}, {net.input({"x", {320, 8}})});
      ValueId y = net.add("down", Linear{.outputs = 24, .form = Linear::Form::in_product}, {x});
      if (!folded) y = net.add("between", Reshape{{320, 24}}, {y});
      net.add("loss", EuclideanLoss{}, {net.add("scale", Scale{}, {y}), net.input({"y", {320, 24}})});
      NetSession session(net.net(), data, device_, type);
      std::vector<float> weights = normal_numbers(std::ssize(session.weights()), 3);
      for (float& weight : weights) weight *= 0.3F;
      session.set_weights(weights);
      const std::vector<float> gradient = session.gradient();
      return session.layout().split(Tensor::flat("all", gradient));
    };
    const State expected = gradient_with(false, kernels::Type::f32);
    for (const kernels::Type type : {kernels::Type::f32, compute_type(device_, true)}) {
      const State found = gradient_with(true, type);
      QCOMPARE(found.size(), 5U);
      for (const Tensor& tensor : found) {
        const std::span<const float> ours = tensor.values<float>(),
                                     plain = find_tensor(expected, tensor.name).values<float>();
        const float allowed = (type == kernels::Type::f32 ? 1e-4F : 3e-2F) * std::ranges::max(plain);
        for (size_t at = 0; at < ours.size(); ++at)
          QVERIFY2(std::abs(ours[at] - plain[at]) < allowed, tensor.name.c_str());
      }
    }
  }

  void layers_of_one_name_share_their_parameters() {
    nn::NetBuilder net;
    const nn::ValueId x = net.add("fc", nn::Linear{3}, {net.input({"x", {2, 3}})});
    net.add("fc", nn::Linear{3}, {x});
    QCOMPARE(net.net().parameters.size(), 2);
    TY_VERIFY_CONTAINS(message_of([&] { net.add("fc", nn::Linear{4}, {x}); }),
                       "needs 4 x 3 for the shared \"fc.weight\"");
  }

  void integers_are_checked() {
    nn::NetBuilder net;
    const nn::ValueId ids = net.input({"ids", {2}, nn::ValueType::integer});
    QVERIFY_THROWS_EXCEPTION(std::logic_error, net.add("relu", nn::Activation{}, {ids}));
    State data = clips();
    data[0] = Tensor::of("tokens", {kRows, 2, 3}, std::vector<uint32_t>(size_t{kRows} * 6, 7));
    TY_VERIFY_CONTAINS(message_of([&] { NetSession(clip_net(), data, device_).step(0, 1); }),
                       "\"words\" was given the label or index 7");
  }
};

TY_TEST(NetBuilderTest)

}  // namespace ty::testing

#include "builder_test.moc"
