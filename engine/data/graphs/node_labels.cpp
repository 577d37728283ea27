#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/guarded_read.h"
#include "engine/data/headings.h"
#include "engine/data/label_case.h"
#include "engine/data/node_files.h"
#include "engine/data/text/numbers.h"

namespace ty {
namespace {

using namespace data;
using Rows = std::span<const SampleRow>;

struct LabelLayout {
  size_t node = 0;
  /// Empty means every column after the node's.
  std::vector<size_t> labels;
  /// A 1 in a column gives the node that column's label.
  bool ticks = false;
};

bool is_indicator_or_blank(std::string_view text) { return text.empty() || read_truth(text).has_value(); }

/// A row with a known node is data. Above it, a row of words is a header unless its label is also that of a node.
RowKind judge_label_row(const SampleRow& row, Rows below, const NodeIndex& known) {
  if (known.has(row[0]) || (row.fields.size() > 2 && known.has(row[1]) && !row[0].empty())) return RowKind::surely_data;
  if (row.fields.size() < 2 || std::ranges::any_of(row.fields, is_number)) return RowKind::data;
  if (std::ranges::any_of(below, [&](const SampleRow& other) { return other[1] == row[1] && other[0] != row[0]; }))
    return RowKind::surely_data;
  const bool is_named =
      std::ranges::any_of(row.fields, [](const std::string& heading) { return suggests_role(heading, Role::label); });
  return is_named ? RowKind::header : RowKind::maybe_header;
}

/// Finds the column with the most known nodes, skipping a row number and the labels.
size_t find_node_column(const std::vector<std::string>& headings, Rows body, const NodeIndex& known) {
  size_t best = 0;
  size_t most_known = 0;
  for (size_t column = 0; column < headings.size(); ++column) {
    if (headings[column].empty() || suggests_role(headings[column], Role::label)) continue;
    const size_t nodes = column_of(body, column).distinct([&](std::string_view name) { return known.has(name); });
    if (nodes > most_known) best = column;
    most_known = std::max(most_known, nodes);
  }
  return best;
}

/// Returns the columns after the node's, if they are several and hold only 1 and 0.
std::vector<size_t> find_indicator_columns(Rows body, size_t node, bool has_header) {
  const size_t width = usual_width(body);
  if (!has_header && std::ranges::any_of(body, [&](const SampleRow& row) { return row.fields.size() != width; }))
    return {};
  std::vector<size_t> columns;
  for (size_t column = node + 1; column < width; ++column) {
    if (column_of(body, column).all(is_indicator_or_blank)) columns.push_back(column);
  }
  const bool all_ticks = columns.size() + node + 1 == width;
  return columns.size() >= 2 && (has_header || all_ticks) ? columns : std::vector<size_t>();
}

/// Among several columns whose names give no hint, finds the only one whose values repeat.
size_t find_repeating_column(const Headings& columns, Rows body, size_t node) {
  std::vector<size_t> repeating;
  for (size_t column = 0; column < columns.width; ++column) {
    const size_t values = column_of(body, column).distinct();
    if (column != node && values > 1 && values * 2 <= body.size()) repeating.push_back(column);
  }
  if (repeating.size() == 1) return repeating[0];
  throw InputError(
      {columns.file},
      TY_TEXT(
          "It is unclear which of these columns holds the labels: {0}. Call it \"label\", or set the target option."),
      excerpt(joined({columns.names.begin(), columns.names.end()})));
}

LabelLayout choose_label_columns(const Source& source, const Dialect& dialect, const ReadOptions& options,
                                 const NodeIndex& known, std::vector<Text>& notices) {
  const std::vector<std::string>& headings = dialect.header;
  const Rows body = dialect.body;
  const Headings columns{source.file, headings, dialect.width};
  LabelLayout layout;
  layout.node = options.source ? columns.given(*options.source) : find_node_column(headings, body, known);
  if (options.target) return {layout.node, {columns.given(*options.target)}};
  if (const auto given = options.role_columns.find(Role::label); given != options.role_columns.end())
    return {layout.node, {columns.given(given->second)}};

  for (size_t column = 0; column < headings.size(); ++column) {
    if (column != layout.node && suggests_role(headings[column], Role::label)) layout.labels.push_back(column);
  }
  if (std::vector<size_t> ticks = find_indicator_columns(body, layout.node, !headings.empty());
      !ticks.empty() && layout.labels.size() != 1) {
    notices.emplace_back(TY_TEXT("Each of {0} columns was read as one label, which a node has where it holds 1."),
                         ticks.size());
    return {layout.node, std::move(ticks), true};
  }
  if (headings.empty() || (headings.size() == layout.node + 2 && layout.labels.empty())) return layout;
  if (layout.labels.empty()) {
    layout.labels = {headings.size() == 2 ? 1 - layout.node : find_repeating_column(columns, body, layout.node)};
    notices.emplace_back(
        TY_TEXT("The column \"{0}\" was read as the labels. If another holds them, set the target option."),
        excerpt(headings[layout.labels[0]]));
  } else if (layout.labels == std::vector{layout.node + 1} && headings.size() == layout.node + 2) {
    layout.labels.clear();
  }
  return layout;
}

void unify_spellings(NodeLabels& labels, const fs::path& file, const ReadOptions& options) {
  NameTable written;
  for (const NodeLabel& row : labels.rows) written.intern(row.label);
  NameTable plain = written;
  const std::vector<uint32_t> numbers = merge_float_names(plain, file, options);
  LabelSpellings spellings;
  NameTable kept;
  for (NodeLabel& row : labels.rows) {
    if (!numbers.empty()) row.label = plain.names()[numbers[written.intern(row.label)]];
    if (!options.keep_label_case) kept.intern(row.label = std::string(spellings.first_like(row.label)));
  }
  if (spellings.notice) labels.notices.push_back(*spellings.notice);
  if (const auto twins = find_look_alikes(kept.names())) {
    labels.notices.emplace_back(
        TY_TEXT("\"{0}\" and \"{1}\" are different labels. If they should be one, spell them the same."), twins->first,
        twins->second);
  }
}

NodeLabels parse_node_labels(const DataFile& file, const NodeIndex& known, std::optional<size_t> kind) {
  const ReadOptions options = edge_options(file.path, read_options(file.options));
  const Source source = open_edges(file.path, options);
  require_text(source);
  const auto judge = [&](const SampleRow& row, Rows below) { return judge_label_row(row, below, known); };
  const Dialect dialect = sniff(source, options.separator, options.header, {RowStyle::list, judge});
  NodeLabels labels{.notices = dialect.warnings};
  const LabelLayout layout = choose_label_columns(source, dialect, options, known, labels.notices);
  if (const auto named = known.kind_under(dialect.heading(layout.node))) kind = named;
  const Location where{file.path};
  const auto add = [&](std::string_view node, std::string_view label) {
    make_room(labels.rows);
    require_memory(static_cast<double>(node.size() + label.size()));
    labels.rows.push_back({std::string(node), std::string(label)});
  };

  for (RowReader rows(source, dialect.separator, dialect.begin); rows.next();) {
    if (std::ranges::equal(rows.fields(), dialect.header)) continue;
    const std::optional<uint32_t> found = known.find_node(rows.name(layout.node), kind, where);
    const std::string_view node = found ? known.names()[*found] : rows.name(layout.node);
    if (rows.written_fields() < 2 && !found) {
      throw InputError(rows.where(), TY_TEXT("\"{0}\" is no node, and has no label. Check the row's separator."),
                       excerpt(node));
    }
    for (size_t column = 0; column < rows.fields().size(); ++column) {
      const std::string_view value = rows.fields()[column];
      const bool used =
          layout.labels.empty() ? column > layout.node : std::ranges::binary_search(layout.labels, column);
      if (!used || value.empty()) continue;
      if (!layout.ticks) {
        add(node, value);
      } else if (read_truth(value) == true) {
        add(node, column < dialect.header.size() ? dialect.header[column] : std::to_string(column));
      } else if (!is_indicator_or_blank(value)) {
        throw InputError(rows.where(), TY_TEXT("Column {0} holds \"{1}\", where the rows above have 1 or 0. Fix it."),
                         column + 1, excerpt(value));
      }
    }
  }
  warn_of_skipped_comments_in(source, dialect.separator, false, labels.notices);
  unify_spellings(labels, file.path, options);
  return labels;
}

}  // namespace

NodeLabels read_node_labels(const DataFile& file, const NodeIndex& known, std::optional<size_t> kind) {
  return guarded_read(file.path, {file.path}, [&] { return parse_node_labels(file, known, kind); });
}

}  // namespace ty
