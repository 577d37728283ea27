// An engine's convolutions and matrix products against plain loops. The inputs are small whole numbers, so only the
// last rounding to bf16 is inexact. A GPU has other kernels for few channels, for many pixels and for a filter a
// channel.

#include <random>
#include <utility>

#include "engine/device/module.h"
#include "engine/nn/engine.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

namespace kernels = nn::kernels;
using Pass = kernels::Convolve::Pass;

struct Case {
  const char* name;
  int64_t batch, channels, height, width, outputs, filter_height, filter_width;
  int64_t stride = 1, pad = 0, groups = 1, dilation = 1;

  kernels::ConvolutionShape shape() const {
    const auto out = [&](int64_t in, int64_t size) { return (in + 2 * pad - dilation * (size - 1) - 1) / stride + 1; };
    return {batch,
            channels,
            height,
            width,
            outputs,
            out(height, filter_height),
            out(width, filter_width),
            groups,
            filter_height,
            filter_width,
            stride,
            stride,
            pad,
            pad,
            dilation,
            dilation};
  }
};

constexpr auto kCases = std::to_array<Case>({
    {"LeNet's first", 3, 1, 28, 28, 20, 5, 5},
    {"LeNet's second", 3, 20, 12, 12, 50, 5, 5},
    {"ResNet's first", 2, 3, 37, 30, 64, 7, 7, 2, 3},
    {"AlexNet's first", 1, 3, 35, 39, 96, 11, 11, 4},
    {"many pixels", 300, 1, 17, 15, 56, 2, 1, 1, 1},
    {"wider than a band", 1, 2, 3, 601, 3, 2, 3},
    {"an odd stride", 2, 4, 11, 13, 7, 3, 2, 3, 1},
    {"a pad wider than the filter", 2, 9, 4, 5, 33, 1, 1, 1, 2},
    {"whole octets", 2, 16, 6, 7, 8, 3, 3, 1, 1},
    {"depthwise", 3, 24, 9, 7, 24, 3, 3, 1, 1, 24},
    {"depthwise with a stride", 2, 136, 8, 9, 136, 3, 3, 2, 1, 136},
    {"depthwise and dilated", 2, 8, 9, 8, 8, 3, 3, 1, 0, 8, 2},
    {"depthwise, tall and widely padded", 2, 12, 17, 3, 12, 3, 3, 3, 3, 12},
});

/// y, x and the filter, in the order of Pass.
using Arrays = std::array<std::vector<float>, 3>;

/// Calls visit() with the places of each three numbers that belong together.
void for_each_term(const kernels::ConvolutionShape& is, const auto& visit) {
  const int64_t inputs = is.channels / is.groups;
  const int64_t taps = is.filter_height * is.filter_width;
  for (int64_t y = 0; y < is.batch * is.out_height * is.out_width * is.outputs; ++y) {
    const int64_t output = y % is.outputs;
    const int64_t pixel = y / is.outputs;
    for (int64_t tap = 0; tap < taps; ++tap) {
      const int64_t row =
          pixel / is.out_width % is.out_height * is.stride_y - is.pad_y + tap / is.filter_width * is.dilation_y;
      const int64_t column = pixel % is.out_width * is.stride_x - is.pad_x + tap % is.filter_width * is.dilation_x;
      if (row < 0 || row >= is.height || column < 0 || column >= is.width) continue;
      const int64_t x = ((pixel / is.out_width / is.out_height * is.height + row) * is.width + column) * is.channels +
                        output / (is.outputs / is.groups) * inputs;
      for (int64_t input = 0; input < inputs; ++input)
        visit(std::array{y, x + input, (output * taps + tap) * inputs + input});
    }
  }
}

Arrays random_arrays(int64_t first, int64_t second, int64_t third) {
  Arrays arrays = {std::vector<float>(first), std::vector<float>(second), std::vector<float>(third)};
  std::mt19937 random(3);
  for (auto& array : arrays) std::ranges::generate(array, [&] { return static_cast<float>(random() % 5) - 2; });
  return arrays;
}

/// Runs the op that `make` gives for the three arrays, and says where the wanted one differs from `sums`, if it does.
/// With a `bias` for each column, a second op adds that and applies a ReLU.
QString first_mismatch(nn::Engine& engine, kernels::Type type, const Arrays& arrays, size_t wanted,
                       const std::vector<double>& sums, const auto& make, const std::vector<float>& bias = {}) {
  std::array<kernels::Array, 3> operands;
  std::vector<nn::Kernel> fill;
  for (size_t at = 0; at < arrays.size(); ++at) {
    const Bytes bytes = std::as_bytes(std::span(arrays[at]));
    const kernels::Array floats{engine.allocate("floats", std::ssize(bytes))};
    engine.upload(floats.data, bytes);
    operands[at] = {engine.allocate("operand", std::ssize(bytes)), type};
    fill.emplace_back(kernels::Copy{static_cast<uint32_t>(arrays[at].size()), floats, {operands[at]}});
  }
  std::vector<float> found(sums.size());
  const kernels::Array floats{engine.allocate("result", std::ssize(found) * 4)};
  const auto columns = static_cast<uint32_t>(bias.size());
  auto* const shift = static_cast<float*>(engine.allocate("bias", std::ssize(bias) * 4));
  if (columns > 0) engine.upload(shift, std::as_bytes(std::span(bias)));
  for (const bool add : {false, true}) {
    std::vector<nn::Kernel> list = fill;
    list.emplace_back(make(operands, add));
    if (columns > 0) {
      void* const result = operands[wanted].data;
      list.emplace_back(kernels::ApplyChannels{static_cast<uint32_t>(sums.size()) / columns,
                                               columns,
                                               type,
                                               result,
                                               nullptr,
                                               {.shift = shift},
                                               true,
                                               result});
      list.back().waits = false;
    }
    list.emplace_back(kernels::Copy{static_cast<uint32_t>(found.size()), operands[wanted], {floats}});
    const auto sequence = engine.prepare(list);
    sequence->run();
    engine.download(std::as_writable_bytes(std::span(found)), floats.data);
    for (size_t at = 0; at < found.size(); ++at) {
      const double product = sums[at] + (add ? arrays[wanted][at] : 0);
      const double expected = columns > 0 ? std::max(0.0, product + bias[at % columns]) : product;
      if (std::abs(found[at] - expected) <= (type == kernels::Type::bf16 ? std::abs(expected) / 128 : 0) + 0.01)
        continue;
      return QString("Number %1 of array %2 is %3, not %4").arg(at).arg(wanted).arg(found[at]).arg(expected);
    }
  }
  return {};
}

}  // namespace

