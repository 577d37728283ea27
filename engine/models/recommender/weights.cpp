#include "engine/models/recommender/weights.h"

#include <array>
#include <numeric>

#include "engine/core/error.h"

namespace ty::recommender {
namespace {

constexpr int64_t kUsersAPart = 512;

/// Returns 10 for a user's latest item, and falls towards 1 over the twenty or so before it.
float freshness(uint32_t age) {
  static const std::array<float, 128> kByAge = [] {
    std::array<float, 128> values{};
    for (size_t at = 0; at < values.size(); ++at) values.at(at) = 1 + 9 * std::exp(-static_cast<float>(at) / 10);
    return values;
  }();
  return age < kByAge.size() ? kByAge.at(age) : 1;
}

/// Visits the places of the user's entries that are trained on.
void each_trained(const Interactions& data, const Weighing& weighing, std::span<const uint32_t> held_out, int64_t user,
                  const auto& visit) {
  auto held = std::ranges::lower_bound(held_out, data.offsets[user], std::less());
  for (uint64_t entry = data.offsets[user]; entry < data.offsets[user + 1]; ++entry) {
    if (held != held_out.end() && *held == entry) {
      ++held;
    } else if (weighing.shows_interest(data, entry)) {
      visit(entry);
    }
  }
}

}  // namespace

Weighing::Weighing(const Interactions& data, double min_value)
    : kind_(data.value_kind), min_value_(static_cast<float>(min_value)) {
  constexpr size_t kSampled = 100'000;
  double logarithms = 0, count = 0;
  for (size_t at = 0; at < data.values.size(); at += data.values.size() / kSampled + 1) {
    if (!shows_interest(data.values[at])) continue;
    logarithms += std::log(data.values[at]);
    ++count;
  }
  typical_ = std::max(count > 0 ? static_cast<float>(std::exp(logarithms / count)) : 1, min_value_);
}

float Weighing::weight(float value) const {
  // One mistyped rating must not outweigh all the others.
  constexpr float kMostRelative = 10;
  if (kind_ == ValueKind::none) return 1;
  if (kind_ == ValueKind::ratings) return std::min(value / typical_, kMostRelative);
  return static_cast<float>((1 + std::log1p(static_cast<double>(value) / typical_)) / (1 + std::log(2.0)));
}

std::vector<Text> Weighing::describe(const Interactions& data) const {
  if (kind_ == ValueKind::none) return {};
  std::vector<Text> notices = {
      kind_ == ValueKind::counts
          ? TY_TEXT(
                "The values are taken as counts, and weigh at most by their logarithm. If they are ratings, set the option values_are.")
      : min_value_ > 0
          ? TY_TEXT("The values are taken as ratings, and an item weighs in proportion to its rating.")
          : TY_TEXT(
                "The values are taken as ratings. A low one weighs less, but still counts as interest and as a hit. To count only high ones, set min_value.")};
  const auto without = std::ranges::count_if(data.values, [&](float value) { return !shows_interest(value); });
  if (without == std::ssize(data.values))
    throw InputError(TY_TEXT(
        "No value is above 0 and at least min_value, so there is nothing to learn from. Lower min_value, or set the option value_column to none."));
  if (without > 0) {
    notices.emplace_back(
        TY_TEXT(
            "{0} of {1} interactions have a value of 0 or less, or below min_value. They are not learned from or scored, and are not recommended again."),
        without, data.values.size());
  }
  return notices;
}

EntryGroups entries_by_user(const Interactions& data, const Weighing& weighing, std::span<const uint32_t> held_out) {
  const int64_t users = data.user_count();
  EntryGroups groups{std::vector<uint64_t>(users + 1)};
  parallel_for(users, kUsersAPart, [&](int64_t begin, int64_t end) {
    for (int64_t user = begin; user < end; ++user)
      each_trained(data, weighing, held_out, user, [&](uint64_t) { ++groups.offsets[user + 1]; });
  });
  std::partial_sum(groups.offsets.begin(), groups.offsets.end(), groups.offsets.begin());
  groups.entries = data::PagedArray<Entry>(groups.offsets.back());
  const auto age_of = [&](uint64_t entry) { return data.ages.empty() ? 0 : data.ages[entry]; };
  parallel_for(users, kUsersAPart, [&](int64_t begin, int64_t end) {
    for (int64_t user = begin; user < end; ++user) {
      // The latest items may be held out, so ages count from the latest that is trained on.
      uint32_t latest = UINT32_MAX;
      each_trained(data, weighing, held_out, user, [&](uint64_t entry) { latest = std::min(latest, age_of(entry)); });
      const std::span<Entry> own = groups.of(user);
      Entry* next = own.data();
      double total = 0;
      each_trained(data, weighing, held_out, user, [&](uint64_t entry) {
        const float fresh = freshness(age_of(entry) - latest);
        *next++ = {data.items[entry], weighing.weight(data.values.empty() ? 1 : data.values[entry]), fresh};
        total += fresh;
      });
      for (Entry& entry : own)
        entry.by_age = static_cast<float>(entry.by_age * static_cast<double>(own.size()) / total);
    }
  });
  return groups;
}

EntryGroups entries_by_item(const EntryGroups& by_user, int64_t items) {
  const int64_t users = std::ssize(by_user.offsets) - 1;
  const auto each = [&](int64_t part, const auto& take) {
    for (int64_t user = part * kUsersAPart; user < std::min(users, (part + 1) * kUsersAPart); ++user) {
      for (const Entry& entry : by_user.of(user))
        take(entry.other, {static_cast<uint32_t>(user), entry.by_value, entry.by_age});
    }
  };
  return data::group_by_key<Entry>(users / kUsersAPart + 1, items, std::ssize(by_user.entries), each);
}

std::vector<float> popularity_of(const Interactions& data, const Weighing& weighing,
                                 std::span<const uint32_t> held_out) {
  std::vector<uint32_t> counts(data.item_count());
  for (int64_t user = 0; user < data.user_count(); ++user)
    each_trained(data, weighing, held_out, user, [&](uint64_t entry) { ++counts[data.items[entry]]; });
  std::vector<float> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](uint32_t count) {
    return static_cast<float>(count) / static_cast<float>(data.user_count());
  });
  return shares;
}

}  // namespace ty::recommender
