#pragma once

#include "engine/data/table.h"

namespace ty {

/// Adds a notice if rows of `scored` also stand in `train`. Ids, indices and splits are not compared, nor are columns
/// that only one of the two has, or has as categories.
void note_shared_rows(const Table& train, const Table& scored, std::vector<Text>& notices);

}  // namespace ty