class ProductsTest : public QObject {
  Q_OBJECT

  Device device_;
  kernels::Type type_ = kernels::Type::f32;
  std::unique_ptr<nn::Engine> engine_;

  void open_engine(int64_t workspace_bytes) {
    engine_ = load_module<nn::EngineModule>(device_.is_gpu() ? "nn-cuda" : "nn-cpu")
                  .make_engine({device_, true, workspace_bytes});
  }
  void check_convolution(const kernels::ConvolutionShape& is) {
    const Arrays arrays = random_arrays(is.batch * is.out_height * is.out_width * is.outputs,
                                        is.batch * is.height * is.width * is.channels,
                                        is.outputs * is.filter_height * is.filter_width * is.channels / is.groups);
    for (const Pass wanted : {Pass::forward, Pass::data_gradient, Pass::filter_gradient}) {
      const auto at = static_cast<size_t>(wanted);
      std::vector<double> sums(arrays[at].size());
      for_each_term(is, [&](const std::array<int64_t, 3>& places) {
        sums[places[at]] += arrays[(at + 1) % 3][places[(at + 1) % 3]] * arrays[(at + 2) % 3][places[(at + 2) % 3]];
      });
      const auto make = [&](const auto& of, bool add) {
        return kernels::Convolve{is, wanted, of[1], of[2], of[0], add};
      };
      QCOMPARE(first_mismatch(*engine_, type_, arrays, at, sums, make), QString());
    }
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() {
    TY_PICK_DEVICE(device_);
    type_ = device_.compute_capability >= 80 ? kernels::Type::bf16 : kernels::Type::f32;
    open_engine(int64_t{64} << 20);
  }
  void cleanup() { engine_.reset(); }

  void convolutions_are_right_data() {
    QTest::addColumn<size_t>("number");
    for (size_t at = 0; at < kCases.size(); ++at) QTest::addRow("%s", kCases[at].name) << at;
  }
  void convolutions_are_right() {
    QFETCH(size_t, number);
    check_convolution(kCases[number].shape());
    if (std::exchange(type_, kernels::Type::f32) != kernels::Type::f32) check_convolution(kCases[number].shape());
  }

  void a_batch_larger_than_the_workspace_is_right() {
    type_ = kernels::Type::f32;
    open_engine(int64_t{512} << 10);
    check_convolution(Case{"aligned samples", 37, 16, 12, 12, 24, 3, 3, 1, 1}.shape());
    check_convolution(Case{"odd samples", 75, 5, 13, 13, 7, 3, 3}.shape());
  }

  void matrix_products_are_right() {
    for (const auto& sizes :
         {std::array<int64_t, 3>{1, 1, 1}, {64, 10, 500}, {35, 50, 70}, {18, 22, 134}, {17, 33, 801}, {16, 24, 40}}) {
      const int64_t rows = sizes[0];
      const int64_t columns = sizes[1];
      const int64_t depth = sizes[2];
      const Arrays arrays = random_arrays(rows * columns, rows * depth, depth * columns);
      for (const int turned : {0, 1, 2, 3}) {
        const bool a_turned = turned % 2 == 1;
        const bool b_turned = turned >= 2;
        std::vector<double> sums(rows * columns);
        for (int64_t term = 0; term < rows * columns * depth; ++term) {
          const int64_t row = term / depth / columns;
          const int64_t column = term / depth % columns;
          const int64_t at = term % depth;
          sums[term / depth] += arrays[1][a_turned ? at * rows + row : row * depth + at] *
                                arrays[2][b_turned ? column * depth + at : at * columns + column];
        }
        const auto make = [&](const auto& of, bool add) {
          return kernels::MatMul{rows, columns, depth, of[1], a_turned, of[2], b_turned, {of[0], add}};
        };
        QCOMPARE(first_mismatch(*engine_, type_, arrays, 0, sums, make), QString());
        const std::vector<float> bias(arrays[0].begin(), arrays[0].begin() + columns);
        QCOMPARE(first_mismatch(*engine_, type_, arrays, 0, sums, make, bias), QString());
      }
    }
  }
};

TY_TEST(ProductsTest)

}  // namespace ty::testing

#include "products_test.moc"
