#pragma once

#include <array>
#include <functional>
#include <mutex>

#include "engine/data/graphs/name_table.h"

namespace ty::data {

/// A name table that many threads fill at once. Each name gets a token below 2^31, though which one depends on timing.
class SharedNames {
  static constexpr uint32_t kShards = 64;

 public:
  /// One thread's way in. It gathers names, so that their lookups wait for memory together.
  class Queue {
   public:
    /// Is told the token of the name that was added with `ticket`.
    using Answer = std::function<void(std::span<const uint64_t> tickets, std::span<const uint32_t> tokens)>;

    Queue(SharedNames& names, Answer answer) : names_(names), answer_(std::move(answer)) {}

    /// Copies the name. Both throw InputError if there are too many names.
    void add(std::string_view name, uint64_t ticket);
    void finish();

   private:
    struct Batch {
      OwnedNames names;
      std::vector<uint32_t> hashes;
      std::vector<uint64_t> tickets;
    };
    void look_up(uint32_t shard, std::unique_lock<std::mutex> held);

    SharedNames& names_;
    Answer answer_;
    std::array<Batch, kShards> batches_;
    std::vector<uint32_t> tokens_;
  };

  // These two are for when every queue has finished.
  std::string_view name(uint32_t token) const { return shards_[token % kShards].table.names()[token / kShards]; }
  /// Every token is below this.
  size_t token_limit() const;

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    NameTable table;
  };
  std::array<Shard, kShards> shards_;
};

}  // namespace ty::data
