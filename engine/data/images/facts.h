#pragma once

#include "engine/data/dataset.h"
#include "engine/data/samples.h"

namespace ty {

/// For a profile of the kind "images".
SampleFacts sample_facts(const DatasetProfile& profile);

}  // namespace ty
