#include <set>

#include "engine/models/network/draws.h"
#include "tests/engine/network/bench.h"

namespace ty::testing {

class FeedTest : public QObject {
  Q_OBJECT

  /// Cuts 2 x 2 pixels from a picture whose rows are 1 2 3, 4 5 6 and 7 8 9, less 1 and doubled.
  static std::vector<float> cut(const network::ops::Draw& draw, bool resample = false) {
    const std::array<uint8_t, 9> picture = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const network::ops::Clock clock;
    const float mean = 1;
    const float scale = 2;
    std::vector<float> out(4);
    const network::ops::CutSamples op{.span = 1,
                                      .batch = 1,
                                      .channels = 1,
                                      .height = 2,
                                      .width = 2,
                                      .stored_height = 3,
                                      .stored_width = 3,
                                      .clock = &clock,
                                      .draws = &draw,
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
    QCOMPARE(cut({.left = 1, .blank_x = 1, .blank_y = 1, .blank_size = 3}), Values({2, 4, 8, 0}));
    QCOMPARE(cut({.left = 0.25, .top = 0.25, .step_x = 1.5, .step_y = 1.5}, true), Values({2, 5, 11, 14}));
  }

  void an_epoch_has_each_training_row_once() {
    const NetBench bench({1, 4, 4}, TargetKind::one_class, 2, 50);
    const std::string net =
        bench.input(8) + "layer { name: 'l' type: 'HingeLoss' bottom: 'data' bottom: 'label' top: 'l' }";
    const network::Recipe recipe(bench.spec(net, {"shuffle=true", "holdout=0.2", "shift=1"}), bench.samples->facts);
    const network::Split split = network::split_rows(recipe);
    QCOMPARE(split.held_out.size(), 10);
    network::TrainingDraws source(recipe, split.train);
    std::vector<network::ops::Draw> draws;
    for (uint64_t batch = 0; batch < 10; ++batch) source.append(batch, draws);
    std::vector<uint32_t> rows;
    std::set<float> lefts;
    for (const network::ops::Draw& draw : draws) {
      rows.push_back(draw.row);
      lefts.insert(draw.left);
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
