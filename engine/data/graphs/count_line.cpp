#include "engine/data/graphs/count_line.h"

#include <algorithm>

#include "engine/data/question.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

bool skip_count_line(Dialect& dialect, const Source& source) {
  if (!dialect.header.empty() || dialect.body.size() < 2 || dialect.body[0].fields.size() > 3) return false;
  const SampleRow first = dialect.body[0];
  std::vector<uint64_t> counts;
  for (const std::string& field : first.fields) {
    if (!whole_number(field)) return false;
    counts.push_back(*whole_number(field));
  }
  const size_t width = usual_width(SampleRows(dialect.body).subspan(1));
  const bool like_an_edge = first.written_fields == width;
  const auto [least, most] = std::ranges::minmax(counts);
  uint64_t rows = 0;
  uint64_t largest_node = 0;
  uint64_t largest_target = 0;
  for (RowReader below(source, dialect.separator, first.end); below.next(); ++rows) {
    for (const std::string_view end : std::span(below.fields()).first(std::min<size_t>(2, below.fields().size())))
      largest_node = std::max(largest_node, whole_number(end).value_or(0));
    if (below.fields().size() > 1)
      largest_target = std::max(largest_target, whole_number(below.fields()[1]).value_or(0));
    if (like_an_edge && (largest_node > most || rows == most)) return false;
  }
  // The start of a file tells only that there are not too many rows.
  const auto counts_edges = [&](uint64_t count) { return source.whole ? count == rows : count > rows; };
  const auto counts_nodes = [&](uint64_t count) { return count == largest_node || count == largest_node + 1; };
  const bool is_sure = like_an_edge ? counts_edges(most) && largest_node <= least && least < most && least > 1
                                    : std::ranges::any_of(counts, counts_edges) || counts_nodes(counts[0]);
  if (!is_sure) {
    if (!like_an_edge || width < 2 || !source.whole || counts.back() != rows || !counts_nodes(counts[0])) return false;
    // Three counts are those of a matrix: its rows, its columns and its entries.
    if (counts.size() == 3 && counts[1] < largest_target) return false;
    throw Question(
        source.at(first.begin),
        {TY_TEXT(
             "\"{0}\" could be an edge, or the counts of nodes and edges. Set the header option to true to skip it, or to false to keep it."),
         joined(first.fields, " ")},
        {{TY_TEXT("Skip the counts"), "header", "true"}, {TY_TEXT("It is an edge"), "header", "false"}});
  }
  dialect.warnings.emplace_back(
      TY_TEXT("Line {0} (\"{1}\") was skipped as a count. If it is data, set the header option to false."),
      source.at(first.begin).line, joined(first.fields, " "));
  dialect.begin = first.end;
  dialect.body.erase(dialect.body.begin());
  dialect.width = std::ranges::find(dialect.body, width, &SampleRow::written_fields)->fields.size();
  return true;
}

}  // namespace ty::data
