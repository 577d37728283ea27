#include <algorithm>
#include <set>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/text/dialect.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// Rows of any length are data here, so only words above numbered nodes can be a title.
RowKind judge_adjacency_row(const SampleRow& row, SampleRows below) {
  const auto has_number = [](const SampleRow& one) { return std::ranges::any_of(one.fields, is_number); };
  if (below.empty() || has_number(row)) return RowKind::surely_data;
  const std::string second = simplified(row[1]);
  if (column_word(row[0]) != ColumnWord::unknown &&
      (second.starts_with("neighbo") || second.starts_with("target") || is_number(below[0][0])))
    return RowKind::header;
  return column_of(below.subspan(has_number(below[0]) ? 0 : 1), 0).holds(is_number) ? RowKind::data
                                                                                    : RowKind::surely_data;
}

}  // namespace

bool looks_like_adjacency_list(const Source& source, const ReadOptions& options) {
  const Sample sample = take_sample(source, options.separator);
  std::set<std::string_view> nodes;
  std::set<size_t> widths;
  for (const SampleRow& row : sample.rows) {
    if (!nodes.insert(row[0]).second || !std::ranges::all_of(row.fields, is_whole_number)) return false;
    widths.insert(row.fields.size());
  }
  return widths.size() >= 4;
}

ParsedGraph read_adjacency_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  ParsedGraph graph;
  EdgeBlock& block = graph.blocks.emplace_back();
  for (const Source& part : parts) {
    const Dialect dialect = sniff(part, options.separator, options.header, {RowStyle::list, judge_adjacency_row});
    if (graph.warnings.empty()) graph.warnings = dialect.warnings;
    RowReader rows(part, dialect.separator, dialect.begin);
    for (int64_t row = 0; rows.next(); ++row) {
      if (row % 4096 == 0)
        progress.report(TY_TEXT("Reading edges"), static_cast<double>(rows.position()) / part.text.size());
      std::string_view name = rows.name(0);
      if (name.size() > 1 && name.ends_with(':')) name = trimmed(name.substr(0, name.size() - 1));
      if (name.find(": ") != std::string_view::npos) {
        throw InputError(
            rows.where(),
            TY_TEXT("\"{0}\" seems to hold a node and its neighbour. Use one separator throughout the row."),
            excerpt(name));
      }
      const uint32_t node = graph.names.intern(name);
      for (size_t column = 1; column < rows.fields().size(); ++column) {
        if (rows.fields()[column].empty() || (column == 1 && rows.fields()[column] == ":")) continue;
        make_room(block.edges);
        block.edges.push_back({node, graph.names.intern(rows.name(column))});
      }
    }
  }
  merge_float_nodes(graph, parts[0].file, options);
  fold_if_symmetric(graph);
  return graph;
}

}  // namespace ty::data
