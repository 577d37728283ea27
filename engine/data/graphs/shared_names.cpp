#include "engine/data/graphs/shared_names.h"

#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/data/graph.h"
#include "engine/data/graphs/name_table.h"

namespace ty::data {

void add_name_if_room(OwnedNames& names, std::string_view name) {
  const size_t bytes = names.view().text.size() + names.view().offsets.size_bytes();
  // Twice as much is asked for, since the text is copied now and then as it grows.
  require_growth(2 * bytes, 2 * (bytes + name.size() + sizeof(uint64_t)));
  names.add(name);
}

void SharedNames::Queue::add(std::string_view name, uint32_t& token) {
  constexpr size_t kBatchNames = 32;
  const XXH128_hash_t hash = XXH3_128bits(name.data(), name.size());
  const uint32_t shard = (hash.high64 >> 32) % kShards;
  batches_[shard].push_back({{hash.low64, static_cast<uint32_t>(hash.high64)}, name, &token});
  if (batches_[shard].size() < kBatchNames) return;
  // While another thread has the shard, the batch grows instead of waiting.
  if (const std::unique_lock held(names_.shards_[shard].mutex, std::try_to_lock); held) look_up(shard, held);
}

void SharedNames::Queue::finish() {
  for (uint32_t shard = 0; shard < kShards; ++shard) {
    if (!batches_[shard].empty()) look_up(shard, std::unique_lock(names_.shards_[shard].mutex));
  }
}

void SharedNames::Queue::look_up(uint32_t shard, const std::unique_lock<std::mutex>& /*held*/) {
  Shard& table = names_.shards_[shard];
  std::vector<Question>& batch = batches_[shard];
  for (const Question& asked : batch) __builtin_prefetch(&table.slots[asked.key.hash & (table.slots.size() - 1)]);
  for (const Question& asked : batch) {
    Slot& slot = table.slot_of(asked.key);
    const uint32_t number =
        slot.number_from_one == 0 ? table.add(slot, asked.key, asked.name) : slot.number_from_one - 1;
    *asked.token = kNamedToken | (number * kShards + shard);
  }
  batch.clear();
}

SharedNames::Slot& SharedNames::Shard::slot_of(const Slot& key) {
  for (size_t at = key.hash;; ++at) {
    Slot& slot = slots[at & (slots.size() - 1)];
    if ((slot.hash == key.hash && slot.more_hash == key.more_hash) || slot.number_from_one == 0) return slot;
  }
}

uint32_t SharedNames::Shard::add(Slot& free, const Slot& key, std::string_view name) {
  const auto number = static_cast<uint32_t>(names.view().size());
  if (number == Graph::kMaxNodes / kShards) throw_too_many_nodes();
  add_name_if_room(names, name);
  free = {key.hash, key.more_hash, number + 1};
  if (number < slots.size() / 8 * 5) return number;
  const MemoryClaim claim(2.0 * slots.size() * sizeof(Slot));
  for (const Slot& slot : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
    if (slot.number_from_one != 0) slot_of(slot) = slot;
  }
  return number;
}

std::string_view SharedNames::name(uint32_t token) const {
  return shards_[token % kShards].names.view()[(token - kNamedToken) / kShards];
}

size_t SharedNames::token_count() const {
  int64_t most = 0;
  for (const Shard& shard : shards_) most = std::max(most, shard.names.view().size());
  return most * kShards;
}

}  // namespace ty::data
