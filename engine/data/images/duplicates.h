#pragma once

// Looks for pictures that are alike.

#include "engine/data/images/cache.h"

namespace ty::data {

/// Whether there are several rows, and a net would see the same picture in each. Throws InputError.
bool are_all_alike(const Samples& samples, std::span<const StoredRow> rows);

/// Counts the validation rows whose file or values are also among the first `train_rows`.
int64_t count_in_both_splits(std::span<const StoredRow> rows, int64_t train_rows);

}  // namespace ty::data
