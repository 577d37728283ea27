#pragma once

#include "engine/models/text/token_table.h"
#include "engine/transformer/text_training.h"

namespace ty::text {

/// Makes each step's batch, from the step's number and the seed alone. The samples are shuffled anew for every epoch,
/// and epochs are counted back from the run's end, so that the last steps show each sample once.
class BatchMaker {
 public:
  /// All that it is given must outlive it. `mined` has the same number of further negatives for each row of `train`.
  BatchMaker(const TextSettings& settings, uint64_t seed, int64_t total_steps, const Examples& examples,
             const RowList& train, std::span<const uint32_t> mined, const TokenTable& tokens);

  /// The texts must have been prepared.
  transformer::TextBatch at(int64_t step);

 private:
  /// Returns an index into the training rows.
  uint32_t sample_at(int64_t from_end);
  void mark_false_negatives(const TextIds& texts, size_t samples, transformer::TextBatch& batch) const;

  const TextSettings& settings_;
  uint64_t seed_;
  int64_t total_steps_;
  const Examples& examples_;
  const RowList& train_;
  std::span<const uint32_t> mined_;
  const TokenTable& tokens_;
  /// It has, in order, the keys of each query and of each text that is no negative for it.
  std::vector<std::pair<uint64_t, uint64_t>> known_pairs_;
  int64_t shuffled_epoch_ = -1;
  std::vector<uint32_t> order_;
};

/// Gives every rank the first one's batches. The others' tokens then lie in `storage`.
void share_batches(Communicator& ranks, std::vector<transformer::TextBatch>& batches,
                   std::vector<std::vector<uint32_t>>& storage);

}  // namespace ty::text
