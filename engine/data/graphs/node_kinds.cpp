#include "engine/data/graphs/node_kinds.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/question.h"

namespace ty::data {
namespace {

/// Returns the first name that is both a source and a target.
std::optional<std::string> name_in_both_columns(const ParsedGraph& graph) {
  require_memory(static_cast<double>(graph.names.size()));
  std::vector<uint8_t> columns(graph.names.size());
  for (const EdgeBlock& block : graph.blocks) {
    for (const Edge edge : block.edges) {
      columns[edge.source] |= 1;
      columns[edge.target] |= 2;
      for (const uint32_t node : {edge.source, edge.target}) {
        if (columns[node] == 3) return excerpt(graph.names.names()[node]);
      }
    }
  }
  return std::nullopt;
}

void prefix_names(ParsedGraph& graph, const std::array<std::string, 2>& kinds) {
  const Names plain = graph.names.names();
  require_memory(2.0 * plain.size() * sizeof(uint32_t));
  std::vector<uint32_t> numbers(2 * plain.size(), UINT32_MAX);
  NameTable prefixed;
  std::string name;
  const auto renumber = [&](uint32_t& node, size_t kind) {
    uint32_t& number = numbers[kind * plain.size() + node];
    if (number == UINT32_MAX) number = prefixed.append(name.assign(kinds.at(kind)).append(":").append(plain[node]));
    node = number;
  };
  for (EdgeBlock& block : graph.blocks) {
    for (Edge& edge : block.edges) {
      renumber(edge.source, 0);
      renumber(edge.target, 1);
    }
  }
  graph.names = std::move(prefixed);
}

/// The first colon of a name ends its kind, so a heading such as "user_id:token" is cut there.
std::array<std::string, 2> names_of_kinds(const EdgeLayout& layout) {
  const auto name = [&](size_t column) {
    return std::string(layout.heading(column).substr(0, layout.heading(column).find_first_of(":\r\n")));
  };
  const std::array kinds = {name(layout.source), name(layout.target)};
  const bool usable = !kinds[0].empty() && !kinds[1].empty() && simplified(kinds[0]) != simplified(kinds[1]);
  return usable ? kinds : std::array<std::string, 2>{"source", "target"};
}

}  // namespace

void separate_node_kinds(ParsedGraph& graph, const EdgeLayout& layout, const Source& source,
                         const ReadOptions& options) {
  if (options.two_node_kinds == false) return;
  const std::array<std::string, 2> kinds = names_of_kinds(layout);
  if (options.two_node_kinds == true) return prefix_names(graph, kinds);
  if (layout.header.empty()) {
    const bool holds_ratings = layout.separator == kDoubleColon || (layout.weight && layout.time);
    if (const auto shared = holds_ratings ? name_in_both_columns(graph) : std::nullopt) {
      graph.warnings.emplace_back(
          TY_TEXT(
              "The source \"{0}\" and the target \"{0}\" are one node. If the columns hold users and items, set the option node_kinds to two."),
          *shared);
    }
    return;
  }
  const EndKinds ends = kinds_of_ends(layout.header[layout.source], layout.header[layout.target]);
  const bool numbered = layout.column(layout.source).holds(is_number) && layout.column(layout.target).holds(is_number);
  if (ends == EndKinds::one || (ends == EndKinds::unclear && !numbered)) return;
  const std::optional<std::string> shared = name_in_both_columns(graph);
  if (!shared) return;
  if (ends == EndKinds::unclear) {
    throw Question(
        {source.file},
        {TY_TEXT(
             "The columns \"{0}\" and \"{1}\" both hold {2}. Set the option node_kinds to one if that is the same node, or to two if they number different things."),
         excerpt(kinds[0]), excerpt(kinds[1]), *shared},
        {{TY_TEXT("The same node"), "node_kinds", "one"}, {TY_TEXT("Two kinds of node"), "node_kinds", "two"}});
  }
  prefix_names(graph, kinds);
  graph.warnings.emplace_back(
      TY_TEXT(
          "There are two kinds of node, named as in {0}:{2} and {1}:{2}. If those are the same node, set the option node_kinds to one."),
      excerpt(kinds[0]), excerpt(kinds[1]), *shared);
}

}  // namespace ty::data
