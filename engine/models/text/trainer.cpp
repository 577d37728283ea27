#include "engine/models/text/trainer.h"

#include <future>

#include "engine/family/class_weights.h"
#include "engine/family/label_scores.h"
#include "engine/models/text/batches.h"
#include "engine/models/text/needs.h"
#include "engine/models/text/recipe.h"
#include "engine/models/text/references.h"
#include "engine/models/text/scoring.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

using transformer::TextTraining;
using Array = TextTraining::Array;

enum : int64_t { kStartTraining = 1, kShareArray, kTrainBatches };

constexpr std::array<std::pair<Array, const char*>, 3> kArrayTensors = {
    {{Array::weights, kWeightsTensor}, {Array::first_moment, "first_moment"}, {Array::second_moment, "second_moment"}}};
constexpr const char* kMinedTensor = "mined_negatives";
constexpr const char* kBestWeightsTensor = "best_weights";
constexpr const char* kBestTermsTensor = "best_terms";

/// With several ranks, the first alone reads the data, validates and is saved. It sends the others their batches.
class TextTrainer : public Trainer, public DistributedTrainer {
 public:
  TextTrainer(RunSpec spec, Table table, TrainerContext context)
      : spec_(std::move(spec)),
        table_(std::move(table)),
        context_(std::move(context)),
        task_(Task::of_table(settings_, table_)),
        net_(net_of(settings_, std::ssize(task_.texts), std::ssize(task_.classes))) {
    if (ranks_ != nullptr && !ranks_->leads()) return;
    OwnExamples& own = own_.emplace(settings_, spec_.seed, task_, table_);
    if (own.train.size() < (has_head(task_.kind) ? 1 : 2))
      throw InputError(TY_TEXT("Too few rows have both their texts and a label: {0}. Add some."), own.train.size());
    // The plan knows the rows only from the profile, and a run must not outlast it.
    const double samples = std::min<double>(own.train.size(), expected_samples(outline_, settings_));
    total_steps_ = steps_for(samples, settings_);
    validation_steps_ =
        static_cast<int64_t>(std::ceil(static_cast<double>(total_steps_) / std::max(settings_.epochs(), 1.0)));
    notices_ = {task_.description()};
    if (has_head(task_.kind))
      note_objective(find_column(table_, task_.label)->profile, table_.rows, task_.kind == TextSettings::CLASSES,
                     notices_, kTaskSetting);
    notices_.insert(notices_.end(), own.notices.begin(), own.notices.end());
  }

  int64_t total_steps() const override { return total_steps_; }
  Text sample_unit() const override { return has_head(task_.kind) ? TY_TEXT("texts") : TY_TEXT("pairs"); }
  int64_t held_bytes() const override { return training_ ? training_->held_bytes() : 0; }

  void begin() override {
    const hub::Repository repository(settings_.base(), context_.progress);
    const BaseFiles files = BaseFiles::read(repository);
    if (repository.download_bytes() > 0) context_.log.info({TY_TEXT("Downloading {0}."), settings_.base()});
    auto loading = std::async(std::launch::async, [&] { return load_weights(repository, net_, spec_.seed); });
    if (task_.kind == TextSettings::NUMBER) measure_label();
    prepare_examples(files);
    // The other ranks would take a long download for a hang.
    if (ranks_ != nullptr) loading.wait();
    start_training();
    BaseWeights loaded = loading.get();
    std::ranges::copy(loaded.pooler, std::back_inserter(fixed_state_));
    const Tensor weights = Tensor::flat(kUntouchedTensor, std::move(loaded.net));
    set_array(Array::weights, weights.values<float>());
    fixed_state_.push_back(weights);
    if (has_head(task_.kind))
      References(own_->examples, own_->train, *tokens_, present_model(), context_.progress).add_to(fixed_state_);
    prepare_batches(nullptr);
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    task_ = Task::from_state(settings_, state);
    prepare_examples(BaseFiles::from_state(state));
    start_training();
    for (const auto& [array, name] : kArrayTensors) {
      const std::span<const float> values = find_tensor(state, name).values<float>();
      require_fit(std::ssize(values) == transformer::count_weights(net_));
      set_array(array, values);
    }
    std::ranges::copy(pooler_in(state), std::back_inserter(fixed_state_));
    fixed_state_.push_back(find_tensor(state, kUntouchedTensor));
    if (has_head(task_.kind)) References(state, task_, net_.architecture.width).add_to(fixed_state_);
    prepare_batches(optional_tensor(state, kMinedTensor));
    const Tensor* terms = optional_tensor(state, kBestTermsTensor);
    if (terms != nullptr && validator_ && std::ssize(terms->values<float>()) == validator_->size())
      best_ = {find_tensor(state, kBestWeightsTensor), *terms};
  }

