#pragma once

#include "engine/data/triples.h"
#include "engine/family/warm_start.h"

namespace ty::knowledge {

using TripleSplit = std::span<const Triple> Triples::*;

/// Returns where the triples go that are held out: to the test split, unless the data has its own.
inline TripleSplit held_out_split(const Triples& data) {
  return data.test.empty() ? &Triples::test : &Triples::validation;
}

/// Moves `count` training triples to that split. Unless it `takes_last_facts`, each entity and relation keeps a
/// triple, and so it may move fewer.
Triples with_holdout(const Triples& data, int64_t count, bool takes_last_facts, uint64_t seed);

/// Returns a copy with these two splits in place of the data's.
Triples with_splits(const Triples& data, std::vector<Triple> train, TripleSplit split, std::vector<Triple> held_out);

/// Counts the held-out triples that the old vectors may have learned among those that were trained on.
Triples without_known(const Triples& data, TripleSplit split, const WarmStart& start, std::vector<Text>& notices);

}  // namespace ty::knowledge
