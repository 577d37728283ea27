#include <algorithm>
#include <random>

#include "engine/data/sizes.h"
#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

/// Each file at its top shows six blocks of the shades 0, 50 ... 250.
fs::path formats_folder() { return TY_FORMATS; }

std::vector<fs::path> block_pictures() {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(formats_folder())) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

/// The named files of formats/other, as one set.
struct OtherPictures : Scratch, Imported {
  explicit OtherPictures(const Strings& names) : Imported(copied(*this, names)) {}

  static fs::path copied(const Scratch& scratch, const Strings& names) {
    for (const std::string& name : names) scratch.write(name, read_file(formats_folder() / "other" / name));
    return scratch.path();
  }
};

std::string ink_png(uint8_t shade) { return png({2, 1, 2}, raw({shade, 255, 0, 0})); }

}  // namespace

class FormatsTest : public QObject {
  Q_OBJECT

 private slots:
  void every_format_shows_the_same_upright_picture() {
    QVERIFY(block_pictures().size() > 10);
    for (const fs::path& file : block_pictures()) {
      const Imported picture(file);
      QVERIFY2(picture.facts().shape.width == 24 && picture.facts().shape.height == 16, file.c_str());
      QVERIFY2(std::ranges::equal(picture.bytes(0, {{1, 2, 3}}), Values{0, 50, 100, 150, 200, 250},
                                  [](int one, int other) { return std::abs(one - other) <= 2; }),
               file.c_str());
    }
  }

  void a_damaged_picture_is_refused_or_read() {
    const Scratch scratch;
    std::mt19937 random(5);
    for (const fs::path& file : block_pictures()) {
      const std::string whole = read_file(file);
      const fs::path copy = scratch / file.filename();
      write_file(copy, whole.substr(0, whole.size() / 3), Durability::cached);
      QVERIFY2(refusal(copy).contains("damaged"), file.c_str());
      for (int round = 0; round < 20; ++round) {
        std::string changed = whole;
        changed[random() % std::min<size_t>(whole.size(), 200)] ^= static_cast<char>(1 << random() % 8);
        write_file(copy, changed, Durability::cached);
        refusal(copy);
      }
    }
  }

  void a_huge_picture_is_refused_from_its_header() {
    const Scratch scratch;
    std::string gif = read_file(formats_folder() / "interlaced.gif");
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.gif", gif.replace(6, 4, "\x60\xEA\x60\xEA"))), "60000 x 60000");
    std::string bmp = read_file(formats_folder() / "rgb.bmp");
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.bmp", bmp.replace(18, 8, raw<int32_t>({60000, -60000})))),
                       "60000 x 60000");
  }

  void other_formats_are_named() {
    const Scratch scratch;
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.heic", "....ftypheic")),
                       "HEIC, which cannot be read. Export it as PNG");
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.jpg", "....ftypavif")), "AVIF");
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.png", "<!DOCTYPE html><html>")), "HTML");
    TY_VERIFY_CONTAINS(refusal(formats_folder() / "other/floats.tif"), "1 channels of 32 bits");
    TY_VERIFY_CONTAINS(refusal(formats_folder() / "other/bands.tif"), "5 channels");
  }

  void the_ground_keeps_the_ink_visible() {
    for (const char* name : {"ink.gif", "ink.tif", "ink.webp"})
      QCOMPARE(OtherPictures({name}).bytes(0, {{1, 1, 2}}), (Values{0, 255}));
    const Scratch scratch;
    QCOMPARE(Imported(scratch.write("white.png", ink_png(255))).bytes(0), (Values{255, 0}));
    scratch.write("black.png", ink_png(0));
    const Imported both(scratch.path());
    QCOMPARE(both.bytes(0), (Values{0, 128}));
    QCOMPARE(both.bytes(1), (Values{255, 128}));
    TY_VERIFY_CONTAINS(text_of(both.profile.warnings), "over grey: 2");
    QCOMPARE(Imported(scratch.write("unused.png", png({2, 1, 2}, raw({7, 0, 9, 0})))).bytes(0), (Values{7, 9}));
  }

  void sixteen_bits_keep_their_contrast_and_their_order() {
    QCOMPARE(OtherPictures({"dim.tif"}).bytes(0), (Values{6, 91}));
    QCOMPARE(OtherPictures({"dark.png"}).bytes(0), (Values{25, 249}));
    const OtherPictures twelve({"dark.png", "hot.png", "light.png"});
    QCOMPARE(twelve.bytes(0), (Values{6, 62}));
    QCOMPARE(twelve.bytes(1), (Values{187, 255}));
    QCOMPARE(OtherPictures({"warm.png"}).bytes(0), (Values{0, 255}));
    QCOMPARE(OtherPictures({"dark.png", "warm.png"}).bytes(1), (Values{113, 115}));
    QCOMPARE(Imported(TY_CASES "/mixed-pictures/train/dark/16bit.png").samples->tones.white, 65535);
  }

  void pictures_that_are_all_alike_are_refused() {
    const Scratch scratch;
    scratch.write("a/1.png", grey_png(255));
    scratch.write("b/2.png", png({2, 3, 3}, std::string(18, 0)));
    TY_VERIFY_CONTAINS(refusal(scratch.path()), "All 2 pictures are alike");
    QCOMPARE(refusal(scratch.path(), {"label_column=none"}), "");
    scratch.write("b/3.png", grey_png(254));
    QCOMPARE(refusal(scratch.path()), "");
  }

  void pictures_in_both_splits_are_counted() {
    const Scratch scratch;
    for (const auto& [name, shade] :
         {std::pair("train/a/1.png", 1), {"train/b/2.png", 2}, {"val/a/9.png", 1}, {"val/b/2.png", 3}})
      scratch.write(name, grey_png(shade));
    TY_VERIFY_CONTAINS(text_of(Imported(scratch.path()).profile.warnings), "also among those to train on: 1.");
  }
};

TY_TEST(FormatsTest)

}  // namespace ty::testing

#include "formats_test.moc"
