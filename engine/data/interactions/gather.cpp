// Turns rows in the files' order into each user's entries.

#include <map>
#include <numeric>

#include "engine/data/interactions/grouping.h"
#include "engine/data/interactions/rows.h"

namespace ty::data {
namespace {

constexpr int64_t kUsersATask = 256;

struct TimedRow {
  uint32_t item;
  float value;
  double time;
};

struct GatheredArrays {
  OwnedNames names;
  std::vector<uint64_t> offsets;
  PagedArray<uint32_t> items;
  PagedArray<float> values;
  PagedArray<uint32_t> ages;
};

/// The first colon of a name ends its kind, so a heading such as "user_id:token" is cut there.
std::array<std::string, 2> prefixes_of(const EdgeLayout& layout) {
  const auto kind = [&](size_t column) {
    return std::string(layout.heading(column).substr(0, layout.heading(column).find_first_of(":\r\n")));
  };
  const std::string user = kind(layout.source), item = kind(layout.target);
  if (user.empty() || item.empty() || simplified(user) == simplified(item)) return {"user:", "item:"};
  return {user + ':', item + ':'};
}

/// Numbers the nodes at one end of the edges from 0, adds their names, and returns how many there are.
int64_t number_end(ParsedGraph& graph, uint32_t Edge::* end, const std::string& prefix, OwnedNames& names) {
  const Names plain = graph.names.names();
  require_memory(static_cast<double>(plain.text.size() + plain.size() * (prefix.size() + 12)));
  std::vector<uint32_t> numbers(plain.size(), UINT32_MAX);
  uint32_t count = 0;
  std::string name;
  for (EdgeBlock& block : graph.blocks) {
    for (Edge& edge : block.edges) {
      uint32_t& number = numbers[edge.*end];
      if (number == UINT32_MAX) {
        number = count++;
        names.add(name.assign(prefix).append(plain[edge.*end]));
      }
      edge.*end = number;
    }
  }
  return count;
}

/// Leaves one row for each item at the start, in the order of the items, and returns how many those are.
size_t merge_repeats(std::span<TimedRow> rows, bool are_ratings) {
  const auto is_before = [](const TimedRow& one, const TimedRow& other) { return one.item < other.item; };
  // Of two ratings with one time, the later row counts.
  if (!std::ranges::is_sorted(rows, is_before)) std::ranges::stable_sort(rows, is_before);
  size_t kept = 0;
  for (const TimedRow row : rows) {
    if (kept == 0 || rows[kept - 1].item != row.item) {
      rows[kept++] = row;
      continue;
    }
    TimedRow& merged = rows[kept - 1];
    constexpr float kLargest = std::numeric_limits<float>::max();
    if (!are_ratings) merged.value = std::clamp(merged.value + row.value, -kLargest, kLargest);
    if (are_ratings && row.time >= merged.time) merged.value = row.value;
    // An item that is bought again is not new to its user, and so must not count as among their latest.
    merged.time = are_ratings ? std::max(merged.time, row.time) : std::min(merged.time, row.time);
  }
  return kept;
}

void write_ages(std::span<const TimedRow> rows, std::vector<std::pair<double, uint32_t>>& latest_first,
                uint32_t* ages) {
  latest_first.clear();
  for (uint32_t at = 0; at < rows.size(); ++at) latest_first.emplace_back(-rows[at].time, at);
  std::ranges::sort(latest_first, {}, &std::pair<double, uint32_t>::first);
  for (uint32_t place = 0, age = 0; place < rows.size(); ++place) {
    if (latest_first[place].first != latest_first[age].first) age = place;
    ages[latest_first[place].second] = age;
  }
}

}  // namespace

ValueKind likely_value_kind(const InteractionRows& rows) {
  constexpr float kHighestRating = 10;
  constexpr size_t kSampled = 10'000;
  if (!rows.layout.weight) return ValueKind::none;
  if (heads_ratings(rows.layout.heading(*rows.layout.weight))) return ValueKind::ratings;
  if (heads_counts(rows.layout.heading(*rows.layout.weight))) return ValueKind::counts;
  // The sample is the same however the rows were cut into blocks.
  size_t total = 0, at = 0;
  for (const EdgeBlock& block : rows.graph.blocks) total += block.weights.size();
  std::map<float, int64_t> frequencies;
  for (const EdgeBlock& block : rows.graph.blocks) {
    for (; at < block.weights.size(); at += total / kSampled + 1) ++frequencies[block.weights[at]];
    at -= block.weights.size();
  }
  // Counts have no upper end, and the smallest is the commonest.
  const auto lowest = frequencies.upper_bound(0);
  if (lowest == frequencies.end() || frequencies.rbegin()->first > kHighestRating) return ValueKind::counts;
  const bool falls =
      std::all_of(lowest, frequencies.end(), [&](const auto& one) { return one.second <= lowest->second; });
  return falls && frequencies.begin()->first >= 0 ? ValueKind::counts : ValueKind::ratings;
}

Interactions gather_interactions(InteractionRows rows, ValueKind kind, const Progress& progress) {
  std::vector<EdgeBlock>& blocks = rows.graph.blocks;
  int64_t total = 0;
  for (const EdgeBlock& block : blocks) total += std::ssize(block.edges);
  if (total > Interactions::kMaxRows)
    throw InputError(TY_TEXT("There can be at most {0} interactions. Train on a part of them."),
                     Interactions::kMaxRows);
  const Text stage(TY_TEXT("Sorting interactions"));
  progress.report(stage, 0);
  const auto arrays = std::make_shared<GatheredArrays>();
  const std::array<std::string, 2> prefixes = prefixes_of(rows.layout);
  const int64_t users = number_end(rows.graph, &Edge::source, prefixes[0], arrays->names);
  number_end(rows.graph, &Edge::target, prefixes[1], arrays->names);
  const auto groups = group_by_key<TimedRow>(std::ssize(blocks), users, total, [&](int64_t part, const auto& take) {
    const EdgeBlock& block = blocks[part];
    for (size_t at = 0; at < block.edges.size(); ++at) {
      take(block.edges[at].source, {block.edges[at].target, block.weights.empty() ? 1 : block.weights[at],
                                    block.times.empty() ? 0 : block.times[at]});
    }
  });
  blocks.clear();

  progress.report(stage, 0.4);
  if (!rows.layout.weight) kind = ValueKind::none;
  std::vector<uint64_t>& offsets = arrays->offsets;
  offsets.resize(users + 1);
  parallel_for(users, kUsersATask, [&](int64_t begin, int64_t end) {
    for (int64_t user = begin; user < end; ++user)
      offsets[user + 1] = merge_repeats(groups.of(user), kind == ValueKind::ratings);
  });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  if (kind == ValueKind::none && offsets.back() < groups.entries.size()) kind = ValueKind::counts;

  progress.report(stage, 0.7);
  arrays->items = PagedArray<uint32_t>(offsets.back());
  if (kind != ValueKind::none) arrays->values = PagedArray<float>(offsets.back());
  if (rows.layout.time) arrays->ages = PagedArray<uint32_t>(offsets.back());
  parallel_for(users, kUsersATask, [&](int64_t begin, int64_t end) {
    std::vector<std::pair<double, uint32_t>> scratch;
    for (int64_t user = begin; user < end; ++user) {
      const std::span<const TimedRow> own = groups.of(user).first(offsets[user + 1] - offsets[user]);
      std::ranges::transform(own, &arrays->items[offsets[user]], &TimedRow::item);
      if (kind != ValueKind::none) std::ranges::transform(own, &arrays->values[offsets[user]], &TimedRow::value);
      if (rows.layout.time) write_ages(own, scratch, &arrays->ages[offsets[user]]);
    }
  });
  return {.names = arrays->names.view(),
          .offsets = offsets,
          .items = arrays->items,
          .value_kind = kind,
          .values = arrays->values,
          .ages = arrays->ages,
          .owner = arrays};
}

}  // namespace ty::data
