#include "engine/models/network/trainer.h"

#include <utility>

#include "engine/family/verdict.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/models/network/folds.h"
#include "engine/models/network/mirroring.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/schedule.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/split.h"
#include "engine/models/network/stored.h"
#include "engine/models/network/training_setup.h"
#include "engine/nn/initializers.h"

namespace ty::network {
namespace {

enum : int64_t { kShareState = 1, kTrainSteps };

/// With several ranks, each holds the whole model. The first alone begins, restores, validates and is saved.
class NetworkTrainer : public Trainer, public DistributedTrainer, public StagingTrainer {
 public:
  NetworkTrainer(Recipe recipe, Samples samples, const std::optional<Tensor>& table, const TrainerContext& context,
                 TableSplit split, std::vector<Text> notices = {}, FirstWeights first_weights = {})
      : notices_(std::move(notices)),
        first_weights_(std::move(first_weights)),
        ranks_(context.ranks),
        samples_(std::move(samples)),
        recipe_(std::move(recipe)),
        data_{samples_.facts,
              samples_.output_names,
              {},
              table,
              table ? TargetUnits() : find_target_units(recipe_, *samples_.train),
              samples_.tones},
        settings_(recipe_.settings),
        schedule_(settings_, recipe_.last_step),
        split_(std::move(split)),
        sampler_(recipe_, split_.train),
        log_(context.log),
        engine_(nn::open_engine(recipe_.engine_options(context.device))),
        setup_(*engine_, recipe_, context.device),
        total_steps_(recipe_.steps()) {
    log_.info({TY_TEXT("{0} samples are trained on, and {1} are kept for validation. The net has {2} parameters."),
               split_.train.size(), split_.held_out.size(), setup_.layout.plain_size()});
    notices_.insert(notices_.end(), split_.notices.begin(), split_.notices.end());
    const std::vector<float> class_weights = find_class_weights(recipe_, *samples_.train, split_.train);
    if (!class_weights.empty())
      engine_->upload(setup_.feed_arrays.class_weights, std::as_bytes(std::span(class_weights)));
    warn_of_idle_settings();
    if (settings_.flip() && settings_.check_flip()) keep_direction();
    scored_targets_ = in_units(samples_.train->targets(), data_.own_units);
    setup_.feeder.load(samples_.train, scored_targets_, context.progress);
    if (setup_.validation_feeder) scored_targets_ = in_units(samples_.validation->targets(), data_.own_units);
    if (setup_.validation_feeder)
      setup_.validation_feeder->load(samples_.validation, scored_targets_, context.progress);
    if (ranks_ != nullptr) link_ = open_link(*ranks_, context.device, engine_->stream());
    try {
      if (leads() && !first_weights_) begin_afresh();
    } catch (const InputError&) {
      // A run that is about to be restored needs neither its first weights nor its mean file.
      cannot_begin_ = std::current_exception();
    }
  }

  int64_t total_steps() const override { return total_steps_; }
  Text sample_unit() const override { return recipe_.input.seen.height == 1 ? TY_TEXT("rows") : TY_TEXT("pictures"); }
  int64_t held_bytes() const override { return engine_->held_bytes(); }

  void begin() override {
    if (first_weights_) begin_afresh();
  }

  StepReport advance(int64_t steps) override {
    if (cannot_begin_) std::rethrow_exception(cannot_begin_);
    const int64_t interval = recipe_.validation_rows() > 0 ? settings_.test_interval() : 0;
    const int64_t now = settings_.first_step() + step_;
    steps = std::min({steps, setup_.executor.most_batches() / settings_.iter_size(),
                      interval > 0 ? interval - now % interval : steps});
    if (ranks_ != nullptr && !shared_) {
      ranks_->order({kShareState});
      share_state();
    }
    if (ranks_ != nullptr) ranks_->order({kTrainSteps, {steps}});
    StepReport report{steps, steps * settings_.iter_size() * recipe_.share.whole, train(steps)};
    const bool due = step_ == total_steps_ || (interval > 0 && (now + steps) % interval == 0);
    if (due && validation_ && std::isfinite(report.loss)) report.validation = validate();
    return report;
  }

