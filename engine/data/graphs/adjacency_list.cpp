#include <algorithm>
#include <set>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/sample.h"

namespace ty::data {
namespace {

/// Whether each edge stands in the rows of both its ends, as an undirected graph's do.
bool lists_edges_twice(const std::vector<Edge>& edges) {
  const auto count = std::ranges::count_if(edges, [](Edge edge) { return edge.source < edge.target; });
  if (count == 0 || count != std::ranges::count_if(edges, [](Edge edge) { return edge.source > edge.target; }))
    return false;
  require_memory(2.0 * count * sizeof(Edge));
  std::vector<Edge> upward;
  std::vector<Edge> downward;
  upward.reserve(count);
  downward.reserve(count);
  for (const Edge& edge : edges) {
    if (edge.source < edge.target) upward.push_back(edge);
    if (edge.source > edge.target) downward.push_back({edge.target, edge.source});
  }
  std::ranges::sort(upward);
  std::ranges::sort(downward);
  return upward == downward;
}

bool starts_with_header(const Sample& sample) {
  if (sample.rows.size() < 2) return false;
  const SampleRow& first = sample.rows[0];
  const std::string second = simplified(first[1]);
  return std::ranges::none_of(first.fields, is_number) && column_word(first[0]) != ColumnWord::unknown &&
         (second.starts_with("neighbo") || second.starts_with("target") || is_number(sample.rows[1][0]));
}

}  // namespace

bool looks_like_adjacency_list(const Source& source, const ReadOptions& options) {
  if (options.source || options.target || options.weight) return false;
  const Sample sample = take_sample(source, options.separator);
  std::set<std::string_view> nodes;
  std::set<size_t> widths;
  for (const SampleRow& row : sample.rows) {
    const auto is_id = [](const std::string& field) { return whole_number(field).has_value(); };
    if (!nodes.insert(row[0]).second || !std::ranges::all_of(row.fields, is_id)) return false;
    widths.insert(row.fields.size());
  }
  return widths.size() >= 4;
}

ParsedGraph read_adjacency_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  ParsedGraph graph;
  EdgeBlock& block = graph.blocks.emplace_back();
  for (const Source& part : parts) {
    const Sample sample = take_sample(part, options.separator);
    RowReader rows(part, sample.separator, sample.begin);
    if (options.header.value_or(starts_with_header(sample))) rows.next();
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
  if (lists_edges_twice(block.edges)) {
    std::erase_if(block.edges, [](Edge edge) { return edge.source > edge.target; });
    block.undirected = true;
    graph.direction = Direction::undirected;
  }
  return graph;
}

}  // namespace ty::data
