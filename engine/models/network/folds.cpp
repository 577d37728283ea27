#include "engine/models/network/folds.h"

#include <algorithm>
#include <cmath>

#include "engine/models/network/stored.h"

namespace ty::network {
namespace {

constexpr const char* kFoldsLossTensor = "cv_loss";

std::string prefix_of_fold(size_t fold) { return "fold_" + std::to_string(fold + 1) + '_'; }

class FoldedTrainer : public Trainer {
 public:
  FoldedTrainer(std::unique_ptr<Trainer> own, std::vector<std::unique_ptr<Trainer>> folds, bool keeps_best)
      : own_(std::move(own)), folds_(std::move(folds)), keeps_best_(keeps_best) {}

  int64_t total_steps() const override { return own_->total_steps(); }
  Text sample_unit() const override { return own_->sample_unit(); }
  std::vector<Text> notices() const override { return own_->notices(); }

  int64_t held_bytes() const override {
    int64_t bytes = own_->held_bytes();
    for (const auto& fold : folds_) bytes += fold->held_bytes();
    return bytes;
  }

  StepReport advance(int64_t steps) override {
    StepReport report = own_->advance(steps);
    double sum = 0;
    size_t validated = 0;
    for (const auto& fold : folds_) {
      const StepReport of_fold = fold->advance(report.steps);
      // The run has diverged if any of its nets has.
      if (!std::isfinite(of_fold.loss)) report.loss = of_fold.loss;
      if (of_fold.validation.empty()) continue;
      sum += of_fold.validation.at("validation_loss");
      ++validated;
    }
    if (validated < folds_.size() || !std::isfinite(sum)) return report;
    const auto mean = static_cast<float>(sum / static_cast<double>(validated));
    loss_ = keeps_best_ && loss_ ? std::min(*loss_, mean) : mean;
    report.validation["cv_loss"] = *loss_;
    return report;
  }

  State state() override {
    State state = own_->state();
    for (size_t fold = 0; fold < folds_.size(); ++fold) {
      for (Tensor& tensor : folds_[fold]->state())
        state.emplace_back(std::move(tensor)).name.insert(0, prefix_of_fold(fold));
    }
    if (loss_) state.push_back(Tensor::of<float>(kFoldsLossTensor, {1}, {*loss_}));
    return state;
  }

  void restore(int64_t step, const State& state) override {
    own_->restore(step, state);
    for (size_t fold = 0; fold < folds_.size(); ++fold) {
      const std::string prefix = prefix_of_fold(fold);
      State of_fold;
      for (const Tensor& tensor : state) {
        if (tensor.name.starts_with(prefix)) of_fold.emplace_back(tensor).name.erase(0, prefix.size());
      }
      folds_[fold]->restore(step, of_fold);
    }
    if (const Tensor* loss = optional_tensor(state, kFoldsLossTensor)) loss_ = loss->values<float>()[0];
  }

 private:
  std::unique_ptr<Trainer> own_;
  std::vector<std::unique_ptr<Trainer>> folds_;
  bool keeps_best_;
  std::optional<float> loss_;
};

}  // namespace

std::unique_ptr<Trainer> with_folds(std::unique_ptr<Trainer> own, std::vector<std::unique_ptr<Trainer>> folds,
                                    bool keeps_best) {
  return std::make_unique<FoldedTrainer>(std::move(own), std::move(folds), keeps_best);
}

}  // namespace ty::network
