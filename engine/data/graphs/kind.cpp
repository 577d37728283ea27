#include "engine/data/graphs/kind.h"

#include <algorithm>

#include "engine/core/parallel.h"
#include "engine/data/graphs/adjacency.h"
#include "engine/data/graphs/cache.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/profile.h"

namespace ty::data {
namespace {

std::vector<Source> open_parts(const fs::path& source, const ReadOptions& options, const Progress& progress) {
  const std::vector<fs::path> files = list_parts(source);
  require_only_edges(files);
  if (files.size() == 1) return {open_edges(files[0], options, progress)};
  require_memory_for_text(files);
  std::vector<Source> parts(files.size());
  progress.report(TY_TEXT("Unpacking"), 0);
  parallel_for(std::ssize(files), 1,
               [&](int64_t part, int64_t) { parts[part] = open_edges(files[part], options, {progress.stop}); });
  return parts;
}

bool claims(const fs::path& /*source*/, const Settings& options) {
  const ReadOptions given = read_options(options);
  return given.format || given.source || given.target || given.weight;
}

DatasetProfile import_graph(const fs::path& source, const Settings& options, const fs::path& cache,
                            const Progress& progress) {
  std::vector<Source> parts = open_parts(source, read_options(options), progress);
  const auto first = std::ranges::find_if(parts, [](const Source& part) { return !part.text.empty(); });
  const ReadOptions given = edge_options(first == parts.end() ? source : first->file, read_options(options));
  const GraphFormat& format = format_of(parts[0], given);
  ParsedGraph parsed = parse_graph(source, parts, format, given, progress);
  parts.clear();

  const std::vector<Text> warnings = std::move(parsed.warnings);
  const WrittenEdges written = count_written(parsed);
  const Graph graph = build_graph(std::move(parsed), progress);
  DatasetProfile profile = profile_graph(graph, written);
  profile.format = format.name;
  profile.warnings.insert(profile.warnings.begin(), warnings.begin(), warnings.end());
  profile.fingerprint = write_graph_cache(graph, cache, progress);
  return profile;
}

DatasetContents load(const fs::path& cache) { return map_graph_cache(cache); }

}  // namespace

const DataKind& graph_kind() {
  static const DataKind kKind{"graph", kGraphMark, claims, preview_graph, import_graph, load};
  return kKind;
}

}  // namespace ty::data
