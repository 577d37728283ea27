#include "engine/data/tables/claims.h"

#include <algorithm>
#include <set>

#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/tables/layout.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr size_t kClaimBytes = size_t{1} << 19;
/// This counts only the columns that are no index, weight, time or type.
constexpr int kFewestNamedColumns = 5;
constexpr int kFewestMeasuredColumns = 3;
constexpr size_t kFewestUnnamedColumns = 8;
constexpr size_t kMostPairedColumns = 64;

bool names_two_ends(const std::vector<std::string>& header) {
  using enum ColumnWord;
  const auto count = [&](ColumnWord word) { return std::ranges::count(header, word, column_word); };
  if (count(source) + count(likely_source) > 0 && count(target) + count(likely_target) > 0) return true;
  if (count(node) > 1) return true;
  // gene1 and gene2 are two ends, unless there is a gene3.
  for (size_t from = 0; from < header.size() && header.size() <= kMostPairedColumns; ++from) {
    for (const std::string& to : header) {
      const std::optional<std::string> stem = stem_of_pair(header[from], to);
      if (stem && std::ranges::count(header, *stem + '3', simplified) == 0) return true;
    }
  }
  return false;
}

/// Whether two neighbouring columns draw on one set of names, as the ends of edges do.
bool share_names(const TableLayout& layout, size_t first) {
  std::set<std::string_view> sources;
  for (const SampleRow& row : layout.body) sources.insert(row[first]);
  return std::ranges::any_of(layout.body, [&](const SampleRow& row) {
    const std::string_view name = row[first + 1];
    return !name.empty() && sources.contains(name) && !is_number(name);
  });
}

bool starts_with_numbered_nodes(const TableLayout& layout) {
  return std::ranges::all_of(layout.body,
                             [](const SampleRow& row) { return whole_number(row[0]) && whole_number(row[1]); });
}

/// Nodes are seldom named 5.1 and 4.9.
bool starts_with_measurements(const TableLayout& layout) {
  return std::ranges::all_of(layout.body, [](const SampleRow& row) { return row[0].empty() || is_number(row[0]); }) &&
         std::ranges::any_of(layout.body,
                             [](const SampleRow& row) { return !row[0].empty() && !whole_number(row[0]); });
}

}  // namespace

bool is_surely_table(const fs::path& source, const Settings& options) {
  try {
    const ReadOptions given = read_options(options);
    if (given.format || given.source || given.target || given.weight) return false;
    const std::vector<fs::path> files = list_parts(source);
    Source start;
    for (size_t part = 0; part < files.size() && start.text.empty(); ++part) {
      if (is_parquet(files[part])) return true;
      start = open_source(files[part], {}, kClaimBytes);
    }
    if (looks_like_libsvm(start, given)) return true;
    if (&format_of(start, given) != &kEdgeList) return false;
    const TableLayout layout = detect_table_layout(start, given);
    if (layout.separator == kBlank || layout.body.empty() || share_names(layout, 0)) return false;
    if (layout.header.empty()) return layout.width >= kFewestUnnamedColumns && !starts_with_numbered_nodes(layout);
    const auto is_own = [](const std::string& heading) {
      const ColumnWord word = column_word(heading);
      return !heading.empty() && word != ColumnWord::row_number && word != ColumnWord::weight &&
             word != ColumnWord::likely_weight && word != ColumnWord::attribute;
    };
    const int fewest = starts_with_measurements(layout) ? kFewestMeasuredColumns : kFewestNamedColumns;
    return std::ranges::count_if(layout.header, is_own) >= fewest && !names_two_ends(layout.header) &&
           (is_own(layout.header[0]) || !share_names(layout, 1));
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace ty::data
