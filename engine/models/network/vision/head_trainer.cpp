#include "engine/models/network/vision/head_trainer.h"

#include <bit>

#include "engine/core/memory_claim.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/split.h"
#include "engine/models/network/vision/encoder.h"
#include "engine/models/network/vision/linear_head.h"

namespace ty::network::vision {
namespace {

constexpr uint32_t kEncodingPurpose = 0x454E4344;

int64_t batches_for(int64_t rows, int64_t batch_size) { return (rows + batch_size - 1) / batch_size; }

/// The pictures have places: first those of the data's training split in a random order, then those of its other.
class HeadTrainer : public Trainer {
 public:
  HeadTrainer(const RunSpec& spec, Samples samples, TrainerContext context)
      : settings_(spec.settings.as<VisionSettings>()),
        samples_(std::move(samples)),
        context_(std::move(context)),
        recipe_(vision_recipe(spec, samples_.facts)),
        shape_{samples_.facts.targets, samples_.facts.outputs, architecture_of(settings_).width},
        data_{.facts = samples_.facts,
              .output_names = samples_.output_names,
              .normalization = find_normalization(recipe_, *samples_.train, {}),
              .own_units = find_target_units(recipe_, *samples_.train),
              .tones = samples_.tones},
        split_(split_for_training(recipe_, samples_)),
        class_weights_(find_class_weights(recipe_, *samples_.train, split_.train)),
        rows_(all_rows(train_rows())),
        head_(shape_.size()) {
    shuffle(rows_, RandomStream(spec.seed, kEncodingPurpose, 0));
    std::ranges::copy(all_rows(data_.facts.validation_rows), std::back_inserter(rows_));
    const size_t width = data_.facts.target_width();
    for (int64_t place = 0; place < std::ssize(rows_); ++place) {
      const SampleSet& split = *split_at_place(place);
      std::ranges::copy(in_units(split.targets().subspan(rows_[place] * width, width), data_.own_units),
                        std::back_inserter(targets_));
      hashes_.push_back(split.hash(rows_[place]));
    }
    make_room(features_, rows_.size() * shape_.width);
  }

  int64_t total_steps() const override { return head_steps(data_.facts, recipe_.batch_size()); }
  Text sample_unit() const override { return TY_TEXT("pictures"); }
  int64_t held_bytes() const override { return encoder_ ? encoder_->held_bytes() : 0; }

  void begin() override {
    std::vector<float> weights =
        load_weights(settings_, encoder_recipe(settings_, data_.facts).train, context_.progress);
    const int64_t count = std::ssize(weights);
    encoder_weights_ = Tensor::of(kEncoderTensor, {count}, std::move(weights));
    open_encoder();
  }

  void restore(int64_t step, const State& state) override {
    const std::span<const float> features = find_tensor(state, kFeaturesTensor).values<float>();
    const std::span<const float> head = find_tensor(state, kWeightsTensor).values<float>();
    require_fit(head.size() == head_.size() && features.size() % shape_.width == 0 &&
                features.size() <= rows_.size() * shape_.width);
    step_ = step;
    encoder_weights_ = find_tensor(state, kEncoderTensor);
    features_.assign(features.begin(), features.end());
    std::ranges::copy(head, head_.begin());
    require_fit(encoded() >= first_place_of(step));
    if (encoded() < std::ssize(rows_)) open_encoder();
  }

  StepReport advance(int64_t steps) override {
    // The curve gains little from more fits, and they do not change the result.
    const int64_t next_fit = std::min<int64_t>(std::bit_ceil<uint64_t>(step_ + 1), total_steps());
    const int64_t last_of_split = step_ < train_steps() ? train_steps() : total_steps();
    steps = std::min({steps, next_fit - step_, last_of_split - step_});
    const int64_t first = first_place_of(step_), end = first_place_of(step_ + steps);
    if (encoded() < end)
      encoder_->encode(split_at_place(first), std::span(rows_).subspan(encoded(), end - encoded()), features_);
    std::vector<HeadExample> batch;
    for (int64_t place = first; place < end; ++place) batch.push_back({features_at(place), targets_at(place)});
    StepReport report{.steps = steps, .samples = end - first, .loss = mean_loss(shape_, head_, batch)};
    if (step_ + steps == total_steps()) {
      report.loss = fit_to_convergence();
      report.validation = validate();
    } else if (step_ + steps == next_fit) {
      head_ = fit_head(shape_, examples(), settings_.penalty() > 0 ? settings_.penalty() : kUsualPenalty, true);
    }
    step_ += steps;
    return report;
  }

