#include "engine/data/graphs/formats.h"

#include <algorithm>

namespace ty::data {

const GraphFormat& format_of(const Source& source, const ReadOptions& options) {
  for (const GraphFormat* format : {&kEdgeList, &kAdjacencyList, &kMatrixMarket, &kGraphml, &kCorpus}) {
    if (options.format == format->name) return *format;
  }
  fs::path name = lower_case(source.file.filename().string());
  if (name.extension() == ".gz") name = name.stem();
  const std::string start = lower_case(trimmed(source.text.substr(0, 256)));
  if (start.starts_with("%%matrixmarket") || start.starts_with("%matrixmarket") || name.extension() == ".mtx")
    return kMatrixMarket;
  if (start.starts_with("<?xml") || start.starts_with("<graphml") || start.starts_with("<!") ||
      name.extension() == ".graphml") {
    return kGraphml;
  }
  if (name.extension() == ".adjlist" || name.extension() == ".adj" || looks_like_adjacency_list(source, options)) {
    return kAdjacencyList;
  }
  return kEdgeList;
}

void require_only_edges(const std::vector<fs::path>& files) {
  const auto is_labels = [](const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    return name.find("label") != std::string::npos || name.starts_with("nodes.") || name.starts_with("vertices.");
  };
  const auto labels = std::ranges::find_if(files, is_labels);
  if (labels == files.end() || std::ranges::all_of(files, is_labels)) return;
  throw InputError(
      {*labels},
      TY_TEXT(
          "This seems to hold labels or nodes, and is no part of the graph. Choose the file of edges instead of its folder."));
}

ParsedGraph parse_graph(const fs::path& source, std::span<const Source> parts, const GraphFormat& format,
                        const ReadOptions& options, const Progress& progress) {
  // XML declares its own encoding, which its parser follows.
  if (&format != &kGraphml) std::ranges::for_each(parts, require_text);
  ParsedGraph graph = format.read(parts, options, progress);
  if (parts[0].whole && std::ranges::all_of(graph.blocks, [](const auto& block) { return block.edges.empty(); })) {
    throw InputError(
        {source},
        TY_TEXT(
            "This holds no edges. Each needs a line with two nodes; lines that start with #, % or // are comments."));
  }
  return graph;
}

}  // namespace ty::data
