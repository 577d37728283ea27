#include "engine/data/dataset.h"

#include <xxhash.h>

#include <algorithm>

#include "engine/core/parallel.h"
#include "engine/data/graphs/adjacency.h"
#include "engine/data/graphs/cache.h"
#include "engine/data/graphs/edge_layout.h"
#include "engine/data/graphs/profile.h"
#include "engine/data/text/numbers.h"

namespace ty {
namespace {

using data::ParsedGraph;
using data::ReadOptions;
using data::Source;

constexpr size_t kPreviewBytes = size_t{1} << 19;
constexpr size_t kPreviewRows = 50;
constexpr size_t kPreviewColumns = 32;

struct Format {
  std::string_view name;
  ParsedGraph (*read)(std::span<const Source>, const ReadOptions&, const Progress&);
};

constexpr Format kEdgeList = {"edge_list", data::read_edge_list};
constexpr Format kAdjacencyList = {"adjacency_list", data::read_adjacency_list};
constexpr Format kMatrixMarket = {"matrix_market", data::read_matrix_market};
constexpr Format kGraphml = {"graphml", data::read_graphml};

const Format& format_of(const Source& source, const ReadOptions& options) {
  for (const Format* format : {&kEdgeList, &kAdjacencyList, &kMatrixMarket, &kGraphml}) {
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
  if (name.extension() == ".adjlist" || name.extension() == ".adj" ||
      data::looks_like_adjacency_list(source, options)) {
    return kAdjacencyList;
  }
  return kEdgeList;
}

/// A folder often holds a graph beside its labels, which read just like edges.
void require_only_edges(const std::vector<fs::path>& files) {
  const auto is_labels = [](const fs::path& file) {
    return lower_case(file.filename().string()).find("label") != std::string::npos;
  };
  const auto labels = std::ranges::find_if(files, is_labels);
  if (labels == files.end() || std::ranges::all_of(files, is_labels)) return;
  throw InputError(
      {*labels},
      TY_TEXT(
          "This seems to hold labels, and is no part of the graph. Choose the file of edges instead of its folder."));
}

std::vector<Source> open_parts(const fs::path& source, const Progress& progress) {
  const std::vector<fs::path> files = data::list_parts(source);
  require_only_edges(files);
  if (files.size() == 1) return {data::open_source(files[0], progress)};
  std::vector<Source> parts(files.size());
  progress.report(TY_TEXT("Unpacking"), 0);
  parallel_for(std::ssize(files), 1,
               [&](int64_t part, int64_t) { parts[part] = data::open_source(files[part], {progress.stop}); });
  return parts;
}

ParsedGraph parse(const fs::path& source, std::span<const Source> parts, const Format& format,
                  const ReadOptions& options, const Progress& progress) {
  // XML declares its own encoding, which its parser follows.
  if (&format != &kGraphml) std::ranges::for_each(parts, data::require_text);
  ParsedGraph graph = format.read(parts, options, progress);
  if (parts[0].whole && std::ranges::all_of(graph.blocks, [](const auto& block) { return block.edges.empty(); })) {
    throw InputError(
        {source},
        TY_TEXT(
            "This holds no edges. Each needs a line with two nodes; lines that start with #, % or // are comments."));
  }
  return graph;
}

/// Fills the preview step by step, so that it shows the rows even if a later step throws.
void preview_columns(const Source& source, const Format& format, ReadOptions& options, Preview& preview) {
  data::require_text(source);
  const data::Sample sample = data::take_sample(source, options.separator);
  const bool is_edge_list = &format == &kEdgeList;
  const data::Heading heading = is_edge_list ? data::find_heading(sample.rows, options.header) : data::Heading{};
  data::EdgeLayout layout = data::outline(source, sample, heading);
  const auto body = std::span(sample.rows).subspan(heading.body);
  size_t width = layout.header.size();
  for (const data::SampleRow& row : body.first(std::min(body.size(), kPreviewRows))) {
    preview.rows.push_back(row.fields);
    width = std::max(width, row.fields.size());
  }
  width = is_edge_list ? std::max(width, layout.width) : std::min(width, kPreviewColumns);
  for (auto& row : preview.rows) row.resize(width);
  preview.column_names = layout.header;
  while (preview.column_names.size() < width)
    preview.column_names.push_back(std::to_string(preview.column_names.size() + 1));
  preview.column_roles.resize(width);
  options.separator = sample.separator;
  if (body.empty()) return;
  if (is_edge_list) {
    options.header = heading.has_header;
    data::choose_columns(layout, source, body, options);
    const auto give_role = [&](size_t column, Pattern role) {
      preview.column_roles[column] = role;
      const std::string& name = preview.column_names[column];
      const bool usable =
          !name.empty() && !data::is_number(name) && std::ranges::count(preview.column_names, name) == 1;
      return usable ? name : std::to_string(column + 1);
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
  for (const data::EdgeBlock& block : graph.blocks) {
    for (size_t index = 0; index < block.edges.size() && preview.rows.size() < kPreviewRows; ++index) {
      const double weight = block.weights.empty() ? 1 : block.weights[index];
      preview.rows.push_back(
          {name(block.edges[index].source), name(block.edges[index].target), Text(Pattern{"{0}"}, weight).str()});
    }
  }
}

}  // namespace

Preview preview_dataset(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "graph", .detected = options.fields().empty() ? import_options() : options};
  const ReadOptions given = data::read_options(options);
  ReadOptions detected = given;
  try {
    const std::vector<fs::path> files = data::list_parts(source);
    Source start;
    for (size_t part = 0; part < files.size() && start.text.empty(); ++part)
      start = data::open_source(files[part], {}, kPreviewBytes);
    const Format& format = format_of(start, given);
    detected.format = format.name;
    const bool has_columns = &format == &kEdgeList || &format == &kAdjacencyList;
    if (has_columns) preview_columns(start, format, detected, preview);
    require_only_edges(files);
    if (files.size() > 1) start.whole = false;
    const ParsedGraph graph = parse(source, std::span(&start, 1), format, given, {});
    if (!has_columns) preview_edges(graph, preview);
  } catch (const InputError& problem) {
    preview.problem = problem;
  }
  data::write_options(detected, preview.detected);
  return preview;
}

DatasetProfile import_dataset(const fs::path& source, std::string_view kind, const Settings& options,
                              const fs::path& cache, const Progress& progress) {
  if (!kind.empty() && kind != "graph") {
    throw InputError({source}, TY_TEXT("Data of the kind \"{0}\" cannot be imported. The kinds are: {1}."), kind,
                     "graph");
  }
  const ReadOptions given = data::read_options(options);
  std::vector<Source> parts = open_parts(source, progress);
  const Format& format = format_of(parts[0], given);
  ParsedGraph parsed = parse(source, parts, format, given, progress);
  parts.clear();

  const std::vector<Text> doubts = std::move(parsed.warnings);
  const data::WrittenEdges written = data::count_written(parsed);
  const Graph graph = data::build_graph(std::move(parsed), progress);
  DatasetProfile profile = data::profile_graph(graph, written);
  profile.format = format.name;
  profile.warnings.insert(profile.warnings.begin(), doubts.begin(), doubts.end());
  profile.fingerprint = data::write_graph_cache(graph, cache, progress);
  return profile;
}

DatasetContents load_dataset(const fs::path& cache) { return data::map_graph_cache(cache); }

std::optional<std::string> source_stamp(const fs::path& source) {
  std::string facts;
  try {
    for (const fs::path& part : data::list_parts(source)) {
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
