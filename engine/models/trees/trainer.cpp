#include "engine/models/trees/trainer.h"

#include <bit>

#include "engine/core/memory.h"
#include "engine/data/columns/giveaways.h"
#include "engine/data/columns/shared_rows.h"
#include "engine/family/capabilities.h"
#include "engine/family/class_weights.h"
#include "engine/family/refit.h"
#include "engine/family/shared_state.h"
#include "engine/family/verdict.h"
#include "engine/models/trees/learner.h"
#include "engine/models/trees/xgboost/collective.h"
#include "engine/schema/common.pb.h"

namespace ty::trees {
namespace {

enum : int64_t { kLoad = 1, kBoost };

/// The rows, as every rank sees them.
struct PreparedRows {
  Layout layout;
  State embedding;
  Targets targets;
  TableSplit split;
  std::optional<Features> features;
  /// These three are set only if the run has a validation table, or its own table has a split.
  Targets validation_targets;
  RowList validation_rows;
  std::optional<Features> validation_features;
  std::vector<Text> notices;
};

void weigh_classes(const std::vector<float>& of_class, Targets& targets) {
  if (of_class.empty()) return;
  targets.weights.resize(targets.labels.size(), 1);
  for (size_t row = 0; row < targets.labels.size(); ++row) {
    if (!std::isnan(targets.labels[row])) targets.weights[row] *= of_class[static_cast<size_t>(targets.labels[row])];
  }
}

std::vector<float> weights_of_classes(const TreeSettings& settings, const PreparedRows& prepared) {
  if (settings.class_weights().empty()) return {};
  std::vector<float> labels(prepared.split.train.size());
  std::ranges::transform(prepared.split.train, labels.begin(),
                         [&](uint32_t row) { return prepared.targets.labels[row]; });
  return class_weights(settings.class_weights(), prepared.layout.label().categories_size(), labels);
}

class TreeTrainer : public Trainer, public DistributedTrainer {
 public:
  TreeTrainer(RunSpec spec, Table table, TrainerContext context)
      : spec_(std::move(spec)),
        table_(std::move(table)),
        context_(std::move(context)),
        total_steps_(settings_.epochs()) {
    if (context_.device.is_gpu()) xgboost().require_cuda();
    if (context_.device.is_gpu()) warm_up(context_.device);
    bytes_before_ = used_bytes();
  }

  int64_t total_steps() const override { return total_steps_; }
  Text sample_unit() const override { return TY_TEXT("rows"); }
  int64_t held_bytes() const override { return held_bytes_; }

  std::vector<Text> notices() const override {
    std::vector<Text> notices = notices_;
    if (settings_.patience() == 0) overfitting_.note(notices);
    return notices;
  }

  void begin() override {
    State given;
    if (const std::string run = input(kEmbeddingsInput); !run.empty()) {
      given = embedding_tensors(*embedding_of(*context_.data.open_embedding(run, context_.progress)));
    }
    load(given);
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    // The best scores are dropped if the validation table has changed, since they cannot be compared with new ones.
    if (std::ranges::equal(find_tensor(state, kValidationTensor).values<char>(), input(kValidationInput))) {
      best_round_ = static_cast<int64_t>(find_tensor(state, kBestRoundTensor).values<uint64_t>()[0]);
      const std::span<const float> scores = find_tensor(state, kBestScoresTensor).values<float>();
      best_scores_.assign(scores.begin(), scores.end());
    }
    load(state);
    check_early_stopping();
  }

  StepReport advance(int64_t /*steps*/) override {
    if (context_.ranks != nullptr) context_.ranks->order({kBoost, {step_}});
    const StepReport report = boost(step_++);
    note_if_best(report.validation);
    if (!report.validation.empty()) overfitting_.add(step_, report.validation.at("validation_loss"));
    check_early_stopping();
    // Reading a GPU's memory use can take as long as a round, so it is done ever more rarely.
    if (!context_.device.is_gpu() || std::has_single_bit(static_cast<uint64_t>(++rounds_))) measure_memory();
    return report;
  }

  void obey(const Order& order) override {
    if (order.what == kLoad) {
      step_ = order.numbers[0];
      load({});
    }
    if (order.what == kBoost) boost(order.numbers[0]);
  }

  State state() override {
    State state = fixed_state_;
    for (int at = 0; at < std::ssize(learners_); ++at) {
      state.push_back(bytes_tensor(trees_tensor_name(at), step_ > 0 ? learners_[at].trees() : ""));
    }
    state.push_back(Tensor::of(kBestRoundTensor, {1}, std::vector{static_cast<uint64_t>(best_round_)}));
    state.push_back(Tensor::of(kBestScoresTensor, {std::ssize(best_scores_)}, best_scores_));
    state.push_back(bytes_tensor(kValidationTensor, input(kValidationInput)));
    return state;
  }

 private:
  std::string input(std::string_view name) const { return context_.data.inputs.location(name); }

