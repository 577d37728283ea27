#include "engine/models/knowledge/holdout.h"

#include <tuple>

#include "engine/family/trained_samples.h"
#include "engine/models/knowledge/draws.h"

namespace ty::knowledge {

Triples with_splits(const Triples& data, std::vector<Triple> train, TripleSplit split, std::vector<Triple> held_out) {
  const auto owner = std::make_shared<const std::tuple<std::vector<Triple>, std::vector<Triple>, Triples>>(
      std::move(train), std::move(held_out), data);
  Triples copy = data;
  copy.train = std::get<0>(*owner);
  copy.*split = std::get<1>(*owner);
  copy.owner = owner;
  return copy;
}

Triples with_holdout(const Triples& data, int64_t count, bool takes_last_facts, uint64_t seed) {
  if (count == 0) return data;
  std::vector<Triple> all(data.train.begin(), data.train.end());
  std::vector<int64_t> of_entity(data.entities.size()), of_relation(data.relations.size());
  const auto tally = [&](const Triple& triple, int64_t change) {
    of_entity[triple.head] += change;
    of_entity[triple.tail] += change;
    of_relation[triple.relation] += change;
  };
  for (const Triple& triple : all) tally(triple, 1);
  RandomStream random(seed, kHoldout, 0);
  int64_t taken = 0;
  // A tree has few triples to spare, so the search is bounded.
  for (int64_t trial = 0; trial < 50 * count && taken < count; ++trial) {
    const RandomWords words = random.next();
    Triple& drawn = all[taken + index_below(words.a, words.b, static_cast<uint32_t>(all.size() - taken))];
    tally(drawn, -1);
    if (takes_last_facts || std::min({of_entity[drawn.head], of_entity[drawn.tail], of_relation[drawn.relation]}) > 0) {
      std::swap(all[taken++], drawn);
    } else {
      tally(drawn, 1);
    }
  }
  std::vector<Triple> held_out(all.begin(), all.begin() + taken);
  all.erase(all.begin(), all.begin() + taken);
  return with_splits(data, std::move(all), held_out_split(data), std::move(held_out));
}

Triples without_known(const Triples& data, TripleSplit split, const WarmStart& start, std::vector<Text>& notices) {
  const WarmStart::LinkTest is_known = start.may_have_learned();
  std::vector<Triple> train(data.train.begin(), data.train.end()), held_out;
  for (const Triple& one : data.*split)
    (is_known(data.entities[one.head], data.relations[one.relation], data.entities[one.tail]) ? train : held_out)
        .push_back(one);
  note_known_to_start((data.*split).size() - held_out.size(), (data.*split).size(), notices);
  return with_splits(data, std::move(train), split, std::move(held_out));
}

}  // namespace ty::knowledge
