#include <algorithm>
#include <set>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edge_layout.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/guarded_read.h"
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

bool is_indicator(std::string_view text) { return plain_number(text) == 1 || lower_case(text) == "true"; }
bool is_indicator_or_blank(std::string_view text) {
  return is_indicator(text) || text.empty() || plain_number(text) == 0 || lower_case(text) == "false";
}

/// Finds the last row above the first known node, if it could be a header.
const SampleRow* find_label_header(Rows rows, const NameIndex& known) {
  const auto has_node = [&](const SampleRow& row) {
    return known.find(row[0]) || (row.fields.size() > 2 && known.find(row[1]));
  };
  const auto first_known = std::ranges::find_if(rows, has_node);
  for (auto row = first_known; row != rows.begin();) {
    --row;
    if (row->fields.size() < 2 || std::ranges::any_of(row->fields, is_number)) continue;
    const bool label_recurs =
        std::any_of(row + 1, rows.end(), [&](const SampleRow& other) { return other[1] == (*row)[1]; });
    if (!label_recurs && (row == rows.begin() || std::ranges::any_of(row->fields, [](const std::string& heading) {
                            return suggests_role(heading, Role::label);
                          })))
      return &*row;
  }
  return nullptr;
}

/// Finds the column with the most known nodes, skipping a row number and the labels.
size_t find_node_column(const std::vector<std::string>& headings, Rows body, const NameIndex& known) {
  size_t best = 0;
  size_t most_known = 0;
  for (size_t column = 0; column < headings.size(); ++column) {
    if (headings[column].empty() || suggests_role(headings[column], Role::label)) continue;
    std::set<std::string_view> nodes;
    for (const SampleRow& row : body) {
      if (known.find(row[column])) nodes.insert(row[column]);
    }
    if (nodes.size() > most_known) best = column;
    most_known = std::max(most_known, nodes.size());
  }
  return best;
}

/// Returns the columns after the node's, if they are several and hold only 1 and 0.
std::vector<size_t> find_indicator_columns(Rows body, size_t node, bool has_header) {
  const size_t width = usual_width(body);
  std::vector<size_t> columns;
  for (size_t column = node + 1; column < width; ++column) {
    const auto fits = [&](const SampleRow& row) {
      return is_indicator_or_blank(row[column]) && (has_header || row.fields.size() == width);
    };
    if (std::ranges::all_of(body, fits)) columns.push_back(column);
  }
  const bool all_ticks = columns.size() + node + 1 == width;
  return columns.size() >= 2 && (has_header || all_ticks) ? columns : std::vector<size_t>();
}

/// Among several columns whose names give no hint, finds the only one whose values repeat.
size_t find_repeating_column(const Source& source, const SampleRow& header, Rows body, size_t node) {
  std::vector<size_t> repeating;
  for (size_t column = 0; column < header.fields.size(); ++column) {
    std::set<std::string_view> values;
    for (const SampleRow& row : body) values.insert(row[column]);
    if (column != node && values.size() > 1 && values.size() * 2 <= body.size()) repeating.push_back(column);
  }
  if (repeating.size() == 1) return repeating[0];
  throw InputError(
      source.at(header.begin),
      TY_TEXT(
          "It is unclear which of these columns holds the labels: {0}. Call it \"label\", or set the target option."),
      excerpt(joined(header.fields)));
}

LabelLayout choose_label_columns(const Source& source, const SampleRow* header, Rows body, const ReadOptions& options,
                                 const NameIndex& known, std::vector<Text>& notices) {
  const std::vector<std::string> headings = header != nullptr ? header->fields : std::vector<std::string>();
  const Headings columns{source.file, headings, header != nullptr ? headings.size() : usual_width(body)};
  LabelLayout layout;
  layout.node = options.source ? columns.given(*options.source) : find_node_column(headings, body, known);
  if (options.target) return {layout.node, {columns.given(*options.target)}};

  for (size_t column = 0; column < headings.size(); ++column) {
    if (column != layout.node && suggests_role(headings[column], Role::label)) layout.labels.push_back(column);
  }
  if (std::vector<size_t> ticks = find_indicator_columns(body, layout.node, header != nullptr);
      !ticks.empty() && layout.labels.size() != 1) {
    notices.emplace_back(TY_TEXT("Each of {0} columns was read as one label, which a node has where it holds 1."),
                         ticks.size());
    return {layout.node, std::move(ticks), true};
  }
  if (header == nullptr || (headings.size() == layout.node + 2 && layout.labels.empty())) return layout;
  if (layout.labels.empty()) {
    layout.labels = {headings.size() == 2 ? 1 - layout.node
                                          : find_repeating_column(source, *header, body, layout.node)};
    notices.emplace_back(
        TY_TEXT("The column \"{0}\" was read as the labels. If another holds them, set the target option."),
        excerpt(headings[layout.labels[0]]));
  } else if (layout.labels == std::vector{layout.node + 1} && headings.size() == layout.node + 2) {
    layout.labels.clear();
  }
  return layout;
}

void warn_of_spellings(NodeLabels& labels) {
  NameTable names;
  for (const NodeLabel& row : labels.rows) names.intern(row.label);
  if (const auto twins = find_look_alikes(names.names())) {
    labels.notices.emplace_back(
        TY_TEXT("\"{0}\" and \"{1}\" are different labels. If they should be one, spell them the same."), twins->first,
        twins->second);
  }
}

NodeLabels parse_node_labels(const DataFile& file, const NameIndex& known) {
  const ReadOptions options = read_options(file.options);
  const Source source = open_source({file.path, options.encoding});
  require_text(source);
  const Sample sample = take_sample(source, options.separator);
  const SampleRow* header = options.header == false ? nullptr : find_label_header(sample.rows, known);
  if (header == nullptr && options.header == true && !sample.rows.empty()) header = sample.rows.data();
  const Rows body = Rows(sample.rows).subspan(header != nullptr ? header - sample.rows.data() + 1 : 0);
  NodeLabels labels;
  const LabelLayout layout = choose_label_columns(source, header, body, options, known, labels.notices);
  const auto add = [&](std::string_view node, std::string_view label) {
    make_room(labels.rows);
    require_memory(static_cast<double>(node.size() + label.size()));
    labels.rows.push_back({std::string(node), std::string(label)});
  };

  for (RowReader rows(source, sample.separator, header != nullptr ? header->end : sample.begin); rows.next();) {
    const std::string_view node = rows.name(layout.node);
    if (rows.written_fields() < 2 && !known.find(node)) {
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
      } else if (is_indicator(value)) {
        add(node, header != nullptr ? std::string((*header)[column]) : std::to_string(column));
      } else if (!is_indicator_or_blank(value)) {
        throw InputError(rows.where(), TY_TEXT("Column {0} holds \"{1}\", where the rows above have 1 or 0. Fix it."),
                         column + 1, excerpt(value));
      }
    }
  }
  warn_of_skipped_comments_in(source, sample.separator, false, labels.notices);
  warn_of_spellings(labels);
  return labels;
}

}  // namespace

NodeLabels read_node_labels(const DataFile& file, const NameIndex& known) {
  return guarded_read(file.path, {file.path}, [&] { return parse_node_labels(file, known); });
}

}  // namespace ty
