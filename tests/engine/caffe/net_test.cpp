#include "tests/engine/caffe/nets.h"
#include "tests/support/testing.h"

namespace ty::network {

class NetTest : public QObject {
  Q_OBJECT

  static std::string data_line() {
    return "layer { name: 'data' type: 'Data' top: 'data' top: 'label' data_param { batch_size: 4 } }\n";
  }
  static std::string scores(int outputs) {
    return layer("ip", "InnerProduct", "data", "inner_product_param { num_output: " + std::to_string(outputs) + " }");
  }
  static CaffeNet trained(const std::string& text, const SampleFacts& data = pictures()) {
    return build_net(text, "net.prototxt", {.data = data});
  }

 private slots:
  void shapes_follow_caffe() {
    struct Case {
      const char* type;
      const char* fields;
      Shape top;
      std::vector<Shape> parameters;
    };
    const std::vector<Case> cases = {
        {"Convolution",
         "convolution_param { num_output: 6 kernel_size: 3 stride: 2 group: 2 engine: CUDNN }",
         {2, 6, 3, 3},
         {{6, 2, 3, 3}, {6}}},
        {"Convolution",
         "convolution_param { num_output: 1 kernel_h: 3 kernel_w: 1 pad: [1, 0] dilation: 2 bias_term: false }",
         {2, 1, 5, 8},
         {{1, 4, 3, 1}}},
        {"Deconvolution",
         "convolution_param { num_output: 6 kernel_size: 4 stride: 2 pad: 1 group: 2 }",
         {2, 6, 14, 16},
         {{4, 3, 4, 4}, {6}}},
        {"Pooling", "pooling_param { kernel_size: 3 stride: 2 }", {2, 4, 3, 4}},
        {"Pooling", "pooling_param { kernel_size: 3 stride: 2 round_mode: FLOOR }", {2, 4, 3, 3}},
        {"Pooling", "pooling_param { kernel_size: 3 stride: 2 ceil_mode: false }", {2, 4, 3, 3}},
        {"Pooling", "pooling_param { kernel_size: 3 stride: 2 ceil_mode: true }", {2, 4, 3, 4}},
        {"Pooling", "pooling_param { kernel_size: 2 stride: 2 pad: 1 }", {2, 4, 4, 5}},
        {"Pooling", "pooling_param { pool: AVE global_pooling: true }", {2, 4, 1, 1}},
        {"InnerProduct", "inner_product_param { num_output: 5 axis: -2 transpose: true }", {2, 4, 5}, {{56, 5}, {5}}},
        {"BatchNorm", "", {2, 4, 7, 8}, {{4}, {4}, {1}}},
        {"Scale", "scale_param { axis: 2 num_axes: -1 bias_term: true }", {2, 4, 7, 8}, {{7, 8}, {7, 8}}},
        {"Bias", "bias_param { num_axes: 0 }", {2, 4, 7, 8}, {Shape{}}},
        {"PReLU", "", {2, 4, 7, 8}, {{4}}},
        {"Concat", "bottom: 'x' concat_param { axis: -1 }", {2, 4, 7, 16}},
        {"Slice", "top: 'rest' slice_param { axis: 2 slice_point: 3 }", {2, 4, 3, 8}},
        {"Flatten", "flatten_param { end_axis: 2 }", {2, 28, 8}},
        {"Reshape", "reshape_param { shape { dim: [0, -1, 2] } }", {2, 112, 2}},
        {"Reshape", "reshape_param { shape { dim: 56 } axis: 2 }", {2, 4, 56}},
    };
    for (const Case& each : cases) {
      const CaffeNet net = deployed(layer("y", each.type, "x", each.fields));
      std::vector<Shape> parameters;
      parameters.reserve(net.parameters.size());
      for (const Parameter& parameter : net.parameters) parameters.push_back(parameter.shape);
      QVERIFY2(top_of(net, "y") == each.top && parameters == each.parameters, each.fields);
    }
  }