  std::vector<Text> notices() const override {
    std::vector<Text> notices = notices_;
    if (!settings_.keep_best()) overfitting_.note(notices);
    return notices;
  }

  StepReport advance(int64_t steps) override {
    if (validator_) steps = std::min(steps, validation_steps_ - step_ % validation_steps_);
    std::vector<transformer::TextBatch> batches(steps);
    for (transformer::TextBatch& batch : batches) batch = batches_->at(step_++);
    const int64_t samples = steps * std::ssize(batches[0].texts) / net_.objective.texts_a_sample;
    order({kTrainBatches});
    StepReport report{.steps = steps, .samples = samples, .loss = train(std::move(batches))};
    if (validator_ && std::isfinite(report.loss) && (step_ == total_steps_ || step_ % validation_steps_ == 0))
      report.validation = validate();
    return report;
  }

  void obey(const Order& given) override {
    if (given.what == kStartTraining) start_training();
    if (given.what == kShareArray) set_array(static_cast<Array>(given.numbers[0]), {});
    if (given.what == kTrainBatches) train({});
  }

  State state() override {
    State state = fixed_state_;
    for (const auto& [array, name] : kArrayTensors) state.push_back(Tensor::flat(name, training_->download(array)));
    if (best_) state.insert(state.end(), {best_->weights, best_->terms});
    return state;
  }

 private:
  /// The weights of the best validation so far, with its Measurement's terms.
  struct Best {
    Tensor weights;
    Tensor terms;
  };

  void order(const Order& next) const {
    if (ranks_ != nullptr && ranks_->leads()) ranks_->order(next);
  }

  Encode present_model() {
    return [this](std::span<const transformer::Tokens> texts, const Progress& progress) {
      return training_->encode(texts, progress);
    };
  }

  void measure_label() {
    const std::span<const float> labels = own_->examples.labels();
    const double mean = *mean_label(labels, own_->train);
    double squares = 0;
    for (const uint32_t row : own_->train) squares += std::pow(labels[row] - mean, 2);
    task_.mean = static_cast<float>(mean);
    task_.deviation =
        squares > 0 ? static_cast<float>(std::sqrt(squares / static_cast<double>(own_->train.size()))) : 1;
  }

  void prepare_examples(const BaseFiles& files) {
    Examples& examples = own_->examples;
    examples.scale_labels_as(task_);
    files.add_to(fixed_state_);
    task_.add_to(fixed_state_);
    TokenTable& tokens = tokens_.emplace(files, settings_, examples);
    for (size_t place = 0; place < task_.width(); ++place)
      tokens.prepare(examples.texts_of(own_->train, place), place, context_.progress);
    tokens.note_cut_texts(notices_);
    if (own_->validation.empty()) return;
    // The evaluation says what was left out.
    std::vector<Text> unsaid;
    validator_.emplace(examples, own_->validation, own_->validation_split, own_->train, own_->all, unsaid);
    if (validator_->split() == ScoredSplit::training || validator_->size() < kFewestScoredRows) validator_.reset();
  }

  /// All ranks call it together.
  void start_training() {
    order({kStartTraining});
    const int64_t tokens = tokens_at_once(settings_, outline_, ranks_ != nullptr ? ranks_->size() : 1, context_.blocks);
    transformer::TextTrainingOptions options = training_options(settings_, context_.device, tokens);
    options.seed = spec_.seed;
    if (own_ && !settings_.class_weights().empty()) {
      std::vector<float> labels(own_->train.size());
      std::ranges::transform(own_->train, labels.begin(), [&](uint32_t row) { return own_->examples.labels()[row]; });
      options.class_weights = class_weights(settings_.class_weights(), std::ssize(task_.classes), labels);
    }
    if (ranks_ != nullptr) ranks_->share(options.class_weights);
    training_.emplace(net_, options, ranks_);
  }

