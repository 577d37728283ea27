#include "engine/data/columns/giveaways.h"

#include <algorithm>
#include <cmath>

#include "engine/data/columns/roles.h"

namespace ty {
namespace {

constexpr size_t kFewestRows = 40;
constexpr size_t kMostRows = 2000;
constexpr size_t kMostInputs = 2000;

/// Returns some rows from all over the table, in an order that has nothing to do with the file's.
std::vector<uint32_t> scrambled_sample(std::span<const uint32_t> rows) {
  std::vector<uint32_t> sample(std::min(rows.size(), kMostRows));
  for (size_t at = 0; at < sample.size(); ++at) sample[at] = rows[at * rows.size() / sample.size()];
  std::ranges::sort(sample, {}, [](uint32_t row) {
    const uint64_t mixed = row * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15;
  });
  return sample;
}

}  // namespace

void note_giveaways(const Table& table, std::span<const size_t> inputs, std::span<const float> labels, bool classes,
                    std::span<const uint32_t> rows, std::vector<Text>& notices) {
  if (inputs.size() < 2 || inputs.size() > kMostInputs || rows.size() < kFewestRows) return;
  const std::vector<uint32_t> sample = scrambled_sample(rows);
  const auto error = [&](uint32_t row, uint32_t other) {
    const double difference = static_cast<double>(labels[row]) - labels[other];
    return classes ? static_cast<double>(difference != 0) : difference * difference;
  };
  double by_chance = 0;
  for (size_t at = 1; at < sample.size(); ++at) by_chance += error(sample[at], sample[at - 1]);
  std::vector<std::string> names;
  for (const size_t index : inputs) {
    // Each row's label is guessed from that of the row with the next lower value, or with the same category.
    const TableColumn& column = table.columns[index];
    std::vector<std::pair<double, uint32_t>> sorted;
    sorted.reserve(sample.size());
    for (const uint32_t row : sample)
      sorted.emplace_back(column.missing(row)    ? -INFINITY
                          : column.codes.empty() ? column.exact(row)
                                                 : column.codes[row],
                          row);
    table.release(0, table.rows);
    std::ranges::stable_sort(sorted, {}, &std::pair<double, uint32_t>::first);
    const bool has_few_values = column.profile.distinct * 10 < std::ssize(sample);
    double errors = 0;
    size_t guesses = 0;
    for (size_t at = 1; at < sorted.size(); ++at) {
      if ((is_coded(column.profile) || has_few_values) && sorted[at].first != sorted[at - 1].first) continue;
      errors += error(sorted[at].second, sorted[at - 1].second);
      ++guesses;
    }
    if (4 * guesses > 3 * sample.size() && errors < (classes ? 0.05 : 0.01) * by_chance)
      names.push_back(column.profile.name);
  }
  if (names.empty()) return;
  notices.emplace_back(kGiveawayWarning, listed(names));
}

}  // namespace ty
