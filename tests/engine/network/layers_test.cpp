// Every layer, between a parameter for each input value and a loss. A step of plain SGD at rate 1 shows the gradient.

#include <cmath>

#include "engine/models/network/recipe.h"
#include "engine/nn/parameters.h"
#include "tests/engine/network/bench.h"

namespace ty::testing {
namespace {

/// "Type bottoms > tops : parameters". FILL gives random weights, and WIDE is the input's count of channels.
std::string layers_from(const QString& text, int channels) {
  QString net;
  for (const QString& line : text.split(';')) {
    const QStringList bottoms = line.section('>', 0, 0).split(' ', Qt::SkipEmptyParts);
    net += QString("layer { name: 'l%1' type: '%2'").arg(net.size()).arg(bottoms[0]);
    for (const QString& bottom : bottoms.mid(1)) net += " bottom: '" + bottom + "'";
    for (const QString& top : line.section('>', 1).section(':', 0, 0).split(' ', Qt::SkipEmptyParts))
      net += " top: '" + top + "'";
    net += ' ' + line.section(':', 1) + " }\n";
  }
  return net.replace("FILL", "weight_filler { type: 'msra' } bias_filler { type: 'gaussian' std: 0.3 }")
      .replace("RANDOM", "filler { type: 'uniform' min: 0.5 max: 1.5 }")
      .replace("SIGNED", "filler { type: 'gaussian' } bias_filler { type: 'gaussian' }")
      .replace("WIDE", QString::number(channels))
      .toStdString();
}

/// A second blob of x's shape.
#define TY_OTHER "Convolution x > z : convolution_param { num_output: WIDE kernel_size: 1 FILL };"
#define TY_NORM(blob) \
  "BatchNorm " blob " > " blob "; Scale " blob " > " blob " : scale_param { bias_term: true RANDOM };"
#define TY_MAXIMUM(blob) "Pooling " blob " > y : pooling_param { pool: MAX kernel_size: 3 stride: 2 pad: 1 }"
#define TY_SCORES "InnerProduct x > s : inner_product_param { num_output: 3 FILL };"

const std::vector<std::pair<const char*, const char*>> kLayerCases = {
    {"convolution", "Convolution x > y : convolution_param { num_output: 8 kernel_size: 3 pad: 1 stride: 2 FILL }"},
    {"grouped and dilated",
     "Convolution x > y : convolution_param { num_output: 4 group: 2 kernel_h: 2 kernel_w: 3 dilation: 2 FILL }"},
    {"depthwise",
     "Convolution x > y : convolution_param { num_output: WIDE group: WIDE kernel_size: 3 FILL }; ReLU y > y"},
    {"deconvolution",
     "Deconvolution x > y : convolution_param { num_output: 4 group: 2 kernel_size: 3 stride: 2 pad: 1 FILL }"},
    {"inner product", "InnerProduct x > y : inner_product_param { num_output: 8 FILL }; ReLU y > y"},
    {"inner product, transposed",
     "InnerProduct x > y : inner_product_param { num_output: 5 axis: 2 transpose: true FILL }"},
    {"max pooling", TY_MAXIMUM("x")},
    {"bias and maximum", TY_OTHER TY_MAXIMUM("z")},
    {"bias, ReLU and maximum",
     TY_OTHER "ReLU z > z; Pooling z > y : pooling_param { pool: MAX kernel_size: 2 stride: 2 }"},
    {"batch norm, ReLU and maximum", TY_NORM("x") "ReLU x > x;" TY_MAXIMUM("x")},
    {"scale of either sign and maximum", "Scale x > z : scale_param { bias_term: true SIGNED };" TY_MAXIMUM("z")},
    {"average pooling", "Pooling x > y : pooling_param { pool: AVE kernel_size: 3 stride: 2 pad: 1 }"},
    {"global pooling", "Pooling x > y : pooling_param { pool: AVE global_pooling: true }"},
    {"batch norm", "BatchNorm x > y"},
    {"batch norm, scale and ReLU", TY_NORM("x") "ReLU x > y"},
    {"residual", TY_OTHER TY_NORM("z") "Eltwise x z > y; ReLU y > y"},
    {"two normed branches", TY_OTHER TY_NORM("z") "BatchNorm x > w; Eltwise z w > y; ReLU y > y"},
    {"biased residual", TY_OTHER "Eltwise z x > y; ReLU y > y"},
    {"batch norm of three axes", "Reshape x > r : reshape_param { shape { dim: 0 dim: 0 dim: -1 } }; BatchNorm r > y"},
    {"scale", "Scale x > y : scale_param { bias_term: true RANDOM }; ReLU y > y"},
    {"scale of two axes", "Scale x > y : scale_param { axis: 2 num_axes: 2 bias_term: true RANDOM }"},
    {"scale by a blob",
     "InnerProduct x > s : inner_product_param { num_output: WIDE FILL }; Scale x s > y : scale_param { axis: 0 }"},
    {"bias", "Bias x > y : bias_param { RANDOM }"},
    {"LRN", "LRN x > y : lrn_param { local_size: 3 alpha: 0.5 k: 2 }"},
    {"LRN within a channel", "LRN x > y : lrn_param { local_size: 3 norm_region: WITHIN_CHANNEL }"},
    {"dropout", "Dropout x > y : dropout_param { dropout_ratio: 0.3 }"},
    {"leaky ReLU", "ReLU x > y : relu_param { negative_slope: 0.1 }"},
    {"PReLU", "PReLU x > y"},
    {"shared PReLU", "PReLU x > y : prelu_param { channel_shared: true }"},
    {"ELU", "ELU x > y : elu_param { alpha: 0.7 }"},
    {"sigmoid", "Sigmoid x > y"},
    {"tanh", "TanH x > y"},
    {"sum", TY_OTHER "Eltwise x z x > y : eltwise_param { coeff: 1 coeff: -2 coeff: 0.5 }"},
    {"product", TY_OTHER "Eltwise x z > y : eltwise_param { operation: PROD }"},
    {"max", TY_OTHER "Eltwise x z > y : eltwise_param { operation: MAX }"},
    {"concat", TY_OTHER "Concat x z > c; Concat c c > y : concat_param { axis: 3 }"},
    {"slice", "Slice x > a b : slice_param { slice_point: 2 }; TanH a > t; Concat b t > y"},
    {"split", "Split x > a b; TanH a > t; Eltwise t b > y"},
    {"flatten", "Flatten x > y"},
    {"reshape",
     "Reshape x > r : reshape_param { shape { dim: 0 dim: 5 dim: 3 dim: -1 } }; Pooling r > y : pooling_param { pool: AVE kernel_size: 2 }"},
    {"crop",
     "Pooling x > p : pooling_param { pool: AVE kernel_size: 3 }; Crop x p > y : crop_param { offset: 1 offset: 2 }"},
    {"embed", "Embed label > e : embed_param { num_output: 3 input_dim: 3 FILL };" TY_SCORES
              "Eltwise e s > y : eltwise_param { operation: PROD }"},
    {"softmax", "Softmax x > y"},
    {"softmax across a row", "Softmax x > y : softmax_param { axis: 3 }"},
    {"shared weights",
     "Convolution x > z : param { name: 'w' } convolution_param { num_output: WIDE kernel_size: 1 FILL };"
     "Convolution z > y : param { name: 'w' } convolution_param { num_output: WIDE kernel_size: 1 FILL }"},
    {"ignored label",
     TY_SCORES "SoftmaxWithLoss s label > more : loss_weight: 0.5 loss_param { ignore_label: 1 }; TanH x > y"},
    {"hinge loss", TY_SCORES "HingeLoss s label > more; TanH x > y"},
    {"squared hinge loss", TY_SCORES "HingeLoss s label > more : hinge_loss_param { norm: L2 }; TanH x > y"},
    {"Euclidean loss", TY_OTHER "EuclideanLoss z x > more : loss_weight: 0.02; TanH x > y"},
    {"sigmoid cross-entropy",
     TY_OTHER "Sigmoid data > t; SigmoidCrossEntropyLoss z t > more : loss_weight: 0.05; TanH x > y"},
    {"contrastive loss",
     TY_SCORES "InnerProduct x > t : inner_product_param { num_output: 3 FILL };"
               "ContrastiveLoss s t label > more : loss_weight: 0.2 contrastive_loss_param { margin: 8 }; TanH x > y"},
    {"a weighed blob", "TanH x > y : loss_weight: 0.01"},
};

}  // namespace

class LayersTest : public QObject {
  Q_OBJECT