  void obey(const Order& order) override {
    if (order.what == kShareState) share_state();
    if (order.what == kTrainSteps) train(order.numbers[0]);
  }

  State state() override { return stage()(); }

  void reserve_staging() override {
    staging_ = engine_->allocate_staging(std::ssize(arrays()) * setup_.layout.size() * int64_t{sizeof(float)});
  }

  std::function<State()> stage() override {
    if (cannot_begin_) std::rethrow_exception(cannot_begin_);
    const size_t count = setup_.layout.size();
    std::vector<std::pair<const char*, std::shared_ptr<const float>>> copies;
    for (const auto& [name, address] : arrays()) {
      const std::shared_ptr<void> pages = staging_.empty() ? allocate_pages(count * sizeof(float)) : nullptr;
      float* copy =
          pages ? static_cast<float*>(pages.get()) : reinterpret_cast<float*>(staging_.data()) + copies.size() * count;
      engine_->download(std::as_writable_bytes(std::span(copy, count)), address);
      copies.emplace_back(name, std::shared_ptr<const float>(pages, copy));
    }
    const float stopped_length = total_steps_ < recipe_.steps() ? static_cast<float>(recipe_.steps()) : 0;
    State rest = {Tensor::of<float>(kStoppingTensor, {3}, {best_loss_, since_best_, stopped_length})};
    if (settings_.keep_best()) rest.push_back(Tensor::of<float>(kBestAccuracyTensor, {1}, {best_accuracy_}));
    if (best_) rest.push_back(*best_);
    return [&layout = setup_.layout, state = store_data(data_, step_), copies, rest, count]() mutable {
      for (auto& [name, copy] : copies) {
        state.push_back(
            Tensor::of(name, {layout.plain_size()}, layout.to_plain({std::exchange(copy, {}).get(), count})));
      }
      state.insert(state.end(), rest.begin(), rest.end());
      return std::move(state);
    };
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    data_.normalization = recall_data(state).normalization;
    for (const auto& [name, address] : arrays()) upload(address, find_tensor(state, name).values<float>());
    const std::span<const float> stopping = find_tensor(state, kStoppingTensor).values<float>();
    if (const Tensor* best = optional_tensor(state, kBestTensor); best != nullptr && stopping.size() == 3) {
      best_ = *best;
      best_loss_ = stopping[0];
      since_best_ = stopping[1];
      if (const Tensor* accuracy = optional_tensor(state, kBestAccuracyTensor))
        best_accuracy_ = accuracy->values<float>()[0];
      // It goes on only if it was made longer since.
      if (stopping[2] == static_cast<float>(recipe_.steps())) total_steps_ = step;
    }
    cannot_begin_ = nullptr;
    shared_ = false;
    prepare();
  }

  std::vector<Text> notices() const override {
    std::vector<Text> notices = notices_;
    if (settings_.patience() == 0 && !settings_.keep_best()) overfitting_.note(notices);
    return notices;
  }

 private:
  bool leads() const { return ranks_ == nullptr || ranks_->leads(); }

  /// Gives every rank the first's step, input statistics, weights and history.
  void share_state() {
    step_ = ranks_->from_first(step_);
    ranks_->share(data_.normalization.mean);
    ranks_->share(data_.normalization.scale);
    for (const auto& [name, address] : arrays()) {
      std::vector<float> plain = leads() ? setup_.executor.download(address) : std::vector<float>();
      ranks_->share(plain);
      if (!leads()) upload(address, plain);
    }
    prepare();
    ranks_->barrier();
    shared_ = true;
  }

  void upload(float* address, std::span<const float> plain) const {
    setup_.executor.upload(address == setup_.arrays.weights.full ? setup_.arrays.weights : nn::WeightArrays{address},
                           plain);
  }

