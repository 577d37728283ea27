// Each activation's values, gradient and ONNX form, against its definition in double.

#include <onnx/onnx_pb.h>

#include <cmath>

#include "tests/engine/nn/session.h"

namespace ty::testing {
namespace {

struct ActivationCase {
  const char* name;
  nn::Activation op;
  double (*definition)(double x);
};

const std::vector<ActivationCase> kActivations = {
    {"leaky ReLU", {nn::Activation::Kind::relu, 0.25F}, [](double x) { return x > 0 ? x : x / 4; }},
    {"ELU", {nn::Activation::Kind::elu, 0.5F}, [](double x) { return x > 0 ? x : std::expm1(x) / 2; }},
    {"sigmoid", {nn::Activation::Kind::sigmoid}, [](double x) { return 1 / (1 + std::exp(-x)); }},
    {"tanh", {nn::Activation::Kind::tanh}, [](double x) { return std::tanh(x); }},
    {"GELU", {nn::Activation::Kind::gelu}, [](double x) { return x * (1 + std::erf(x / std::sqrt(2.0))) / 2; }},
};

/// Runs a graph of elementwise nodes on one number, as ONNX defines them. Each constant gives its first number.
double evaluate_onnx(const onnx::GraphProto& graph, double input) {
  std::map<std::string, double> values = {{graph.input(0).name(), input}};
  for (const onnx::TensorProto& constant : graph.initializer()) {
    float first = 0;
    std::memcpy(&first, constant.raw_data().data(), sizeof first);
    values[constant.name()] = first;
  }
  for (const onnx::NodeProto& node : graph.node()) {
    const double a = values.at(node.input(0));
    const double b = node.input_size() > 1      ? values.at(node.input(1))
                     : node.attribute().empty() ? 0
                                                : node.attribute(0).f();
    const std::map<std::string, double> results = {
        {"Identity", a},
        {"Add", a + b},
        {"Mul", a * b},
        {"Erf", std::erf(a)},
        {"Tanh", std::tanh(a)},
        {"Sigmoid", 1 / (1 + std::exp(-a))},
        {"LeakyRelu", a > 0 ? a : a * b},
        {"Elu", a > 0 ? a : b * std::expm1(a)},
    };
    values[node.output(0)] = results.at(node.op_type());
  }
  return values.at(graph.output(0).name());
}

}  // namespace

class OpsTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void activations_follow_their_definitions_data() {
    QTest::addColumn<size_t>("number");
    for (size_t at = 0; at < kActivations.size(); ++at) QTest::addRow("%s", kActivations[at].name) << at;
  }
  /// The loss is the sum of the outputs, so a bias of 0 before the activation gets the derivative as its gradient.
  void activations_follow_their_definitions() {
    QFETCH(size_t, number);
    const ActivationCase& tested = kActivations[number];
    constexpr int kCount = 64;
    std::vector<float> x(kCount);
    for (int at = 0; at < kCount; ++at) x[at] = (static_cast<float>(at) - 31.5F) / 4;
    nn::NetBuilder net;
    net.output("y", net.add("f", tested.op, {net.add("shift", nn::Bias{}, {net.input({"x", {1, kCount}})})}));
    net.net().layers.back().loss_weights = {1};
    NetSession session(net.net(), {Tensor::of("x", {1, kCount}, x)}, device_);
    std::vector<float> y;
    session.predict(1, [&](uint32_t /*row*/, auto kept) { y.assign(kept[0].begin(), kept[0].end()); });
    const std::vector<float> gradient = session.gradient();
    const onnx::ModelProto model = session.exported();
    for (int at = 0; at < kCount; ++at) {
      const double expected = tested.definition(x[at]);
      QVERIFY(std::abs(y.at(at) - expected) < 2e-6);
      QVERIFY(std::abs(gradient[at] - (tested.definition(x[at] + 1e-6) - tested.definition(x[at] - 1e-6)) / 2e-6) <
              2e-6);
      QVERIFY(std::abs(evaluate_onnx(model.graph(), x[at]) - expected) < 2e-6);
    }
  }
};

TY_TEST(OpsTest)

}  // namespace ty::testing

#include "ops_test.moc"
