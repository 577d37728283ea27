#include "engine/family/refit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ty {
namespace {

constexpr std::string_view kRefitPrefix = "refit_";
constexpr int64_t kCalls = 20;

}  // namespace

bool asks_for_refit(const RunSpec& spec) {
  return std::ranges::count(spec.settings.fields(), "refit", &Field::key) > 0 && spec.settings.get("refit") == "true";
}

bool has_refit(const State& state) {
  return std::ranges::any_of(state, [](const Tensor& tensor) { return tensor.name.starts_with(kRefitPrefix); });
}

bool is_to_be_refitted(const Family& family, const RunSpec& spec) {
  return dynamic_cast<const RefittingFamily*>(&family) != nullptr && asks_for_refit(spec);
}

State refit(const Family& family, const RunSpec& spec, const State& state, const DatasetContents& data,
            TrainerContext context) {
  RunSpec whole = spec;
  whole.settings.set("holdout", "0");
  const std::stop_token stop = std::exchange(context.progress, {}).stop;
  const std::unique_ptr<Trainer> trainer = family.make_trainer(whole, data, context);
  const int64_t end = trainer->total_steps();
  const auto& refitting = dynamic_cast<const RefittingFamily&>(family);
  const auto steps = static_cast<int64_t>(std::ceil(refitting.repeated_share(spec) * static_cast<double>(end)));
  trainer->restore(end - steps, state);
  for (int64_t left = steps; left > 0 && !stop.stop_requested();)
    left -= trainer->advance(std::min(left, steps / kCalls + 1)).steps;
  const State trained = trainer->state();
  State added;
  for (const std::string& name : refitting.refitted_tensors())
    added.emplace_back(find_tensor(trained, name)).name.insert(0, kRefitPrefix);
  return added;
}

std::optional<State> refitted_state(const State& state) {
  std::optional<State> refitted;
  for (const Tensor& tensor : state) {
    if (!tensor.name.starts_with(kRefitPrefix)) continue;
    if (!refitted) refitted = state;
    const std::string name = tensor.name.substr(kRefitPrefix.size());
    std::erase_if(*refitted, [&](const Tensor& other) { return other.name == name; });
    refitted->emplace_back(tensor).name = name;
  }
  return refitted;
}

void plan_refit(const RunSpec& spec, int64_t model_bytes, Needs& needs, double repeated_share) {
  if (spec.settings.get("refit") != "true") {
    if (spec.settings.get("holdout") != "0") note_no_refit(needs);
    return;
  }
  needs.seconds *= 1 + repeated_share;
  // The scored state stays in memory while the second trainer makes its own.
  needs.host_bytes += needs.snapshot_bytes;
  needs.snapshot_bytes += model_bytes;
}

void note_no_refit(Needs& needs) {
  const Text notice(
      TY_TEXT("What is held out is not learned from. To refit the model on all the data, set refit to true."));
  needs.arrangement = needs.arrangement.empty() ? notice : Text(Pattern{"{0} {1}"}, needs.arrangement, notice);
}

}  // namespace ty
