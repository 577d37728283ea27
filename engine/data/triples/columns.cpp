#include "engine/data/triples/columns.h"

#include <algorithm>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/count_line.h"
#include "engine/data/graphs/edge_layout.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr std::array kRoleKeys = {"head", "relation", "tail"};
constexpr size_t kSurveyedRows = 20'000;

/// Returns 0, 1 or 2 for a heading of the head, the relation or the tail, and -1 for any other.
int role_of_heading(std::string_view heading) {
  constexpr std::array kWords = {"h head s subj subject source src from e1 entity1 node1 lhs start",
                                 "r rel relation relationship p pred predicate property type edge label",
                                 "t tail o obj object target dst to e2 entity2 node2 rhs end"};
  const std::string word = simplified(heading);
  for (int role = 0; role < 3; ++role) {
    for (const std::string_view suffix : {"", "id", "name", "label", "entity", "type"}) {
      // "head_type" describes the head, and is not it.
      if (suffix == "type" && role != 1) continue;
      if (word.ends_with(suffix) && is_one_of(word.substr(0, word.size() - suffix.size()), kWords.at(role)))
        return role;
    }
  }
  return -1;
}

/// Returns nothing unless the headings name all three roles. "label" and "type" count only if no clearer word does.
std::optional<TripleOrder> order_of_headings(const std::vector<std::string>& header) {
  TripleOrder order = {SIZE_MAX, SIZE_MAX, SIZE_MAX};
  const auto is_vague = [&](size_t column) { return is_one_of(simplified(header[column]), "label type"); };
  for (size_t column = 0; column < header.size(); ++column) {
    const int role = role_of_heading(header[column]);
    if (role >= 0 && (order.at(role) == SIZE_MAX || is_vague(order.at(role)))) order.at(role) = column;
  }
  return std::ranges::count(order, SIZE_MAX) == 0 ? std::optional(order) : std::nullopt;
}

using ColumnValues = std::array<std::set<std::string>, 3>;

ColumnValues survey_triples(const TripleLayout& layout, const Source& source) {
  ColumnValues values;
  RowReader rows(source, layout.separator, layout.begin);
  for (size_t row = 0; row < kSurveyedRows && rows.next(); ++row) {
    for (size_t column = 0; column < 3 && rows.fields().size() == layout.width; ++column)
      values.at(column).emplace(rows.fields()[column]);
  }
  return values;
}

TripleOrder with_relation_at(size_t column) { return {column == 0 ? 1U : 0U, column, column == 2 ? 1U : 2U}; }

/// Finds the relation's column by its values: heads and tails share one set of names, and relations have another that
/// is mostly smaller.
void order_by_values(TripleLayout& layout, const Source& source, const NameIndex* relations) {
  const ColumnValues values = survey_triples(layout, source);
  const auto shared = [&](size_t one, size_t other) {
    return std::ranges::count_if(values.at(one % 3),
                                 [&](const std::string& name) { return values.at(other % 3).contains(name); });
  };
  const auto best = [](const auto& merit) { return std::ranges::max(std::array<size_t, 3>{1, 2, 0}, {}, merit); };
  const auto apart = [&](size_t column) {
    return shared(column + 1, column + 2) - shared(column, column + 1) - shared(column, column + 2);
  };
  const auto numeric = [&](size_t column) { return std::ranges::all_of(values.at(column), is_number); };
  const auto known = [&](size_t column) {
    return std::ranges::all_of(values.at(column),
                               [&](const std::string& name) { return relations->find(name).has_value(); });
  };
  size_t relation = best(apart);
  const auto fitting = relations == nullptr ? 0 : std::ranges::count_if(TripleOrder{0, 1, 2}, known);
  if (fitting == 1) {
    relation = best(known);
  } else if (numeric(relation) || apart(relation) <= 0) {
    const size_t fewest = best([&](size_t column) { return -std::ssize(values.at(column)); });
    relation = 2 * values.at(fewest).size() < values[1].size() ? fewest : 1;
  } else {
    // Edges with weights, and short adjacency lists, have numbers or nodes in the middle.
    const bool has_index = (!layout.header.empty() && layout.header[0].empty()) || layout.column(0).counts_rows();
    layout.certain = relation == 1 && !has_index && std::ranges::none_of(values[1], is_number) &&
                     shared(1, 0) + shared(1, 2) <= std::ssize(values[1]) / 10 &&
                     (values[1].size() < layout.body.size() || layout.body.size() > 20);
  }
  layout.order = with_relation_at(relation);
  if (relation == 1 && fitting < 2) return;
  layout.warnings.emplace_back(
      TY_TEXT(
          "By its values, column {0} of {1} was taken for the relation. If that is wrong, set the option relation."),
      relation + 1, source.file.filename());
}

}  // namespace

