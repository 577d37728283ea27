#include "engine/data/graphs/formats.h"

#include <algorithm>

namespace ty::data {

const GraphFormat& format_of(const Source& source, const ReadOptions& options) {
  // For an array, the option says only how its shape is meant.
  if (is_numpy(source)) return kNumpy;
  for (const GraphFormat* format :
       {&kEdgeList, &kAdjacencyList, &kAdjacencyMatrix, &kEdgeIndex, &kNumpy, &kMatrixMarket, &kGraphml, &kCorpus}) {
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
  const bool gives_columns = options.source || options.target || (options.weight && !options.ignores_weights());
  if (!gives_columns && name.extension() != ".adjlist" && looks_like_adjacency_matrix(source, options))
    return kAdjacencyMatrix;
  if (name.extension() == ".adjlist" || name.extension() == ".adj") return kAdjacencyList;
  if (gives_columns) return kEdgeList;
  if (looks_like_edge_index(source, options)) return kEdgeIndex;
  return !options.weight && looks_like_adjacency_list(source, options) ? kAdjacencyList : kEdgeList;
}

ParsedGraph parse_graph(const fs::path& source, std::span<const Source> parts, const GraphFormat& format,
                        const ReadOptions& options, const Progress& progress) {
  // XML declares its own encoding, which its parser follows.
  if (&format != &kGraphml && &format != &kNumpy) std::ranges::for_each(parts, require_text);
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
