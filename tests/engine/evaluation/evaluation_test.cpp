#include <cmath>
#include <numeric>
#include <random>

#include "engine/models/graph/evaluation/auc.h"
#include "engine/models/graph/evaluation/classification.h"
#include "engine/models/graph/evaluation/logistic.h"
#include "tests/support/testing.h"

namespace ty::testing {

class EvaluationTest : public QObject {
  Q_OBJECT

  static constexpr int kNodes = 600;
  static constexpr int kDim = 3;

  /// Node "nI" points along axis I % 3, at a length of its own.
  static graph::Classification classify(const std::string& labels, double fraction = 0.5, uint64_t seed = 1,
                                        const Progress& progress = {}) {
    std::vector<float> values(kNodes * kDim);
    std::vector<uint64_t> offsets{0};
    std::string names;
    for (int node = 0; node < kNodes; ++node) {
      values[node * kDim + node % kDim] = std::ldexp(1.0F, node % 40 - 20);
      offsets.push_back(names.append("n" + std::to_string(node)).size());
    }
    Embedding embedding;
    embedding.names = {offsets, names};
    embedding.values = values;
    embedding.dim = kDim;
    const Scratch folder;
    return graph::classify_nodes(embedding, folder.write("labels.txt", labels), fraction, 3, seed, progress);
  }

  static std::string label_file(const std::function<std::string(int)>& labels_of, int nodes = kNodes) {
    std::string text;
    for (int node = 0; node < nodes; ++node) text += "n" + std::to_string(node) + " " + labels_of(node) + "\n";
    return text;
  }

  static std::string axis(int node) { return std::to_string(node % kDim); }

 private slots:
  void auc_equals_counting_every_pair() {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
      std::vector<float> linked(1 + random() % 30);
      std::vector<float> unlinked(1 + random() % 30);
      for (float& score : linked) score = static_cast<float>(random() % 8) - 3;
      for (float& score : unlinked) score = static_cast<float>(random() % 8) - 4;
      double wins = 0;
      for (const float a : linked) {
        for (const float b : unlinked) wins += a == b ? 0.5 : static_cast<double>(a > b);
      }
      QCOMPARE(graph::area_under_roc(linked, unlinked), wins / static_cast<double>(linked.size() * unlinked.size()));
    }
  }

  void auc_refuses_what_has_none() {
    const std::vector<float> one{1};
    TY_VERIFY_CONTAINS(message_of<Error>([&] { graph::area_under_roc(one, {}); }), "at least one");
    TY_VERIFY_CONTAINS(message_of<Error>([&] { graph::area_under_roc(one, std::vector{NAN}); }), "not a number");
  }

  // The objective curves upward by at least 1 everywhere, so the gradient's length bounds the distance to its minimum.
  void the_classifier_reaches_the_minimum() {
    std::mt19937 random(2);
    std::normal_distribution<float> normal;
    for (const int dim : {2, 7, 8, 33}) {
      graph::Features features(200, dim);
      std::vector<std::vector<double>> rows;
      std::vector<bool> positive;
      for (int row = 0; row < 200; ++row) {
        std::vector<float> vector(dim);
        double square = 0;
        for (float& value : vector) square += std::pow(value = normal(random), 2);
        features.set(row, vector);
        positive.push_back(vector[0] + normal(random) > 1);
        rows.emplace_back(dim + 1, 1);
        for (int at = 0; at < dim; ++at) rows.back()[at] = vector[at] / std::sqrt(square);
      }
      const std::vector<float> weights = graph::fit_logistic(features, positive, 5);
      std::vector<double> gradient(weights.begin(), weights.end());
      for (int row = 0; row < 200; ++row) {
        const double score = std::inner_product(rows[row].begin(), rows[row].end(), weights.begin(), 0.0);
        const double miss = 1 / (1 + std::exp(-score)) - (positive[row] ? 1 : 0);
        for (int at = 0; at <= dim; ++at) gradient[at] += 5 * miss * rows[row][at];
      }
      QVERIFY(std::sqrt(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0)) < 0.1);
      QVERIFY(weights[0] > 1);
    }
  }

  void labels_that_the_vectors_show_score_one() {
    const auto several = [](int node) { return axis(node) + (node % kDim == 0 ? " extra extra" : ""); };
    for (const std::string& labels : {label_file(axis), label_file(several)}) {
      const graph::Classification scores = classify(labels);
      QCOMPARE(scores.micro_f1, 1.0);
      QCOMPARE(scores.macro_f1, 1.0);
      QVERIFY(scores.labelled_nodes == kNodes && scores.unknown_nodes == 0);
    }
  }

  // Always guessing the label that 4 in 5 have gives micro-F1 4/5, and F1s of 8/9 and 0.
  void a_hidden_rare_label_costs_macro_more_than_micro() {
    const std::string labels = label_file([](int node) { return node % 5 == 0 ? "rare" : "common"; });
    const graph::Classification scores = classify(labels);
    QVERIFY(std::abs(scores.micro_f1 - 0.8) < 0.04);
    QVERIFY(std::abs(scores.macro_f1 - 4.0 / 9) < 0.02);
    QCOMPARE(classify(labels).micro_f1, scores.micro_f1);
    QVERIFY(classify(labels, 0.5, 2).macro_f1 != scores.macro_f1);
  }

  void unknown_nodes_are_counted_and_left_out() {
    const graph::Classification scores = classify(label_file(axis, kNodes + 300));
    QVERIFY(scores.labelled_nodes == kNodes + 300 && scores.unknown_nodes == 300);
    QCOMPARE(scores.micro_f1, 1);
    QVERIFY(std::abs(scores.estimate.baseline - 1.0 / 3) < 0.05);
  }

  void labels_that_cannot_be_learnt_are_refused() {
    const auto same = [](int) { return "a"; };
    const auto own = [](int node) { return std::to_string(node); };
    TY_VERIFY_CONTAINS(message_of([] { classify(""); }), "labels.txt");
    TY_VERIFY_CONTAINS(message_of([] { classify("1 1\n2 2\n3 1\n"); }), "None of these nodes");
    TY_VERIFY_CONTAINS(message_of([] { classify("n1 a\nn2 b\n"); }), "Too few");
    TY_VERIFY_CONTAINS(message_of([&] { classify(label_file(same)); }), "two different labels");
    TY_VERIFY_CONTAINS(message_of([&] { classify(label_file(own, 10'001)); }), "more than 10000");
    TY_VERIFY_CONTAINS(message_of([] { classify(label_file(axis), 1); }), "between 0 and 1");
  }

  void classifying_can_be_cancelled() {
    std::stop_source stop;
    const Progress progress{stop.get_token(), [&](const Text&, double) { stop.request_stop(); }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, classify(label_file(axis), 0.5, 1, progress));
  }
};

TY_TEST(EvaluationTest)

}  // namespace ty::testing

#include "evaluation_test.moc"
