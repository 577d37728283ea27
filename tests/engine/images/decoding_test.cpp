#include <algorithm>
#include <numeric>

#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

/// It keeps its folder, since an imported picture stays where it is.
struct OnePicture : Scratch, Imported {
  explicit OnePicture(const std::string& file) : Imported(write("picture.jpg", file)) {}
};

bool is_near(const Values& found, const Values& expected, int tolerance) {
  return std::ranges::equal(found, expected, [=](int one, int other) { return std::abs(one - other) <= tolerance; });
}

std::string repeated(const std::string& pixel, int count) {
  std::string pixels;
  for (int index = 0; index < count; ++index) pixels += pixel;
  return pixels;
}

/// Three blocks across and two down, of the shades 0, 50 ... 250.
std::string six_blocks(int side) {
  std::string pixels;
  for (int y = 0; y < 2 * side; ++y) {
    for (int x = 0; x < 3 * side; ++x) pixels += static_cast<char>((y / side * 3 + x / side) * 50);
  }
  return pixels;
}

}  // namespace

class DecodingTest : public QObject {
  Q_OBJECT

 private slots:
  void every_sort_of_picture_keeps_its_brightness() {
    const Imported mixed(TY_CASES "/mixed-pictures");
    QCOMPARE(mixed.facts().train_rows, 14);
    QCOMPARE(mixed.facts().validation_rows, 14);
    QCOMPARE(mixed.facts().shape.channels, 3);
    QVERIFY(mixed.facts().decoded && mixed.train().packed(mixed.facts().shape).empty());
    for (int row = 0; row < 14; ++row) {
      const Values pixels = mixed.bytes(row);
      const int mean = std::reduce(pixels.begin(), pixels.end()) / static_cast<int>(pixels.size());
      QVERIFY2(mixed.targets()[row] == 0 ? std::abs(mean - 40) < 15 : mean > 190, mixed.train().name(row).c_str());
    }
  }

  void alpha_is_blended_and_grey_and_colour_convert() {
    const OnePicture colour(png({4, 1, 2}, raw({255, 0, 0, 255, 10, 200, 30, 128})));
    QCOMPARE(colour.bytes(0), (Values{255, 0, 0, 132, 227, 142}));
    QCOMPARE(colour.bytes(0, {{1, 1, 2}}), (Values{76, 189}));
    const OnePicture grey(png({2, 1, 2}, raw({7, 255, 9, 0})));
    QCOMPARE(grey.bytes(0), (Values{7, 255}));
    QCOMPARE(grey.bytes(0, {{3, 1, 1}}), (Values{131, 131, 131}));
    TY_VERIFY_CONTAINS(message_of([&] { grey.bytes(0, {{2, 1, 1}}); }), "1 x 1 x 2");
  }

  void jpeg_colours_come_as_red_green_blue() {
    for (const bool progressive : {false, true}) {
      const OnePicture picture(jpeg({3, 8, 8}, repeated(raw({200, 100, 30}), 64), progressive));
      QVERIFY(is_near(picture.bytes(0, {{3, 1, 1}}), {200, 100, 30}, 2));
    }
    const OnePicture inks(jpeg({4, 8, 8}, repeated(raw({255, 128, 0, 200}), 64)));
    QCOMPARE(inks.facts().shape.channels, 3);
    QVERIFY(is_near(inks.bytes(0, {{3, 1, 1}}), {200, 100, 0}, 3));
  }

  void exif_turns_the_picture_upright() {
    const std::vector<Values> expected = {{0, 1, 2, 3, 4, 5}, {2, 1, 0, 5, 4, 3}, {5, 4, 3, 2, 1, 0},
                                          {3, 4, 5, 0, 1, 2}, {0, 3, 1, 4, 2, 5}, {3, 0, 4, 1, 5, 2},
                                          {5, 2, 4, 1, 3, 0}, {2, 5, 1, 4, 0, 3}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
      const OnePicture picture(with_orientation(jpeg({1, 16, 24}, six_blocks(8)), orientation, orientation % 2 == 0));
      QCOMPARE(picture.facts().shape.width, orientation < 5 ? 24 : 16);
      Values blocks = picture.bytes(0, orientation < 5 ? SampleShape{1, 2, 3} : SampleShape{1, 3, 2});
      for (int& shade : blocks) shade = (shade + 25) / 50;
      QCOMPARE(blocks, expected[orientation - 1]);
    }
  }

  void shrinking_averages_areas() {
    const OnePicture row(png({1, 1, 5}, raw({0, 100, 200, 100, 50})));
    QCOMPARE(row.bytes(0, {{1, 1, 2}}), (Values{80, 100}));
    const OnePicture stripes(png({1, 60, 60}, repeated(raw({0, 0, 255}), 1200)));
    QCOMPARE(stripes.bytes(0, {{1, 4, 4}}), Values(16, 85));
  }

  void enlarging_interpolates() {
    const OnePicture row(png({1, 1, 2}, raw({0, 200})));
    QCOMPARE(row.bytes(0, {{1, 2, 4}}), (Values{0, 50, 150, 200, 0, 50, 150, 200}));
  }

  void cover_cuts_the_middle() {
    for (const std::string& file : {png({1, 64, 96}, six_blocks(32)), jpeg({1, 64, 96}, six_blocks(32))}) {
      const OnePicture picture(file);
      QVERIFY(is_near(picture.bytes(0, {{1, 2, 1}}, Fit::cover), {50, 200}, 1));
      QVERIFY(is_near(picture.bytes(0, {{1, 2, 2}}, Fit::cover), {25, 75, 175, 225}, 1));
      QVERIFY(is_near(picture.bytes(0, {{1, 2, 2}}, Fit::stretch), {17, 83, 167, 233}, 1));
    }
  }

  void scaled_decoding_does_not_shift_the_picture() {
    // An eighth of 33 pixels is rounded up to 5.
    const std::string file =
        jpeg({1, 8, 33}, repeated(std::string(16, 0) + std::string(17, static_cast<char>(200)), 8));
    QVERIFY(is_near(OnePicture(file).bytes(0, {{1, 1, 2}}), {6, 200}, 1));
    QVERIFY(is_near(OnePicture(with_orientation(file, 8, true)).bytes(0, {{1, 2, 1}}), {200, 6}, 1));
  }

  void stray_bytes_are_forgiven_but_a_missing_end_is_not() {
    const Scratch scratch;
    std::string file = jpeg({1, 32, 32}, ramp(1024));
    file.insert(file.find("\xFF\xDB"), "stray");
    QCOMPARE(refusal(scratch.write("stray.jpg", file)), "");
    TY_VERIFY_CONTAINS(refusal(scratch.write("cut.jpg", file.substr(0, file.size() - 40))), "cut short");
  }

  void a_huge_picture_is_refused_from_its_header() {
    const Scratch scratch;
    std::string file = jpeg({1, 8, 8}, ramp(64));
    file.replace(file.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    TY_VERIFY_CONTAINS(refusal(scratch.write("huge.jpg", file)), "60000 x 60000");
  }
};

TY_TEST(DecodingTest)

}  // namespace ty::testing

#include "decoding_test.moc"