  static void add_cases() {
    QTest::addColumn<QString>("layers");
    QTest::addColumn<int>("channels");
    for (const auto& [name, layers] : kLayerCases) {
      for (const int channels : {6, 8}) QTest::addRow("%s, %d", name, channels) << QString(layers) << channels;
    }
  }

  static std::string net_of(const NetBench& bench) {
    QFETCH(QString, layers);
    QFETCH(int, channels);
    return net_of(bench, layers, channels);
  }
  static std::string net_of(const NetBench& bench, const QString& layers, int channels) {
    return bench.input(4) +
           layers_from(
               "Bias data > x : bias_param { axis: 0 num_axes: -1 };" + layers +
                   "; InnerProduct y > scores : inner_product_param { num_output: 3 FILL }; SoftmaxWithLoss scores label > loss",
               channels);
  }

  static std::vector<float> gradient_of(Trainer& trainer) {
    std::vector<float> gradient = weights_of(trainer);
    trainer.advance(1);
    std::ranges::transform(gradient, weights_of(trainer), gradient.begin(), std::minus());
    return gradient;
  }

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void gradients_are_right_data() { add_cases(); }
  /// The CPU is held against finite differences, and a GPU against the CPU.
  void gradients_are_right() {
    QFETCH(int, channels);
    const NetBench bench({channels, 5, 6}, TargetKind::one_class, 3, 4);
    const std::vector<std::string> extras = {"label_smoothing=0.1", "class_weights=1,2,0.5", "mixup=1"};
    const RunSpec spec = bench.spec(net_of(bench), extras);
    const auto trainer = bench.trainer(spec, cpu_device());
    const State start = trainer->state();
    const std::vector<float> weights = weights_of(*trainer);
    const std::vector<float> gradient = gradient_of(*trainer);
    const nn::ParameterLayout layout(network::Recipe(spec, bench.samples->facts).train, false);
    if (device_.is_gpu()) return compare_with_gpu(bench, spec, layout, gradient);

    const auto loss_at = [&](int64_t at, float change) {
      std::vector<float> moved = weights;
      moved[at] += change;
      trainer->restore(0, with_weights(start, moved));
      return trainer->advance(1).loss;
    };
    constexpr float kStep = 4e-3F;
    const double here = loss_at(0, 0);
    for (const nn::Slot& slot : layout.all()) {
      if (slot.parameter.rate_factor == 0) continue;
      const int64_t count = nn::count_of(slot.parameter.shape);
      int close = 0;
      for (int64_t probe = 0; probe < 12; ++probe) {
        // Spread out, since one kink bends every weight of its channel.
        const int64_t at = slot.plain_offset + (probe * count / 12 + probe) % count;
        const double right = (loss_at(at, kStep) - here) / kStep;
        const double left = (here - loss_at(at, -kStep)) / kStep;
        const double derivative = (left + right) / 2;
        const double miss = std::abs(gradient[at] - derivative);
        // Kinks within the step bend a few probes, but never by much.
        QVERIFY2(
            miss < 0.02 + std::abs(right - left),
            qPrintable(QString("%1: %2, not %3").arg(slot.parameter.name.c_str()).arg(gradient[at]).arg(derivative)));
        if (miss < 4e-4 + 0.01 * std::abs(derivative) + std::min(std::abs(right - left), 0.01)) ++close;
      }
      QVERIFY2(close >= 9, slot.parameter.name.c_str());
    }
  }

