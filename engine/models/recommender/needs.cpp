#include "engine/device/rows.h"
#include "engine/evaluation/top_k.h"
#include "engine/family/refit.h"
#include "engine/models/recommender/recipe.h"
#include "engine/models/recommender/scoring.h"
#include "engine/models/recommender/settings.pb.h"

namespace ty::recommender {
namespace {

constexpr int64_t kFloatBytes = sizeof(float);

/// Counts the floats that LearnerOn allocates.
int64_t learner_floats(const LearnerSettings& settings) {
  const Shape& shape = settings.shape;
  const int64_t softmax =
      (3 * shape.items + shape.batch_users() + shape.tile_users()) * shape.dim + shape.tile_users() * shape.items;
  return shape.floats() + shape.dim * shape.dim + 2 * (shape.users + shape.items) +
         (settings.with_softmax ? softmax : 0);
}

/// The CPU's constants were measured on a Zen 3 core. The GPU's follow from an H100's bandwidth.
double training_seconds(const SearchSpace& space, const Shape& shape, const Device& device) {
  const double units = device.processors > 0 ? device.processors : device.is_gpu() ? 80 : 1;
  const auto dim = static_cast<double>(shape.dim);
  const auto fetched = static_cast<double>(4 * shape.interactions + shape.floats()) / 2;
  const double als_epoch = 3 * fetched * dim * (device.is_gpu() ? 2e-10 : 1.3e-10);
  const double softmax_epoch = kSoftmaxPasses * static_cast<double>(shape.users * shape.items) *
                               (device.is_gpu() ? dim * 4e-12 + 2e-9 : dim * 9e-11 + 6e-9);
  SearchSpace first_method = space;
  first_method.tries_softmax = false;
  // A search mostly ends after about two thirds of the trials that it may take.
  const auto epochs = static_cast<double>(space.epochs + 2 * first_method.most_epochs()) / 3;
  return (epochs * (space.first.method == Method::als ? als_epoch : softmax_epoch) +
          (space.tries_softmax ? static_cast<double>(space.epochs) * softmax_epoch : 0)) /
         units;
}

}  // namespace

Needs recommender_needs(const RunSpec& spec, const InteractionSizes& data, const Placement& placement) {
  const Device& device = placement.device;
  const Shape shape = shape_of(spec, data);
  const LearnerSettings settings = learner_settings(spec, shape);
  const double holdout = spec.settings.as<proto::RecommenderSettings>().holdout();
  const SearchSpace space = search_space(spec, shape, holdout > 0);
  const int64_t asked_users = holdout > 0 ? std::min(shape.users, kMostHeldOutUsers) : 0;
  const int64_t asked_entries = asked_users * shape.interactions / shape.users;
  const auto held_out = static_cast<int64_t>(holdout * static_cast<double>(asked_entries));
  const int64_t rows = shape.users + shape.items;
  const int64_t lists = 2 * (shape.interactions - held_out) * int64_t{sizeof(Entry)} + 8 * (rows + 2);
  const int64_t learner = kFloatBytes * learner_floats(settings) + lists;
  const int64_t search =
      top_k_device_bytes(asked_users, shape.items, shape.dim, kChoosingDepth, device) + 2 * asked_entries;
  const int64_t vectors = kFloatBytes * shape.floats();
  const int64_t mapped = data.name_bytes + 8 * (rows + shape.users) +
                         shape.interactions * (4 + (data.values == ValueKind::none ? 0 : 4) + (data.timed ? 4 : 0));

  Needs needs;
  needs.trainer_bytes = learner + (device.is_gpu() ? search + kBlasBytes : 0);
  // Within a trial, a snapshot has its vectors beside the best so far.
  needs.snapshot_bytes = mapped + 4 * held_out + (holdout > 0 ? 2 : 1) * vectors +
                         (settings.with_softmax ? 2 * kFloatBytes * shape.items * shape.dim : 0);
  needs.host_bytes = needs.snapshot_bytes + (device.is_gpu() ? lists : learner + search) + 16 * asked_entries +
                     asked_users * (4 * kChoosingDepth + 2 * shape.dim);
  needs.total_steps = space.most_epochs();
  needs.seconds = training_seconds(space, shape, device);
  if (space.tries_softmax) needs.savings.push_back({{TY_TEXT("Use ALS alone"), {"method=als"}}});
  std::vector<Saving>& shorter = needs.savings.emplace_back();
  for (int64_t dim = shape.dim / 16 * 8; dim >= 16; dim = dim / 16 * 8)
    shorter.push_back({{TY_TEXT("Use {0} dimensions"), dim}, {"dim=" + std::to_string(dim)}});
  // A refit's trainer takes the place of the first, and its vectors that of a trial's, but it maps the data again.
  if (asks_for_refit(spec)) {
    needs.host_bytes += mapped;
    needs.seconds *= 1 + kRefitShare * static_cast<double>(space.epochs) / static_cast<double>(needs.total_steps);
  } else if (holdout > 0) {
    note_no_refit(needs);
  }
  return needs;
}

}  // namespace ty::recommender
