#include "engine/models/gnn/trainer.h"

#include <algorithm>
#include <cmath>

#include "engine/core/shuffle.h"
#include "engine/data/columns/giveaways.h"
#include "engine/family/class_weights.h"
#include "engine/models/gnn/labelling.h"
#include "engine/models/gnn/training_setup.h"
#include "engine/nn/initializers.h"

namespace ty::gnn {
namespace {

constexpr std::array<const char*, 2> kMomentTensors = {"first_moment", "second_moment"};
constexpr const char* kBestScoreTensor = "best_score";
constexpr const char* kBestStepTensor = "best_step";

class GnnTrainer : public Trainer {
 public:
  GnnTrainer(RunSpec spec, const Graph& graph, TrainerContext context)
      : spec_(std::move(spec)), context_(std::move(context)), graph_(graph, settings_.directed()) {}

  int64_t total_steps() const override { return has_stopped() ? step_ : schedule_.total_steps; }
  Text sample_unit() const override { return TY_TEXT("nodes"); }
  int64_t held_bytes() const override { return engine_ ? engine_->held_bytes() : 0; }
  std::vector<Text> notices() const override { return notices_; }

  void begin() override {
    const Features features(settings_, Features::fit(settings_, graph_, notices_), graph_);
    Architecture architecture = architecture_of(spec_, features.width(), std::ssize(labelling_.target.classes));
    suit_to_neighbours(architecture, features);
    note_data(features);
    set_up(features, architecture);
    setup_->executor.upload(setup_->arrays.weights, nn::initial_weights(setup_->layout, spec_.seed));
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    require_fit(Target::from_state(state).classes == labelling_.target.classes);
    const Features features(settings_, state, graph_);
    set_up(features, stored_architecture(spec_, state, features.width(), std::ssize(labelling_.target.classes)));
    setup_->executor.upload(setup_->arrays.weights, weights_in(state, "", setup_->layout));
    for (size_t at = 0; at < kMomentTensors.size(); ++at)
      setup_->executor.upload({setup_->arrays.history.at(at)},
                              find_tensor(state, kMomentTensors.at(at)).values<float>());
    if (std::ranges::count(state, kBestStepTensor, &Tensor::name) == 0) return;
    const std::span<const float> score = find_tensor(state, kBestScoreTensor).values<float>();
    const std::span<const uint64_t> best_step = find_tensor(state, kBestStepTensor).values<uint64_t>();
    require_fit(score.size() == 2 && best_step.size() == 1);
    best_ = {static_cast<int64_t>(best_step[0]), {score[0], score[1]}, weights_in(state, kBestPrefix, setup_->layout)};
  }

  StepReport advance(int64_t steps) override {
    steps =
        std::min({steps, TrainingSetup::kMostSteps, schedule_.validation_steps - step_ % schedule_.validation_steps});
    const nn::kernels::OptimizerRule& adam = setup_->arrays.options.optimizer;
    std::vector<nn::kernels::BatchInfo> batches;
    for (int64_t step = step_; step < step_ + steps; ++step) {
      const double correction =
          nn::optimizers::adam_bias_correction(adam.momentum, adam.momentum2, static_cast<double>(step + 1));
      batches.push_back({.number = static_cast<uint64_t>(step),
                         .rows = static_cast<uint32_t>(schedule_.batch_size),
                         .rate = static_cast<float>(settings_.learning_rate()),
                         .bias_correction = static_cast<float>(correction)});
    }
    const nn::kernels::StepState sums =
        setup_->executor.run(setup_->layers.builder.net(), setup_->layers, batches, [&](size_t batch) {
          if (setup_->sampler) upload_batch(batch);
          training_->run(true);
        });
    step_ += steps;
    const int64_t samples = steps * schedule_.batch_size;
    StepReport report{.steps = steps, .samples = samples, .loss = sums.totals[0] / static_cast<double>(samples)};
    const bool is_due = step_ % schedule_.validation_steps == 0 || step_ == schedule_.total_steps;
    if (validation_ && is_due && std::isfinite(report.loss)) report.validation = validate();
    return report;
  }

