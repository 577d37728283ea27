#include "engine/nn/training.h"

#include <algorithm>
#include <utility>

namespace ty::nn {

std::vector<Kernel> update_kernels(const TrainingArrays& arrays, uint32_t size, kernels::StepState* state) {
  std::vector<Kernel> update;
  if (arrays.options.clip_norm > 0) {
    using Clip = kernels::ClipGradientNorm;
    update.emplace_back(Clip{size / Clip::kRow, arrays.gradients, arrays.options.clip_norm, state});
  }
  if (size > 0) {
    update.emplace_back(kernels::Update{.rows = size / kernels::kParameterBlock,
                                        .optimizer = arrays.options.optimizer,
                                        .state = state,
                                        .gradients = arrays.gradients,
                                        .weights = arrays.weights.full,
                                        .halves = arrays.weights.halves,
                                        .first = arrays.history[0],
                                        .second = arrays.history[1],
                                        .average = arrays.average.full});
  }
  return update;
}

TrainingArrays::TrainingArrays(const Executor& executor, const TrainingOptions& given)
    : options(given), weights(executor.allocate_weights("weights")) {
  Engine& engine = executor.engine();
  options.optimizer.batch_share = 1.0F / static_cast<float>(options.batches_per_step);
  if (options.averages_weights) average = executor.allocate_weights("averaged weights");
  const bool has_halves = std::ranges::any_of(executor.layout().all(), &Slot::half_gradient);
  const WeightArrays sums = has_halves
                                ? executor.allocate_weights("gradients")
                                : WeightArrays{engine.allocate_array<float>("gradients", executor.layout().size())};
  const std::vector<kernels::BlockRule> rules = executor.layout().rules();
  auto* rules_there = engine.allocate_array<kernels::BlockRule>("solver rules", std::ssize(rules));
  engine.upload(rules_there, std::as_bytes(std::span(rules)));
  engine.finish();
  gradients = {rules_there, sums.full, sums.halves};
  for (size_t at = 0; at < (options.optimizer.has_second_moment() ? 2 : 1); ++at)
    history.at(at) = engine.allocate_array<float>("solver history", executor.layout().size());
}

std::vector<Bucket> find_buckets(const ParameterLayout& layout, std::span<const size_t> done, int64_t floats) {
  // Batch norm's statistics lie between the parameters that learn, and are too few to be worth skipping.
  constexpr int64_t kLongestGap = 1 << 14;
  std::vector<Bucket> buckets;
  size_t after = 0;
  for (size_t at = layout.all().size(); at-- > 0;) {
    const Slot& slot = layout.all()[at];
    if (slot.parameter.rate_factor == 0) continue;
    const int64_t end = slot.offset + count_of(slot.parameter.shape);
    if (buckets.empty() || buckets.back().count >= floats || buckets.back().offset - end > kLongestGap) {
      buckets.push_back({0, end, 0});
    }
    after = std::max(after, done[at]);
    buckets.back() = {after, slot.offset, buckets.back().offset + buckets.back().count - slot.offset};
  }
  return buckets;
}

TrainingStep::TrainingStep(const Executor& executor, const ProgramSpec& spec, const TrainingArrays& arrays, Link* link)
    : link_(link) {
  Program batch = executor.compile(spec, arrays.weights, arrays.gradients);
  std::vector<Kernel> update = update_kernels(arrays, spec.layout.size(), executor.state());
  if (link == nullptr && arrays.options.batches_per_step == 1)
    std::ranges::copy(std::exchange(update, {}), std::back_inserter(batch.kernels));

  Engine& engine = executor.engine();
  auto next = batch.kernels.begin();
  const auto add_segment = [&](size_t after, std::span<float> summed, bool of_loss) {
    const auto end = std::max(next, batch.kernels.begin() + static_cast<ptrdiff_t>(after));
    segments_.push_back({next == end ? nullptr : engine.prepare({next, end}), summed, of_loss});
    next = end;
  };
  if (link != nullptr) {
    for (const AllReducePoint& loss : batch.loss_all_reduces)
      add_segment(loss.after, std::span(loss.values, loss.count), true);
    for (const Bucket& bucket : find_buckets(spec.layout, batch.gradients_done)) {
      add_segment(bucket.after, std::span(arrays.gradients.full + bucket.offset, bucket.count), false);
    }
  }
  add_segment(batch.kernels.size(), {}, false);
  if (!update.empty()) update_ = engine.prepare(std::move(update));
  // Timing the algorithms has written into the gradients.
  engine.clear(arrays.gradients.full, spec.layout.size() * 4);
}

void TrainingStep::run(bool last) {
  for (const Segment& segment : segments_) {
    if (segment.kernels) segment.kernels->run();
    if (!segment.summed.empty() && (last || segment.of_loss)) link_->start_all_reduce(segment.summed);
    if (segment.of_loss) link_->join();
  }
  if (!last) return;
  if (link_ != nullptr) link_->join();
  if (update_) update_->run();
}

}  // namespace ty::nn
