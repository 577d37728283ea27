#include <algorithm>

#include "engine/data/graphs/count_line.h"
#include "engine/data/graphs/edge_layout.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/kind.h"
#include "engine/data/graphs/parquet_edges.h"

namespace ty::data {
namespace {

constexpr size_t kPreviewBytes = size_t{1} << 19;
constexpr size_t kPreviewRows = 50;
constexpr size_t kPreviewColumns = 32;

/// Fills the preview step by step, so that it shows the rows even if a later step throws.
void preview_columns(const Source& source, const GraphFormat& format, ReadOptions& options, Preview& preview) {
  require_text(source);
  const bool is_edge_list = &format == &kEdgeList;
  EdgeLayout layout = outline(source, options);
  if (!is_edge_list) layout = {{.separator = layout.separator, .body = take_sample(source, layout.separator).rows}};
  const SampleRows body = layout.body;
  size_t width = layout.header.size();
  for (const SampleRow& row : body.first(std::min(body.size(), kPreviewRows))) {
    preview.rows.push_back(row.fields);
    width = std::max(width, row.fields.size());
  }
  width = is_edge_list ? std::max(width, layout.width) : std::min(width, kPreviewColumns);
  for (auto& row : preview.rows) row.resize(width);
  preview.column_names = layout.header;
  while (preview.column_names.size() < width)
    preview.column_names.push_back(std::to_string(preview.column_names.size() + 1));
  preview.column_roles.resize(width);
  options.separator = layout.separator;
  if (body.empty()) return;
  if (is_edge_list) {
    if (!options.header && skip_count_line(layout, source)) {
      preview.rows.erase(preview.rows.begin());
    } else {
      options.header = !layout.header.empty();
    }
    choose_columns(layout, source, options);
    for (const auto& [role, column] :
         {std::pair(Role::label, layout.truth), {Role::time, layout.time}, {Role::index, layout.index}}) {
      if (column) preview.column_roles[*column] = role_label(role);
    }
    const auto give_role = [&](size_t column, Pattern role) {
      preview.column_roles[column] = role;
      return layout.headings(source).option_for(column);
    };
    options.source = give_role(layout.source, TY_TEXT("Source"));
    options.target = give_role(layout.target, TY_TEXT("Target"));
    options.weight = layout.weight ? give_role(*layout.weight, TY_TEXT("Weight")) : "none";
    options.decimal_comma = layout.decimal_comma;
  } else {
    std::ranges::fill(preview.column_roles, Text(TY_TEXT("Target")));
    preview.column_roles[0] = TY_TEXT("Source");
  }
}

void preview_edges(const ParsedGraph& graph, Preview& preview) {
  preview.column_names = {"1", "2", "3"};
  preview.column_roles = {TY_TEXT("Source"), TY_TEXT("Target"), TY_TEXT("Weight")};
  const Names names = graph.names.names();
  // The start of a matrix has no names yet.
  const auto name = [&](uint32_t node) {
    return node < names.size() ? std::string(names[node]) : std::to_string(node + 1);
  };
  for (const EdgeBlock& block : graph.blocks) {
    for (size_t index = 0; index < block.edges.size() && preview.rows.size() < kPreviewRows; ++index) {
      const double weight = block.weights.empty() ? 1 : block.weights[index];
      preview.rows.push_back(
          {name(block.edges[index].source), name(block.edges[index].target), Text(Pattern{"{0}"}, weight).str()});
    }
  }
}

}  // namespace

Preview preview_graph(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "graph", .detected = options};
  ReadOptions detected = read_options(options);
  try {
    std::vector<Text> ignored;
    const std::vector<fs::path> files = graph_files(source, {}, ignored).train;
    Source start;
    for (size_t part = 0; part < files.size() && start.text.empty(); ++part)
      start = open_edges(files[part], detected, {}, kPreviewBytes);
    const ReadOptions given = detected = edge_options(start.file, detected);
    const GraphFormat& format = format_of(start, given);
    const bool has_columns = &format == &kEdgeList || &format == &kAdjacencyList;
    if (!detected.format) detected.format = format.name;
    if (has_columns) preview_columns(start, format, detected, preview);
    if (files.size() > 1) start.whole = false;
    const ParsedGraph graph = parse_graph(source, std::span(&start, 1), format, given, {});
    if (!has_columns) preview_edges(graph, preview);
  } catch (const InputError& problem) {
    preview.set_problem(problem);
  }
  write_options(detected, preview.detected);
  return preview;
}

}  // namespace ty::data