  /// All ranks call it together, and take the first one's values.
  void set_array(Array array, std::span<const float> values) {
    if (ranks_ == nullptr) return training_->upload(array, values);
    order({kShareArray, {static_cast<int64_t>(array)}});
    std::vector<float> shared(values.begin(), values.end());
    ranks_->share(shared);
    training_->upload(array, shared);
  }

  void prepare_batches(const Tensor* stored) {
    std::optional<Tensor> mined = stored != nullptr ? std::optional(*stored) : std::nullopt;
    const Examples& examples = own_->examples;
    const RowList& train = own_->train;
    // A refit has more rows, and mines again with the weights that it starts from.
    if (!mined || mined->values<uint32_t>().size() != train.size() * settings_.mined_negatives()) {
      mined = Tensor::flat(kMinedTensor, settings_.mined_negatives() == 0
                                             ? TextIds()
                                             : Retrieval(examples, train, own_->not_held_out, train)
                                                   .mine(settings_.mined_negatives(), *tokens_, present_model(),
                                                         context_.device, context_.progress));
    }
    const std::span<const uint32_t> negatives = fixed_state_.emplace_back(*mined).values<uint32_t>();
    require_fit(std::ranges::all_of(negatives, [&](uint32_t text) { return text < examples.texts().size(); }));
    tokens_->prepare({negatives.begin(), negatives.end()}, 1, context_.progress);
    batches_.emplace(settings_, spec_.seed, total_steps_, examples, train, negatives, *tokens_);
  }

  double train(std::vector<transformer::TextBatch> batches) {
    std::vector<std::vector<uint32_t>> received;
    if (ranks_ != nullptr) share_batches(*ranks_, batches, received);
    return training_->train(batches);
  }

  Metrics validate() {
    // A state is better beyond noise if it leads by this many standard errors.
    constexpr double kLeadBeyondNoise = 2;
    const auto measure = [&] { return validator_->measure(*tokens_, present_model(), context_.device, {}); };
    const Measurement now = measure();
    const Metrics& metrics = now.evaluation.metrics;
    if (metrics.contains("validation_loss")) overfitting_.add(step_, metrics.at("validation_loss"));
    if (!settings_.keep_best()) return metrics;
    const std::span<const float> stored = best_ ? best_->terms.values<float>() : std::span<const float>();
    const double lead =
        best_ ? validator_->compare(std::vector<double>(stored.begin(), stored.end()), now.terms).lead : 0;
    if (step_ < total_steps_) {
      if (lead > 0) return metrics;
      best_ = {Tensor::flat(kBestWeightsTensor, training_->download(Array::weights)),
               Tensor::flat(kBestTermsTensor, std::vector<float>(now.terms.begin(), now.terms.end()))};
      return metrics;
    }
    const std::optional<Best> best = std::exchange(best_, {});
    if (lead < kLeadBeyondNoise) return metrics;
    notices_.emplace_back(TY_TEXT(
        "The model overfitted, so the run ends with the weights of its best validation. To keep the last, set keep_best to false."));
    set_array(Array::weights, best->weights.values<float>());
    return measure().evaluation.metrics;
  }

  RunSpec spec_;
  const TextSettings& settings_ = spec_.settings.as<TextSettings>();
  Table table_;
  DatasetProfile outline_ = outline_of(table_);
  TrainerContext context_;
  Communicator* ranks_ = context_.ranks;
  Task task_;
  transformer::TextNetSpec net_;
  std::optional<TextTraining> training_;

  /// The members from here on are the first rank's.
  std::optional<OwnExamples> own_;
  std::optional<TokenTable> tokens_;
  std::optional<Scorer> validator_;
  std::optional<BatchMaker> batches_;
  /// The tensors that training does not change.
  State fixed_state_;
  std::optional<Best> best_;
  int64_t step_ = 0;
  int64_t total_steps_ = 0;
  int64_t validation_steps_ = 0;
  std::vector<Text> notices_;
  OverfittingWatch overfitting_;
};

}  // namespace

std::unique_ptr<Trainer> make_text_trainer(const RunSpec& spec, const Table& table, const TrainerContext& context) {
  return std::make_unique<TextTrainer>(spec, table, context);
}

}  // namespace ty::text
