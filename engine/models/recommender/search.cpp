#include "engine/models/recommender/search.h"

namespace ty::recommender {
namespace {

constexpr int64_t kMostMoves = 3;

int64_t warm_epochs(int64_t epochs) { return (epochs + 2) / 3; }

}  // namespace

int64_t SearchSpace::most_epochs() const {
  const auto trials_if = [](bool varies, int64_t trials = kMostMoves + 1) { return varies ? trials : 0; };
  const int64_t softmax = epochs * (1 + trials_if(varies_weight_decay));
  const int64_t emphases = trials_if(varies_value_weight, 1) + trials_if(varies_recency, 2);
  if (first.method == Method::softmax) return softmax + epochs * emphases;
  const int64_t warm_trials = trials_if(varies_regularization) + trials_if(varies_unobserved_weight) + emphases;
  return epochs + warm_epochs(epochs) * warm_trials + (tries_softmax ? softmax : 0);
}

Search::Search(const SearchSpace& space, std::span<const float> scores)
    : space_(space), scores_(scores), best_{space.first} {
  // A softmax model that is further behind than this does not catch up with another weight decay.
  constexpr float kCloseBehind = 0.97F;
  Leader als;
  if (space.first.method == Method::als) {
    beats(als, space.first, true);
    if (space.varies_unobserved_weight) walk(als, &Choice::unobserved_weight, 3);
    if (space.varies_regularization) walk(als, &Choice::regularization, 1.4F);
    try_emphases(als);
    if (!space.tries_softmax) return;
  }
  Choice choice = best_.choice;
  choice.method = Method::softmax;
  Leader softmax;
  beats(softmax, choice, true);
  if (softmax.score < kCloseBehind * als.score) return;
  if (space.varies_weight_decay) walk(softmax, &Choice::weight_decay, 0.5F);
  if (space.first.method == Method::softmax) try_emphases(softmax);
}

bool Search::beats(Leader& leader, const Choice& choice, bool starts_afresh) {
  // A smaller gain is noise, or comes from the further epochs alone.
  constexpr float kLeastGain = 1.002F;
  if (next_) return false;
  starts_afresh = starts_afresh || choice.method == Method::softmax;
  const Trial trial{choice, starts_afresh, starts_afresh ? space_.epochs : warm_epochs(space_.epochs)};
  if (trials_ == scores_.size()) {
    next_ = trial;
    return false;
  }
  const float score = scores_[trials_++];
  epochs_done_ += trial.epochs;
  if (score <= kLeastGain * leader.score) return false;
  leader = {choice, score, trials_};
  if (score > kLeastGain * best_.score) best_ = leader;
  return true;
}

void Search::walk(Leader& leader, float Choice::* setting, float factor) {
  for (const float step : {factor, 1 / factor}) {
    int64_t moves = 0;
    for (; moves < kMostMoves; ++moves) {
      Choice choice = leader.choice;
      choice.*setting *= step;
      // The best regularisation rises with the unobserved weight, and a step along that ridge is the fairer trial.
      if (setting == &Choice::unobserved_weight && space_.varies_regularization)
        choice.regularization *= std::pow(step, 0.25F);
      if (!beats(leader, choice, false)) break;
    }
    if (moves > 0) return;
  }
}

void Search::try_emphases(Leader& leader) {
  const auto helps = [&](float Emphasis::* setting, float value) {
    Choice choice = leader.choice;
    choice.emphasis.*setting = value;
    return beats(leader, choice, false);
  };
  if (space_.varies_value_weight) helps(&Emphasis::value, 0);
  if (space_.varies_recency && !helps(&Emphasis::recency, 1)) helps(&Emphasis::recency, 0);
}

}  // namespace ty::recommender
