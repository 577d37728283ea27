// Pieces of the text are parsed on all cores, each naming its nodes by tokens. Nodes are then numbered in the file's
// order, so the result does not depend on the count of cores.

#include <algorithm>
#include <mutex>
#include <utility>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/count_line.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/graphs/node_kinds.h"
#include "engine/data/graphs/numbering.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/text/eight_bytes.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

struct Piece {
  const Source* source;
  const EdgeLayout* layout;
  size_t begin;
  size_t end;
  EdgeBlock block;
  uint32_t largest_integer = 0;
  int64_t non_edges = 0;
  /// Whether a quoted cell ran past the piece's end, so that the next piece did not start at a row.
  bool overran = false;
  std::exception_ptr failure;
};

/// Returns the name's value if it is a plainly written integer below the limit, and otherwise kNamedToken.
uint32_t integer_token(std::string_view name, bool bare, uint32_t limit) {
  if (name[0] > '9' || (name[0] == '0' && name.size() > 1)) return kNamedToken;
  const uint64_t value =
      bare && name.size() <= 8 ? digits_value(name.data(), name.size()) : whole_number(name).value_or(limit);
  return value < limit ? static_cast<uint32_t>(value) : kNamedToken;
}

/// Estimates the number of rows. It errs on the high side, but not by much, since a limit on the address space also
/// counts room that is never filled.
size_t likely_rows(std::string_view text) {
  const std::string_view start = text.substr(0, size_t{1} << 16);
  const double rows_a_byte = static_cast<double>(count_line_ends(start) + 1) / static_cast<double>(start.size() + 1);
  return std::min(text.size() / 4, static_cast<size_t>(1.25 * rows_a_byte * static_cast<double>(text.size()))) + 1;
}

Piece parse_piece(Piece piece, uint32_t integer_limit, SharedNames& names, const ReadRest& read_rest,
                  const std::function<void(size_t bytes)>& advance) {
  constexpr size_t kReportBytes = size_t{1} << 20;
  std::vector<Edge>& edges = piece.block.edges;
  SharedNames::Queue queue(names);
  const auto read_end = [&](std::string_view name, bool bare, uint32_t& token) {
    token = integer_token(name, bare, integer_limit);
    if (token == kNamedToken) return queue.add(name, token);
    piece.largest_integer = std::max(piece.largest_integer, token);
  };
  try {
    EdgeRows rows(*piece.source, *piece.layout, piece.begin, piece.end);
    edges.reserve(likely_rows(piece.source->text.substr(piece.begin, piece.end - piece.begin)));
    size_t reported = piece.begin;
    size_t counted = 0;
    while (rows.next()) {
      if ((piece.layout->truth && !rows.is_edge()) || (piece.layout->skips_unnamed && rows.lacks_name())) {
        ++piece.non_edges;
        continue;
      }
      if (edges.size() == edges.capacity()) make_room(edges);
      Edge& edge = edges.emplace_back();
      read_end(rows.source(), rows.rows().bare(), edge.source);
      read_end(rows.target(), rows.rows().bare(), edge.target);
      // The queue points into the edges and the fields, so it must finish before either of them moves.
      if (edges.size() == edges.capacity() || !rows.rows().fields_in_source()) queue.finish();
      if (read_rest) {
        read_rest(rows, *piece.layout, piece.block);
      } else if (piece.layout->weight) {
        make_room(piece.block.weights);
        piece.block.weights.push_back(rows.weight());
      }
      if (rows.rows().position() - reported < kReportBytes) continue;
      require_growth(std::exchange(counted, edges.size()) * sizeof(Edge), edges.size() * sizeof(Edge));
      advance(rows.rows().position() - reported);
      reported = rows.rows().position();
    }
    queue.finish();
    require_memory(static_cast<double>((edges.size() - counted) * sizeof(Edge)));
    advance(rows.rows().position() - reported);
    piece.overran = rows.rows().position() > piece.end;
  } catch (const InputError&) {
    piece.failure = std::current_exception();
  }
  return piece;
}

/// Parses all pieces in parallel. If several have an error, it throws the one that comes first in the files.
std::vector<Piece> parse_pieces(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts, bool whole_parts,
                                SharedNames& names, const ReadRest& read_rest, const Progress& progress) {
  size_t total_bytes = 1;
  for (const Source& part : parts) total_bytes += part.text.size();
  const size_t piece_bytes = whole_parts ? total_bytes : std::max<size_t>(total_bytes / core_count(), 1 << 17);
  std::vector<Piece> pieces;
  for (size_t part = 0; part < parts.size(); ++part) {
    const std::vector<size_t> cuts = cut_at_lines(parts[part].text, layouts[part].begin, piece_bytes);
    for (size_t cut = 1; cut < cuts.size(); ++cut)
      pieces.push_back({&parts[part], &layouts[part], cuts[cut - 1], cuts[cut]});
  }
  std::mutex reporting;
  size_t done_bytes = 0;
  const auto advance = [&](size_t bytes) {
    const std::scoped_lock lock(reporting);
    done_bytes += bytes;
    progress.report(TY_TEXT("Reading edges"), std::min(1.0, static_cast<double>(done_bytes) / total_bytes));
  };
  // This keeps the table of integers in proportion to the text.
  const auto integer_limit = static_cast<uint32_t>(std::min<size_t>(total_bytes, kNamedToken));
  parallel_for(std::ssize(pieces), 1, [&](int64_t index, int64_t) {
    pieces[index] = parse_piece(std::move(pieces[index]), integer_limit, names, read_rest, advance);
  });
  for (const Piece& piece : pieces) {
    if (piece.failure) std::rethrow_exception(piece.failure);
    if (!piece.overran) continue;
    pieces.clear();
    return parse_pieces(parts, layouts, true, names, read_rest, progress);
  }
  return pieces;
}

