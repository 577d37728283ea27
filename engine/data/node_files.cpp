#include "engine/data/node_files.h"

#include <algorithm>

#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/text/numbers.h"

namespace ty {
namespace {

using data::SampleRow;

data::Source open_text(const fs::path& file) {
  data::Source source = data::open_source(file);
  data::require_text(source);
  return source;
}

bool is_label_heading(std::string_view heading) {
  const std::string word = data::simplified(heading);
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"label", "class", "categor", "group", "communit", "club"},
      [&](std::string_view stem) { return word.starts_with(stem); });
}

/// The last row above the first known node, if it could be a header.
const SampleRow* find_label_header(std::span<const SampleRow> rows, const NameIndex& known) {
  const auto has_node = [&](const SampleRow& row) {
    return known.find(row[0]) || (row.fields.size() > 2 && known.find(row[1]));
  };
  const auto first_known = std::ranges::find_if(rows, has_node);
  for (auto row = first_known; row != rows.begin();) {
    --row;
    if (row->fields.size() < 2 || std::ranges::any_of(row->fields, data::is_number)) continue;
    const bool label_recurs =
        std::any_of(row + 1, rows.end(), [&](const SampleRow& other) { return other[1] == (*row)[1]; });
    if (!label_recurs && (row == rows.begin() || std::ranges::any_of(row->fields, is_label_heading))) return &*row;
  }
  return nullptr;
}

}  // namespace

std::vector<NodePair> read_node_pairs(const fs::path& file, const NameIndex& known) {
  const data::Source source = open_text(file);
  const data::Sample sample = data::take_sample(source, std::nullopt);
  data::Heading heading = data::find_heading(sample.rows, std::nullopt);
  const auto known_ends = [&](const SampleRow& row) {
    return (known.find(row[0]) ? 1 : 0) + (known.find(row[1]) ? 1 : 0);
  };
  if (heading.has_header && !heading.certain && known_ends(sample.rows[heading.body - 1]) == 2) {
    heading = data::find_heading(sample.rows, false);
  }
  data::EdgeLayout layout = data::outline(source, sample, heading);
  data::choose_columns(layout, source, std::span(sample.rows).subspan(heading.body), {.weight = "none"});
  // Blanks inside a name would pass for further columns.
  layout.uneven = false;

  std::vector<NodePair> pairs;
  int64_t line = 1;
  size_t counted = 0;
  for (data::EdgeRows rows(source, layout, layout.begin); rows.next();) {
    line += data::count_line_ends(source.text.substr(counted, rows.rows().row_begin() - counted));
    counted = rows.rows().row_begin();
    pairs.push_back({std::string(rows.source()), std::string(rows.target()), line});
  }
  return pairs;
}

std::vector<NodeLabel> read_node_labels(const fs::path& file, const NameIndex& known) {
  const data::Source source = open_text(file);
  const data::Sample sample = data::take_sample(source, std::nullopt);
  size_t node_column = 0;
  // Empty means every column after the node's.
  std::vector<size_t> label_columns;
  const SampleRow* header = find_label_header(sample.rows, known);
  if (header != nullptr) {
    const auto& headings = header->fields;
    for (size_t column = 0; column < headings.size(); ++column) {
      if (is_label_heading(headings[column])) label_columns.push_back(column);
    }
    // The nodes stand in the column that the graph knows best, past a row number and the labels.
    int64_t most_known = -1;
    for (size_t column = 0; column < headings.size(); ++column) {
      if (headings[column].empty() || is_label_heading(headings[column])) continue;
      const int64_t count =
          std::ranges::count_if(sample.rows, [&](const SampleRow& row) { return known.find(row[column]).has_value(); });
      if (count > most_known) node_column = column;
      most_known = std::max(most_known, count);
    }
    if (label_columns.size() == 1 && label_columns[0] == node_column + 1 && headings.size() == node_column + 2)
      label_columns.clear();
  }

  std::vector<NodeLabel> labels;
  for (data::RowReader rows(source, sample.separator, header != nullptr ? header->end : sample.begin); rows.next();) {
    const std::string_view node = rows.name(node_column);
    if (rows.written_fields() < 2 && !known.find(node)) {
      throw InputError(rows.where(), TY_TEXT("\"{0}\" is no node, and has no label. Check the row's separator."),
                       data::excerpt(node));
    }
    for (size_t column = 0; column < rows.fields().size(); ++column) {
      const bool is_label =
          label_columns.empty() ? column > node_column : std::ranges::count(label_columns, column) > 0;
      if (is_label && !rows.fields()[column].empty())
        labels.push_back({std::string(node), std::string(rows.fields()[column])});
    }
  }
  return labels;
}

}  // namespace ty
