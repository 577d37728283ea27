#include "engine/models/network/vision/preprocessing.h"

#include <zlib.h>

#include "engine/data/dataset.h"
#include "tests/support/testing.h"
#include "tests/support/writers.h"

namespace ty::testing {

class PreprocessingTest : public QObject {
  Q_OBJECT

 private slots:
  /// Each checksum is that of the same picture after Pillow's resize() and crop().
  void pictures_are_resized_as_by_pillow_data() {
    QTest::addColumn<SampleShape>("shape");
    QTest::addColumn<transformer::PictureArchitecture>("model");
    QTest::addColumn<uint>("checksum");
    const auto row = [](const char* name, SampleShape shape, transformer::Preprocessing input, bool timm,
                        uint checksum) {
      QTest::newRow(name) << shape << transformer::PictureArchitecture{.timm = timm, .input = input} << checksum;
    };
    row("squeezed", {3, 50, 91}, {.size = 32, .resized = 32, .keeps_aspect = false, .bicubic = false}, false,
        0x422E3F54);
    row("enlarged", {3, 9, 14}, {.size = 32, .resized = 36, .keeps_aspect = true, .bicubic = true}, false, 0xB6A585CA);
    row("grey, upright", {1, 203, 77}, {.size = 32, .resized = 36, .keeps_aspect = true, .bicubic = true}, false,
        0x702EA3EA);
    row("odd spare", {3, 70, 101}, {.size = 32, .resized = 35, .keeps_aspect = true, .bicubic = true}, false,
        0x96A85107);
    row("odd spare in timm", {3, 70, 101}, {.size = 32, .resized = 35, .keeps_aspect = true, .bicubic = true}, true,
        0xD679CA9E);
  }
  void pictures_are_resized_as_by_pillow() {
    QFETCH(const SampleShape, shape);
    QFETCH(const transformer::PictureArchitecture, model);
    QFETCH(const uint, checksum);
    std::string pixels;
    for (int64_t at = 0; at < shape.size(); ++at) pixels += static_cast<char>(at * at / 7 + at / shape.width * 31);
    const Scratch scratch;
    import_dataset(scratch.write("one.png", png(shape, pixels)), "images", import_options(), scratch / "cache");
    const auto samples = std::get<std::shared_ptr<const Samples>>(load_dataset(scratch / "cache"));

    for (const bool with_margin : {false, true}) {
      const network::Feed feed = network::vision::picture_feed(model, with_margin);
      std::vector<Bytef> stored(feed.stored.size());
      feed.reader(*samples->train, 0, std::as_writable_bytes(std::span(stored)));
      const int size = model.input.size, margin = (feed.stored.width - size) / 2;
      QCOMPARE(margin > 0, with_margin && model.input.keeps_aspect);
      uLong found = 0;
      for (int y = margin; y < margin + size; ++y)
        found = crc32(found, &stored[3 * (y * feed.stored.width + margin)], 3 * size);
      QCOMPARE(found, checksum);
    }
  }
};

TY_TEST(PreprocessingTest)

}  // namespace ty::testing

#include "preprocessing_test.moc"
