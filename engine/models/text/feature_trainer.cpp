#include "engine/models/text/feature_trainer.h"

#include "engine/family/shared_state.h"
#include "engine/family/text_features.h"

namespace ty::text {
namespace {

/// The family's trainer needs the numbers, so it is made only once it is known whether a snapshot has them. The other
/// ranks make theirs on the first order.
class FeatureTrainer : public Trainer, public DistributedTrainer {
 public:
  FeatureTrainer(const Family& family, RunSpec spec, FeatureColumns columns, Table table, TrainerContext context)
      : family_(family),
        spec_(std::move(spec)),
        columns_(std::move(columns)),
        table_(std::move(table)),
        context_(std::move(context)) {}

  int64_t total_steps() const override { return trainer_->total_steps(); }
  Text sample_unit() const override { return trainer_->sample_unit(); }
  int64_t held_bytes() const override { return trainer_->held_bytes(); }

  void begin() override {
    const std::string& base = spec_.settings.as<proto::TextFeatureSettings>().text_base();
    context_.log.info({TY_TEXT("Turning the texts into numbers with {0}."), base});
    start(TextFeatures::fit(columns_, base, table_, context_.device, notices_, context_.progress).tensors());
    trainer_->begin();
  }

  void restore(int64_t step, const State& state) override {
    State rest = state;
    start(TextFeatures::take_from(rest).tensors());
    trainer_->restore(step, rest);
  }

  std::vector<Text> notices() const override {
    std::vector<Text> notices = trainer_->notices();
    notices.insert(notices.end(), notices_.begin(), notices_.end());
    notices.emplace_back(
        TY_TEXT(
            "Each text of {0} is learned from as {1} numbers. An exported model takes those numbers, and not the text."),
        joined(columns_.names), columns_.dim);
    return notices;
  }

  StepReport advance(int64_t steps) override { return trainer_->advance(steps); }

  State state() override {
    State state = trainer_->state();
    state.insert(state.end(), tensors_.begin(), tensors_.end());
    return state;
  }

  void obey(const Order& order) override {
    trainer_ ? dynamic_cast<DistributedTrainer&>(*trainer_).obey(order) : start({});
  }

 private:
  void start(State tensors) {
    if (trainer_) return;
    Communicator* ranks = context_.ranks;
    if (ranks != nullptr && ranks->leads()) ranks->order({1});
    tensors_ = ranks != nullptr ? shared_state(*ranks, std::move(tensors)) : std::move(tensors);
    State own = tensors_;
    const auto features = std::make_shared<const TextFeatures>(TextFeatures::take_from(own));
    const std::string device = context_.device.id();
    context_.data = with_features(std::move(context_.data), features, device);
    const auto table = std::make_shared<const Table>(features->apply(table_, device, notices_, context_.progress));
    trainer_ = family_.make_trainer(spec_, table, context_);
  }

  const Family& family_;
  RunSpec spec_;
  FeatureColumns columns_;
  Table table_;
  TrainerContext context_;
  std::vector<Text> notices_;
  State tensors_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace

std::unique_ptr<Trainer> make_feature_trainer(const Family& family, const RunSpec& spec, FeatureColumns columns,
                                              const Table& table, const TrainerContext& context) {
  return std::make_unique<FeatureTrainer>(family, spec, std::move(columns), table, context);
}

ModelContext with_features(ModelContext context, std::shared_ptr<const TextFeatures> features,
                           const std::string& devices) {
  const auto apply = [features = std::move(features), devices](const DatasetContents& data, std::vector<Text>& notices,
                                                               const Progress& progress) -> DatasetContents {
    return std::make_shared<const Table>(
        features->apply(*std::get<std::shared_ptr<const Table>>(data), devices, notices, progress));
  };
  context.own_data = [apply, load = std::move(context.own_data)](const Progress& progress) {
    std::vector<Text> said_in_training;
    return apply(load(progress), said_in_training, progress);
  };
  context.read = [apply, read = std::move(context.read)](const DataFile& file, std::string_view kind,
                                                         std::vector<Text>& notices, const Progress& progress) {
    return apply(read(file, kind, notices, progress), notices, progress);
  };
  return context;
}

}  // namespace ty::text
