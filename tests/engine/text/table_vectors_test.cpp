#include "engine/models/text/table_vectors.h"

#include <numeric>

#include "engine/transformer/checkpoint.h"
#include "tests/engine/text/text_bench.h"

namespace ty::testing {
namespace {

/// Numbers below 48^3 give different texts, of three to twelve words.
std::string numbered_text(int number) {
  std::string text = "w" + std::to_string(number / 2304) + " w" + std::to_string(number / 48 % 48);
  for (int word = 0; word <= number % 10; ++word) text += " w" + std::to_string(number % 48);
  return text;
}

/// The untouched tiny model, and a table with a row for each of `texts`.
struct TextsToEmbed {
  explicit TextsToEmbed(const std::vector<std::string>& texts)
      : table(bench.table_of(bench.spec_for("text,other\n" + joined(texts, ",1\n") + ",1\n"))) {
    encoder.settings.set_precision(text::TextSettings::FP32);
    options.set_text("text");
  }

  NewPoints start(const Device& device) const {
    return text::embed_table(encoder, [&] { return table; }, options, text::VectorNames::by_id, device);
  }

  TextBench bench;
  Table table;
  text::Encoder encoder = text::untrained_encoder(bench.path() / "base", {});
  proto::TextEmbedOptions options;
};

}  // namespace

class TableVectorsTest : public QObject {
  Q_OBJECT

  Device device_;

  /// There are enough to go round the device's ring of vectors more than twice.
  std::vector<std::string> many_texts() const {
    std::vector<std::string> texts(device_.is_gpu() ? 100'000 : 5000);
    for (int row = 0; row < std::ssize(texts); ++row) texts[row] = numbered_text(row);
    return texts;
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void each_row_gets_its_own_texts_vector() {
    constexpr int kKept = 24;
    std::vector<std::string> texts = many_texts();
    for (size_t row = 7; row < texts.size(); row += 7) texts[row] = texts[row % 2 == 0 ? row - 1 : row / 50];
    texts[1500] = texts[4000] = "";
    // A long run of repeats needs nothing from the device.
    texts.insert(texts.begin() + 3000, 9000, std::string(texts[2999]));
    TextsToEmbed job(texts);
    job.options.set_dimensions(kKept);
    job.encoder.files.normalize = true;
    const Points points = gathered(job.start(device_), {});
    QCOMPARE(points.values.size(), texts.size() * kKept);
    QCOMPARE(points.names[12345], "12346");
    TY_VERIFY_CONTAINS(said_in(points.notices), "rows have an empty text");

    // The reference encodes some rows alone, so it shares no queue or buffer with another text.
    const hub::Tokenizer tokenizer(job.encoder.files.tokenizer);
    const text::Encode alone = job.encoder.open(device_);
    for (int64_t row = std::ssize(texts) - 1; row >= 0; row -= row % 500 == 0 ? 1 : std::min<int64_t>(row % 500, 23)) {
      const std::vector<int32_t> ids = tokenizer.encode(texts[row]).ids;
      const std::vector<uint32_t> tokens(ids.begin(), ids.end());
      const std::vector<float> wanted = alone(std::vector<transformer::Tokens>{tokens}, {}).vectors;
      const double length = std::sqrt(std::inner_product(wanted.begin(), wanted.begin() + kKept, wanted.begin(), 0.0));
      for (int at = 0; at < kKept; ++at)
        QVERIFY2(std::abs(points.vector(row)[at] - wanted[at] / length) < 1e-3, qPrintable(QString::number(row)));
    }
  }

  void several_columns_are_joined() {
    TextsToEmbed two({"w1 w2", "w3", "w1 w2"});
    two.options.set_text("text,other");
    const Points joined = gathered(two.start(device_), {});
    const Points one = gathered(TextsToEmbed({"w1 w2 1", "w3 1", "w1 w2 1"}).start(device_), {});
    QCOMPARE(joined.names.size(), 3);
    QVERIFY(std::ranges::equal(joined.values, one.values));
  }

  void a_reader_that_gives_up_ends_the_work() {
    const TextsToEmbed job(many_texts());
    std::stop_source stop;
    double reached = 0;
    const Progress progress{stop.get_token(), [&](const Text&, double fraction) {
                              reached = fraction;
                              stop.request_stop();
                            }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, gathered(job.start(device_), progress));
    QVERIFY(reached > 0 && reached < 0.5);
  }

  void a_failure_on_the_devices_thread_reaches_the_reader() {
    TextsToEmbed job({"w1 w2 w3", "w4 w47"});
    // The tokenizer is checked against the settings, and so this passes until a batch is written.
    job.encoder.net.architecture.vocabulary = 20;
    job.encoder.weights = Tensor::flat("weights", std::vector<float>(transformer::count_weights(job.encoder.net)));
    TY_VERIFY_CONTAINS(message_of([&] { gathered(job.start(device_), {}); }), "gave the token 52");
  }
};

TY_TEST(TableVectorsTest)

}  // namespace ty::testing

#include "table_vectors_test.moc"
