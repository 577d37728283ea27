#pragma once

#include "engine/data/samples.h"
#include "engine/family/family.h"

namespace ty::network::vision {

/// Takes a resolved spec.
Needs vision_needs(const RunSpec& spec, const SampleFacts& data, const Placement& placement);

/// Returns the share of a resolved spec's steps that a refit repeats. That of a head is only the last.
double refit_share(const RunSpec& spec);

}  // namespace ty::network::vision
