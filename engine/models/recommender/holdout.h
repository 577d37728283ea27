#pragma once

// The interactions that a run keeps from training. Every second user who has some is for choosing the model, and the
// others are for its score, so that the choice cannot flatter the score.

#include "engine/models/recommender/scoring.h"
#include "engine/models/recommender/weights.h"

namespace ty::recommender {

/// Whether enough users have items of different times. Otherwise their items are held out at random.
bool holds_out_latest(const Interactions& data, const Weighing& weighing);

enum class Half { choosing, scoring };

/// Returns the ascending places of that share of some users' entries: the latest, or with equal times any. Returns none
/// if too few users can spare one.
std::vector<uint32_t> hold_out(const Interactions& data, const Weighing& weighing, double share, uint64_t seed);

/// Asks for the held-out items of one half of the users.
Questions held_out_questions(const Interactions& data, std::span<const uint32_t> held_out, Half half);

}  // namespace ty::recommender