  std::string trees_tensor_name(int learner) const {
    if (learner > settings_.folds()) return kRefitTensor;
    return learner == 0 ? kTreesTensor : "fold_" + std::to_string(learner) + "_trees";
  }

  std::shared_ptr<const PreparedRows> prepare(const State& given) const {
    const auto made = std::make_shared<PreparedRows>();
    PreparedRows& prepared = *made;
    const Task task = task_of(settings_, table_);
    prepared.notices = task.notices;
    prepared.embedding = embedding_tensors(given);
    const Embedding embedding = stored_embedding(prepared.embedding);
    prepared.layout = begin_layout(settings_, task, table_);
    prepared.layout.set_dim(static_cast<int>(embedding.dim));
    prepared.targets = read_targets(prepared.layout, table_, prepared.notices);
    prepared.split = split_rows(settings_, table_, prepared.targets, spec_.seed);
    prepared.notices.insert(prepared.notices.end(), prepared.split.notices.begin(), prepared.split.notices.end());
    if (!table_.sparse)
      note_giveaways(table_, task.inputs, prepared.targets.labels, has_classes(settings_), prepared.split.train,
                     prepared.notices);
    const std::vector<float> of_class = weights_of_classes(settings_, prepared);
    weigh_classes(of_class, prepared.targets);
    add_inputs(prepared.layout, task, table_, prepared.split.train);
    if (settings_.time_parts()) add_time_parts(prepared.layout, table_);
    const Features& features = prepared.features.emplace(prepared.layout, table_, embedding, prepared.notices);
    if (!features.unjoined.empty()) {
      throw InputError(
          TY_TEXT("No value of the column \"{0}\" names a node of the run \"{1}\". Choose another column or run."),
          features.unjoined, input(kEmbeddingsInput));
    }
    leave_out_copies(prepared.split.train, table_, prepared.split.held_out);
    const Table* own = takes_own_split(settings_) ? if_labelled(table_.validation, settings_.label()) : nullptr;
    if (settings_.holdout() > 0 || (input(kValidationInput).empty() && own == nullptr)) return made;
    const Table other =
        own != nullptr ? *own
                       : read_like_trained(prepared.layout, spec_, context_.data, validation_file(spec_, context_.data),
                                           prepared.notices, context_.progress);
    prepared.validation_targets = read_targets(prepared.layout, other, prepared.notices);
    weigh_classes(of_class, prepared.validation_targets);
    prepared.validation_rows = labelled_rows(prepared.validation_targets);
    leave_out_copies(prepared.split.train, other, prepared.validation_rows);
    prepared.validation_features.emplace(prepared.layout, other, embedding, prepared.notices);
    return made;
  }

  /// Copies of training rows reward learning by heart, and would put off early stopping. Like the score, this keeps
  /// the rows if all are copies.
  void leave_out_copies(const RowList& trained, const Table& table, RowList& rows) const {
    if (!settings_.keep_copies_together() || rows.empty()) return;
    if (RowList others = rows_without_copies(table_, trained, table, rows); !others.empty()) rows = std::move(others);
  }

  /// The first rank's `given` has the joined embedding, and any trees so far.
  void load(State given) {
    Communicator* ranks = context_.ranks;
    if (ranks != nullptr && ranks->leads()) ranks->order({kLoad, {step_}});
    if (ranks != nullptr) given = shared_state(*ranks, std::move(given));
    const auto make = [&] { return prepare(given); };
    const std::shared_ptr<const PreparedRows> prepared =
        ranks != nullptr ? ranks->make_once<PreparedRows>(make) : make();
    notices_ = prepared->notices;
    fixed_state_ = prepared->embedding;
    fixed_state_.push_back(bytes_tensor(kLayoutTensor, prepared->layout.SerializeAsString()));
    train_rows_ = std::ssize(prepared->split.train);
    // Each row of this rank has a label, a prediction and two gradients.
    least_bytes_ = train_rows_ * 4 * int64_t{sizeof(float)} / (ranks != nullptr ? ranks->size() : 1);
    if (ranks != nullptr) {
      ranks->barrier();
      collective_.emplace(*ranks, context_.device.is_gpu(),
                          spec_.settings.as<proto::CommonSettings>().rank_timeout_seconds());
    }
    run_collective([&] { make_learners(*prepared, given); });
    if (settings_.refit() && !has_refit(given)) run_collective([&] { catch_up_refit(); });
    measure_memory();
  }

  /// A refit that is turned on late grows the rounds that it has missed.
  void catch_up_refit() {
    for (int round = 0; round < step_; ++round) {
      // A rank that left now would keep the others waiting inside XGBoost.
      if (context_.ranks == nullptr) context_.progress.throw_if_cancelled();
      learners_.back().boost(round);
    }
  }