TripleLayout outline_triples(const Source& source, const Settings& options) {
  const ReadOptions given = edge_options(source.file, read_options(options));
  const auto judge_words = [](const SampleRow& row, SampleRows) {
    return order_of_headings(row.fields) ? RowKind::header : RowKind::data;
  };
  TripleLayout layout{sniff(source, given.separator, given.header, {RowStyle::list, judge_words})};
  if (layout.header_warning) layout.warnings.push_back(*layout.header_warning);
  if (!given.header && !layout.body.empty() && layout.body[0].fields.size() == 1)
    layout.has_count_line = skip_count_line(layout, source);
  return layout;
}

bool has_bare_numbers(const TripleLayout& layout) {
  return layout.column(1).holds(is_number) && !layout.has_count_line && !order_of_headings(layout.header);
}

void order_columns(TripleLayout& layout, const Source& source, const Settings& options,
                   const std::optional<TripleOrder>& earlier, const NameIndex* relations) {
  if (layout.body.empty()) return;
  require_no_brackets(source, layout);
  const Location top = source.at(layout.body[0].begin);
  if (layout.width < 3) {
    throw InputError(
        top,
        TY_TEXT(
            "A triple has a head, a relation and a tail, and these rows have {0} columns. Check the separator, or train a graph model on edges."),
        layout.width);
  }
  std::array<std::optional<size_t>, 3> given;
  for (size_t role = 0; role < 3; ++role) {
    const std::optional<std::string> option = given_option(options, kRoleKeys.at(role));
    if (!option || trimmed(*option).empty()) continue;
    given.at(role) = Headings{source.file, layout.header, layout.width}.given(*option);
  }
  const auto stated = std::ranges::count_if(given, [](const auto& column) { return column.has_value(); });
  const std::optional<TripleOrder> named = order_of_headings(layout.header);
  const ReadOptions roles = read_options(options);
  const auto marks_truth = [&](size_t column) {
    const bool is_last_of_four = layout.width == 4 && column == 3;
    const bool fits = named ? names_truth(layout.header[column]) && std::ranges::count(*named, column) == 0
                            : is_last_of_four && (layout.header.empty() || names_truth(layout.header[column]));
    return fits && std::ranges::count(given, column) == 0 && holds_truth(source, layout, column);
  };
  // "label" may also head the relations, so the headings are not passed.
  layout.truth = roles.role_columns.contains(Role::label)
                     ? Headings{source.file, layout.header, layout.width}.find(Role::label, roles)
                     : Headings{.width = layout.width}.find(Role::label, roles, marks_truth);
  const bool ends_in_label = layout.width == 4 && (layout.truth == 3 || roles.role_columns.contains(Role::label));
  const size_t width = ends_in_label ? 3 : layout.width;
  if (named) {
    layout.order = *named;
    const auto heading = [&](size_t role) { return column_word(layout.header[named->at(role)]); };
    const std::string relation = simplified(layout.header[(*named)[1]]);
    // A table may well have columns called T, P and H.
    const bool in_words = !layout.column((*named)[1]).any(is_number);
    layout.certain =
        width == 3 && heading(0) != ColumnWord::source && heading(2) != ColumnWord::target &&
        (relation.starts_with("rel") || (in_words && (relation.starts_with('r') || relation.starts_with('p'))));
  } else if (earlier && !given[1] && std::ranges::max(*earlier) < layout.width) {
    layout.order = *earlier;
  } else if (width > 3 && stated < 3) {
    throw InputError(
        top,
        TY_TEXT(
            "These rows have {0} columns, and a triple has three. Say which they are with the options head, relation and tail."),
        layout.width);
  } else if (given[1]) {
    layout.order = with_relation_at(*given[1]);
  } else if (layout.has_count_line && is_numbered_file(source.file)) {
    layout.order = with_relation_at(2);
    layout.certain = true;
  } else if (stated < 2) {
    order_by_values(layout, source, relations);
  }
  for (size_t role = 0; role < 3; ++role) {
    if (!given.at(role)) continue;
    // If another role had that column, the two roles swap columns.
    if (const auto other = std::ranges::find(layout.order, *given.at(role)); other != layout.order.end())
      *other = layout.order.at(role);
    layout.order.at(role) = *given.at(role);
  }
  for (size_t role = 0; role < 3; ++role) {
    if (given.at(role) && given.at(role) != layout.order.at(role))
      throw InputError(top,
                       TY_TEXT("The head, the relation and the tail need a column each. Choose three different ones."));
  }
}

}  // namespace ty::data
