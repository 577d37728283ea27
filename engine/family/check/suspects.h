#pragma once

#include "engine/evaluation/top_k.h"
#include "engine/family/check/findings.h"

namespace ty {

/// Judges each label by those of the sample's `nearest` others, which may be empty, and by the model's guess. Returns
/// the likeliest wrong one first.
std::vector<Suspect> find_suspects(const OwnSamples& samples, const TopK& nearest, std::vector<Text>& notices);

}  // namespace ty
