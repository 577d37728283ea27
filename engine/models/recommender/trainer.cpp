// A step is an epoch of one trial. Each trial ends with a validation, and the best model so far is the run's.

#include <fmt/format.h>

#include "engine/models/recommender/holdout.h"
#include "engine/models/recommender/recipe.h"
#include "engine/models/recommender/settings.pb.h"
#include "engine/models/recommender/stored.h"

namespace ty::recommender {
namespace {

constexpr const char* kScoresTensor = "trial_scores";
constexpr const char* kTrialTensor = "trial_vectors";
constexpr const char* kMomentsTensor = "moments";

/// Spells the choice as the settings that give it.
std::string settings_of(const Choice& choice) {
  std::string text = choice.method == Method::softmax
                         ? fmt::format("method=softmax weight_decay={:.3g}", choice.weight_decay)
                         : fmt::format("method=als regularization={:.3g} unobserved_weight={:.3g}",
                                       choice.regularization, choice.unobserved_weight);
  if (choice.emphasis.value != 1) text += fmt::format(" value_weight={:.3g}", choice.emphasis.value);
  if (choice.emphasis.recency > 0) text += fmt::format(" recency={:.3g}", choice.emphasis.recency);
  return text;
}

class RecommenderTrainer : public Trainer {
 public:
  RecommenderTrainer(const RunSpec& spec, const Interactions& data, const TrainerContext& context)
      : data_(data), shape_(shape_of(spec, data)), device_(context.device), log_(context.log) {
    const auto& settings = spec.settings.as<proto::RecommenderSettings>();
    const Weighing weighing(data, settings.min_value());
    notices_ = weighing.describe(data);
    std::vector<uint32_t> held_out = hold_out(data, weighing, settings.holdout(), spec.seed);
    questions_ = held_out_questions(data, held_out, Half::choosing);
    space_ = search_space(spec, shape_, validates());
    note_split(std::ssize(held_out), holds_out_latest(data, weighing),
               search_space(spec, shape_, true).most_epochs() > space_.epochs);
    context.progress.throw_if_cancelled();
    by_user_ = entries_by_user(data, weighing, held_out);
    shape_.interactions = std::ssize(by_user_.entries);
    by_item_ = entries_by_item(by_user_, shape_.items);
    const int64_t held = std::ssize(held_out);
    held_out_ = Tensor::of(kHeldOutTensor, {held}, std::move(held_out));
    learner_ = module_for(device_).make_learner(learner_settings(spec, shape_), lists_of(by_user_), lists_of(by_item_),
                                                device_);
    learner_->start_afresh();
  }

  int64_t total_steps() const override { return search().next() ? space_.most_epochs() : step_; }
  Text sample_unit() const override { return TY_TEXT("interactions"); }
  int64_t held_bytes() const override { return learner_->held_bytes(); }

  std::vector<Text> notices() const override {
    std::vector<Text> notices = notices_;
    if (scores_.size() > 1 && !search().next())
      notices.emplace_back(TY_TEXT("Of {0} models, this one was chosen on validation: {1}."), scores_.size(),
                           settings_of(search().best()));
    return notices;
  }

  StepReport advance(int64_t steps) override {
    const Search now = search();
    const Trial trial = now.next().value();
    const int64_t first = step_ - now.epochs_done(), end = std::min(first + steps, trial.epochs);
    StepReport report{.steps = end - first, .samples = (end - first) * shape_.interactions};
    for (int64_t epoch = first; epoch < end; ++epoch)
      report.loss += learner_->train(trial.choice, epoch) / static_cast<double>(report.steps);
    // As a share of a blind guess's, it is on the scale of ALS, with which it shares a plot.
    if (trial.choice.method == Method::softmax) report.loss /= std::log(static_cast<double>(shape_.items + 1));
    step_ += report.steps;
    if (end == trial.epochs) end_trial(trial.choice, report);
    return report;
  }

