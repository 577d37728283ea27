#include "engine/models/recommender/holdout.h"

#include <tuple>

#include "engine/models/recommender/recipe.h"

namespace ty::recommender {
namespace {

/// Lists the users who like two items or, `by_time`, items of two different times.
std::vector<uint32_t> users_with_two(const Interactions& data, const Weighing& weighing, bool by_time) {
  std::vector<uint32_t> users;
  for (uint32_t user = 0; user < data.user_count(); ++user) {
    std::optional<uint64_t> first;
    for (uint64_t entry = data.offsets[user]; entry < data.offsets[user + 1]; ++entry) {
      if (!weighing.shows_interest(data, entry)) continue;
      if (first && (!by_time || data.ages[entry] != data.ages[*first])) {
        users.push_back(user);
        break;
      }
      first = entry;
    }
  }
  return users;
}

std::vector<uint32_t> users_to_ask(const Interactions& data, const Weighing& weighing, bool by_time, uint64_t seed) {
  std::vector<std::pair<uint32_t, uint32_t>> drawn;
  for (const uint32_t user : users_with_two(data, weighing, by_time))
    drawn.emplace_back(RandomStream(seed, kHeldOutUsers, user).next().a, user);
  std::vector<uint32_t> users(std::min(std::ssize(drawn), kMostHeldOutUsers));
  std::ranges::nth_element(drawn, drawn.begin() + std::ssize(users));
  for (size_t at = 0; at < users.size(); ++at) users[at] = drawn[at].second;
  return users;
}

/// An entry's age, a random number, and its place.
using AgedEntry = std::tuple<uint32_t, uint32_t, uint32_t>;

/// Returns the count of sorted entries that is nearest to the one wanted, of those that end between two times.
int64_t between_times(std::span<const AgedEntry> latest_first, int64_t wanted) {
  int64_t nearest = 0;
  for (int64_t count = 1; count < std::ssize(latest_first); ++count) {
    const bool is_between = std::get<0>(latest_first[count]) != std::get<0>(latest_first[count - 1]);
    if (is_between && (nearest == 0 || std::abs(count - wanted) < std::abs(nearest - wanted))) nearest = count;
  }
  return nearest;
}

}  // namespace

bool holds_out_latest(const Interactions& data, const Weighing& weighing) {
  return !data.ages.empty() && std::ssize(users_with_two(data, weighing, true)) >= 2 * kFewestScoredRows;
}

std::vector<uint32_t> hold_out(const Interactions& data, const Weighing& weighing, double share, uint64_t seed) {
  if (share == 0) return {};
  const bool by_time = holds_out_latest(data, weighing);
  const std::vector<uint32_t> users = users_to_ask(data, weighing, by_time, seed);
  if (std::ssize(users) < 2 * kFewestScoredRows) return {};
  std::vector<uint32_t> held_out;
  std::vector<AgedEntry> latest_first;
  for (const uint32_t user : users) {
    latest_first.clear();
    for (auto entry = static_cast<uint32_t>(data.offsets[user]); entry < data.offsets[user + 1]; ++entry) {
      if (!weighing.shows_interest(data, entry)) continue;
      latest_first.emplace_back(by_time ? data.ages[entry] : 0, RandomStream(seed, kHeldOutItems, entry).next().a,
                                entry);
    }
    int64_t count = std::clamp<int64_t>(std::llround(share * static_cast<double>(latest_first.size())), 1,
                                        std::ssize(latest_first) - 1);
    std::ranges::sort(latest_first);
    // The rest of a basket is far easier to guess than the next one.
    if (by_time) count = between_times(latest_first, count);
    for (int64_t at = 0; at < count; ++at) held_out.push_back(std::get<2>(latest_first[at]));
  }
  std::ranges::sort(held_out);
  return held_out;
}

Questions held_out_questions(const Interactions& data, std::span<const uint32_t> held_out, Half half) {
  Questions questions;
  bool is_ours = half == Half::choosing;
  for (auto held = held_out.begin(); held != held_out.end(); is_ours = !is_ours) {
    const auto user = std::ranges::upper_bound(data.offsets, *held, std::less()) - data.offsets.begin() - 1;
    Question question{.user = static_cast<uint32_t>(user)};
    for (uint64_t entry = data.offsets[user]; entry < data.offsets[user + 1]; ++entry) {
      const bool is_held = held != held_out.end() && *held == entry;
      (is_held ? question.wanted : question.known).push_back(data.items[entry]);
      if (is_held) ++held;
    }
    if (is_ours) questions.push_back(std::move(question));
  }
  return questions;
}

}  // namespace ty::recommender
