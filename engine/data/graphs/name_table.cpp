#include "engine/data/graphs/name_table.h"

#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/data/graph.h"

namespace ty::data {

void throw_too_many_nodes() {
  throw InputError(TY_TEXT("A graph can have at most {0} nodes. Split this one."), Graph::kMaxNodes);
}

uint64_t NameTable::hash_of(std::string_view name) { return XXH3_64bits(name.data(), name.size()); }

size_t NameTable::probe(size_t at, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  while (slots_[at & mask].hash != hash && slots_[at & mask].number != kFree) ++at;
  return at & mask;
}

uint32_t NameTable::intern(std::string_view name, uint32_t hash) {
  if (interned_ * 2 >= slots_.size()) grow();
  for (size_t at = probe(hash, hash);; at = probe(at + 1, hash)) {
    Slot& slot = slots_[at];
    if (slot.number == kFree) {
      slot = {hash, append(name)};
      ++interned_;
      return slot.number;
    }
    if (names()[slot.number] == name) return slot.number;
  }
}

// A lookup reads a slot, then an offset, then the text. Each is fetched for the whole batch before any is used.
void NameTable::intern_all(const Names& batch, std::span<const uint32_t> hashes, std::span<uint32_t> numbers) {
  if (slots_.empty()) grow();
  for (const uint32_t hash : hashes) __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
  for (size_t at = 0; at < hashes.size(); ++at) {
    numbers[at] = slots_[probe(hashes[at], hashes[at])].number;
    if (numbers[at] != kFree) __builtin_prefetch(&offsets_[numbers[at]]);
  }
  for (const uint32_t number : numbers) {
    if (number != kFree) __builtin_prefetch(text_.data() + offsets_[number]);
  }
  for (int64_t at = 0; at < batch.size(); ++at) {
    if (numbers[at] == kFree || names()[numbers[at]] != batch[at]) numbers[at] = intern(batch[at], hashes[at]);
  }
}

uint32_t NameTable::append(std::string_view name) {
  if (size() == Graph::kMaxNodes) throw_too_many_nodes();
  text_.insert(text_.end(), name.begin(), name.end());
  offsets_.push_back(text_.size());
  return static_cast<uint32_t>(size() - 1);
}

void NameTable::grow() {
  const size_t size = std::max<size_t>(64, slots_.size() * 2);
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
    if (slot.number == kFree) continue;
    size_t at = slot.hash;
    while (slots_[at & (size - 1)].number != kFree) ++at;
    slots_[at & (size - 1)] = slot;
  }
}

}  // namespace ty::data