  State state() override {
    State state = store_data(data_, step_);
    state.insert(state.end(),
                 {encoder_weights_, Tensor::of(kWeightsTensor, {shape_.size()}, head_),
                  Tensor::of(kFeaturesTensor, {encoded(), shape_.width}, features_),
                  Tensor::of(kHashesTensor, {encoded()}, std::vector(hashes_.begin(), hashes_.begin() + encoded()))});
    return state;
  }

 private:
  int64_t train_rows() const { return data_.facts.train_rows; }
  int64_t train_steps() const { return batches_for(train_rows(), recipe_.batch_size()); }
  int64_t encoded() const { return std::ssize(features_) / shape_.width; }

  /// No batch has pictures of both splits.
  int64_t first_place_of(int64_t step) const {
    return step < train_steps()
               ? step * recipe_.batch_size()
               : std::min(train_rows() + (step - train_steps()) * recipe_.batch_size(), std::ssize(rows_));
  }
  const std::shared_ptr<const SampleSet>& split_at_place(int64_t place) const {
    return place < train_rows() ? samples_.train : samples_.validation;
  }
  std::span<const float> features_at(int64_t place) const {
    return std::span(features_).subspan(place * shape_.width, shape_.width);
  }
  std::span<const float> targets_at(int64_t place) const {
    return std::span(targets_).subspan(place * data_.facts.target_width(), data_.facts.target_width());
  }

  void open_encoder() {
    encoder_.emplace(encoder_recipe(settings_, data_.facts), encoder_weights_.values<float>(), samples_,
                     context_.device);
  }

  /// Returns the pictures so far that are trained on.
  std::vector<HeadExample> examples() const {
    std::vector<HeadExample> found;
    for (int64_t place = 0; place < std::min(encoded(), train_rows()); ++place) {
      if (!std::ranges::binary_search(split_.train, rows_[place])) continue;
      const std::span<const float> targets = targets_at(place);
      found.push_back({.features = features_at(place),
                       .targets = targets,
                       .weight = weight_of(targets, class_weights_),
                       .hash = hashes_[place]});
    }
    return found;
  }

  /// Returns the loss on the pictures that it was fitted to.
  double fit_to_convergence() {
    const std::vector<HeadExample> all = examples();
    const Progress stop{context_.progress.stop};
    const double penalty = settings_.penalty() > 0 ? settings_.penalty() : choose_penalty(shape_, all, stop);
    head_ = fit_head(shape_, all, penalty, false, stop);
    context_.log.info({TY_TEXT("The head was fitted to {0} pictures, with a penalty of {1}."), all.size(), penalty});
    return mean_loss(shape_, head_, all);
  }

  Metrics validate() const {
    if (split_.held_out.empty()) return {};
    const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
    std::vector<float> scores(shape_.outputs);
    double loss = 0;
    for (int64_t place = 0; place < std::ssize(rows_); ++place) {
      const bool is_in_split = (place < train_rows()) == (recipe_.held_out > 0);
      if (!is_in_split || !std::ranges::binary_search(split_.held_out, rows_[place])) continue;
      shape_.apply(head_, features_at(place), scores);
      task->update(rows_[place], scores, targets_at(place));
      loss += shape_.loss(scores, targets_at(place));
    }
    return all_metrics(*task, {{"loss", loss / static_cast<double>(split_.held_out.size())}});
  }

  VisionSettings settings_;
  Samples samples_;
  TrainerContext context_;
  Recipe recipe_;
  HeadShape shape_;
  TrainedData data_;
  TableSplit split_;
  std::vector<float> class_weights_;
  /// These four go by place. There are features only for the pictures so far.
  std::vector<uint32_t> rows_;
  std::vector<float> targets_;
  std::vector<uint64_t> hashes_;
  std::vector<float> features_;
  std::vector<float> head_;
  Tensor encoder_weights_;
  /// It is absent if a restored state had all the features.
  std::optional<PictureEncoder> encoder_;
  int64_t step_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> make_head_trainer(const RunSpec& spec, const Samples& samples, const TrainerContext& context) {
  return std::make_unique<HeadTrainer>(spec, samples, context);
}

int64_t head_steps(const SampleFacts& data, int64_t batch_size) {
  return batches_for(data.train_rows, batch_size) + batches_for(data.validation_rows, batch_size);
}

}  // namespace ty::network::vision