  /// Returns the mean loss of the whole batches.
  double train(int64_t steps) {
    const std::vector<kernels::BatchInfo> batches = select_batches(steps);
    const kernels::StepState end = setup_.executor.run(recipe_.train, setup_.feeder, batches, [&](size_t batch) {
      training_step_->run((batch + 1) % settings_.iter_size() == 0);
    });
    step_ += steps;
    double loss = end.totals[0] / static_cast<double>(end.batches_done * recipe_.batch_size());
    if (ranks_ != nullptr) ranks_->all_reduce(std::span(&loss, 1));
    return loss;
  }

  std::vector<std::pair<const char*, float*>> arrays() const {
    std::vector<std::pair<const char*, float*>> all = {{kWeightsTensor, setup_.arrays.weights.full},
                                                       {kAverageTensor, setup_.arrays.average.full},
                                                       {kHistoryTensors[0], setup_.arrays.history[0]},
                                                       {kHistoryTensors[1], setup_.arrays.history[1]}};
    std::erase_if(all, [](const auto& array) { return array.second == nullptr; });
    return all;
  }

  void warn_of_idle_settings() const {
    if (!settings_.freeze().empty() && !settings_.has_weights() && !settings_.has_solver_state()) {
      log_.warning(TY_TEXT("The frozen layers keep their random first weights. To fine-tune, set weights."));
    }
    if (settings_.patience() > 0 && recipe_.validation_rows() == 0) {
      log_.warning(TY_TEXT("Without validation samples the run cannot stop early. Set holdout above 0."));
    }
    if (recipe_.share.whole > recipe_.train_rows()) {
      log_.warning(
          {TY_TEXT("A batch of {0} repeats the {1} training samples. A smaller one would learn as much, sooner."),
           recipe_.share.whole, recipe_.train_rows()});
    }
  }

  void keep_direction() {
    const std::optional<int> label = class_with_direction(samples_, split_.train);
    if (!label) return;
    recipe_.settings.set_flip(false);
    notices_.push_back(
        recipe_.data.targets == TargetKind::one_class
            ? Text(
                  TY_TEXT(
                      "The pictures of \"{0}\" face one way, so none are mirrored. To mirror them all the same, set flip to true."),
                  samples_.output_names.at(*label))
            : Text(TY_TEXT(
                  "The pictures face one way, so none are mirrored. To mirror them all the same, set flip to true.")));
  }

  void set_weights(std::span<const float> plain) const {
    setup_.executor.upload(setup_.arrays.weights, plain);
    if (setup_.arrays.average.full != nullptr) setup_.executor.upload({setup_.arrays.average.full}, plain);
  }

  nn::ForwardPass pass_with(std::span<const float> weights, ValueId kept) {
    set_weights(weights);
    setup_.feed_arrays.set_normalization(data_.normalization);
    return {setup_.executor,
            {.net = recipe_.test,
             .layout = setup_.layout,
             .source = setup_.feeder,
             .work = nn::ProgramSpec::Work::predict,
             .type = setup_.type,
             .kept = {kept}},
            setup_.arrays.weights};
  }

  void begin_afresh() {
    data_.normalization = find_normalization(recipe_, *samples_.train, split_.train);
    std::vector<float> plain =
        first_weights_ ? first_weights_({recipe_, split_.train, std::bind_front(&NetworkTrainer::pass_with, this)})
                       : nn::initial_weights(setup_.layout, recipe_.seed);
    SolverState solver{.weights = settings_.weights()};
    if (settings_.has_solver_state()) solver = read_solver_state(settings_.solver_state(), recipe_.train);
    if (settings_.has_solver_state() &&
        solver.history[1].empty() == setup_.arrays.options.optimizer.has_second_moment()) {
      throw InputError(Location{settings_.solver_state()},
                       TY_TEXT("This state is of another solver than the run's. Set solver to the one that wrote it."));
    }
    if (!solver.weights.empty()) {
      const FoundWeights found = read_weights(solver.weights, recipe_.train);
      for (const Text& notice : found.notices) log_.warning(notice);
      setup_.layout.merge(found.tensors, plain);
    }
    set_weights(plain);
    for (size_t at = 0; at < solver.history.size(); ++at) {
      if (solver.history.at(at).empty() || setup_.arrays.history.at(at) == nullptr) continue;
      std::ranges::fill(plain, 0);
      setup_.layout.merge(solver.history.at(at), plain);
      setup_.executor.upload({setup_.arrays.history.at(at)}, plain);
    }
    prepare();
  }