ParsedGraph parse_and_number(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts,
                             const ReadRest& read_rest, int64_t& non_edges, const Progress& progress) {
  SharedNames names;
  std::vector<EdgeBlock> blocks;
  uint32_t integers = 0;
  for (Piece& piece : parse_pieces(parts, layouts, false, names, read_rest, progress)) {
    blocks.push_back(std::move(piece.block));
    non_edges += piece.non_edges;
    integers = std::max(integers, piece.largest_integer + 1);
  }
  return number_nodes(std::move(blocks), integers, names, progress);
}

/// A later part follows the first, but may repeat its header or bring the same columns in another order.
EdgeLayout layout_of_part(const Source& part, const Source& first_part, const EdgeLayout& first, ReadOptions options) {
  options.separator = first.separator;
  const Sample sample = take_sample(part, first.separator);
  const auto has_same_columns = [&](const std::vector<std::string>& names) {
    return std::ranges::is_permutation(names, first.header, {}, simplified, simplified);
  };
  ReadOptions guess = options;
  if (options.header == true) guess.header.reset();
  if (!sample.rows.empty() && has_same_columns(sample.rows[0].fields)) guess.header = true;
  EdgeLayout own = outline(part, guess);
  EdgeLayout layout = first;
  layout.body.clear();
  layout.begin = first.has_count_line && skip_count_line(own, part) ? own.begin : sample.begin;
  if (own.header.empty() || (own.header_warning && first.header.empty())) return layout;
  layout.begin = own.begin;
  if (own.header == first.header || own.body.empty()) return layout;

  const bool reordered = has_same_columns(own.header);
  if (reordered) {
    const auto place_of = [&](size_t column) {
      const auto found = std::ranges::find(own.header, simplified(first.header[column]), simplified);
      return std::to_string(found - own.header.begin() + 1);
    };
    options.header = true;
    options.source = place_of(first.source);
    options.target = place_of(first.target);
    options.weight = first.weight ? place_of(*first.weight) : "none";
    options.role_columns = {{Role::label, first.truth ? place_of(*first.truth) : "none"}};
  }
  if (reordered || first.header.empty()) layout = detect_layout(part, options);
  const bool same_columns = first.header.empty() ? layout.width == first.width : reordered;
  if (!same_columns || layout.weight.has_value() != first.weight.has_value()) {
    throw InputError(
        {part.file},
        TY_TEXT("This part's columns ({0}) differ from those of {1}. Make them match, or move it out of the folder."),
        excerpt(joined(own.header)), first_part.file.filename());
  }
  if (!layout.decimal_comma) layout.decimal_comma = first.decimal_comma;
  return layout;
}

}  // namespace

ParsedGraph read_edge_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  std::vector<EdgeLayout> layouts;
  std::optional<size_t> first;
  for (const Source& part : parts) {
    progress.throw_if_cancelled();
    layouts.push_back(first ? layout_of_part(part, parts[*first], layouts[*first], options)
                            : detect_layout(part, options));
    if (!first && RowReader(part, layouts.back().separator, layouts.back().begin).next()) first = layouts.size() - 1;
  }
  int64_t non_edges = 0;
  ParsedGraph graph = parse_and_number(parts, layouts, {}, non_edges, progress);
  if (!first) return graph;
  merge_float_nodes(graph, parts[*first].file, options);
  const EdgeLayout& layout = layouts[*first];
  graph.warnings = layout.warnings;
  if (non_edges > 0) {
    const Text left_out(
        TY_TEXT(
            "{0} rows are marked as no edge in column {1}, and are left out. To keep them, set the option label_column to none."),
        non_edges, *layout.truth + 1);
    if (graph.names.size() == 0 && parts[0].whole)
      throw Question({parts[*first].file}, left_out, {{TY_TEXT("Each row is an edge"), "label_column", "none"}});
    graph.warnings.push_back(left_out);
  }
  if (layout.header.empty() && !layout.weight && !options.header) warn_of_undetected_header(graph);
  warn_of_odd_names(graph);
  warn_of_look_alikes(graph);
  warn_of_skipped_comments(graph, parts, layout.separator);
  separate_node_kinds(graph, layout, parts[*first], options);
  return graph;
}

ParsedGraph read_laid_out_edges(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts,
                                const ReadRest& read_rest, const Progress& progress) {
  int64_t unnamed = 0;
  ParsedGraph graph = parse_and_number(parts, layouts, read_rest, unnamed, progress);
  if (unnamed > 0) graph.warnings.emplace_back(TY_TEXT("Rows without a user or an item are left out: {0}."), unnamed);
  return graph;
}

ParsedGraph read_tabbed_edges(const Source& source, ReadOptions options, const Progress& progress) {
  options.format = "edge_list";
  options.separator = '\t';
  options.header = false;
  return read_edge_list({&source, 1}, options, progress);
}

}  // namespace ty::data
