#include <cmath>
#include <set>

#include "engine/models/text/batches.h"
#include "engine/models/text/retrieval.h"
#include "tests/engine/text/text_bench.h"

namespace ty::testing {
namespace {

/// Pairs whose texts are the tiny model's words, with their tokens.
struct WordPairs {
  explicit WordPairs(const std::string& rows)
      : spec(bench.resolved(bench.spec_for("query,document\n" + rows, "text=query,document;holdout=0"))) {
    for (const size_t place : {0, 1}) tokens.prepare(own.examples.texts_of(own.train, place), place, {});
  }

  /// Returns the number of a text's first word. The vocabulary has five special tokens before the words.
  static uint32_t word_of(transformer::Tokens text) { return text[1] - 5; }

  TextBench bench;
  RunSpec spec;
  const text::TextSettings& settings = spec.settings.as<text::TextSettings>();
  Table table = bench.table_of(spec);
  text::OwnExamples own{settings, 1, text::Task::of_table(settings, table), table};
  text::TokenTable tokens{text::BaseFiles::read(hub::Repository(settings.base())), settings, own.examples};
};

/// Puts a text on a circle, at a tenth of its word's number in radians.
transformer::Encoded encode_on_circle(std::span<const transformer::Tokens> texts, const Progress& /*progress*/) {
  transformer::Encoded encoded;
  for (const transformer::Tokens text : texts) {
    const float angle = static_cast<float>(WordPairs::word_of(text)) / 10;
    encoded.vectors.insert(encoded.vectors.end(), {std::cos(angle), std::sin(angle)});
  }
  return encoded;
}

}  // namespace

class NegativesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_text_that_is_known_to_fit_is_no_negative() {
    // Query 1 has two documents, 2 shares one with 3 in other letters, and 4 is itself the document of 5.
    WordPairs pairs("w1,w11\nw1,w12\nw2,w13\nw3,W13\nw4,w14\nw5,w4\nw6,w16\n");
    const transformer::TextBatch batch =
        text::BatchMaker(pairs.settings, 1, 1, pairs.own.examples, pairs.own.train, {}, pairs.tokens).at(0);
    QCOMPARE(batch.texts.size(), 14U);
    std::multiset<std::pair<uint32_t, uint32_t>> left_out;
    for (const auto& [sample, other] : batch.false_negatives) {
      QVERIFY(other != 7 + sample);
      left_out.emplace(WordPairs::word_of(batch.texts[sample]), WordPairs::word_of(batch.texts[other]));
    }
    QVERIFY(left_out == decltype(left_out)({{1, 11}, {1, 12}, {2, 13}, {3, 13}, {4, 4}}));
  }

  void a_query_may_have_more_documents_than_a_batch() {
    WordPairs pairs("w1,w11\nw1,w12\nw1,w13\nw1,w14\nw1,w15\nw2,w16\nw3,w17\n");
    text::TextSettings settings = pairs.settings;
    settings.set_batch_size(3);
    text::BatchMaker maker(settings, 1, 20, pairs.own.examples, pairs.own.train, {}, pairs.tokens);
    for (int step = 0; step < 20; ++step) {
      const transformer::TextBatch batch = maker.at(step);
      const auto word = [&](size_t text) { return WordPairs::word_of(batch.texts[text]); };
      std::multiset<std::pair<size_t, size_t>> wanted;
      for (size_t sample = 0; sample < 3; ++sample) {
        for (size_t other = 0; other < 3; ++other) {
          if (other != sample && word(other) == word(sample)) wanted.emplace(sample, 3 + other);
        }
      }
      QVERIFY(wanted == decltype(wanted)(batch.false_negatives.begin(), batch.false_negatives.end()));
    }
  }

  void mining_takes_the_nearest_documents_behind_the_relevant_one() {
    // For the first query, 1 is nearer than its own documents, and so may be relevant too.
    WordPairs pairs("w0,w2\nw0,w3\nw20,w1\nw21,w4\nw22,w5\nw23,w6\nw24,w7\nw25,w8\nw26,w9\n");
    const text::OwnExamples& own = pairs.own;
    const text::TextIds mined = text::Retrieval(own.examples, own.train, own.all, own.train)
                                    .mine(2, pairs.tokens, encode_on_circle, cpu_device(), {});
    QCOMPARE(mined.size(), 18U);
    std::vector<std::string> of_first;
    for (const uint32_t text : std::span(mined).first(4)) of_first.emplace_back(own.examples.texts()[text]);
    QCOMPARE(joined(of_first, " "), "w4 w5 w6 w7");
  }

  void a_search_passes_over_the_pairs_that_were_trained_on() {
    WordPairs pairs("w0,w3\nw0,w1\nw20,w2\n");
    const auto ndcg = [&](const RowList& trained) {
      return text::Retrieval(pairs.own.examples, {0}, pairs.own.all, trained)
          .score(pairs.tokens, encode_on_circle, cpu_device(), {})
          .at(0);
    };
    QCOMPARE(ndcg({}), 1 / std::log2(4.0));
    QCOMPARE(ndcg({1}), 1 / std::log2(3.0));
  }
};

TY_TEST(NegativesTest)

}  // namespace ty::testing

#include "negatives_test.moc"
