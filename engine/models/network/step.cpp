#include "engine/models/network/step.h"

#include <algorithm>
#include <utility>

#include "engine/models/network/schedule.h"

namespace ty::network {
namespace {

std::vector<ops::Op> update_ops(const Rig& rig, ops::Clock* clock) {
  const NetSettings& settings = rig.recipe.settings;
  const auto size = static_cast<uint32_t>(rig.layout.size());
  std::vector<ops::Op> update;
  if (settings.clip_gradients() > 0)
    update.emplace_back(ops::Clip{size, rig.gradients, static_cast<float>(settings.clip_gradients()), clock});
  if (size > 0) {
    update.emplace_back(ops::Update{.rows = size / ops::kParameterBlock,
                                    .solver = solver_rule(settings),
                                    .clock = clock,
                                    .gradients = rig.gradients,
                                    .weights = rig.weights.full,
                                    .halves = rig.weights.halves,
                                    .first = rig.history[0],
                                    .second = rig.history[1],
                                    .average = rig.average.full});
  }
  return update;
}

}  // namespace

std::vector<Bucket> find_buckets(const ParameterLayout& layout, std::span<const size_t> done, int64_t floats) {
  // Batch norm's statistics lie between the parameters that learn, and are too few to go round.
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

Step::Step(const Rig& rig, Link* link) : link_(link) {
  const NetSettings& settings = rig.recipe.settings;
  Wiring wiring = rig.machine.wiring(rig.feeder, rig.weights);
  wiring.samples.resample = settings.min_crop_area() < 1;
  wiring.class_weights = rig.class_weights;
  wiring.gradients = rig.gradients;
  Program batch = compile(rig.training(), wiring, rig.machine.arena());
  std::vector<ops::Op> update = update_ops(rig, wiring.clock);
  if (link == nullptr && settings.iter_size() == 1)
    std::ranges::copy(std::exchange(update, {}), std::back_inserter(batch.ops));

  Engine& engine = rig.machine.engine();
  auto next = batch.ops.begin();
  const auto add_stretch = [&](size_t after, std::span<float> summed, bool of_loss) {
    const auto end = std::max(next, batch.ops.begin() + static_cast<ptrdiff_t>(after));
    stretches_.push_back({next == end ? nullptr : engine.prepare({next, end}), summed, of_loss});
    next = end;
  };
  if (link != nullptr) {
    for (const Meeting& loss : batch.loss_meetings) add_stretch(loss.after, std::span(loss.values, loss.count), true);
    for (const Bucket& bucket : find_buckets(rig.layout, batch.gradients_done)) {
      add_stretch(bucket.after, std::span(rig.gradients.full + bucket.offset, bucket.count), false);
    }
  }
  add_stretch(batch.ops.size(), {}, false);
  if (!update.empty()) update_ = engine.prepare(std::move(update));
  // Choosing algorithms left something there.
  engine.clear(rig.gradients.full, rig.layout.size() * 4);
}

void Step::run(bool last) {
  for (const Stretch& stretch : stretches_) {
    if (stretch.ops) stretch.ops->run();
    if (!stretch.summed.empty() && (last || stretch.of_loss)) link_->start_all_reduce(stretch.summed);
    if (stretch.of_loss) link_->join();
  }
  if (!last) return;
  if (link_ != nullptr) link_->join();
  if (update_) update_->run();
}

}  // namespace ty::network