  State state() override {
    const nn::Executor& executor = setup_->executor;
    const auto flat = [&](const char* name, std::vector<float> plain) {
      return Tensor::of(name, {setup_->layout.plain_size()}, std::move(plain));
    };
    State state = setup_->layout.split(flat("", executor.download(setup_->arrays.weights.full)));
    for (size_t at = 0; at < kMomentTensors.size(); ++at)
      state.push_back(flat(kMomentTensors.at(at), executor.download(setup_->arrays.history.at(at))));
    state.insert(state.end(), fixed_state_.begin(), fixed_state_.end());
    if (!best_) return state;
    for (Tensor& tensor : setup_->layout.split(flat("", best_->weights))) {
      tensor.name.insert(0, kBestPrefix);
      state.push_back(std::move(tensor));
    }
    state.push_back(Tensor::of(kBestScoreTensor, {2}, std::vector{best_->score.first, best_->score.second}));
    state.push_back(Tensor::of(kBestStepTensor, {1}, std::vector{static_cast<uint64_t>(best_->step)}));
    return state;
  }

 private:
  struct Best {
    int64_t step = 0;
    /// The accuracy and the negated loss, which decides between equal accuracies, and alone in a regression.
    std::pair<float, float> score;
    std::vector<float> weights;
  };

  bool has_stopped() const {
    return best_ && schedule_.patience_steps > 0 && step_ % schedule_.validation_steps == 0 &&
           step_ - best_->step >= schedule_.patience_steps;
  }

  void suit_to_neighbours(Architecture& architecture, const Features& features) {
    const bool differ = labelling_.neighbours_differ(graph_);
    if (differ) architecture.smoothing_steps = 0;
    if (architecture.convolution != Convolution::gcn || settings_.self_path() == GnnSettings::ALWAYS) return;
    architecture.self_path = architecture.self_path && differ;
    if (architecture.self_path) {
      notices_.emplace_back(
          TY_TEXT("Neighbours often differ in their labels, so each node's own features get weights of their own."));
    } else if (differ && !features.are_names()) {
      notices_.emplace_back(TY_TEXT(
          "Neighbours often differ in their labels, and a plain GCN blurs them. Set self_path to always, or try graphsage."));
    }
  }

  void note_data(const Features& features) {
    notices_.insert(notices_.end(), labelling_.notices.begin(), labelling_.notices.end());
    const NodeRows& own = graph_.own_rows();
    ColumnProfile label = find_column(own.table, settings_.label())->profile;
    const bool has_classes = !labelling_.target.classes.empty();
    // The notice is for a few whole numbers, and here many may be classes too.
    if (has_classes) label.distinct = std::min<int64_t>(label.distinct, 3);
    note_objective(label, own.table.rows, has_classes, notices_);
    if (const int64_t unknown = features.unknown_nodes(); unknown > 0) notices_.push_back(without_features(unknown));
    const int64_t isolated = std::ranges::count_if(own.nodes, [&](uint32_t node) { return graph_.degree(node) == 0; });
    if (isolated > 0)
      notices_.emplace_back(TY_TEXT("Nodes that no edge leads to go by their own features alone: {0}."), isolated);

    std::vector<float> labels(own.nodes.size());
    std::vector<bool> trains(graph_.nodes());
    for (const uint32_t node : labelling_.train) trains[node] = true;
    RowList rows;
    for (uint32_t row = 0; row < own.nodes.size(); ++row) {
      labels[row] = labelling_.labels[own.nodes[row]];
      if (trains[own.nodes[row]]) rows.push_back(row);
    }
    std::vector<size_t> inputs;
    for (const std::string& name : features.plain_columns())
      inputs.push_back(find_column(own.table, name) - own.table.columns.data());
    note_giveaways(own.table, inputs, labels, has_classes, rows, notices_);
  }