  void prepare() {
    setup_.feed_arrays.set_normalization(data_.normalization);
    if (training_step_) return;
    training_step_.emplace(setup_.executor, setup_.training(), setup_.arrays, link_.get());
    if (recipe_.validation_rows() == 0 || !leads()) return;
    const bool averaged = setup_.arrays.average.full != nullptr;
    validation_.emplace(setup_.executor, setup_.validation(), averaged ? setup_.arrays.average : setup_.arrays.weights);
    if (setup_.arrays.average.halves != nullptr)
      round_average_ = setup_.executor.prepare_rounding(setup_.arrays.average);
  }

  /// Gives the feeder the crops of the next steps, and returns their batches.
  std::vector<kernels::BatchInfo> select_batches(int64_t steps) {
    std::vector<kernels::BatchInfo> batches;
    std::vector<kernels::Crop> crops;
    const int64_t parts = settings_.iter_size();
    for (int64_t number = step_ * parts; number < (step_ + steps) * parts; ++number) {
      kernels::BatchInfo& batch = batches.emplace_back(schedule_.batch_info(settings_.first_step() + number / parts));
      batch.number = number;
      batch.first_sample = crops.size();
      batch.rows = recipe_.batch_size();
      batch.mix = sampler_.mix(number);
      sampler_.append(number, crops);
    }
    if (setup_.feeder.streamed()) sampler_.append((step_ + steps) * parts, crops);
    setup_.feeder.select_crops(std::move(crops), batches.size());
    return batches;
  }

  Metrics validate() {
    if (round_average_) round_average_->run();
    const std::span<const float> targets = scored_targets_;
    const size_t width = recipe_.data.target_width();
    const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
    const Metrics from_net = validation_->run(split_.held_out, [&](uint32_t row, auto kept) {
      task->update(row, kept[0], targets.subspan(row * width, width));
    });
    if (from_net.contains("loss")) overfitting_.add(step_, from_net.at("loss"));
    Metrics metrics = all_metrics(*task, from_net);
    if (settings_.patience() > 0 || settings_.keep_best())
      follow_best(static_cast<float>(from_net.at("loss")),
                  metrics.contains("accuracy") ? static_cast<float>(metrics["accuracy"]) : 0);
    return metrics;
  }

  void follow_best(float loss, float accuracy) {
    if (!best_ || loss < best_loss_) {
      const float* weights =
          setup_.arrays.average.full != nullptr ? setup_.arrays.average.full : setup_.arrays.weights.full;
      best_ = Tensor::of(kBestTensor, {setup_.layout.plain_size()}, setup_.executor.download(weights));
      best_loss_ = loss;
      best_accuracy_ = accuracy;
      since_best_ = 0;
    } else if (settings_.patience() > 0) {
      if (++since_best_ < static_cast<float>(settings_.patience()) && step_ < total_steps_) return;
      log_.info({TY_TEXT("The run ends with the weights of its lowest validation loss, {0}."),
                 static_cast<double>(best_loss_)});
      end_with_best();
    } else if (step_ == total_steps_ && is_worse_than_best(loss, accuracy)) {
      notices_.emplace_back(TY_TEXT(
          "The net overfitted, so the run ends with the weights of its lowest validation loss. To keep the last, set keep_best to false."));
      end_with_best();
    }
  }

  /// A net's loss also rises when it only grows more or less sure of the same answers. So its accuracy must not have
  /// risen, and if that is level, the loss must be far higher.
  bool is_worse_than_best(float loss, float accuracy) const {
    constexpr float kFarHigher = 0.1F;
    const bool is_level = accuracy > 0 && accuracy == best_accuracy_;
    return accuracy <= best_accuracy_ && is_clearly_higher(loss, best_loss_ + (is_level ? kFarHigher : 0));
  }

