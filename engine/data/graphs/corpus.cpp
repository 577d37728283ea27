// Reads a text as a graph: each word is a node, and an edge's weight counts how often its two words stand close
// together.

#include <algorithm>
#include <cctype>
#include <numeric>
#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/text/folding.h"

namespace ty::data {
namespace {

constexpr uint32_t kRareWord = UINT32_MAX;
/// The memory is checked before a word longer than this is copied.
constexpr size_t kLongWordBytes = size_t{1} << 20;
/// This is the size of one entry of the table of pairs, with the allocator's overhead.
constexpr size_t kBytesPerPair = 32;

std::string_view without_punctuation(std::string_view word) {
  constexpr std::array<std::string_view, 13> kMarks = {"“", "”", "„", "‘", "’", "‚", "«", "»", "…", "–", "—", "¿", "¡"};
  const auto is_mark = [](char letter) { return letter > 0 && std::isalnum(letter) == 0; };
  for (size_t before = 0; before != word.size();) {
    before = word.size();
    while (!word.empty() && is_mark(word.front())) word.remove_prefix(1);
    while (!word.empty() && is_mark(word.back())) word.remove_suffix(1);
    if (word.empty() || (static_cast<signed char>(word.front()) > 0 && static_cast<signed char>(word.back()) > 0))
      break;
    for (const std::string_view mark : kMarks) {
      if (word.starts_with(mark)) word.remove_prefix(mark.size());
      if (word.ends_with(mark)) word.remove_suffix(mark.size());
    }
  }
  return word;
}

/// Calls `take(word)` for each word, and `end_line()` after each line.
void each_word(std::span<const Source> parts, bool as_written, const Text& stage, const Progress& progress,
               const auto& take, const auto& end_line) {
  for (const Source& part : parts) {
    const std::string_view text = part.text;
    for (size_t at = 0, words = 0; at < text.size(); ++words) {
      if (words % 65536 == 0) progress.report(stage, static_cast<double>(at) / static_cast<double>(text.size()));
      const size_t end = std::min(text.find_first_of(" \t\r\n", at), text.size());
      const std::string_view written = text.substr(at, end - at);
      if (written.size() > kLongWordBytes) require_memory(2.0 * written.size());
      const std::string_view word = as_written ? written : without_punctuation(written);
      if (!word.empty()) as_written ? take(word) : take(uncapitalised(word));
      if (end < text.size() && (text[end] == '\n' || text[end] == '\r')) end_line();
      at = end + 1;
    }
    end_line();
  }
}

}  // namespace

ParsedGraph read_corpus(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  NameTable words;
  std::vector<int64_t> counts;
  each_word(
      parts, options.words_as_written, TY_TEXT("Counting words"), progress,
      [&](std::string_view word) {
        const uint32_t number = words.intern(word);
        make_room(counts, words.size() - counts.size());
        counts.resize(words.size());
        ++counts[number];
      },
      [] {});

  ParsedGraph graph{.direction = Direction::undirected};
  require_memory(static_cast<double>(counts.size() * sizeof(uint32_t)));
  std::vector<uint32_t> node_of(counts.size(), kRareWord);
  // A preview ignores min_count, since the start of a text says little of how common a word is.
  const int64_t fewest = parts[0].whole ? options.min_count : 1;
  // Other programs expect the commonest words first.
  require_memory(static_cast<double>(2 * counts.size() * sizeof(uint32_t)));
  std::vector<uint32_t> by_frequency(counts.size());
  std::iota(by_frequency.begin(), by_frequency.end(), 0);
  std::ranges::stable_sort(by_frequency, std::greater(), [&](uint32_t word) { return counts[word]; });
  for (const uint32_t word : by_frequency) {
    if (counts[word] >= fewest) node_of[word] = graph.names.append(words.names()[word]);
  }

  std::unordered_map<uint64_t, int64_t> pairs;
  std::vector<uint32_t> recent;
  each_word(
      parts, options.words_as_written, TY_TEXT("Pairing words"), progress,
      [&](std::string_view word) {
        const uint32_t node = node_of[words.intern(word)];
        if (node == kRareWord) return;
        for (const uint32_t other : recent) {
          if (other == node) continue;
          const bool is_new = pairs[uint64_t{std::min(node, other)} << 32 | std::max(node, other)]++ == 0;
          if (!is_new) continue;
          require_growth((pairs.size() - 1) * kBytesPerPair, pairs.size() * kBytesPerPair);
          // The next entry would double the buckets.
          if (pairs.size() == pairs.bucket_count()) require_memory(2.0 * pairs.size() * sizeof(void*));
        }
        if (std::ssize(recent) == options.word_window) recent.erase(recent.begin());
        recent.push_back(node);
      },
      [&] { recent.clear(); });
  if (pairs.empty() && parts[0].whole) {
    throw InputError(
        {parts[0].file},
        TY_TEXT("No line has two different words that each occur {0} times. Lower min_count, or give more text."),
        fewest);
  }

  require_memory(2.0 * pairs.size() * sizeof(uint64_t));
  std::vector<std::pair<uint64_t, int64_t>> sorted(pairs.begin(), pairs.end());
  pairs = {};
  std::ranges::sort(sorted);
  EdgeBlock& block = graph.blocks.emplace_back(EdgeBlock{.undirected = true});
  make_room(block.edges, sorted.size());
  make_room(block.weights, sorted.size());
  for (const auto& [ends, count] : sorted) {
    block.edges.push_back({static_cast<uint32_t>(ends >> 32), static_cast<uint32_t>(ends)});
    block.weights.push_back(static_cast<float>(count));
  }
  if (graph.names.size() < words.size()) {
    graph.warnings.emplace_back(TY_TEXT("{0} of {1} words occur fewer than {2} times, and are left out."),
                                words.size() - graph.names.size(), words.size(), fewest);
  }
  return graph;
}

}  // namespace ty::data
