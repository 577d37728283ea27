#include "engine/hub/tokens/trie.h"

#include <utility>

#include "engine/core/memory_claim.h"

namespace ty::hub {

void PairMap::set(int32_t first, int32_t second, int32_t value) {
  Slot& slot = slots_[place_of(first, second)];
  if (slot.value == kNoToken) ++count_;
  slot = {first, second, value};
  if (2 * count_ <= slots_.size()) return;
  const MemoryClaim claim(2.0 * sizeof(Slot) * slots_.size());
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  ++bits_;
  for (const Slot& entry : old) {
    if (entry.value != kNoToken) slots_[place_of(entry.first, entry.second)] = entry;
  }
}

void Trie::set(std::string_view piece, int32_t id) {
  int32_t node = 0;
  for (const uint8_t byte : piece) {
    int32_t child = children_.find(node, byte);
    if (child == kNoToken) {
      child = static_cast<int32_t>(ids_.size());
      ids_.push_back(kNoToken);
      children_.set(node, byte, child);
    }
    node = child;
  }
  ids_[node] = id;
}

int32_t Trie::node_of(std::string_view text) const {
  int32_t node = 0;
  for (size_t at = 0; at < text.size() && node != kNoToken; ++at)
    node = children_.find(node, static_cast<uint8_t>(text[at]));
  return node;
}

int32_t Trie::find(std::string_view piece) const {
  const int32_t node = node_of(piece);
  return node == kNoToken ? kNoToken : ids_[node];
}

}  // namespace ty::hub