  void make_learners(const PreparedRows& prepared, const State& given) {
    const auto own = [&](const RowList& rows) { return RowSource{*prepared.features, prepared.targets, rows}; };
    const auto add = [&](const RowSource& train, const RowSource& validation) {
      const auto stored =
          std::ranges::find(given, trees_tensor_name(static_cast<int>(learners_.size())), &Tensor::name);
      learners_.emplace_back(spec_, context_, feature_kinds(prepared.layout), prepared.layout.label().categories_size(),
                             train, validation, stored == given.end() ? Bytes() : stored->bytes);
    };
    const TableSplit& split = prepared.split;
    add(own(split.train),
        prepared.validation_features
            ? RowSource{*prepared.validation_features, prepared.validation_targets, prepared.validation_rows}
            : own(split.held_out));
    for (int fold = 0; fold < settings_.folds(); ++fold)
      add(own(split.of_fold(fold, false)), own(split.of_fold(fold, true)));
    if (settings_.refit()) add(own(labelled_rows(prepared.targets)), own({}));
  }

  /// If the work fails, this waits for the communicator to name a lost rank. XGBoost sees only a closed connection.
  template <class Work>
  void run_collective(const Work& work) {
    try {
      work();
    } catch (const Error&) {
      if (context_.ranks != nullptr) context_.ranks->await_failure();
      throw;
    }
  }

  StepReport boost(int64_t round) {
    StepReport report{.steps = 1, .samples = train_rows_};
    // XGBoost does not tell when it exchanges, so the whole round counts as a wait for the other ranks.
    if (context_.ranks != nullptr) context_.ranks->note_waiting(Communicator::kDevice, true);
    run_collective([&] {
      for (Learner& learner : learners_) learner.boost(static_cast<int>(round));
      // The curves need the losses of every round, which on the CPU take about 8% of a run's time.
      report.loss = learners_[0].training_score().loss;
      if (settings_.folds() > 0) report.validation = cross_validate();
      if (const std::optional<RoundScore> score = learners_[0].validation_score()) {
        report.validation["validation_loss"] = score->loss;
        if (score->accuracy) report.validation["accuracy"] = *score->accuracy;
      }
    });
    if (context_.ranks != nullptr) context_.ranks->note_waiting(Communicator::kDevice, false);
    return report;
  }

  Metrics cross_validate() const {
    Metrics metrics;
    double squares = 0;
    for (int at = 1; at <= settings_.folds(); ++at) {
      const RoundScore score = *learners_[at].validation_score();
      metrics["cv_loss"] += score.loss / settings_.folds();
      squares += score.loss * score.loss / settings_.folds();
      if (score.accuracy) metrics["cv_accuracy"] += *score.accuracy / settings_.folds();
    }
    const double mean = metrics["cv_loss"];
    metrics["cv_loss_spread"] = std::sqrt(std::max(squares - mean * mean, 0.0));
    metrics["validation_loss"] = mean;
    return metrics;
  }

  void note_if_best(const Metrics& scores) {
    const auto score = [&](const char* name) {
      return scores.contains(name) ? static_cast<float>(scores.at(name)) : -1;
    };
    const bool has_units = !has_classes(settings_) && settings_.objective() != TreeSettings::RANKING;
    const double to_beat = best_scores_[0] - settings_.tolerance() * (has_units ? std::abs(best_scores_[0]) : 1);
    if (scores.empty() || (best_round_ > 0 && !(score(kBestScoreNames[0]) < to_beat))) return;
    best_round_ = step_;
    std::ranges::transform(kBestScoreNames, best_scores_.begin(), score);
  }

  void check_early_stopping() {
    if (settings_.patience() > 0 && best_round_ > 0 && step_ - best_round_ >= settings_.patience())
      total_steps_ = step_;
  }

  int64_t used_bytes() const {
    return context_.device.is_gpu() ? read_telemetry(context_.device).used_bytes.value_or(0) : resident_bytes();
  }
  /// XGBoost does not report its memory, so this measures how much the use has grown. A small run may fit into what
  /// the process had freed before, and then counts with the least that it holds.
  void measure_memory() { held_bytes_ = std::max(used_bytes() - bytes_before_, least_bytes_); }

  RunSpec spec_;
  const TreeSettings& settings_ = spec_.settings.as<TreeSettings>();
  Table table_;
  TrainerContext context_;
  int64_t total_steps_;
  int64_t step_ = 0;
  int64_t rounds_ = 0;
  int64_t train_rows_ = 0;
  int64_t best_round_ = 0;
  std::vector<float> best_scores_ = std::vector<float>(kBestScoreNames.size(), -1);
  int64_t bytes_before_ = 0;
  int64_t least_bytes_ = 0;
  int64_t held_bytes_ = 0;
  State fixed_state_;
  std::vector<Text> notices_;
  OverfittingWatch overfitting_;
  std::optional<Collective> collective_;
  /// The run's own learner comes first, then those of the folds, and last the one that refits on all rows.
  std::deque<Learner> learners_;
};

}  // namespace

std::unique_ptr<Trainer> make_tree_trainer(const RunSpec& spec, const Table& table, const TrainerContext& context) {
  return std::make_unique<TreeTrainer>(spec, table, context);
}

}  // namespace ty::trees
