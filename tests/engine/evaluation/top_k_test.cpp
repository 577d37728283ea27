#include "engine/evaluation/top_k.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/random.h"
#include "engine/evaluation/ranking.h"
#include "engine/evaluation/search_module.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

std::vector<float> drawn_vectors(uint32_t purpose, int64_t numbers) {
  RandomStream random(1, purpose, 0);
  std::vector<float> values(numbers);
  for (float& value : values) value = unit_float(random.next().a) - 0.5F;
  return values;
}

}  // namespace

class TopKTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void it_finds_what_brute_force_finds_across_tiles() {
    constexpr int64_t kDim = 5, kCount = 7, kStride = 97;
    const int64_t rows = search_tile_rows(device_) + 2 * kStride;
    const std::vector<float> queries = drawn_vectors(0, rows * kDim), items = drawn_vectors(1, rows * kDim);
    TopKSearch search{.queries = queries, .items = items, .dim = kDim, .count = kCount};
    const auto product = [&](int64_t query, uint32_t item) {
      return std::inner_product(&queries[query * kDim], &queries[query * kDim] + kDim, &items[item * kDim], 0.0);
    };
    std::map<int64_t, std::vector<uint32_t>> expected;
    for (int64_t query = rows - 1; query >= 0; query -= kStride) {
      std::vector<uint32_t>& order = expected[query] = std::vector<uint32_t>(rows);
      std::iota(order.begin(), order.end(), 0);
      std::ranges::partial_sort(order, order.begin() + kCount + 2, {},
                                [&](uint32_t item) { return -product(query, item); });
      // The best two are known, and so are passed over.
      for (const uint32_t item : {order[0], order[1]}) search.known.emplace_back(query, item);
    }
    const TopK found = find_top_k(search, device_);
    for (const auto& [query, order] : expected) {
      for (int64_t at = 0; at < kCount; ++at) {
        const double best = product(query, order[2 + at]);
        QVERIFY(std::abs(product(query, found.of(query)[at]) - best) < 1e-6);
        QVERIFY(std::abs(found.scores[query * kCount + at] - best) < 1e-6);
      }
    }
  }

  void products_keep_their_precision_at_any_length_and_scale_data() {
    QTest::addColumn<int>("dim");
    QTest::addColumn<float>("scale");
    QTest::newRow("tiny") << 37 << 1e-12F;
    QTest::newRow("huge") << 128 << 1e12F;
    // A GPU holds only some hundreds of such rows at a time.
    if (qEnvironmentVariable("TRAINYARD_TEST_DEVICE") == "gpu") QTest::newRow("long") << 70'001 << 1.0F;
  }
  void products_keep_their_precision_at_any_length_and_scale() {
    QFETCH(int, dim);
    QFETCH(float, scale);
    constexpr int64_t kRows = 700, kCount = 3;
    std::vector<float> rows = drawn_vectors(2, kRows * dim);
    for (float& value : rows) value *= scale;
    const TopK found = find_top_k({.queries = rows, .items = rows, .dim = dim, .count = kCount}, device_);
    for (int64_t query = kRows - 1; query >= 0; query -= 233) {
      std::vector<double> products(kRows);
      for (int64_t item = 0; item < kRows; ++item) {
        for (int64_t at = 0; at < dim; ++at) products[item] += double{rows[query * dim + at]} * rows[item * dim + at];
      }
      const double tolerance = 2e-8 * (dim + 64) * products[query];
      std::vector<double> best = products;
      std::ranges::sort(best, std::greater());
      for (int64_t at = 0; at < kCount; ++at) {
        QCOMPARE(products[found.of(query)[at]], best[at]);
        QVERIFY(std::abs(found.scores[query * kCount + at] - best[at]) < tolerance);
      }
    }
  }

  void too_few_items_leave_gaps() {
    const std::vector<float> query = {1}, items = {-2, 3, 1};
    const TopK found = find_top_k({.queries = query, .items = items, .dim = 1, .count = 4, .known = {{0, 2}}}, device_);
    QVERIFY(found.items == std::vector<uint32_t>({1, 0, kNoRow, kNoRow}));
  }

  void orders_are_scored_by_the_usual_formulas() {
    const std::vector<uint32_t> listed = {4, 1, kNoRow};
    QCOMPARE(ndcg_of(listed, {{1, 2}, {9, 1}}), 2 / std::log2(3.0) / (2 + 1 / std::log2(3.0)));
    // The ranks are 1, 2.5, 2.5, 4 and 1, 4, 2, 3.
    const std::vector<float> one = {0, 5, 5, 70}, other = {-1, 9, 2, 3};
    const std::vector<double> terms = spearman_terms(one, other);
    QVERIFY(std::abs(std::reduce(terms.begin(), terms.end()) / 4 - 3 / std::sqrt(4.5 * 5)) < 1e-12);
  }
};

TY_TEST(TopKTest)

}  // namespace ty::testing

#include "top_k_test.moc"
