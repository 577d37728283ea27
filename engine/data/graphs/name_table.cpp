#include "engine/data/graphs/name_table.h"

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/graph.h"

namespace ty::data {

void throw_too_many_nodes() {
  throw InputError(TY_TEXT("A graph can have at most {0} nodes. Split this one."), Graph::kMaxNodes);
}

uint32_t NameTable::intern(std::string_view name) {
  return slots_.intern(names(), name, [&] { return append(name); });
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

}  // namespace ty::data
