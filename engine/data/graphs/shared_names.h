#pragma once

#include <array>
#include <mutex>

#include "engine/core/names.h"

namespace ty::data {

/// A token with this bit stands for one of the shared names. One without it is the name itself, a small integer.
inline constexpr uint32_t kNamedToken = 1U << 31;

/// Appends a name, once it is known that the memory has room for it. Throws OutOfMemory.
void add_name_if_room(OwnedNames& names, std::string_view name);

/// A name table that many threads fill at once. Which token a name gets depends on timing.
///
/// A lookup compares 102 bits of a hash and not the text, so it waits for memory only once. Among 2^31 names, the
/// chance that any two share them is below 1e-12.
class SharedNames {
  static constexpr uint32_t kShards = 64;

  struct Slot {
    uint64_t hash = 0;
    uint32_t more_hash = 0;
    /// It is 0 in a free slot.
    uint32_t number_from_one = 0;
  };

 public:
  /// One thread's access to the table. It batches names, so that the cache misses of their lookups overlap.
  class Queue {
   public:
    explicit Queue(SharedNames& names) : names_(names) {}

    /// `token` is set by the time finish() returns. It and the name must last until then.
    /// Both throw InputError if there are too many names.
    void add(std::string_view name, uint32_t& token);
    void finish();

   private:
    struct Question {
      Slot key;
      std::string_view name;
      uint32_t* token;
    };
    void look_up(uint32_t shard, const std::unique_lock<std::mutex>& held);

    SharedNames& names_;
    std::array<std::vector<Question>, kShards> batches_;
  };

  // Call these two only after every queue has finished.
  std::string_view name(uint32_t token) const;
  /// Returns a bound: every token is below kNamedToken plus this count.
  size_t token_count() const;

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Slot> slots = std::vector<Slot>(16);
    OwnedNames names;

    /// Returns the slot with that key's hash, or else a free one for it.
    Slot& slot_of(const Slot& key);
    /// Returns the name's number, and may move the slots.
    uint32_t add(Slot& free, const Slot& key, std::string_view name);
  };
  std::array<Shard, kShards> shards_;
};

}  // namespace ty::data
