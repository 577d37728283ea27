// The kit's sparse products and its sampler, against plain loops and finite differences.

#include <random>
#include <set>

#include "engine/models/gnn/csr.h"
#include "engine/nn/sparse_rows.h"
#include "tests/engine/nn/session.h"

namespace ty::testing {
namespace {

constexpr int kSparseRows = 12;

/// Its rows are empty, short, and long enough to hold one or several whole blocks.
gnn::Csr matrix_with_hubs() {
  std::mt19937 random(1);
  gnn::Csr matrix;
  for (const int length : {512, 3, 0, 1700, 5, 600, 1, 2, 1100, 4, 0, 7}) {
    for (int at = 0; at < length; ++at) {
      matrix.columns.push_back(random() % kSparseRows);
      matrix.weights.push_back(static_cast<float>(1 + random() % 4) / static_cast<float>(2 * length));
    }
    matrix.end_row();
  }
  return matrix;
}

}  // namespace

class SparseOpsTest : public QObject {
  Q_OBJECT

  Device device_;
  std::unique_ptr<nn::Engine> engine_;
  gnn::Csr host_ = matrix_with_hubs();
  nn::SparseMatrix matrix_;

  nn::kernels::SparseRows on_device(const gnn::Csr& rows) const {
    const auto there = nn::allocate_sparse_rows(*engine_, "matrix", {kSparseRows, std::ssize(rows.columns)});
    nn::upload_sparse_rows(*engine_, there, rows.view());
    return there;
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() {
    TY_PICK_DEVICE(device_);
    engine_ = nn::open_engine({.device = device_, .workspace_bytes = 1 << 20});
    matrix_ = {on_device(host_), on_device(gnn::transposed(host_.view(), kSparseRows))};
  }
  void cleanup() { engine_.reset(); }

  void a_product_equals_the_plain_loop() {
    for (const int width : {3, 8, 77, 128}) {
      const nn::kernels::Type type = nn::compute_type(device_, width == 128);
      const std::vector<float> x = normal_numbers(kSparseRows * width, 2);
      nn::NetBuilder net;
      const nn::ValueId input = net.input({"x", {kSparseRows, width}});
      net.output("y", net.add("y", nn::Aggregate{matrix_, true}, {input, input}));
      NetSession session(net.net(), {Tensor::of("x", {kSparseRows, width}, x)}, device_, type);
      const std::vector<float> bias = normal_numbers(width, 3);
      session.set_weights(bias);
      double worst = 0;
      session.predict(kSparseRows, [&](uint32_t row, auto kept) {
        for (int at = 0; at < width; ++at) {
          double sum = bias[at] + x[row * width + at];
          for (uint64_t entry = host_.offsets[row]; entry < host_.offsets[row + 1]; ++entry)
            sum += double{host_.weights[entry]} * x[host_.columns[entry] * width + at];
          worst = std::isnan(kept[0][at]) ? INFINITY : std::max(worst, std::abs(kept[0][at] - sum));
        }
      });
      QVERIFY(worst < (type == nn::kernels::Type::f32 ? 2e-5 : 5e-2));
    }
  }

  void gradients_pass_the_finite_difference_check() {
    // No input is near the ReLU's kink.
    std::vector<float> x = normal_numbers(kSparseRows * 8, 4);
    for (float& value : x) value += std::copysign(0.5F, value);
    nn::NetBuilder net;
    const nn::ValueId scaled = net.add("scale", nn::Scale{}, {net.input({"x", {kSparseRows, 8}})});
    const nn::ValueId kept = net.add("relu", nn::ReluDropout{0.25F}, {scaled});
    const nn::ValueId words = net.add("words", nn::SparseLinear{matrix_, kSparseRows, 8, 0.25F}, {});
    const nn::ValueId sums = net.add("first", nn::Aggregate{matrix_, true}, {kept, words});
    const nn::ValueId hidden = net.add("tanh", nn::Activation{nn::Activation::Kind::tanh}, {sums});
    const nn::ValueId smoothed = net.add("second", nn::Aggregate{matrix_}, {hidden, hidden});
    net.add("loss", nn::EuclideanLoss{}, {smoothed, net.input({"y", {kSparseRows, 8}})});
    NetSession session(
        net.net(),
        {Tensor::of("x", {kSparseRows, 8}, x), Tensor::of("y", {kSparseRows, 8}, normal_numbers(kSparseRows * 8, 5))},
        device_);
    QCOMPARE(session.check_gradient(), "");
  }

  void a_fused_dropout_drops_its_share_and_keeps_the_mean() {
    constexpr int kCount = 8000;
    nn::NetBuilder net;
    net.output("y", net.add("relu", nn::ReluDropout{0.75F}, {net.input({"x", {1, kCount}})}));
    NetSession session(net.net(), {Tensor::of("x", {1, kCount}, std::vector<float>(kCount, 1))}, device_);
    std::vector<float> y;
    session.predict(1, [&](uint32_t /*row*/, auto kept) { y.assign(kept[0].begin(), kept[0].end()); });
    QCOMPARE(std::ranges::count(y, 0.0F) + std::ranges::count(y, 4.0F), kCount);
    QVERIFY(std::abs(std::ranges::count(y, 4.0F) - kCount / 4) < 150);
  }

  void sampled_neighbours_are_distinct_and_unbiased() {
    constexpr uint32_t kParents = 4000, kBranches = 4, kLength = 11;
    gnn::Csr star{.offsets = std::vector<uint64_t>(kSparseRows + 1, kLength)};
    star.offsets[0] = 0;
    for (uint32_t at = 0; at < kLength; ++at) {
      star.columns.push_back(at);
      star.weights.push_back(static_cast<float>(at + 1));
    }
    const nn::kernels::DrawNeighbours draw{
        .count = kParents * kBranches,
        .branches = kBranches,
        .matrix = on_device(star),
        .own_first = true,
        .seed = 1,
        .state = engine_->allocate_array<nn::kernels::StepState>("clock", 1),
        .parents = engine_->allocate_array<uint32_t>("parents", kParents),
        .children = engine_->allocate_array<uint32_t>("children", kParents * kBranches),
        .weights = engine_->allocate_array<float>("weights", kParents * kBranches)};
    const std::unique_ptr<nn::Sequence> drawing = engine_->prepare({draw});
    drawing->run();
    std::vector<uint32_t> children(draw.count);
    std::vector<float> weights(draw.count);
    engine_->download(std::as_writable_bytes(std::span(children)), draw.children);
    engine_->download(std::as_writable_bytes(std::span(weights)), draw.weights);
    std::vector<double> means(kLength);
    for (uint32_t at = 0; at < draw.count; ++at) means.at(children[at]) += weights[at] / kParents;
    for (uint32_t at = 0; at < kLength; ++at) QVERIFY(std::abs(means[at] / star.weights[at] - 1) < 0.1);
    for (uint32_t first = 0; first < draw.count; first += kBranches)
      QCOMPARE(std::set(&children[first], &children[first] + kBranches).size(), kBranches);
  }
};

TY_TEST(SparseOpsTest)

}  // namespace ty::testing

#include "sparse_ops_test.moc"