  void faults_are_named_at_their_line() {
    const std::vector<std::array<const char*, 3>> cases = {
        {"Python", "python_param { module: 'mine' }", "\"Python\", which is not supported"},
        {"ReLU", "relu_param { slope: 1 }", "no field \"slope\""},
        {"ReLU", "relu_param { negative_slope: nan }", "not a finite number"},
        {"ReLU", "name: 'twice'", "cannot be read"},
        {"Eltwise", "bottom: 'z'", "\"z\", which is the top of no layer"},
        {"Eltwise", "", "bottom 1 times, and needs it 2"},
        {"Split", "top: 'x'", "which there already is"},
        {"Convolution", "convolution_param { num_output: 2 kernel_size: 9 }", "maps of 7 x 8 and needs at least 9 x 9"},
        {"Convolution", "convolution_param { num_output: 2 kernel_size: 1 stride: 0 }", "stride is 0"},
        {"Convolution", "convolution_param { num_output: 3 kernel_size: 1 group: 2 }", "must divide"},
        {"Convolution", "convolution_param { num_output: 30000000 kernel_size: 1 }", "a batch of at most 1"},
        {"InnerProduct", "inner_product_param { num_output: 2000000000 }", "Make the layer smaller"},
        {"InnerProduct", "inner_product_param { num_output: 2 weight_filler { type: 'he' } }", "filler \"he\""},
        {"Pooling", "pooling_param { kernel_size: 1 stride: 2 }", "round_mode: FLOOR"},
        {"Pooling", "pooling_param { kernel_size: 2 ceil_mode: true round_mode: FLOOR }", "both ceil_mode and"},
        {"Eltwise", "bottom: ‘x’", "curly quotes (‘)"},
        {"Reshape", "reshape_param { shape { dim: [5, -1] } }", "cannot make 5 x -1 out of 2 x 4 x 7 x 8"},
        {"Slice", "top: 'b' slice_param { slice_point: 4 }", "cuts \"x\""},
        {"Softmax", "softmax_param { axis: 4 }", "axis 4"},
        {"Embed", "embed_param { num_output: 2 input_dim: 3 }", "4 axes are the most"},
    };
    for (const auto& [type, fields, cause] : cases) {
      const std::string text = "# A comment\r" + layer("y", type, "x", fields);
      const QString message = testing::message_of([&] { deployed(text); });
      TY_VERIFY_CONTAINS(message, cause);
      TY_VERIFY_CONTAINS(message, "net.prototxt, line 3");
    }
  }

  void mismatches_say_what_would_work() {
    const std::string pooled = layer("p", "Pooling", "x", "pooling_param { kernel_size: 2 stride: 2 }");
    TY_VERIFY_CONTAINS(testing::message_of([&] { deployed(pooled + layer("y", "Eltwise", "x", "bottom: 'p'")); }),
                       "\"p\" is 2 x 4 x 4 x 4. To go with the other bottoms it must be 2 x 4 x 7 x 8");
    const std::string loss = layer("loss", "SoftmaxWithLoss", "ip", "bottom: 'label'");
    TY_VERIFY_CONTAINS(testing::message_of([&] { trained(data_line() + scores(9) + loss); }), "num_output to 10");
    TY_VERIFY_CONTAINS(testing::message_of([&] { trained(data_line() + scores(10)); }), "no loss");
    SampleFacts floats = pictures();
    floats.floats = true;
    TY_VERIFY_CONTAINS(testing::message_of([&] { trained("input: 'data' input_shape { dim: [1, 5] }", floats); }),
                       "3 x 8 x 8");
  }

  void rules_choose_the_layers() {
    const std::string text = "input: 'x' input_shape { dim: [1, 4] }\n" +
                             layer("a", "Dropout", "x", "include { phase: TRAIN }") +
                             layer("b", "ReLU", "x", "include { stage: 's' not_stage: 't' } include { min_level: 2 }") +
                             layer("c", "BatchNorm", "x", "exclude { stage: 's' stage: 't' }");
    const auto names = [&](const NetRequest& request) {
      std::string all;
      for (const Layer& each : build_net(text, "", request).layers) all += each.inputs.empty() ? "" : each.name;
      return QString::fromStdString(all);
    };
    QCOMPARE(names({}), "ac");
    QCOMPARE(names({.training = false, .stages = {"s"}}), "bc");
    QCOMPARE(names({.training = false, .stages = {"s", "t"}}), "");
    QCOMPARE(names({.level = 2}), "abc");
    for (const bool training : {false, true}) {
      const CaffeNet net = build_net(text, "", {.training = training});
      QCOMPARE(net.layers.back().training, training);
      QCOMPARE(net.parameters[0].rate_factor, 0);
    }
  }

