#include "engine/family/check/suspects.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace ty {
namespace {

constexpr float kLeastSuspectScore = 0.5F;

/// How much weight each class or number gets for one sample. The weights add up to 1 at most.
using LabelVotes = std::map<float, float>;

/// The nearest neighbour has four times the weight of the farthest.
LabelVotes votes_of_neighbours(const OwnSamples& samples, const TopK& nearest, int64_t sample) {
  LabelVotes votes;
  const std::span<const float> cosines = std::span(nearest.scores).subspan(sample * nearest.count, nearest.count);
  float total = 0;
  for (int64_t at = 0; at < nearest.count; ++at) {
    const float label = samples.labels[nearest.of(sample)[at]];
    if (std::isnan(label)) continue;
    const float weight = 1 - 0.75F * (cosines[0] - cosines[at]) / std::max(cosines[0] - cosines.back(), 1e-6F);
    votes[label] += weight;
    total += weight;
  }
  for (auto& [label, weight] : votes) weight /= total;
  return votes;
}

LabelVotes votes_for(const OwnSamples& samples, const TopK& nearest, int64_t sample) {
  LabelVotes votes = votes_of_neighbours(samples, nearest, sample);
  if (samples.guesses.empty() || !std::isfinite(samples.guesses[sample].value)) return votes;
  const SampleGuess& guess = samples.guesses[sample];
  const float label = samples.labels[sample];
  // A model repeats the labels that it was trained on, right or wrong, so its consent says little there.
  const bool consents = guess.value == label && samples.splits[sample] == SampleSplit::training;
  const float share = votes.empty() ? 1 : consents ? 0.1F : 0.5F;
  for (auto& [voted, weight] : votes) weight *= 1 - share;
  votes[guess.value] += share * (samples.classes.empty() ? 1 : guess.confidence);
  if (guess.value != label && !samples.classes.empty()) votes[label] += share * guess.support;
  return votes;
}

std::vector<Suspect> suspects_among_classes(const OwnSamples& samples, const TopK& nearest,
                                            std::vector<Text>& notices) {
  std::vector<Suspect> judged;
  std::vector<float> supports;
  std::vector<double> usual(samples.classes.size()), sizes(samples.classes.size());
  int64_t confirmed = 0;
  for (uint32_t sample = 0; sample < samples.size(); ++sample) {
    const float label = samples.labels[sample];
    if (std::isnan(label)) continue;
    LabelVotes votes = votes_for(samples, nearest, sample);
    if (votes.empty()) continue;
    const float support = supports.emplace_back(std::exchange(votes[label], 0));
    const auto& [rival, weight] = *std::ranges::max_element(votes, {}, &LabelVotes::value_type::second);
    judged.push_back({sample, rival, weight});
    usual[static_cast<size_t>(label)] += support;
    ++sizes[static_cast<size_t>(label)];
    confirmed += support >= weight ? 1 : 0;
  }
  // As in confident learning, a label's support is measured against what is usual for its class. Otherwise every
  // sample of a rare or a hard class would be a suspect.
  for (size_t at = 0; at < judged.size(); ++at) {
    const auto label = static_cast<size_t>(samples.labels[judged[at].sample]);
    judged[at].score -= usual[label] > 0 ? static_cast<float>(supports[at] * sizes[label] / usual[label]) : 1;
  }
  constexpr double kShareOfClearClasses = 0.85;
  if (static_cast<double>(confirmed) < kShareOfClearClasses * static_cast<double>(judged.size())) {
    notices.emplace_back(
        TY_TEXT(
            "Only {0}% of the labels could be confirmed. The classes overlap, so many suspects are just unusual, and many wrong labels are missed."),
        100 * confirmed / std::ssize(judged));
  }
  return judged;
}

std::vector<Suspect> suspects_among_numbers(const OwnSamples& samples, const TopK& nearest) {
  // Errors with Laplace's distribution pass this multiple of their mean once in 3,000.
  constexpr double kFarOff = 8;
  std::vector<Suspect> judged;
  double total = 0;
  for (uint32_t sample = 0; sample < samples.size(); ++sample) {
    if (std::isnan(samples.labels[sample])) continue;
    const LabelVotes votes = votes_for(samples, nearest, sample);
    if (votes.empty()) continue;
    float expected = 0;
    for (const auto& [number, weight] : votes) expected += weight * number;
    total += judged.emplace_back(Suspect{sample, expected, std::abs(samples.labels[sample] - expected)}).score;
  }
  for (Suspect& suspect : judged) {
    // Where the rule is exact, what is left of the errors is rounding.
    const double far_off =
        std::max(kFarOff * total / static_cast<double>(judged.size()), 1e-4 * std::abs(suspect.suggestion) + 1e-30);
    suspect.score = static_cast<float>(suspect.score / (suspect.score + far_off));
  }
  return judged;
}

}  // namespace

std::vector<Suspect> find_suspects(const OwnSamples& samples, const TopK& nearest, std::vector<Text>& notices) {
  std::vector<Suspect> suspects = samples.classes.empty() ? suspects_among_numbers(samples, nearest)
                                                          : suspects_among_classes(samples, nearest, notices);
  std::erase_if(suspects, [](const Suspect& suspect) { return !(suspect.score >= kLeastSuspectScore); });
  std::ranges::stable_sort(suspects, std::greater(), &Suspect::score);
  return suspects;
}

}  // namespace ty
