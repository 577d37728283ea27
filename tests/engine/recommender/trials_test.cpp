#include "engine/models/recommender/search.h"
#include "tests/support/testing.h"

namespace ty::testing {

class TrialsTest : public QObject {
  Q_OBJECT

  using Choice = recommender::Choice;
  using Method = recommender::Method;

  const recommender::SearchSpace space_{
      .first = {.regularization = 1, .unobserved_weight = 1, .weight_decay = 2, .emphasis = {1, 0.5F}},
      .epochs = 6,
      .tries_softmax = true,
      .varies_regularization = true,
      .varies_unobserved_weight = true,
      .varies_weight_decay = true,
      .varies_value_weight = true,
      .varies_recency = true};
  std::vector<float> scores_;

  recommender::Search searched(const recommender::SearchSpace& space,
                               const std::function<float(const Choice&)>& score) {
    scores_.clear();
    while (const auto trial = recommender::Search(space, scores_).next()) scores_.push_back(score(trial->choice));
    return {space, scores_};
  }

 private slots:
  void the_search_climbs_to_the_best_settings() {
    const Choice best = searched(space_, [](const Choice& choice) {
                          if (choice.method == Method::softmax) return 1.0F;
                          return 10 - std::abs(std::log(9 * choice.unobserved_weight)) -
                                 std::abs(std::log(choice.regularization / 1.1F)) - choice.emphasis.recency +
                                 choice.emphasis.value;
                        }).best();
    QVERIFY(best.method == Method::als);
    QCOMPARE(best.unobserved_weight, 1.0F / 9);
    QVERIFY(std::abs(best.regularization - 1.1F) < 0.1F);
    QCOMPARE(best.emphasis.recency, 0.0F);
    QCOMPARE(best.emphasis.value, 1.0F);
  }

  void a_softmax_model_that_is_close_behind_is_tuned_and_may_win() {
    const Choice best = searched(space_, [](const Choice& choice) {
                          return choice.method == Method::als ? 1 : choice.weight_decay == 4 ? 1.1F : 0.99F;
                        }).best();
    QVERIFY(best.method == Method::softmax);
    QCOMPARE(best.weight_decay, 4.0F);
  }

  void the_longest_search_takes_the_planned_epochs() {
    for (const Method method : {Method::als, Method::softmax}) {
      recommender::SearchSpace space = space_;
      space.first.method = method;
      // Each setting gains only in the direction that is tried second.
      const auto score = [](const Choice& choice) {
        return 30 - 2 * std::log(choice.unobserved_weight) - std::log(choice.regularization) +
               std::log(choice.weight_decay) - choice.emphasis.recency;
      };
      QCOMPARE(searched(space, score).epochs_done(), space.most_epochs());
    }
  }

  void settings_that_are_given_take_one_trial() {
    QCOMPARE(searched({.first = space_.first, .epochs = 5}, [](const Choice&) { return 0.0F; }).epochs_done(), 5);
  }
};

TY_TEST(TrialsTest)

}  // namespace ty::testing

#include "trials_test.moc"