  void set_up(const Features& features, const Architecture& architecture) {
    context_.progress.report(TY_TEXT("Preparing the graph"), 0);
    fixed_state_ = features.encoding();
    labelling_.target.add_to(fixed_state_);
    if (architecture.smoothing_steps < settings_.smoothing_steps())
      fixed_state_.push_back(Tensor::of(kUnsmoothedTensor, {1}, std::vector<uint8_t>{1}));
    const std::vector<float> train_targets = labelling_.targets_of(labelling_.train);
    const std::vector<float> weights = class_weights(settings_.class_weights(), architecture.classes, train_targets);
    const HostGraph host(graph_, features, architecture);
    context_.progress.report(TY_TEXT("Preparing the graph"), 0.5);

    engine_ = nn::open_engine(engine_options(context_.device));
    const nn::kernels::Type type = compute_type(settings_, context_.device);
    TrainingSetup& setup = setup_.emplace(
        *engine_, spec_, architecture,
        TrainingOutline{host.outline(), std::ssize(labelling_.train), std::ssize(labelling_.validation)}, type);
    if (!weights.empty()) engine_->upload(setup.class_weights, std::as_bytes(std::span(weights)));
    setup.graph.upload(host);
    if (setup.sampler) {
      setup.sampler->upload();
      staging_ = engine_->allocate_staging(TrainingSetup::kMostSteps * schedule_.batch_size * 8);
    } else {
      setup.train.upload(*engine_, labelling_.train, train_targets);
    }
    training_.emplace(setup.executor, setup.training_spec(), setup.arrays);
    if (!setup.validator) return;
    setup.validation->upload(*engine_, labelling_.validation, labelling_.targets_of(labelling_.validation));
    validation_ = engine_->prepare(
        setup.executor.compile(setup.validator->spec(setup.layout, type), setup.arrays.weights).kernels);
  }

  /// Each epoch takes the training nodes in an order of its own. Its last batch is filled up from the first.
  void upload_batch(size_t batch) {
    constexpr uint32_t kOrderPurpose = 0x474E4F52;
    const int64_t size = schedule_.batch_size, count = std::ssize(labelling_.train);
    const auto [epoch, place] = std::div(step_ + static_cast<int64_t>(batch), (count + size - 1) / size);
    if (std::exchange(ordered_epoch_, epoch) != epoch) {
      order_ = labelling_.train;
      shuffle(order_, RandomStream(spec_.seed, kOrderPurpose, epoch));
    }
    RowList nodes(size);
    for (int64_t at = 0; at < size; ++at) nodes[at] = order_[(place * size + at) % count];
    const std::vector<float> targets = labelling_.targets_of(nodes);
    const auto send = [&](void* to, Bytes bytes, size_t part) {
      const std::span<std::byte> staged = staging_.subspan((2 * batch + part) * bytes.size(), bytes.size());
      std::ranges::copy(bytes, staged.begin());
      engine_->upload(to, staged);
    };
    send(setup_->sampler->roots(), std::as_bytes(std::span(nodes)), 0);
    send(setup_->train.targets, std::as_bytes(std::span(targets)), 1);
  }

  Metrics validate() {
    const nn::kernels::StepState sums = setup_->validator->run(setup_->executor, *validation_);
    const auto count = static_cast<double>(labelling_.validation.size());
    const double loss = sums.totals[1] / count, accuracy = sums.totals[2] / count;
    const std::pair score(static_cast<float>(accuracy), static_cast<float>(-loss));
    if (std::isfinite(loss) && (!best_ || score > best_->score))
      best_ = {step_, score, setup_->executor.download(setup_->arrays.weights.full)};
    if (!labelling_.target.classes.empty()) return {{"validation_loss", loss}, {"accuracy", accuracy}};
    return {{"validation_loss", loss}, {"rmse", std::sqrt(2 * loss) * labelling_.target.deviation}};
  }

  RunSpec spec_;
  const GnnSettings& settings_ = spec_.settings.as<GnnSettings>();
  TrainerContext context_;
  NodeGraph graph_;
  Labelling labelling_{settings_, spec_.seed, graph_};
  Schedule schedule_{settings_, std::ssize(labelling_.train)};
  std::unique_ptr<nn::Engine> engine_;
  std::optional<TrainingSetup> setup_;
  std::optional<nn::TrainingStep> training_;
  std::unique_ptr<nn::Sequence> validation_;
  std::span<std::byte> staging_;
  RowList order_;
  int64_t ordered_epoch_ = -1;
  /// The tensors that training does not change.
  State fixed_state_;
  std::optional<Best> best_;
  int64_t step_ = 0;
  std::vector<Text> notices_;
};

}  // namespace

std::unique_ptr<Trainer> make_gnn_trainer(const RunSpec& spec, const Graph& graph, const TrainerContext& context) {
  return std::make_unique<GnnTrainer>(spec, graph, context);
}

}  // namespace ty::gnn
