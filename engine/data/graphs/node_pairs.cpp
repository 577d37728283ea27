#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/guarded_read.h"
#include "engine/data/node_files.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"

namespace ty {
namespace {

using namespace data;

/// This much of a file tells its format and its header.
constexpr size_t kEnoughBytes = size_t{1} << 19;

/// Looks the source up in `source_kind`, and the target in `target_kind`.
NodePair& add_pair(NodePairs& pairs, std::string_view source, std::string_view target, const NodeIndex& known,
                   size_t source_kind = 0, size_t target_kind = 1) {
  make_room(pairs.rows);
  require_memory(static_cast<double>(source.size() + target.size()));
  return pairs.rows.emplace_back(NodePair{.source = std::string(source),
                                          .target = std::string(target),
                                          .source_node = known.find_node(source, source_kind),
                                          .target_node = known.find_node(target, target_kind)});
}

void add_graph(NodePairs& pairs, const Source& source, const GraphFormat& format, const ReadOptions& options,
               const NodeIndex& known) {
  const ParsedGraph graph = parse_graph(source.file, {&source, 1}, format, options, {});
  const Names names = graph.names.names();
  pairs.notices = graph.warnings;
  for (const EdgeBlock& block : graph.blocks) {
    for (const Edge edge : block.edges) add_pair(pairs, names[edge.source], names[edge.target], known);
  }
}

/// Returns whether the first row has both columns that training took by name. They then go into `options`.
bool inherit_columns(ReadOptions& options, const Sample& sample, const Settings& training_options) {
  const ReadOptions trained = read_options(training_options);
  const auto in_header = [&](const std::optional<std::string>& name) {
    const std::vector<std::string>& header = sample.rows[0].fields;
    return name && !is_number(*name) && data::find_name(header, *name) < header.size();
  };
  if (sample.rows.empty() || options.source || options.target) return false;
  if (!in_header(trained.source) || !in_header(trained.target)) return false;
  options.source = trained.source;
  options.target = trained.target;
  options.header = true;
  return true;
}

/// A file of pairs has no weights, so more columns may say which pairs are edges than in a graph's.
std::optional<size_t> find_truth_column(const Source& source, const EdgeLayout& layout) {
  for (size_t column = 0; column < layout.width; ++column) {
    const bool fits = layout.header.empty() ? layout.width == 3
                                            : suggests_role(layout.header[column], Role::label) ||
                                                  simplified(layout.header[column]) == "weight";
    if (fits && column != layout.source && column != layout.target && holds_truth(source, layout, column))
      return column;
  }
  return std::nullopt;
}

void add_edge_list(NodePairs& pairs, const Source& source, ReadOptions options, const NodeIndex& known,
                   const Settings& training_options) {
  require_text(source);
  inherit_columns(options, take_sample(source, options.separator), training_options);
  EdgeLayout layout = outline(source, options);
  if (layout.header_warning && known.has(layout.header[0]) && known.has(layout.header[1])) {
    options.header = false;
    layout = outline(source, options);
  }
  options.weight = "none";
  choose_columns(layout, source, options);
  // Blanks inside a name would pass for further columns.
  layout.uneven = false;
  if (!layout.truth && !options.role_columns.contains(Role::label)) layout.truth = find_truth_column(source, layout);
  const auto kind_in = [&](size_t column) { return known.kind_under(layout.heading(column)); };
  const size_t source_kind = kind_in(layout.source).value_or(1 - kind_in(layout.target).value_or(1));
  const size_t target_kind = kind_in(layout.target).value_or(1 - source_kind);

  if (pairs.notices.empty()) pairs.notices = layout.warnings;
  warn_of_skipped_comments_in(source, layout.separator, false, pairs.notices);
  int64_t line = source.lines_before + 1;
  size_t counted = 0;
  for (EdgeRows rows(source, layout, layout.begin); rows.next();) {
    line += count_line_ends(source.text.substr(counted, rows.rows().row_begin() - counted));
    counted = rows.rows().row_begin();
    NodePair& pair = add_pair(pairs, rows.source(), rows.target(), known, source_kind, target_kind);
    pair.line = line;
    if (layout.truth) pair.linked = read_truth(rows.cell(*layout.truth));
  }
}

NodePairs parse_node_pairs(const DataFile& file, const std::vector<fs::path>& parts, const NodeIndex& known,
                           const Settings& training_options) {
  require_memory_for_text(parts);
  NodePairs pairs;
  for (const fs::path& part : parts) {
    const ReadOptions options = edge_options(part, read_options(file.options));
    const Source source = open_edges(part, options);
    const GraphFormat& format = format_of(source, options);
    const size_t first = pairs.rows.size();
    &format == &kEdgeList ? add_edge_list(pairs, source, options, known, training_options)
                          : add_graph(pairs, source, format, options, known);
    if (parts.size() == 1 || !holds_negatives(part)) continue;
    for (NodePair& pair : std::span(pairs.rows).subspan(first)) pair.linked = false;
  }
  return pairs;
}

}  // namespace

NodePairs read_node_pairs(const DataFile& file, const NodeIndex& known, const Settings& training_options) {
  std::vector<fs::path> files = list_parts(file.path);
  std::vector<Text> notices;
  set_aside_node_files(files, notices);
  NodePairs pairs =
      guarded_read(file.path, files, [&] { return parse_node_pairs(file, files, known, training_options); });
  pairs.notices.insert(pairs.notices.end(), notices.begin(), notices.end());
  return pairs;
}

bool surely_holds_pairs(const DataFile& file, const Settings& training_options) {
  const std::vector<fs::path> files = list_parts(file.path);
  ReadOptions options = edge_options(files[0], read_options(file.options));
  const Source source = open_edges(files[0], options, {}, kEnoughBytes);
  const GraphFormat& format = format_of(source, options);
  if (files.size() > 1 || &format == &kMatrixMarket || &format == &kGraphml || &format == &kNumpy) return true;
  if (inherit_columns(options, take_sample(source, options.separator), training_options)) return true;
  const std::vector<std::string> header = outline(source, options).header;
  return names_both_ends(header) || (header.size() > 1 && kinds_of_ends(header[0], header[1]) == EndKinds::two);
}

}  // namespace ty