  void tops_in_place_and_shared_weights() {
    const std::string dense = " inner_product_param { num_output: 3 }";
    const std::string first = layer("a", "InnerProduct", "x", "param { name: 'w' decay_mult: 2 }" + dense);
    const CaffeNet net =
        deployed(first + "layer { type: 'ReLU' bottom: 'a' top: 'a' }" +
                 layer("b", "InnerProduct", "x", "param { name: 'w' lr_mult: 3 }" + dense) +
                 layer("c", "Eltwise", "a", "bottom: 'b' propagate_down: [false, true] loss_weight: 0.5"));
    QCOMPARE(layer_named(net, "c").inputs[0], net.layers[2].outputs[0]);
    QCOMPARE(layer_named(net, "b").parameters, (std::vector{0, 2}));
    QCOMPARE(net.parameters[0].rate_factor, 3);
    QCOMPARE(net.parameters[0].decay_factor, 2);
    QCOMPARE(net.parameters[2].name, "b/1");
    QCOMPARE(layer_named(net, "c").propagates, (std::vector{false, true}));
    QCOMPARE(layer_named(net, "c").loss_weights, std::vector{0.5F});
    const std::string other = layer("b", "InnerProduct", "a", "param { name: 'w' }" + dense);
    TY_VERIFY_CONTAINS(testing::message_of([&] { deployed(first + other); }), "needs 3 x 3 for the shared \"w\"");
  }

  void the_old_spelling_is_read() {
    const CaffeNet net = trained(
        "\xEF\xBB\xBFlayers { type: DATA top: 'data' top: 'label' data_param { batch_size: 4 scale: 0.5 crop_size: 6 } }\r\n"
        "layers { name: 'ip' type: INNER_PRODUCT bottom: 'data' top: 'ip' blobs_lr: [1, 2] weight_decay: [1, 0]\r\n"
        "  inner_product_param { num_output: 10 } }\r\n"
        "layers { type: SOFTMAX_LOSS bottom: 'ip' bottom: 'label' }\r\n");
    QCOMPARE(net.input_shape(), (Shape{4, 3, 6, 6}));
    QCOMPARE(net.feed.scale, 0.5F);
    QCOMPARE(net.layers[1].type, "InnerProduct");
    QCOMPARE(net.parameters[1].rate_factor, 2);
    QCOMPARE(net.parameters[1].decay_factor, 0);
    QCOMPARE(net.layers[2].line, 4);
    QCOMPARE(net.layers[2].loss_weights, std::vector{1.0F});
    QCOMPARE(net.values[net.output()].name, "ip");
  }

  void a_deployed_net_gets_the_loss_that_suits() {
    const std::string text = "input: 'data' input_dim: [1, 3, 8, 8]\n" + scores(10) + layer("prob", "Softmax", "ip");
    SampleFacts data = pictures();
    for (const auto& [targets, type] : {std::pair(TargetKind::one_class, "SoftmaxWithLoss"),
                                        {TargetKind::several_labels, "SigmoidCrossEntropyLoss"},
                                        {TargetKind::numbers, "EuclideanLoss"},
                                        {TargetKind::none, "Softmax"}}) {
      data.targets = targets;
      const CaffeNet net = build_net(text, "", {.data = data, .batch_size = 5});
      QCOMPARE(net.layers.size(), 3);
      QCOMPARE(net.layers[2].type, type);
      QCOMPARE(net.values[net.output()].name, targets == TargetKind::none ? "prob" : "ip");
      if (targets == TargetKind::none) continue;
      QCOMPARE(net.values[net.layers[0].outputs[1]].shape,
               (targets == TargetKind::one_class ? Shape{5} : Shape{5, 10}));
    }
  }

  void a_test_phase_without_a_loss_predicts_from_its_scores() {
    const std::string text = data_line() + scores(10) + layer("prob", "Softmax", "ip") +
                             layer("accuracy", "Accuracy", "prob", "bottom: 'label'");
    const CaffeNet net = build_net(text, "", {.training = false, .data = pictures()});
    QCOMPARE(net.values[net.output()].name, "ip");
  }
};

TY_TEST(NetTest)

}  // namespace ty::network

#include "net_test.moc"
