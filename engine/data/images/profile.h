#pragma once

#include "engine/data/dataset.h"
#include "engine/data/images/cache.h"

namespace ty::data {

/// The first `train_rows` rows are for training.
SampleFacts facts_of(std::span<const StoredRow> rows, int64_t train_rows, const Targets& targets);

/// The counts, the class balance and what looks amiss in it.
DatasetProfile profile_samples(const SampleFacts& facts, const Targets& targets, int64_t unreadable);

}  // namespace ty::data