  void a_fused_maximum_gives_what_its_layers_do() {
    const NetBench bench({8, 5, 6}, TargetKind::one_class, 3, 4);
    const auto gradient_with = [&](const QString& between) {
      const QString layers = "BatchNorm x > z; Scale z > z : scale_param { bias_term: true SIGNED }; ReLU z > z;" +
                             between + TY_MAXIMUM("z");
      return gradient_of(*bench.trainer(bench.spec(net_of(bench, layers, 8)), device_));
    };
    QVERIFY(relative_error(gradient_with(""), gradient_with("Dropout z > z : dropout_param { dropout_ratio: 0 };")) <
            1e-5);
  }

  void kernels_on_the_side_stream_may_run_late_data() { add_cases(); }
  void kernels_on_the_side_stream_may_run_late() {
    QFETCH(int, channels);
    const NetBench bench({channels, 5, 6}, TargetKind::one_class, 3, 4);
    const RunSpec spec = bench.spec(net_of(bench));
    int passed = 0;
    const std::vector<float> late = bench.gradient_from(spec, device_, [&](std::vector<nn::Kernel>& kernels) {
      for (auto first = kernels.begin(); first != kernels.end();) {
        const auto end = std::find_if(first + 1, kernels.end(), [](const auto& op) { return op.waits; });
        passed += static_cast<int>(
            end - std::stable_partition(first, end, [](const auto& op) { return !op.on_side_stream; }));
        first = end;
      }
      for (nn::Kernel& op : kernels) op.on_side_stream = false;
    });
    QVERIFY(passed > 0);
    QVERIFY(relative_error(late, bench.gradient_from(spec, device_, [](auto& /*kernels*/) {})) < 1e-6);
  }

 private:
  void compare_with_gpu(const NetBench& bench, RunSpec spec, const nn::ParameterLayout& layout,
                        const std::vector<float>& expected) const {
    // In bf16 a few ReLUs and maxima fall the other way.
    for (const auto& [precision, tolerance] : {std::pair("fp32", 1e-3), std::pair("bf16", 0.2)}) {
      spec.settings.set("precision", precision);
      const std::vector<float> found = gradient_of(*bench.trainer(spec, device_));
      for (const nn::Slot& slot : layout.all()) {
        const auto part = [&](const std::vector<float>& all) {
          std::vector<float> values(all.begin() + slot.plain_offset,
                                    all.begin() + slot.plain_offset + nn::count_of(slot.parameter.shape));
          // Some gradients are zero, as that of a bias before a norm.
          values.push_back(0.05F);
          return values;
        };
        const double error = relative_error(part(found), part(expected));
        QVERIFY2(error < tolerance,
                 qPrintable(QString("%1 in %2: %3").arg(slot.parameter.name.c_str(), precision).arg(error)));
      }
    }
  }
};

TY_TEST(LayersTest)

}  // namespace ty::testing

#include "layers_test.moc"
