#include "engine/data/dataset.h"

#include <xxhash.h>

#include "engine/core/parallel.h"
#include "engine/data/graphs/adjacency.h"
#include "engine/data/graphs/cache.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/profile.h"

namespace ty {
namespace {

using namespace data;

std::vector<Source> open_parts(const fs::path& source, const Progress& progress) {
  const std::vector<fs::path> files = list_parts(source);
  require_only_edges(files);
  if (files.size() == 1) return {open_source(files[0], progress)};
  std::vector<Source> parts(files.size());
  progress.report(TY_TEXT("Unpacking"), 0);
  parallel_for(std::ssize(files), 1,
               [&](int64_t part, int64_t) { parts[part] = open_source(files[part], {progress.stop}); });
  return parts;
}

}  // namespace

DatasetProfile import_dataset(const fs::path& source, std::string_view kind, const Settings& options,
                              const fs::path& cache, const Progress& progress) {
  if (!kind.empty() && kind != "graph") {
    throw InputError({source}, TY_TEXT("Data of the kind \"{0}\" cannot be imported. The kinds are: {1}."), kind,
                     "graph");
  }
  const ReadOptions given = read_options(options);
  std::vector<Source> parts = open_parts(source, progress);
  const GraphFormat& format = format_of(parts[0], given);
  ParsedGraph parsed = parse_graph(source, parts, format, given, progress);
  parts.clear();

  const std::vector<Text> doubts = std::move(parsed.warnings);
  const WrittenEdges written = count_written(parsed);
  const Graph graph = build_graph(std::move(parsed), progress);
  DatasetProfile profile = profile_graph(graph, written);
  profile.format = format.name;
  profile.warnings.insert(profile.warnings.begin(), doubts.begin(), doubts.end());
  profile.fingerprint = write_graph_cache(graph, cache, progress);
  return profile;
}

DatasetContents load_dataset(const fs::path& cache) { return map_graph_cache(cache); }

std::optional<std::string> source_stamp(const fs::path& source) {
  std::string facts;
  try {
    for (const fs::path& part : list_parts(source)) {
      if (part != source) facts += part.filename().string();
      facts += '/' + std::to_string(fs::file_size(part)) + '/' +
               std::to_string(fs::last_write_time(part).time_since_epoch().count()) + '/';
    }
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const fs::filesystem_error&) {
    return std::nullopt;
  }
  return std::to_string(XXH3_64bits(facts.data(), facts.size()));
}

}  // namespace ty
