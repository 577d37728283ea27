#include <random>
#include <set>

#include "engine/device/module.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/split.h"
#include "engine/nn/engine.h"
#include "tests/engine/network/bench.h"

namespace ty::testing {

class FeedTest : public QObject {
  Q_OBJECT

  /// Cuts 2 x 2 pixels from a picture whose rows are 1 2 3, 4 5 6 and 7 8 9, less 1 and doubled.
  static std::vector<float> cut(const nn::kernels::Crop& crop, bool resample = false) {
    const std::array<uint8_t, 9> picture = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const nn::kernels::StepState state;
    const float mean = 1;
    const float scale = 2;
    std::vector<float> out(4);
    const nn::kernels::GatherImages op{.span = 1,
                                       .batch = 1,
                                       .channels = 1,
                                       .height = 2,
                                       .width = 2,
                                       .stored_height = 3,
                                       .stored_width = 3,
                                       .state = &state,
                                       .crops = &crop,
                                       .samples = picture.data(),
                                       .resample = resample,
                                       .mean = &mean,
                                       .scale = &scale,
                                       .to = {out.data()}};
    for (uint32_t at = 0; at < 4; ++at) op(at);
    return out;
  }

 private slots:
  void crops_mirrors_shifts_blanks_and_resizes() {
    using Values = std::vector<float>;
    QCOMPARE(cut({.left = 1, .top = 1}), Values({8, 10, 14, 16}));
    QCOMPARE(cut({.left = 1, .step_x = -1}), Values({2, 0, 8, 6}));
    QCOMPARE(cut({.left = 2, .top = -1}), Values({0, 0, 4, 0}));
    QCOMPARE(cut({.left = 1, .cutout_x = 1, .cutout_y = 1, .cutout_size = 3}), Values({2, 4, 8, 0}));
    QCOMPARE(cut({.left = 0.25, .top = 0.25, .step_x = 1.5, .step_y = 1.5}, true), Values({2, 5, 11, 14}));
  }

  void the_cpu_resizes_whole_lines_as_the_formula_does_each_pixel() {
    std::mt19937 random(1);
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    const auto engine = load_module<nn::EngineModule>("nn-cpu").make_engine({cpu_device()});
    std::vector<uint8_t> pictures(size_t{4} * 7 * 9 * 3);
    std::ranges::generate(pictures, std::ref(random));
    const std::array means = {100.0F, 110.0F, 120.0F};
    const std::array scales = {1.0F, 2.0F, 3.0F};
    for (uint32_t variant = 0; variant < 16; ++variant) {
      std::array<nn::kernels::Crop, 4> crops;
      for (int at = 0; at < 4; ++at)
        crops[at] = {3U - at, between(-1, 9), between(-1, 3), between(-2, 2), between(0.3F, 2), at - 2, at, at};
      const nn::kernels::StepState state{.batch = {.first_sample = 1, .mix = (variant & 1) != 0 ? 0.25F : 0}};
      const int channels = (variant & 2) != 0 ? 3 : 1;
      std::vector<float> found(size_t{3} * 5 * 6 * channels, NAN);
      nn::kernels::GatherImages op{.count = static_cast<uint32_t>(found.size()),
                                   .span = 1,
                                   .batch = 3,
                                   .channels = channels,
                                   .height = 5,
                                   .width = 6,
                                   .stored_height = 7,
                                   .stored_width = 9,
                                   .state = &state,
                                   .crops = crops.data(),
                                   .samples = pictures.data(),
                                   .streamed = (variant & 4) != 0,
                                   .resample = true,
                                   .reverse_channels = (variant & 8) != 0,
                                   .mean = means.data(),
                                   .scale = scales.data(),
                                   .to = {found.data()}};
      engine->prepare({op})->run();
      std::vector<float> expected(found.size());
      op.to = {expected.data()};
      for (uint32_t at = 0; at < op.count; ++at) op(at);
      QVERIFY(relative_error(found, expected) < 1e-6);
    }
  }

  void an_epoch_has_each_training_row_once() {
    const NetBench bench({1, 4, 4}, TargetKind::one_class, 2, 50);
    const std::string net =
        bench.input(8) + "layer { name: 'l' type: 'HingeLoss' bottom: 'data' bottom: 'label' top: 'l' }";
    const network::Recipe recipe(bench.spec(net, {"shuffle=true", "holdout=0.2", "shift=1"}), bench.samples->facts);
    const TableSplit split = network::split_samples(recipe);
    QCOMPARE(split.held_out.size(), 10);
    network::Sampler source(recipe, split.train);
    std::vector<nn::kernels::Crop> crops;
    for (uint64_t batch = 0; batch < 10; ++batch) source.append(batch, crops);
    std::vector<uint32_t> rows;
    std::set<float> lefts;
    for (const nn::kernels::Crop& crop : crops) {
      rows.push_back(crop.row);
      lefts.insert(crop.left);
    }
    QVERIFY(lefts == std::set<float>({-1, 0, 1}));
    QVERIFY(!std::equal(rows.begin(), rows.begin() + 40, rows.begin() + 40));
    QVERIFY(std::ranges::is_permutation(std::span(rows).first(40), split.train));
    QVERIFY(std::ranges::is_permutation(std::span(rows).last(40), split.train));
    QVERIFY(std::ranges::find_first_of(rows, split.held_out) == rows.end());
  }
};

TY_TEST(FeedTest)

}  // namespace ty::testing

#include "feed_test.moc"