  State state() override {
    const Search now = search();
    const bool is_in_trial = step_ > now.epochs_done();
    State state = tensors_of(data_);
    state.insert(state.end(), {held_out_, tensor_of(now.best()), best_ ? *best_ : read_vectors(kVectorTensor),
                               Tensor::of(kScoresTensor, {std::ssize(scores_)}, scores_)});
    state.push_back(Tensor::of(kTrainedTensor, {1}, std::vector<uint64_t>{by_user_.entries.size()}));
    if (is_in_trial && best_) state.push_back(read_vectors(kTrialTensor));
    if (is_in_trial && now.next().value().choice.method == Method::softmax)
      state.push_back(read(Learner::Array::moments, kMomentsTensor, shape_.items, 2 * shape_.dim));
    return state;
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    const std::span<const float> scores = find_tensor(state, kScoresTensor).values<float>();
    const Tensor& vectors = fitting(state, kVectorTensor, shape_.floats());
    // A refit goes on from the winner of another trainer's search.
    if (!validates() && !scores.empty() && step < space_.epochs) {
      space_.first = choice_in(state);
      return learner_->write(Learner::Array::vectors, vectors.values<float>());
    }
    require_fit(std::ranges::equal(find_tensor(state, kHeldOutTensor).bytes, held_out_.bytes));
    scores_.assign(scores.begin(), scores.end());
    if (!scores.empty()) best_ = vectors;
    const Search now = search();
    const int64_t epoch = step - now.epochs_done();
    require_fit(epoch == 0 || (epoch > 0 && now.next() && epoch < now.next()->epochs));
    if (epoch == 0) return begin_trial();
    learner_->write(Learner::Array::vectors,
                    (best_ ? fitting(state, kTrialTensor, shape_.floats()) : vectors).values<float>());
    if (now.next().value().choice.method == Method::softmax)
      learner_->write(Learner::Array::moments,
                      fitting(state, kMomentsTensor, 2 * shape_.items * shape_.dim).values<float>());
  }

 private:
  bool validates() const { return !questions_.empty(); }
  Search search() const { return {space_, scores_}; }

  static const Tensor& fitting(const State& state, const char* name, int64_t floats) {
    const Tensor& tensor = find_tensor(state, name);
    require_fit(std::ssize(tensor.values<float>()) == floats);
    return tensor;
  }

  Tensor read(Learner::Array array, const char* name, int64_t rows, int64_t columns) {
    const data::PagedArray<float> values(rows * columns);
    learner_->read(array, values);
    return Tensor::view<float>(name, {rows, columns}, values, values.pages);
  }
  Tensor read_vectors(const char* name) {
    return read(Learner::Array::vectors, name, shape_.users + shape_.items, shape_.dim);
  }

  void note_split(int64_t held_out, bool by_time, bool could_choose) {
    if (validates()) {
      notices_.emplace_back(
          !by_time
              ? TY_TEXT(
                    "{0} interactions are held out at random. Half of their users choose the model, and the others score it.")
              : TY_TEXT(
                    "{0} interactions are held out, each user's latest. Half of those users choose the model, and the others score it."),
          held_out);
    } else if (could_choose) {
      notices_.emplace_back(TY_TEXT("Nothing is held out to choose a model on, so this one is trained: {0}."),
                            settings_of(space_.first));
    }
  }

  void end_trial(const Choice& choice, StepReport& report) {
    Tensor vectors = read_vectors(kVectorTensor);
    float score = 0;
    Metrics validation;
    if (validates() && std::isfinite(report.loss)) {
      const TopK lists = rank_items(questions_, shape_, vectors.values<float>(), kChoosingDepth, device_);
      score = static_cast<float>(mean_ndcg(questions_, lists, kChoosingDepth));
      validation[validation_key(ndcg_at_20_metric().key)] = mean_ndcg(questions_, lists, 20);
      log_.info(
          {TY_TEXT("{0} gives an NDCG at {1} of {2} on validation."), settings_of(choice), kChoosingDepth, score});
    }
    scores_.push_back(score);
    if (search().is_last_best()) {
      best_ = std::move(vectors);
      report.validation = std::move(validation);
    }
    begin_trial();
  }

  void begin_trial() {
    const std::optional<Trial> next = search().next();
    if (!next) return;
    next->starts_afresh ? learner_->start_afresh()
                        : learner_->write(Learner::Array::vectors, best_.value().values<float>());
  }

  Interactions data_;
  Shape shape_;
  Device device_;
  Log log_;
  std::vector<Text> notices_;
  Tensor held_out_;
  Questions questions_;
  SearchSpace space_;
  EntryGroups by_user_;
  EntryGroups by_item_;
  std::unique_ptr<Learner> learner_;
  std::vector<float> scores_;
  /// It is absent until the first trial has ended.
  std::optional<Tensor> best_;
  int64_t step_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> make_recommender_trainer(const RunSpec& spec, const Interactions& data,
                                                  const TrainerContext& context) {
  return std::make_unique<RecommenderTrainer>(spec, data, context);
}

}  // namespace ty::recommender
