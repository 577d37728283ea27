#include "engine/device/link.h"
#include "engine/family/refit.h"
#include "engine/models/knowledge/draws.h"
#include "engine/models/knowledge/recipe.h"

namespace ty::knowledge {
namespace {

constexpr int64_t kFloat = sizeof(float);
constexpr int64_t kQuestionPair = 2 * sizeof(Question);

/// Adds up the same arrays that LearnerOn allocates.
int64_t learner_bytes(const Recipe& recipe, int64_t triples, const Placement& placement) {
  const Shape& shape = recipe.shape;
  const int64_t units = recipe.negatives > 0 ? recipe.chunks : recipe.questions;
  const int64_t own_units = (units + placement.ranks - 1) / placement.ranks;
  const int64_t own = own_units * (recipe.questions / units);
  const bool rounds = trains_in_bf16(recipe, placement.device);
  const int64_t columns = rounds && recipe.negatives == 0 ? padded_columns(shape.entities) : recipe.candidates();
  const int64_t copied = recipe.negatives > 0 ? own_units * columns : rounds ? columns : 0;
  const int64_t floats = recipe.arrays() * shape.floats() +
                         (3 * recipe.questions + recipe.chunks * columns + own) * shape.dim + own * (columns + 2);
  const int64_t factors = (own + copied) * shape.dim;
  const int64_t steps = drawn_at_once(recipe, placement.device);
  const int64_t uses = steps * recipe.uses();
  const int64_t sorting = placement.device.is_gpu() ? 4 * uses + sort_bytes(uses) : 8 * uses;
  return floats * kFloat + (rounds ? 2 * (factors + own * columns) : kFloat * factors) + triples * kQuestionPair +
         shape.rows() + 16 * uses + steps * recipe.questions * int64_t{sizeof(Example)} + sorting;
}

/// The constants were measured on a Zen 3 core and on an H100.
double seconds_per_step(const Recipe& recipe, const Placement& placement) {
  const Device& device = placement.device;
  const double units = device.processors > 0 ? device.processors : device.is_gpu() ? 80 : 1;
  const auto pairs = static_cast<double>(recipe.questions * recipe.candidates());
  const auto dim = static_cast<double>(recipe.shape.dim);
  const bool distance = measures_distance(recipe.shape.scoring);
  const double per_number = device.is_gpu() ? (distance ? 8e-11 : 1.3e-12) : (distance ? 2.5e-10 : 8e-11);
  const double scoring = pairs * (dim * per_number + (device.is_gpu() ? 5e-10 : 8e-9)) / placement.ranks;
  const double updating = static_cast<double>(recipe.uses()) * dim * (device.is_gpu() ? 1.2e-9 : 3e-9);
  return (scoring + updating) / units + (device.is_gpu() ? 6e-5 : 3e-5);
}

}  // namespace

Needs knowledge_needs(const RunSpec& spec, const TripleSizes& data, int64_t start_bytes, const Placement& placement) {
  const Device& device = placement.device;
  const int64_t trained = data.triples - held_out_count(spec, data.triples);
  const int64_t all = data.triples + data.validation_triples + data.test_triples;
  const Recipe recipe = recipe_of(spec, data.entities, data.relations, trained);
  const Shape& shape = recipe.shape;
  const int64_t learner = learner_bytes(recipe, trained, placement);
  const int64_t ranked = std::min(ranked_at_once(shape, device), 2 * (all - trained));
  const int64_t ranking = ranked * (shape.entities + shape.dim + 16) * kFloat + (2 * all - trained) * kQuestionPair;
  const int64_t mapped = data.name_bytes + 8 * shape.rows() + all * int64_t{sizeof(Triple)};

  Needs needs;
  needs.most_ranks = INT32_MAX;
  const int64_t blas = measures_distance(shape.scoring) ? 0 : kBlasBytes;
  needs.trainer_bytes = device.is_gpu() ? std::max(learner, ranking + shape.floats() * kFloat) + blas : learner;
  needs.snapshot_bytes = recipe.arrays() * shape.floats() * kFloat + mapped + shape.rows();
  needs.rank_host_bytes =
      (device.is_gpu() ? trained * kQuestionPair : learner) + std::min(needs.snapshot_bytes, kStreamPieceBytes);
  const int64_t kept = 2 * mapped + needs.rank_host_bytes + start_bytes;
  needs.host_bytes = kept + needs.snapshot_bytes + (device.is_gpu() ? 2 * all * kQuestionPair : ranking);
  needs.total_steps = recipe.total_steps;
  needs.exchanged_bytes = placement.ranks > 1 ? summed_bytes(recipe.uses() * shape.dim * kFloat, placement.ranks) : 0;
  needs.seconds = static_cast<double>(recipe.total_steps) *
                  (seconds_per_step(recipe, placement) + exchange_seconds(needs.exchanged_bytes, device));
  if (placement.ranks > 1)
    needs.arrangement = {TY_TEXT("Each of {0} ranks holds all the vectors, and scores its share of each step."),
                         placement.ranks};
  if (recipe.negatives == 0 && shape.entities > 8192)
    needs.savings.push_back({{TY_TEXT("Sample the negatives"), {"negatives=2048"}}});
  std::vector<Saving>& shorter = needs.savings.emplace_back();
  for (int64_t dim = shape.dim / 8 * 4; dim >= 32; dim = dim / 8 * 4)
    shorter.push_back({{TY_TEXT("Use {0} dimensions"), dim}, {"dim=" + std::to_string(dim)}});
  plan_refit(spec, shape.floats() * kFloat, needs);
  return needs;
}

}  // namespace ty::knowledge