  void end_with_best() {
    set_weights(best_->values<float>());
    shared_ = false;
    total_steps_ = step_;
    since_best_ = 0;
  }

  std::vector<Text> notices_;
  FirstWeights first_weights_;
  Communicator* ranks_;
  Samples samples_;
  Recipe recipe_;
  TrainedData data_;
  const NetSettings& settings_;
  Schedule schedule_;
  TableSplit split_;
  Sampler sampler_;
  Log log_;
  std::unique_ptr<nn::Engine> engine_;
  TrainingSetup setup_;
  std::unique_ptr<Link> link_;
  std::optional<nn::TrainingStep> training_step_;
  /// Whether the other ranks have this one's state.
  bool shared_ = false;
  std::unique_ptr<nn::Sequence> round_average_;
  std::optional<nn::ForwardPass> validation_;
  std::exception_ptr cannot_begin_;
  int64_t step_ = 0;
  int64_t total_steps_;
  /// The targets of the split that validation reads.
  std::vector<float> scored_targets_;
  std::span<std::byte> staging_;
  std::optional<Tensor> best_;
  float best_loss_ = 0;
  float best_accuracy_ = 0;
  float since_best_ = 0;
  OverfittingWatch overfitting_;
};

}  // namespace

std::unique_ptr<Trainer> make_network_trainer(const Recipe& recipe, FirstWeights first_weights, const Samples& samples,
                                              const TrainerContext& context) {
  return std::make_unique<NetworkTrainer>(recipe, samples, std::nullopt, context, split_for_training(recipe, samples),
                                          std::vector<Text>(), std::move(first_weights));
}

std::unique_ptr<Trainer> make_network_trainer(const RunSpec& spec, const DatasetContents& data,
                                              const TrainerContext& context) {
  if (const auto* samples = std::get_if<std::shared_ptr<const Samples>>(&data)) {
    return make_network_trainer(Recipe(spec, (*samples)->facts, rank_of(context), ranks_of(context)), {}, **samples,
                                context);
  }
  const Table& table = *std::get<std::shared_ptr<const Table>>(data);
  std::vector<Text> notices;
  Tensor encoding = fit_table_encoding(table_task_of(spec.settings.as<NetSettings>()), table, notices);
  std::vector<Text> said_below;
  const Recipe recipe(spec, encode_table(encoding, table, said_below).facts, rank_of(context), ranks_of(context));
  const TableSplit split = split_for_training(recipe, encoding, table);
  if (recipe.settings.scale_by_training_rows())
    encoding = standardised_by(encoding, table, LabelledRows(encoding, table).to_rows(split.train));
  const auto encode = [&] { return std::make_shared<const Samples>(encode_table(encoding, table, notices)); };
  const auto samples = context.ranks != nullptr ? context.ranks->make_once<Samples>(encode) : encode();
  auto own = std::make_unique<NetworkTrainer>(recipe, *samples, encoding, context, split, std::move(notices));
  if (recipe.settings.folds() == 0) return own;

  // The folds choose their best step together, so none ends by itself.
  Recipe fold_recipe = recipe;
  fold_recipe.settings.set_keep_best(false);
  fold_recipe.settings.set_patience(0);
  TrainerContext quiet = context;
  quiet.log = {};
  std::vector<std::unique_ptr<Trainer>> folds;
  for (int fold = 0; fold < recipe.settings.folds(); ++fold) {
    if (split.folds.empty() || split.of_fold(fold, true).empty()) {
      throw InputError(TY_TEXT("This table has too few rows or groups that count for {0} folds. Set folds lower."),
                       recipe.settings.folds());
    }
    folds.push_back(std::make_unique<NetworkTrainer>(
        fold_recipe, *samples, encoding, quiet,
        TableSplit{.train = split.of_fold(fold, false), .held_out = split.of_fold(fold, true)}));
  }
  return with_folds(std::move(own), std::move(folds), recipe.settings.keep_best() || recipe.settings.patience() > 0);
}

}  // namespace ty::network
