#include "engine/models/network/schedule.h"

#include <algorithm>
#include <numbers>

namespace ty::network {

void check_schedule(const NetSettings& settings) {
  if (settings.lr_policy() == NetSettings::STEP && settings.stepsize() == 0) {
    throw InputError(TY_TEXT("The step policy needs a stepsize. Set it to the steps between changes of the rate."));
  }
  numbers_of("stepvalues", settings.stepvalues());
}

Schedule::Schedule(const NetSettings& settings, int64_t last_step)
    : settings_(settings), last_step_(last_step), step_values_(numbers_of("stepvalues", settings.stepvalues())) {}

int Schedule::changes(int64_t step) const {
  if (settings_.lr_policy() == NetSettings::STEP) return static_cast<int>(step / settings_.stepsize());
  return static_cast<int>(
      std::ranges::count_if(step_values_, [&](double value) { return value <= static_cast<double>(step); }));
}

double Schedule::rate(int64_t step) const {
  const auto now = static_cast<double>(step);
  const auto warmup = static_cast<double>(settings_.warmup_steps());
  const auto end = static_cast<double>(last_step_);
  const double gamma = settings_.gamma();
  double share = 1;
  switch (settings_.lr_policy()) {
    case NetSettings::FIXED:
      break;
    case NetSettings::STEP:
    case NetSettings::MULTISTEP:
      share = std::pow(gamma, changes(step));
      break;
    case NetSettings::EXP:
      share = std::pow(gamma, now);
      break;
    case NetSettings::INV:
      share = std::pow(1 + gamma * now, -settings_.power());
      break;
    case NetSettings::POLY:
      share = std::pow(1 - now / end, settings_.power());
      break;
    case NetSettings::SIGMOID:
      share = 1 / (1 + std::exp(-gamma * (now - static_cast<double>(settings_.stepsize()))));
      break;
    case NetSettings::COSINE:
      share = now < warmup ? 1 : (1 + std::cos(std::numbers::pi * (now - warmup) / (end - warmup))) / 2;
  }
  return settings_.learning_rate() * share * (now < warmup ? (now + 1) / warmup : 1);
}

kernels::BatchInfo Schedule::batch_info(int64_t step) const {
  const auto taken = static_cast<double>(step + 1);
  const auto own = static_cast<double>(step - settings_.first_step());
  return {.rate = static_cast<float>(rate(step)),
          .bias_correction = static_cast<float>(
              nn::optimizers::adam_bias_correction(settings_.momentum(), settings_.momentum2(), taken)),
          // At first the average forgets faster, so that the random start leaves it.
          .average_share = static_cast<float>(1 - std::min(settings_.average(), own / (own + 9)))};
}

nn::TrainingOptions training_options(const NetSettings& settings) {
  return {.optimizer = {.optimizer = static_cast<kernels::Optimizer>(settings.solver()),
                        .l1 = settings.regularization() == NetSettings::L1,
                        .momentum = static_cast<float>(settings.momentum()),
                        .momentum2 = static_cast<float>(settings.momentum2()),
                        .rms_decay = static_cast<float>(settings.rms_decay()),
                        .epsilon = static_cast<float>(settings.delta()),
                        .weight_decay = static_cast<float>(settings.weight_decay())},
          .clip_norm = static_cast<float>(settings.clip_gradients()),
          .batches_per_step = settings.iter_size(),
          .averages_weights = settings.average() > 0};
}

}  // namespace ty::network
