#include "engine/models/recommender/holdout.h"

#include <tuple>

#include "engine/models/recommender/recipe.h"

namespace ty::recommender {
namespace {

std::vector<uint32_t> users_to_ask(const Interactions& data, const Weighing& weighing, uint64_t seed) {
  std::vector<std::pair<uint32_t, uint32_t>> drawn;
  for (uint32_t user = 0; user < data.user_count(); ++user) {
    int liked = 0;
    for (uint64_t entry = data.offsets[user]; entry < data.offsets[user + 1] && liked < 2; ++entry)
      liked += weighing.shows_interest(data, entry) ? 1 : 0;
    if (liked == 2) drawn.emplace_back(RandomStream(seed, kHeldOutUsers, user).next().a, user);
  }
  std::vector<uint32_t> users(std::min(std::ssize(drawn), kMostHeldOutUsers));
  std::ranges::nth_element(drawn, drawn.begin() + std::ssize(users));
  for (size_t at = 0; at < users.size(); ++at) users[at] = drawn[at].second;
  return users;
}

}  // namespace

std::vector<uint32_t> hold_out(const Interactions& data, const Weighing& weighing, double share, uint64_t seed) {
  if (share == 0) return {};
  const std::vector<uint32_t> users = users_to_ask(data, weighing, seed);
  if (std::ssize(users) < 2 * kFewestScoredRows) return {};
  std::vector<uint32_t> held_out;
  std::vector<std::tuple<uint32_t, uint32_t, uint32_t>> latest_first;
  for (const uint32_t user : users) {
    latest_first.clear();
    for (auto entry = static_cast<uint32_t>(data.offsets[user]); entry < data.offsets[user + 1]; ++entry) {
      if (!weighing.shows_interest(data, entry)) continue;
      latest_first.emplace_back(data.ages.empty() ? 0 : data.ages[entry],
                                RandomStream(seed, kHeldOutItems, entry).next().a, entry);
    }
    const int64_t count = std::clamp<int64_t>(std::llround(share * static_cast<double>(latest_first.size())), 1,
                                              std::ssize(latest_first) - 1);
    std::ranges::nth_element(latest_first, latest_first.begin() + count);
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
