#pragma once

#include "engine/data/triples.h"
#include "engine/family/warm_start.h"

namespace ty::knowledge {

/// Moves `count` training triples to the test split. Unless it `takes_last_facts`, each entity and relation keeps a
/// triple, and so it may move fewer.
Triples with_holdout(const Triples& data, int64_t count, bool takes_last_facts, uint64_t seed);

/// Returns a copy with these two splits in place of the data's.
Triples with_splits(const Triples& data, std::vector<Triple> train, std::vector<Triple> test);

/// Counts the test triples that the old vectors may have learned among those that were trained on.
Triples without_known_tests(const Triples& data, const WarmStart& start, std::vector<Text>& notices);

}  // namespace ty::knowledge
