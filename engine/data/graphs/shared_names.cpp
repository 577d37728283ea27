#include "engine/data/graphs/shared_names.h"

#include <algorithm>

#include "engine/data/graph.h"

namespace ty::data {

void SharedNames::Queue::add(std::string_view name, uint64_t ticket) {
  constexpr size_t kBatchNames = 64;
  const uint64_t hash = NameTable::hash_of(name);
  const uint32_t shard = (hash >> 32) % kShards;
  Batch& batch = batches_[shard];
  batch.names.add(name);
  batch.hashes.push_back(static_cast<uint32_t>(hash));
  batch.tickets.push_back(ticket);
  if (batch.tickets.size() < kBatchNames) return;
  // While another thread has the shard, the batch grows instead of waiting.
  std::unique_lock lock(names_.shards_[shard].mutex, std::try_to_lock);
  if (lock) look_up(shard, std::move(lock));
}

void SharedNames::Queue::finish() {
  for (uint32_t shard = 0; shard < kShards; ++shard) look_up(shard, std::unique_lock(names_.shards_[shard].mutex));
}

void SharedNames::Queue::look_up(uint32_t shard, std::unique_lock<std::mutex> held) {
  Batch& batch = batches_[shard];
  NameTable& table = names_.shards_[shard].table;
  tokens_.resize(batch.tickets.size());
  table.intern_all(batch.names.view(), batch.hashes, tokens_);
  if (table.size() > Graph::kMaxNodes / kShards) throw_too_many_nodes();
  held.unlock();
  for (uint32_t& token : tokens_) token = token * kShards + shard;
  answer_(batch.tickets, tokens_);
  batch.names.clear();
  batch.hashes.clear();
  batch.tickets.clear();
}

size_t SharedNames::token_limit() const {
  int64_t most = 0;
  for (const Shard& shard : shards_) most = std::max(most, shard.table.size());
  return most * kShards;
}

}  // namespace ty::data
