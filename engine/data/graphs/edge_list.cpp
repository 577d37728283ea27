// Pieces of the text are parsed on all cores, each naming its nodes by tokens. One pass in the file's order then turns
// the tokens into node numbers, so the result does not depend on the count of cores.

#include <algorithm>
#include <mutex>

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/doubts.h"
#include "engine/data/graphs/edge_rows.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/graphs/shared_names.h"
#include "engine/data/text/eight_bytes.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// A token with this bit stands for one of the shared names. One without it is the name itself, a small integer.
constexpr uint32_t kNamedToken = 1U << 31;

struct Piece {
  const Source* source;
  const EdgeLayout* layout;
  size_t begin;
  size_t end;
  EdgeBlock block;
  uint32_t largest_integer = 0;
  /// A quoted cell ran past the end, so the next piece did not start at a row.
  bool overran = false;
  std::exception_ptr failure;
};

/// The name's value, if it is a plainly written integer below the limit. Else kNamedToken.
uint32_t integer_token(std::string_view name, bool bare, uint32_t limit) {
  if (name[0] > '9' || (name[0] == '0' && name.size() > 1)) return kNamedToken;
  const uint64_t value =
      bare && name.size() <= 8 ? digits_value(name.data(), name.size()) : whole_number(name).value_or(limit);
  return value < limit ? static_cast<uint32_t>(value) : kNamedToken;
}

Piece parse_piece(Piece piece, uint32_t integer_limit, SharedNames& names,
                  const std::function<void(size_t bytes)>& advance) {
  constexpr size_t kReportBytes = size_t{1} << 20;
  std::vector<Edge>& edges = piece.block.edges;
  // A ticket counts the ends of edges.
  SharedNames::Queue queue(names, [&](std::span<const uint64_t> tickets, std::span<const uint32_t> tokens) {
    for (size_t at = 0; at < tickets.size(); ++at) {
      Edge& edge = edges[tickets[at] / 2];
      (tickets[at] % 2 == 0 ? edge.source : edge.target) = kNamedToken | tokens[at];
    }
  });
  const auto read_end = [&](std::string_view name, bool bare, uint32_t& token, uint64_t ticket) {
    token = integer_token(name, bare, integer_limit);
    if (token == kNamedToken) return queue.add(name, ticket);
    piece.largest_integer = std::max(piece.largest_integer, token);
  };
  try {
    EdgeRows rows(*piece.source, *piece.layout, piece.begin, piece.end);
    edges.reserve((piece.end - piece.begin) / 8);
    size_t reported = piece.begin;
    while (rows.next()) {
      Edge& edge = edges.emplace_back();
      read_end(rows.source(), rows.rows().bare(), edge.source, 2 * edges.size() - 2);
      read_end(rows.target(), rows.rows().bare(), edge.target, 2 * edges.size() - 1);
      if (piece.layout->weight) piece.block.weights.push_back(rows.weight());
      if (rows.rows().position() - reported < kReportBytes) continue;
      advance(rows.rows().position() - reported);
      reported = rows.rows().position();
    }
    queue.finish();
    advance(rows.rows().position() - reported);
    piece.overran = rows.rows().position() > piece.end;
  } catch (const InputError&) {
    piece.failure = std::current_exception();
  }
  return piece;
}

/// Throws the fault that comes first in the files.
std::vector<Piece> parse_pieces(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts, bool whole_parts,
                                SharedNames& names, const Progress& progress) {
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
    pieces[index] = parse_piece(std::move(pieces[index]), integer_limit, names, advance);
  });
  for (const Piece& piece : pieces) {
    if (piece.failure) std::rethrow_exception(piece.failure);
    if (piece.overran) return parse_pieces(parts, layouts, true, names, progress);
  }
  return pieces;
}

ParsedGraph number_nodes(std::vector<Piece> pieces, const SharedNames& names, const Progress& progress) {
  constexpr size_t kLookAhead = 24;
  ParsedGraph graph;
  size_t integers = 1;
  for (const Piece& piece : pieces) integers = std::max<size_t>(integers, piece.largest_integer + 1);
  // Each token's node plus 1, or 0 until it is seen.
  const std::shared_ptr<void> pages = allocate_pages((integers + names.token_limit()) * sizeof(uint32_t));
  const auto place_of = [integers, places = static_cast<uint32_t*>(pages.get())](uint32_t token) {
    return places + (token >= kNamedToken ? integers + (token - kNamedToken) : token);
  };
  const auto number = [&](uint32_t token) {
    uint32_t& place = *place_of(token);
    if (place == 0) {
      place = 1 + (token >= kNamedToken ? graph.names.append(names.name(token - kNamedToken))
                                        : graph.names.append(std::to_string(token)));
    }
    return place - 1;
  };
  for (Piece& piece : pieces) {
    progress.report(TY_TEXT("Numbering nodes"), static_cast<double>(graph.blocks.size()) / pieces.size());
    const std::span<Edge> edges = piece.block.edges;
    for (size_t index = 0; index < edges.size(); ++index) {
      const Edge later = edges[std::min(index + kLookAhead, edges.size() - 1)];
      __builtin_prefetch(place_of(later.source));
      __builtin_prefetch(place_of(later.target));
      edges[index] = {number(edges[index].source), number(edges[index].target)};
    }
    graph.blocks.push_back(std::move(piece.block));
  }
  return graph;
}

/// A later part follows the first, but may repeat its header or bring the same columns in another order.
EdgeLayout layout_of_part(const Source& part, const Source& first_part, const EdgeLayout& first, ReadOptions options) {
  const Sample sample = take_sample(part, first.separator);
  EdgeLayout layout = first;
  layout.begin = sample.begin;
  const auto has_same_columns = [&](const SampleRow& row) {
    return std::ranges::is_permutation(row.fields, first.header, {}, simplified, simplified);
  };
  Heading heading = find_heading(sample.rows, options.header == false ? options.header : std::nullopt);
  if (!sample.rows.empty() && has_same_columns(sample.rows[0])) heading = {1, true};
  if (!heading.has_header || (!heading.certain && first.header.empty())) return layout;
  const SampleRow& header = sample.rows[heading.body - 1];
  layout.begin = header.end;
  if (header.fields == first.header || heading.body == sample.rows.size()) return layout;

  options.separator = first.separator;
  const bool reordered = has_same_columns(header);
  if (reordered) {
    const auto place_of = [&](size_t column) {
      const auto found = std::ranges::find(header.fields, simplified(first.header[column]), simplified);
      return std::to_string(found - header.fields.begin() + 1);
    };
    options.header = true;
    options.source = place_of(first.source);
    options.target = place_of(first.target);
    options.weight = first.weight ? place_of(*first.weight) : "none";
  }
  if (reordered || first.header.empty()) layout = detect_layout(part, options);
  const bool same_columns = first.header.empty() ? layout.width == first.width : reordered;
  if (!same_columns || layout.weight.has_value() != first.weight.has_value()) {
    throw InputError(
        {part.file},
        TY_TEXT("This part's columns ({0}) differ from those of {1}. Make them match, or move it out of the folder."),
        excerpt(joined(header.fields)), first_part.file.filename());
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
  SharedNames names;
  ParsedGraph graph = number_nodes(parse_pieces(parts, layouts, false, names, progress), names, progress);
  if (!first) return graph;
  graph.warnings = layouts[*first].warnings;
  if (layouts[*first].header.empty() && !layouts[*first].weight && !options.header) doubt_first_edge(graph);
  doubt_odd_names(graph);
  doubt_look_alikes(graph);
  doubt_comments(graph, parts, layouts[*first].separator);
  return graph;
}

}  // namespace ty::data
