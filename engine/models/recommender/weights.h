#pragma once

// How much each interaction counts.

#include "engine/data/interactions.h"
#include "engine/data/interactions/grouping.h"
#include "engine/models/recommender/backend.h"

namespace ty::recommender {

/// Turns ratings and counts into weights, of which a typical one is 1.
class Weighing {
 public:
  /// A value below `min_value` shows no interest, and nor does one of 0 or less.
  Weighing(const Interactions& data, double min_value);

  float typical_value() const { return typical_; }
  bool shows_interest(float value) const { return value > 0 && value >= min_value_; }
  /// `data` may be a later file's.
  bool shows_interest(const Interactions& data, uint64_t entry) const {
    return kind_ == ValueKind::none || data.value_kind != kind_ || shows_interest(data.values[entry]);
  }
  float weight(float value) const;

  /// Says how the values count. Throws InputError if none shows interest.
  std::vector<Text> describe(const Interactions& data) const;

 private:
  ValueKind kind_;
  float min_value_;
  float typical_ = 1;
};

using EntryGroups = data::Groups<Entry>;

inline Lists lists_of(const EntryGroups& groups) {
  return {groups.offsets.data(), groups.entries.data(), std::ssize(groups.offsets) - 1};
}

/// Lists each user's entries that show interest, but for those whose places are in `held_out`, which ascends.
EntryGroups entries_by_user(const Interactions& data, const Weighing& weighing, std::span<const uint32_t> held_out);
EntryGroups entries_by_item(const EntryGroups& by_user, int64_t items);

/// Returns the share of the users who show interest in each item, without what is held out.
std::vector<float> popularity_of(const Interactions& data, const Weighing& weighing,
                                 std::span<const uint32_t> held_out);

}  // namespace ty::recommender
