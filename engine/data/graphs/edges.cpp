#include "engine/data/graphs/edges.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// Finds the weight among the attributes that NetworkX writes: {'weight': 4, 'kind': 'road'} or {'weight':
/// np.float64(4)}.
std::string_view weight_attribute(std::string_view attributes) {
  constexpr std::string_view kKey = "'weight':";
  const size_t key = attributes.find(kKey);
  if (key == std::string_view::npos) return "1";
  std::string_view value = attributes.substr(key + kKey.size());
  value = value.substr(0, value.find_first_of(",})"));
  return trimmed(value.substr(value.find('(') + 1));
}

double weight_value(std::string_view text, std::optional<bool> decimal_comma, const Source& source, size_t offset) {
  const bool may_be_grouped = decimal_comma != false && text.size() > 4 && text[text.size() - 4] == '.';
  if (const auto plain = may_be_grouped ? std::nullopt : plain_number(text)) return *plain;
  if (text.empty()) {
    throw InputError(source.at(offset), TY_TEXT("This edge has no weight. Add one, or set the weight option to none."));
  }
  const auto [point, comma] = read_number(text);
  if (!point && !comma) {
    throw InputError(
        source.at(offset),
        TY_TEXT("The weight \"{0}\" is not a number. Fix it, or set the weight option to another column or to none."),
        excerpt(text));
  }
  if (!point || !comma || *point == *comma) return point ? *point : *comma;
  if (decimal_comma) return *decimal_comma ? *comma : *point;
  throw InputError(source.at(offset),
                   TY_TEXT("The weight \"{0}\" could be {1} or {2}. Set the decimal_comma option to true or false."),
                   excerpt(text), *point, *comma);
}

}  // namespace

float read_weight(std::string_view text, std::optional<bool> decimal_comma, const Source& source, size_t offset) {
  // Most weights are ratings or small counts.
  if (text.size() == 1 && text[0] >= '0' && text[0] <= '9') return static_cast<float>(text[0] - '0');
  if (text.size() == 3 && text[0] >= '0' && text[0] <= '9' && text[1] == '.' && (text[2] == '0' || text[2] == '5'))
    return static_cast<float>(text[0] - '0') + (text[2] == '5' ? 0.5F : 0);
  if (text == "{}" || text.starts_with("{'")) {
    text = weight_attribute(text);
    decimal_comma = false;
  }
  const double value = weight_value(text, decimal_comma, source, offset);
  if (value < 0) {
    throw InputError(source.at(offset),
                     TY_TEXT("The weight \"{0}\" is negative. Make it at least 0, or set the weight option to none."),
                     excerpt(text));
  }
  if (std::isnan(value) || value > std::numeric_limits<float>::max()) {
    throw InputError(
        source.at(offset),
        TY_TEXT("The weight \"{0}\" is not a finite number below 3.4e38. Fix it, or set the weight option to none."),
        excerpt(text));
  }
  return std::abs(static_cast<float>(value));
}

Question unclear_matrix(const Location& where, int64_t columns) {
  return Question(
      where,
      {TY_TEXT(
           "These rows of {0} numbers may be a matrix. Set the format option to adjacency_matrix if each row is a node, to edge_index if each column is an edge, or to edge_list."),
       columns},
      {{TY_TEXT("Each row is a node"), "format", "adjacency_matrix"},
       {TY_TEXT("Each column is an edge"), "format", "edge_index"},
       {TY_TEXT("Each row is an edge"), "format", "edge_list"}});
}

void merge_float_nodes(ParsedGraph& graph, const fs::path& file, const ReadOptions& options) {
  const std::vector<uint32_t> numbers = merge_float_names(graph.names, file, options);
  if (numbers.empty()) return;
  for (EdgeBlock& block : graph.blocks) {
    for (Edge& edge : block.edges) edge = {numbers[edge.source], numbers[edge.target]};
  }
}

void fold_if_symmetric(ParsedGraph& graph) {
  EdgeBlock& block = graph.blocks[0];
  const auto is_downward = [](Edge edge) { return edge.source > edge.target; };
  const auto count = std::ranges::count_if(block.edges, [](Edge edge) { return edge.source < edge.target; });
  if (count == 0 || count != std::ranges::count_if(block.edges, is_downward)) return;
  std::array<std::vector<std::pair<Edge, float>>, 2> halves;
  require_memory(2.0 * count * sizeof(std::pair<Edge, float>));
  for (auto& half : halves) half.reserve(count);
  for (size_t at = 0; at < block.edges.size(); ++at) {
    const auto [low, high] = std::minmax(block.edges[at].source, block.edges[at].target);
    if (low == high) continue;
    halves.at(is_downward(block.edges[at]) ? 1 : 0)
        .emplace_back(Edge{low, high}, block.weights.empty() ? 1 : block.weights[at]);
  }
  for (auto& half : halves) std::ranges::sort(half);
  if (halves[0] != halves[1]) return;
  size_t kept = 0;
  for (size_t at = 0; at < block.weights.size(); ++at) {
    if (!is_downward(block.edges[at])) block.weights[kept++] = block.weights[at];
  }
  block.weights.resize(kept);
  std::erase_if(block.edges, is_downward);
  block.undirected = true;
  graph.direction = Direction::undirected;
}

const Source& only_part(std::span<const Source> parts) {
  if (parts.size() > 1) {
    throw InputError({parts[1].file},
                     TY_TEXT("This cannot be read together with {0}, which is a whole graph. Choose one file."),
                     parts[0].file.filename());
  }
  return parts[0];
}

}  // namespace ty::data
