#include "engine/family/map/cluster_names.h"

#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/data/text/folding.h"

namespace ty {
namespace {

using MemberRows = std::vector<uint32_t>;
using WordCounts = std::unordered_map<std::string, double>;

/// Draws some hundred members of each cluster, which are enough to name it.
std::vector<MemberRows> draw_members(const DensityClusters& clusters) {
  constexpr double kDrawn = 300;
  std::vector<double> sizes(clusters.centres.size());
  for (const uint32_t cluster : clusters.of_point) {
    if (cluster != kNoCluster) ++sizes[cluster];
  }
  std::vector<MemberRows> drawn(sizes.size());
  RandomStream random(0, 3, 0);
  for (uint32_t point = 0; point < clusters.of_point.size(); ++point) {
    const uint32_t cluster = clusters.of_point[point];
    if (cluster != kNoCluster && unit_float(random.next().a) * sizes[cluster] < kDrawn) drawn[cluster].push_back(point);
  }
  return drawn;
}

/// Returns the distinct words at the start of a text. Chinese and Japanese have no blanks, so there each two
/// neighbouring characters count as a word.
std::set<std::string> words_to_name_by(std::string_view whole) {
  constexpr size_t kLongestRead = 400;
  const std::string text = data::uncapitalised(whole.substr(0, kLongestRead));
  std::set<std::string> words;
  std::string word, last_character;
  int letters = 0;
  const auto end_word = [&] {
    if (letters >= 2) words.insert(word);
    word.clear();
    letters = 0;
  };
  for (size_t at = 0; at < text.size();) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                                     static_cast<utf8proc_ssize_t>(text.size() - at), &code);
    if (length <= 0) break;
    const std::string character = text.substr(std::exchange(at, at + length), length);
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
    const bool has_no_blanks = is_letter && code >= 0x3040 && code <= 0x9FFF;
    if (has_no_blanks && !last_character.empty()) words.insert(last_character + character);
    last_character = has_no_blanks ? character : "";
    if (!has_no_blanks && (is_letter || (letters > 0 && (category == UTF8PROC_CATEGORY_ND || code == '\'')))) {
      word += character;
      ++letters;
    } else {
      end_word();
    }
  }
  if (whole.size() <= kLongestRead) end_word();
  return words;
}

/// Ranks a cluster's words by their terms in the divergence of its texts from those of the other clusters. That needs
/// no list of stop words, in any language.
std::vector<std::string> names_by_words(const std::vector<MemberRows>& drawn, const Names& texts) {
  constexpr size_t kWords = 3;
  std::vector<WordCounts> shares(drawn.size());
  parallel_for(std::ssize(drawn), 1, [&](int64_t begin, int64_t end) {
    for (int64_t cluster = begin; cluster < end; ++cluster) {
      for (const uint32_t point : drawn[cluster]) {
        for (const std::string& word : words_to_name_by(texts[point]))
          shares[cluster][word] += 1 / static_cast<double>(drawn[cluster].size());
      }
    }
  });
  WordCounts totals;
  for (const WordCounts& own : shares) {
    for (const auto& [word, share] : own) totals[word] += share;
  }
  std::vector<std::string> names;
  for (const WordCounts& own : shares) {
    std::vector<std::pair<double, std::string>> ranked;
    for (const auto& [word, share] : own) {
      const double elsewhere = (totals[word] - share) / std::max(static_cast<double>(shares.size()) - 1, 1.0);
      // A word that is common everywhere says little, even where it is commoner.
      ranked.emplace_back(-share * std::log(share / (elsewhere + 0.01)) * std::pow(1 - elsewhere, 2), word);
    }
    const size_t count = std::min(kWords, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<int64_t>(count));
    std::vector<std::string> words;
    for (size_t at = 0; at < count && ranked[at].first < std::min(ranked[0].first / 4, 0.0); ++at)
      words.push_back(ranked[at].second);
    names.push_back(joined(words));
  }
  return names;
}

/// Returns the label of two thirds of the members, or the two that have as many together, or nothing.
std::string name_by_labels(const MemberRows& drawn, const ClusterMembers& members) {
  std::map<uint32_t, size_t> counts;
  size_t labelled = 0, covered = 0;
  for (const uint32_t point : members.labels.empty() ? MemberRows() : drawn) {
    if (members.labels[point] >= members.label_names.size()) continue;
    ++counts[members.labels[point]];
    ++labelled;
  }
  std::vector<std::string> commonest;
  while (!counts.empty() && commonest.size() < 2) {
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    commonest.emplace_back(members.label_names[most->first]);
    covered += most->second;
    if (3 * covered >= 2 * labelled) return joined(commonest);
    counts.erase(most);
  }
  return {};
}

/// Returns the member of each cluster that has the most edges, or else the one at its centre.
std::vector<uint32_t> central_members(const DensityClusters& clusters, std::span<const double> degrees) {
  std::vector<uint32_t> central = clusters.centres;
  for (uint32_t point = 0; point < degrees.size(); ++point) {
    const uint32_t cluster = clusters.of_point[point];
    if (cluster != kNoCluster && degrees[point] > degrees[central[cluster]]) central[cluster] = point;
  }
  return central;
}

}  // namespace

std::vector<std::string> name_clusters(const DensityClusters& clusters, const ClusterMembers& members) {
  const std::vector<MemberRows> drawn = draw_members(clusters);
  const std::vector<uint32_t> central = central_members(clusters, members.degrees);
  std::vector<std::string> names =
      members.are_texts ? names_by_words(drawn, members.captions) : std::vector<std::string>(drawn.size());
  std::set<std::string> taken;
  for (size_t cluster = 0; cluster < names.size(); ++cluster) {
    std::string name = names[cluster].empty() ? name_by_labels(drawn[cluster], members) : names[cluster];
    if (name.empty()) name = std::string(members.captions[central[cluster]]) + ", …";
    names[cluster] = name;
    for (int number = 2; !taken.insert(names[cluster]).second; ++number)
      names[cluster] = name + " (" + std::to_string(number) + ')';
  }
  return names;
}

}  // namespace ty
