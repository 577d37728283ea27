#include "engine/data/graphs/name_table.h"

#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/graph.h"

namespace ty::data {

void throw_too_many_nodes() {
  throw InputError(TY_TEXT("A graph can have at most {0} nodes. Split this one."), Graph::kMaxNodes);
}

uint32_t NameTable::intern(std::string_view name) {
  if (interned_ * 2 >= slots_.size()) grow();
  const auto hash = static_cast<uint32_t>(XXH3_64bits(name.data(), name.size()));
  for (size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.number == kFree) {
      slot = {hash, append(name)};
      ++interned_;
      return slot.number;
    }
    if (slot.hash == hash && names()[slot.number] == name) return slot.number;
  }
}

uint32_t NameTable::append(std::string_view name) {
  if (size() == Graph::kMaxNodes) throw_too_many_nodes();
  make_room(text_, name.size());
  make_room(offsets_);
  text_.insert(text_.end(), name.begin(), name.end());
  offsets_.push_back(text_.size());
  return static_cast<uint32_t>(size() - 1);
}

void NameTable::reserve(size_t count, size_t bytes) {
  if (size() + count > Graph::kMaxNodes) throw_too_many_nodes();
  require_memory(static_cast<double>(count * sizeof(uint64_t) + bytes));
  offsets_.reserve(offsets_.size() + count);
  text_.reserve(text_.size() + bytes);
}

void NameTable::append_all(std::span<const OwnedNames> lists) {
  size_t count = 0;
  size_t bytes = 0;
  for (const OwnedNames& list : lists) {
    count += list.view().size();
    bytes += list.view().text.size();
  }
  reserve(count, bytes);
  for (const OwnedNames& list : lists) {
    const auto [offsets, text] = list.view();
    for (const uint64_t end : offsets.subspan(1)) offsets_.push_back(text_.size() + end);
    text_.insert(text_.end(), text.begin(), text.end());
  }
}

void NameTable::grow() {
  const size_t size = std::max<size_t>(64, slots_.size() * 2);
  const MemoryClaim claim(static_cast<double>(size * sizeof(Slot)));
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
    if (slot.number == kFree) continue;
    size_t at = slot.hash;
    while (slots_[at & (size - 1)].number != kFree) ++at;
    slots_[at & (size - 1)] = slot;
  }
}

}  // namespace ty::data
