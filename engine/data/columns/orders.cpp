#include "engine/data/columns/orders.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "engine/data/headings.h"

namespace ty {
namespace {

constexpr int64_t kSampledRows = 2000;
/// Among fewer levels, an order too often comes about by chance.
constexpr int64_t kFewestLevels = 4;

bool may_be_ordinal(const ColumnProfile& column, int64_t rows) {
  return may_be_class_codes(column, rows) && column.distinct >= kFewestLevels &&
         column.histogram.high - column.histogram.low < 3 * static_cast<double>(column.distinct);
}

/// Rows may rise over the whole table, or within each of many stretches.
bool is_sorted(const TableColumn& column, int64_t rows) {
  constexpr int kFewestChanges = 15;
  const int64_t stride = rows / kSampledRows + 1;
  return std::ranges::any_of(std::array{int64_t{1}, stride}, [&](int64_t gap) {
    int rises = 0, falls = 0;
    for (int64_t row = 0; row + gap < rows; row += stride) {
      rises += column.exact(row + gap) > column.exact(row) ? 1 : 0;
      falls += column.exact(row + gap) < column.exact(row) ? 1 : 0;
    }
    return rises + falls >= kFewestChanges && 10 * std::min(rises, falls) <= rises + falls;
  });
}

/// Returns where each run of equal values begins among the first rows, or nothing if a value comes back after its run.
std::vector<int64_t> starts_of_runs(const TableColumn& column, int64_t rows) {
  const auto value = [&](int64_t row) { return column.codes.empty() ? column.exact(row) : column.codes[row]; };
  std::vector<int64_t> starts;
  std::set<double> seen;
  for (int64_t row = 0; row < rows; ++row) {
    if (row > 0 && value(row) == value(row - 1)) continue;
    if (column.missing(row) || !seen.insert(value(row)).second) return {};
    starts.push_back(row);
  }
  return starts;
}

/// In a panel, the rows of each subject stand together, and a week or a visit counts up within them.
bool names_series(const Table& table, const TableColumn& column, size_t most_clocks) {
  constexpr int64_t kFewestRuns = 10;
  if (!is_coded(column.profile) && !column.profile.whole_numbers) return false;
  const int64_t rows = std::min(table.rows, 4 * kSampledRows);
  const std::vector<int64_t> starts = starts_of_runs(column, rows);
  const int64_t runs = std::ssize(starts);
  if (runs < kFewestRuns || 3 * runs > rows) return false;
  return std::ranges::any_of(
      std::span(table.columns).first(std::min(table.columns.size(), most_clocks)), [&](const TableColumn& clock) {
        if (is_coded(clock.profile) || (clock.profile.type != kDateColumn && clock.profile.distinct > 3 * rows / runs))
          return false;
        int64_t rises = 0, restarts = 0;
        for (int64_t row = 1; row < rows; ++row) {
          const bool begins = std::ranges::binary_search(starts, row);
          rises += !begins && clock.exact(row) > clock.exact(row - 1) ? 1 : 0;
          restarts += begins && clock.exact(row) < clock.exact(row - 1) ? 1 : 0;
        }
        return 20 * rises >= 19 * (rows - runs) && 2 * restarts > runs;
      });
}

/// What an analysis of variance says of features and the levels of a column, as shares of each feature's variance.
struct Explained {
  double by_levels = 0;
  double by_line = 0;
};

/// Adds a feature that clearly differs between the levels. What chance explains is taken off.
void add_feature(std::span<const double> levels, std::span<const double> feature, Explained& explained) {
  std::map<double, std::pair<double, double>> of_level;
  double count = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
  for (size_t at = 0; at < levels.size(); ++at) {
    if (std::isnan(levels[at]) || std::isnan(feature[at])) continue;
    of_level[levels[at]].first += 1;
    of_level[levels[at]].second += feature[at];
    count += 1;
    x += levels[at];
    y += feature[at];
    xx += levels[at] * levels[at];
    xy += levels[at] * feature[at];
    yy += feature[at] * feature[at];
  }
  const double total = yy - y * y / count;
  if (of_level.size() < 2 || !(total > 1e-9 * yy)) return;
  double between = -y * y / count;
  for (const auto& [level, sums] : of_level) between += sums.second * sums.second / sums.first;
  const double by_chance = static_cast<double>(of_level.size() - 1) / count;
  if (between / total < 2 * by_chance + 10 / count) return;
  explained.by_levels += between / total - by_chance;
  explained.by_line += std::pow(xy - x * y / count, 2) / (xx - x * x / count) / total - 1 / count;
}

/// Returns a number column's values, or whether a row has that code.
std::vector<double> sample_of(const TableColumn& column, int64_t rows, uint32_t code = 0) {
  std::vector<double> values;
  for (int64_t row = 0; row < rows; row += rows / kSampledRows + 1)
    values.push_back(column.codes.empty() ? column.exact(row) : static_cast<double>(column.codes[row] == code));
  return values;
}

using SampledFeatures = std::vector<std::pair<size_t, std::vector<double>>>;

SampledFeatures sample_features(const Table& table) {
  constexpr size_t kMostColumns = 64;
  constexpr int64_t kMostCodes = 4;
  SampledFeatures features;
  for (size_t index = table.numbered_rows ? 1 : 0; index < table.columns.size();
       index += table.columns.size() / kMostColumns + 1) {
    const TableColumn& column = table.columns[index];
    if (column.profile.role != Role::none || data::names_role(column.profile.name, Role::id)) continue;
    for (uint32_t code = 0; code < std::clamp<int64_t>(column.spellings.size(), 1, kMostCodes); ++code)
      features.emplace_back(index, sample_of(column, table.rows, code));
    table.release(0, table.rows);
  }
  return features;
}

/// The means of other columns rise or fall along amounts, and jump about between codes.
bool is_ordinal(const Table& table, size_t index, const SampledFeatures& features) {
  const std::vector<double> levels = sample_of(table.columns[index], table.rows);
  Explained explained;
  for (const auto& [column, values] : features) {
    if (column != index) add_feature(levels, values, explained);
  }
  const double least = table.columns[index].profile.distinct == kFewestLevels ? 0.9 : 0.7;
  return explained.by_levels > 0 && explained.by_line >= least * explained.by_levels;
}

}  // namespace

bool may_be_class_codes(const ColumnProfile& column, int64_t rows) {
  constexpr int64_t kMostClassesGuessed = 20;
  return column.type == kNumberColumn && column.whole_numbers && column.distinct <= kMostClassesGuessed &&
         column.distinct * 2 <= rows - column.missing;
}

void note_orders(const Table& table, DatasetProfile& profile) {
  // A label stands near one end of a wide table, unless it is named as one.
  constexpr size_t kNearAnEnd = 32;
  const bool has_candidates = std::ranges::any_of(
      profile.columns, [&](const ColumnProfile& column) { return may_be_ordinal(column, table.rows); });
  const SampledFeatures features = has_candidates ? sample_features(table) : SampledFeatures();
  for (size_t index = 0; index < profile.columns.size(); ++index) {
    ColumnProfile& column = profile.columns[index];
    const bool may_be_label = std::min(index, profile.columns.size() - index) < kNearAnEnd ||
                              column.role == Role::label || data::names_role(column.name, Role::label);
    const bool is_year =
        column.whole_numbers && std::ranges::count(std::array{"year", "yr", "jahr"}, data::simplified(column.name)) > 0;
    column.names_series = index < kNearAnEnd && names_series(table, table.columns[index], kNearAnEnd);
    column.sorted = (column.type == kDateColumn || is_year) && is_sorted(table.columns[index], table.rows);
    column.ordinal = may_be_label && may_be_ordinal(column, table.rows) && is_ordinal(table, index, features);
    if (may_be_label) table.release(0, table.rows);
  }
}

}  // namespace ty
