#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/graphs/formats.h"
#include "engine/data/graphs/parquet_edges.h"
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

NodePair& add_pair(NodePairs& pairs, std::string_view source, std::string_view target) {
  make_room(pairs.rows);
  require_memory(static_cast<double>(source.size() + target.size()));
  return pairs.rows.emplace_back(NodePair{std::string(source), std::string(target)});
}

NodePairs pairs_of_graph(const fs::path& path, const std::vector<fs::path>& files, const ReadOptions& options) {
  require_only_edges(files);
  std::vector<Source> parts(files.size());
  std::ranges::transform(files, parts.begin(), [&](const fs::path& file) { return open_edges(file, options); });
  const ParsedGraph graph = parse_graph(path, parts, format_of(parts[0], options), options, {});
  const Names names = graph.names.names();
  NodePairs pairs{.notices = graph.warnings};
  for (const EdgeBlock& block : graph.blocks) {
    for (const Edge edge : block.edges) add_pair(pairs, names[edge.source], names[edge.target]);
  }
  return pairs;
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

std::optional<bool> read_truth(std::string_view text) {
  if (plain_number(text) == 1 || lower_case(text) == "true") return true;
  if (plain_number(text) == 0 || plain_number(text) == -1 || lower_case(text) == "false") return false;
  return std::nullopt;
}

/// Finds the column that may say which pairs are edges.
std::optional<size_t> find_edge_label_column(const EdgeLayout& layout) {
  constexpr std::string_view kWords = " y truth edge isedge link islink linked exists weight ";
  if (layout.header.empty()) return layout.width == 3 ? std::optional(3 - layout.source - layout.target) : std::nullopt;
  for (size_t column = 0; column < layout.width; ++column) {
    const std::string& heading = layout.header[column];
    const bool fits =
        suggests_role(heading, Role::label) || kWords.find(' ' + simplified(heading) + ' ') != std::string::npos;
    if (fits && column != layout.source && column != layout.target) return column;
  }
  return std::nullopt;
}

NodePairs parse_node_pairs(const DataFile& file, const std::vector<fs::path>& files, const NameIndex& known,
                           const Settings& training_options) {
  ReadOptions options = edge_options(files[0], read_options(file.options));
  require_memory_for_text(files);
  if (files.size() > 1 || &format_of(open_edges(files[0], options, {}, kEnoughBytes), options) != &kEdgeList)
    return pairs_of_graph(file.path, files, options);

  const Source source = open_edges(files[0], options);
  require_text(source);
  const Sample sample = take_sample(source, options.separator);
  inherit_columns(options, sample, training_options);
  EdgeLayout layout = outline(source, options);
  if (layout.header_warning && known.find(layout.header[0]) && known.find(layout.header[1])) {
    options.header = false;
    layout = outline(source, options);
  }
  options.weight = "none";
  choose_columns(layout, source, options);
  // Blanks inside a name would pass for further columns.
  layout.uneven = false;

  NodePairs pairs{.notices = layout.warnings};
  warn_of_skipped_comments_in(source, layout.separator, false, pairs.notices);
  const std::optional<size_t> truth = find_edge_label_column(layout);
  int64_t line = source.lines_before + 1;
  size_t counted = 0;
  for (EdgeRows rows(source, layout, layout.begin); rows.next();) {
    line += count_line_ends(source.text.substr(counted, rows.rows().row_begin() - counted));
    counted = rows.rows().row_begin();
    const auto& fields = rows.rows().fields();
    NodePair& pair = add_pair(pairs, rows.source(), rows.target());
    pair.line = line;
    if (truth && *truth < fields.size()) pair.linked = read_truth(fields[*truth]);
  }
  if (!std::ranges::all_of(pairs.rows, [](const NodePair& pair) { return pair.linked.has_value(); })) {
    for (NodePair& pair : pairs.rows) pair.linked.reset();
  }
  return pairs;
}

}  // namespace

NodePairs read_node_pairs(const DataFile& file, const NameIndex& known, const Settings& training_options) {
  const std::vector<fs::path> files = list_parts(file.path);
  return guarded_read(file.path, files, [&] { return parse_node_pairs(file, files, known, training_options); });
}

bool surely_holds_pairs(const DataFile& file, const Settings& training_options) {
  const std::vector<fs::path> files = list_parts(file.path);
  ReadOptions options = edge_options(files[0], read_options(file.options));
  const Source source = open_edges(files[0], options, {}, kEnoughBytes);
  const GraphFormat& format = format_of(source, options);
  if (files.size() > 1 || &format == &kMatrixMarket || &format == &kGraphml) return true;
  const Sample sample = take_sample(source, options.separator);
  return inherit_columns(options, sample, training_options) || names_both_ends(outline(source, options).header);
}

}  // namespace ty
