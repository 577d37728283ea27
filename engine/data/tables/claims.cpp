#include "engine/data/tables/claims.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/tables/beir.h"
#include "engine/data/tables/layout.h"
#include "engine/data/tables/partitions.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/prose.h"

namespace ty::data {
namespace {

constexpr size_t kClaimBytes = size_t{1} << 19;
/// This counts only the columns that are no index, weight, time or type.
constexpr int kFewestNamedColumns = 5;
constexpr size_t kFewestUnnamedColumns = 8;

bool names_two_ends(const std::vector<std::string>& header) {
  using enum ColumnWord;
  const auto count = [&](ColumnWord word) { return std::ranges::count(header, word, column_word); };
  if (count(source) + count(likely_source) > 0 && count(target) + count(likely_target) > 0) return true;
  if (count(node) > 1) return true;
  // gene1 and gene2 are two ends, unless there is a gene3.
  for (size_t from = 0; from < header.size() && header.size() <= kMostColumnsPaired; ++from) {
    for (const std::string& to : header) {
      const std::optional<std::string> stem = stem_of_pair(header[from], to);
      if (stem && std::ranges::count(header, *stem + '3', simplified) == 0) return true;
      if (std::ssize(header) < kFewestNamedColumns && kinds_of_ends(header[from], to) == EndKinds::two) return true;
    }
  }
  return false;
}

/// Whether two neighbouring columns draw on one set of names, as the ends of edges do.
bool share_names(const TableLayout& layout, size_t first) {
  std::set<std::string_view> sources;
  for (const SampleRow& row : layout.body) sources.insert(row[first]);
  return layout.column(first + 1).any(
      [&](std::string_view name) { return !name.empty() && sources.contains(name) && !is_number(name); });
}

/// Nodes are seldom named 5.1 and 4.9.
bool holds_measurements(const TableLayout& layout, size_t column) {
  const auto has_fraction = [](std::string_view cell) {
    const std::optional<double> number = plain_number(cell);
    return !cell.empty() && (!number || *number != std::trunc(*number));
  };
  return layout.column(column).holds(is_number) && layout.column(column).any(has_fraction);
}

/// Nodes may be named by titles, but hardly by sentences.
bool has_free_text(const TableLayout& layout) {
  constexpr double kFewestWords = 3;
  for (size_t column = 0; column < layout.width; ++column) {
    const bool is_named = !layout.header.empty() && suggests_role(layout.header[column], Role::text);
    if (holds_sentences(layout.body, column) || (is_named && mean_words(layout.body, column) >= kFewestWords))
      return true;
  }
  return false;
}

enum class Likeness { edges, unclear, table };

Likeness likeness_of_rows(const TableLayout& layout) {
  using enum Likeness;
  const std::vector<std::string>& header = layout.header;
  if (layout.body.empty() || layout.width < 2) return edges;
  const auto is_source = [](const std::string& heading) { return column_word(heading) == ColumnWord::source; };
  if (std::ranges::none_of(header, is_source) && has_free_text(layout)) return table;
  if (names_two_ends(header)) return edges;
  const size_t first =
      !header.empty() && (header[0].empty() || column_word(header[0]) == ColumnWord::row_number) ? 1 : 0;
  if (share_names(layout, 0) || share_names(layout, first)) return edges;
  const bool measured = holds_measurements(layout, first) || holds_measurements(layout, first + 1);
  if (header.empty()) {
    const bool is_wide = layout.separator != kBlank && layout.width >= kFewestUnnamedColumns &&
                         !(layout.column(0).all(is_whole_number) && layout.column(1).all(is_whole_number));
    if (is_wide || (measured && layout.width > 3)) return table;
    // Edges have one weight, and perhaps a time.
    int fractions = 0;
    for (size_t column = 0; column < layout.width; ++column) fractions += holds_measurements(layout, column) ? 1 : 0;
    return fractions > 2 || (measured && layout.width == 2) ? unclear : edges;
  }
  const auto is_own = [](const std::string& heading) {
    const ColumnWord word = column_word(heading);
    return !heading.empty() && word != ColumnWord::row_number && word != ColumnWord::weight &&
           word != ColumnWord::likely_weight && word != ColumnWord::attribute;
  };
  const auto own = std::ranges::count_if(header, is_own);
  const bool starts_with_ends = layout.width > first + 1 && is_own(header[first]) && is_own(header[first + 1]);
  const bool has_label =
      std::ranges::any_of(header, [](const std::string& heading) { return names_role(heading, Role::label); });
  if (own >= kFewestNamedColumns || measured ||
      (has_label && (!starts_with_ends || names_role(header[first], Role::text))))
    return table;
  const auto is_dated = [&](size_t column) {
    return layout.column(column).all([](std::string_view cell) { return read_date(cell).any(); });
  };
  if (layout.width == first + 2 && (is_dated(first) || is_dated(first + 1))) return table;
  return layout.width == 2 || (starts_with_ends && own == 2 && !has_label) ? edges : unclear;
}

Likeness likeness_of(const fs::path& source, const Settings& options) {
  try {
    if (beir_corpus(source)) return Likeness::table;
    ReadOptions given = read_options(options);
    if (given.format || given.source || given.target || given.weight) return Likeness::edges;
    if (!given.categories.empty() || !given.numbers.empty() || !given.missing_values.empty() || given.skip_bad_rows ||
        given.month_first || !given.dates.empty())
      return Likeness::table;
    std::vector<Text> ignored;
    if (const std::vector<fs::path> parts = list_parts(source); with_partitions(parts) != parts) return Likeness::table;
    const std::vector<fs::path> files = graph_files(source, options, ignored).train;
    Source start;
    for (size_t part = 0; part < files.size() && start.text.empty(); ++part) {
      if (table_format({files[part], given.encoding}) == TableFormat::parquet) return Likeness::table;
      start = open_edges(files[part], given, {}, kClaimBytes);
    }
    require_text(start);
    given = edge_options(start.file, given);
    if (looks_like_libsvm(start, given)) return Likeness::table;
    const TableLayout layout = detect_table_layout(start, given);
    if (!given.role_columns.empty() && !names_two_ends(layout.header)) return Likeness::table;
    // Columns that are lined up with runs of tabs are a list's.
    const bool is_aligned = layout.separator == '\t' && take_sample(start, given.separator).separator == kBlank;
    return !is_aligned && &format_of(start, given) == &kEdgeList ? likeness_of_rows(layout) : Likeness::edges;
  } catch (const std::exception&) {
    return Likeness::edges;
  }
}

}  // namespace

bool is_surely_table(const fs::path& source, const Settings& options) {
  return likeness_of(source, options) == Likeness::table;
}

void ask_if_table(const fs::path& source, const Settings& options) {
  if (likeness_of(source, options) != Likeness::unclear) return;
  throw Question(
      {source},
      TY_TEXT(
          "This may be a table of samples or a graph's list of edges. Say which, with the option kind: table or graph."),
      {{TY_TEXT("A table"), "kind", "table"}, {TY_TEXT("A graph"), "kind", "graph"}});
}

}  // namespace ty::data
