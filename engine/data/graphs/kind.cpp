#include "engine/data/graphs/kind.h"

#include <algorithm>

#include "engine/core/parallel.h"
#include "engine/data/dispatch.h"
#include "engine/data/graphs/adjacency.h"
#include "engine/data/graphs/cache.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/node_table.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/profile.h"

namespace ty::data {
namespace {

std::vector<Source> open_parts(const std::vector<fs::path>& files, const ReadOptions& options,
                               const Progress& progress) {
  if (files.size() == 1) return {open_edges(files[0], options, progress)};
  require_memory_for_text(files);
  std::vector<Source> parts(files.size());
  progress.report(TY_TEXT("Unpacking"), 0);
  parallel_for(std::ssize(files), 1,
               [&](int64_t part, int64_t) { parts[part] = open_edges(files[part], options, {progress.stop}); });
  return parts;
}

void note_held_out(const GraphFiles& files, std::vector<Text>& warnings) {
  const ScoringFiles scoring = scoring_files(files);
  if (!scoring.labels.empty()) {
    warnings.emplace_back(TY_TEXT("Runs are scored on the labels in {0}, unless the setting label names others."),
                          scoring.labels.filename());
  }
  if (!scoring.edges.empty()) {
    warnings.emplace_back(TY_TEXT("Runs are scored on the edges in {0}, unless the setting test_edges names others."),
                          scoring.edges.filename());
  }
  for (const std::vector<fs::path>* split : {&files.validation, &files.test}) {
    if (!split->empty() && split->front() != scoring.edges)
      warnings.emplace_back(TY_TEXT("The split in {0} is not trained on."), split->front().filename());
  }
}

bool claims(const fs::path& source, const Settings& options) {
  const ReadOptions given = read_options(options);
  return given.format || given.source || given.target || given.weight || given.two_node_kinds.has_value() ||
         given_option(options, "nodes") || is_graph_array(source) ||
         lower_case(source.extension().string()) == ".graphml";
}

DatasetProfile import_graph(const fs::path& source, const Settings& options, const fs::path& cache,
                            const Progress& progress) {
  std::vector<Text> warnings;
  const GraphFiles files = graph_files(source, {}, warnings);
  note_held_out(files, warnings);
  std::vector<Source> parts = open_parts(files.train, read_options(options), progress);
  const auto first = std::ranges::find_if(parts, [](const Source& part) { return !part.text.empty(); });
  const ReadOptions given = edge_options(first == parts.end() ? source : first->file, read_options(options));
  const GraphFormat& format = format_of(parts[0], given);
  ParsedGraph parsed = parse_graph(source, parts, format, given, progress);
  parts.clear();

  warnings.insert(warnings.end(), parsed.warnings.begin(), parsed.warnings.end());
  const WrittenEdges written = count_written(parsed);
  const Graph graph = build_graph(std::move(parsed), progress);
  DatasetProfile profile = profile_graph(graph, written);
  profile.format = format.name;
  profile.warnings.insert(profile.warnings.begin(), warnings.begin(), warnings.end());
  if (given_option(options, "nodes")) {
    import_with_node_table(graph, options, cache, profile, progress);
  } else {
    profile.fingerprint = write_graph_cache(graph, cache, progress);
  }
  return profile;
}

DatasetContents load(const fs::path& cache) { return map_graph_cache(cache); }

}  // namespace

const DataKind& graph_kind() {
  static const DataKind kKind{"graph", kGraphMark, claims, preview_graph, import_graph, load};
  return kKind;
}

}  // namespace ty::data
