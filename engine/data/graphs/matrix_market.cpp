#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"

namespace ty::data {
namespace {

struct Banner {
  bool has_values = false;
  bool symmetric = false;
};

Banner read_banner(const Source& source) {
  const std::string_view text = trimmed(source.text);
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  const std::string lower = lower_case(line.substr(std::min(line.size(), line.find_first_not_of('%'))));
  const Source words_source{.file = source.file, .text = lower};
  RowReader reader(words_source, kBlank);
  const auto& words = reader.fields();
  if (!reader.next() || words.size() != 5 || words[0] != "matrixmarket" || words[1] != "matrix") {
    throw InputError(
        {source.file, 1},
        TY_TEXT(
            "A Matrix Market file starts with a line such as \"%%MatrixMarket matrix coordinate real general\". Add it, or set the format option."));
  }
  if (words[2] != "coordinate" || !is_one_of(std::string(words[3]), " real double integer unsigned-integer pattern ") ||
      (words[4] != "general" && words[4] != "symmetric")) {
    throw InputError(
        {source.file, 1},
        TY_TEXT(
            "A matrix of the kind \"{0} {1} {2}\" is not read as a graph. Save it as coordinate; real, integer or pattern; general or symmetric."),
        excerpt(words[2]), excerpt(words[3]), excerpt(words[4]));
  }
  return {.has_values = words[3] != "pattern", .symmetric = words[4] == "symmetric"};
}

struct Size {
  uint64_t nodes = 0;
  uint64_t entries = 0;
};

Size read_size(RowReader& rows) {
  const auto& fields = rows.fields();
  if (!rows.next() || fields.size() != 3 || !whole_number(fields[0]) || !whole_number(fields[1]) ||
      !whole_number(fields[2])) {
    throw InputError(rows.where(),
                     TY_TEXT("Three whole numbers should stand here: the rows, the columns and the entries."));
  }
  const Size size{*whole_number(fields[0]), *whole_number(fields[2])};
  if (whole_number(fields[1]) != size.nodes) {
    throw InputError(
        rows.where(),
        TY_TEXT(
            "The matrix has {0} rows and {1} columns, but a graph's is square. Save it as an edge list, with distinct names for rows and columns."),
        fields[0], fields[1]);
  }
  if (size.nodes > Graph::kMaxNodes) {
    throw InputError(rows.where(), TY_TEXT("A graph can have at most {0} nodes. Split this one."), Graph::kMaxNodes);
  }
  return size;
}

uint32_t read_index(const RowReader& rows, size_t column, uint64_t nodes) {
  const auto index = whole_number(rows.fields()[column]);
  if (!index || *index < 1 || *index > nodes) {
    throw InputError(rows.where(),
                     TY_TEXT("The index \"{0}\" is not a whole number from 1 to {1}. Fix it, or the matrix's size."),
                     excerpt(rows.fields()[column]), nodes);
  }
  return static_cast<uint32_t>(*index - 1);
}

}  // namespace

ParsedGraph read_matrix_market(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  constexpr uint64_t kReportEvery = 1 << 16;
  const Source& source = only_part(parts);
  const Banner banner = read_banner(source);
  RowReader rows(source, kBlank);
  const Size size = read_size(rows);
  // A node has its name and an offset into the names and into each adjacency. An edge is held once from each end.
  const size_t name_bytes = size.nodes * std::to_string(size.nodes).size();
  const uint64_t entries = std::min<uint64_t>(size.entries, source.text.size() / 4);
  require_memory(name_bytes + (banner.symmetric ? 16.0 : 24.0) * size.nodes + 16.0 * entries);

  ParsedGraph graph{.direction = banner.symmetric ? Direction::undirected : Direction::directed};
  EdgeBlock& block = graph.blocks.emplace_back(EdgeBlock{.undirected = banner.symmetric});
  const size_t width = banner.has_values ? 3 : 2;
  while (rows.next()) {
    if (block.edges.size() % kReportEvery == 0) {
      progress.report(TY_TEXT("Reading edges"), static_cast<double>(rows.position()) / source.text.size());
    }
    if (rows.fields().size() != width) {
      throw InputError(rows.where(),
                       TY_TEXT("This entry has {0} values, but the first line calls for {1}. Fix one of them."),
                       rows.fields().size(), width);
    }
    make_room(block.edges);
    block.edges.push_back({read_index(rows, 0, size.nodes), read_index(rows, 1, size.nodes)});
    if (banner.has_values && !options.ignores_weights()) {
      make_room(block.weights);
      block.weights.push_back(
          read_weight(rows.fields()[2], options.decimal_comma.value_or(false), source, rows.row_begin()));
    }
  }
  if (!source.whole) return graph;
  if (block.edges.size() != size.entries) {
    throw InputError(
        {source.file},
        TY_TEXT("The file announces {0} entries and holds {1}. It may be cut short: copy it again, or fix the count."),
        size.entries, block.edges.size());
  }
  graph.names.reserve(size.nodes, name_bytes);
  for (uint64_t node = 0; node < size.nodes; ++node) {
    if (node % kReportEvery == 0) progress.report(TY_TEXT("Numbering nodes"), static_cast<double>(node) / size.nodes);
    graph.names.append(std::to_string(node + 1));
  }
  return graph;
}

}  // namespace ty::data
