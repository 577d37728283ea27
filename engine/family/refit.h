#pragma once

// A snapshot keeps the model that was scored, from which training goes on, and beside it the one that is exported.

#include <optional>

#include "engine/family/family.h"

namespace ty {

inline constexpr double kRepeatedShare = 0.15;

/// A family whose finished runs go on to learn from what they held out. Its settings have `refit` and
/// `holdout`.
class RefittingFamily {
 public:
  virtual ~RefittingFamily() = default;
  /// Names the tensors that a model is made of.
  virtual std::vector<std::string> refitted_tensors() const = 0;
  /// Returns the share of the schedule that a refit repeats.
  virtual double repeated_share(const RunSpec& /*spec*/) const { return kRepeatedShare; }
};

/// Takes a resolved spec of any family. Trees also refit, but as they train.
bool asks_for_refit(const RunSpec& spec);
bool has_refit(const State& state);

/// Whether refit() is to follow the training. Takes a resolved spec.
bool is_to_be_refitted(const Family& family, const RunSpec& spec);

/// Repeats the end of the run's schedule on all the data, starting from its final `state`. Returns the tensors to add
/// to that state. A stop of the context's progress ends it early, with what it has learned until then.
State refit(const Family& family, const RunSpec& spec, const State& state, const DatasetContents& data,
            TrainerContext context);

/// Returns the state with the tensors that refit() added in place of those that were scored, or nothing if it has none.
std::optional<State> refitted_state(const State& state);

/// Gives the automatic value of `refit`. A smaller share, which only large data has, is not worth the time.
inline bool is_worth_refitting(double holdout) { return holdout >= 0.01; }
/// Adds the time and the memory that a refit takes, or says in the plan that there is none. `model_bytes` are those of
/// the refitted tensors.
void plan_refit(const RunSpec& spec, int64_t model_bytes, Needs& needs, double repeated_share = kRepeatedShare);
/// Says in the plan that what is held out is not learned from.
void note_no_refit(Needs& needs);

}  // namespace ty
