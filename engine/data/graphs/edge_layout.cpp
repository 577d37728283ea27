#include "engine/data/graphs/edge_layout.h"

#include <algorithm>

#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/count_line.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

using Rows = std::span<const SampleRow>;
using Column = std::optional<size_t>;

/// Whether the row has headings such as protein1 and protein2, while the nodes are not named that way.
bool is_numbered_pair(const SampleRow& row, Rows below) {
  const std::optional<std::string> stem = stem_of_pair(row[0], row[1]);
  return stem && std::ranges::none_of(below, [&](const SampleRow& other) {
           return other.fields != row.fields &&
                  (simplified(other[0]).starts_with(*stem) || simplified(other[1]).starts_with(*stem));
         });
}

RowKind judge_edge_words(const SampleRow& row, Rows below) {
  const size_t width = row.fields.size();
  const auto is_known = [&](size_t column) { return column_word(row[column]) != ColumnWord::unknown; };
  const bool ends_in_weight =
      width > 2 && width == usual_width(below) && column_word(row[width - 1]) == ColumnWord::weight;
  if (names_both_ends(row.fields) || ends_in_weight) return RowKind::header;
  bool is_familiar = (is_known(0) && is_known(1)) || is_numbered_pair(row, below) ||
                     kinds_of_ends(row[0], row[1]) == EndKinds::two ||
                     (width > 2 && std::ranges::count(row.fields, ColumnWord::node, column_word) >= 2);
  for (size_t column = 0; column < width; ++column)
    is_familiar = is_familiar || (is_known(column) && column_of(below, column).holds(is_number));
  return is_familiar ? RowKind::maybe_header : RowKind::data;
}

/// The columns that have no role yet.
class FreeColumns {
 public:
  explicit FreeColumns(const EdgeLayout& layout) : header_(layout.header) {
    for (size_t column = 0; column < layout.width; ++column) {
      if (!layout.heading(column).empty() || !layout.column(column).is_blank()) left.push_back(column);
    }
  }

  Column take(Column column) {
    if (column) std::erase(left, *column);
    return column;
  }
  Column take_first() { return left.empty() ? Column() : take(left[0]); }
  Column take_if(const auto& fits) {
    const auto found = std::ranges::find_if(left, fits);
    return found == left.end() ? Column() : take(*found);
  }
  Column take_called(ColumnWord word) {
    return take_if([&](size_t column) { return word_of(column) == word; });
  }
  /// Takes the first free column that is not known to hold something other than nodes, if there is one.
  Column take_likeliest_end() {
    const Column likely = take_if([&](size_t column) {
      return word_of(column) != ColumnWord::attribute && word_of(column) != ColumnWord::likely_weight;
    });
    return likely ? likely : take_first();
  }
  /// Finds two columns whose headings go together as an edge's ends, preferring the surest sign.
  std::optional<std::pair<size_t, size_t>> find_ends() const {
    if (header_.empty() || left.size() > kMostColumnsPaired) return std::nullopt;
    std::optional<std::pair<size_t, size_t>> ends;
    Pairing surest = Pairing::none;
    for (const size_t from : left) {
      for (const size_t to : left) {
        const Pairing pairing = from == to ? Pairing::none : pairing_of(header_[from], header_[to]);
        if (pairing < surest) ends = {from, to};
        surest = std::min(surest, pairing);
      }
    }
    return ends;
  }
  ColumnWord word_of(size_t column) const {
    if (header_.empty()) return ColumnWord::unknown;
    return header_[column].empty() && column == 0 ? ColumnWord::row_number : column_word(header_[column]);
  }

  std::vector<size_t> left;

 private:
  const std::vector<std::string>& header_;
};

/// Gephi writes the direction on every row.
void note_direction(EdgeLayout& layout, Rows body) {
  const size_t column = std::ranges::find(layout.header, "type", lower_case) - layout.header.begin();
  if (column == layout.header.size() || lower_case(body[0][column]) != "directed") return;
  layout.warnings.emplace_back(
      TY_TEXT("The column \"{0}\" calls edges directed. To train along the arrows, turn the setting directed on."),
      layout.header[column]);
}

/// Wide rows are more likely a matrix than edges if the targets are zeros and ones, or if they are few and all numbers.
bool may_be_matrix(const EdgeLayout& layout) {
  constexpr size_t kFewestColumns = 5;
  const Rows body = layout.body;
  if (layout.width < kFewestColumns) return false;
  const auto count = [&](bool truth) {
    return layout.column(layout.target).count([=](std::string_view cell) { return read_truth(cell) == truth; });
  };
  if (count(false) > 0 && 2 * (count(false) + count(true)) > body.size()) return true;
  return layout.header.empty() && (body.size() <= 3 || body.size() == layout.width) &&
         std::ranges::all_of(body[0].fields, is_number);
}

/// pandas heads unnamed columns with 0, 1 and 2, which is also how a sorted edge list may start.
void warn_of_numbers_as_header(EdgeLayout& layout) {
  const Rows body = layout.body;
  if (layout.separator == kBlank || body.size() < 2 || body[0][0] != "0" || body[0][1] != "1") return;
  if (layout.width > 2 ? body[0][2] != "2" : body[1][0] == "0" && body[1][1] != "1") return;
  layout.warnings.emplace_back(
      TY_TEXT(
          "The first row (\"{0}\") was read as an edge. If pandas wrote it as a header, set the header option to true."),
      excerpt(joined(body[0].fields, " ")));
}

Column guess_weight(EdgeLayout& layout, FreeColumns& free) {
  if (layout.header.empty()) {
    const Column weight = free.take_first();
    if (weight && !free.left.empty()) {
      layout.warnings.emplace_back(
          TY_TEXT("Column {0} was read as weights. If it holds something else, such as times, set the weight option."),
          *weight + 1);
    } else if (!weight && layout.time) {
      layout.warnings.emplace_back(
          TY_TEXT("Column {0} was taken for times, and is not used. If it holds weights, set the weight option."),
          *layout.time + 1);
    }
    return weight;
  }
  if (const Column weight = free.take_called(ColumnWord::weight)) return weight;
  Column weight = free.take_called(ColumnWord::likely_weight);
  if (weight && !layout.column(*weight).any(is_number)) weight.reset();
  std::erase_if(free.left, [&](size_t column) {
    return free.word_of(column) != ColumnWord::unknown || names_role(layout.header[column], Role::id) ||
           !layout.column(column).holds(is_number);
  });
  if (!weight && free.left.size() == 1 && layout.width <= 4) weight = free.take_first();
  if (weight) {
    layout.warnings.emplace_back(
        TY_TEXT("The column \"{0}\" was read as weights. If it holds something else, set the weight option."),
        excerpt(layout.header[*weight]));
  } else if (!free.left.empty()) {
    layout.warnings.emplace_back(
        TY_TEXT("The numbers in the column \"{0}\" were not used. If they are weights, set the weight option."),
        excerpt(layout.header[free.left[0]]));
  }
  return weight;
}

}  // namespace

bool is_time(std::string_view cell) {
  const double value = plain_number(cell).value_or(0);
  return (value > 6.3e8 && value < 4.1e9) || (value > 6.3e11 && value < 4.1e12) || read_date(cell).any();
}

bool names_both_ends(const std::vector<std::string>& header) {
  return std::ranges::count(header, ColumnWord::source, column_word) > 0 &&
         std::ranges::count(header, ColumnWord::target, column_word) > 0;
}

EdgeLayout outline(const Source& source, const ReadOptions& options) {
  EdgeLayout layout{sniff(source, options.separator, options.header, {RowStyle::list, judge_edge_words})};
  if (layout.header_warning) layout.warnings.push_back(*layout.header_warning);
  return layout;
}

void require_no_brackets(const Source& source, const Dialect& dialect) {
  const auto opens_one = [](const SampleRow& row) {
    return row[0].find_first_of("([") == 0 && row[0].find_first_of(")]") == std::string_view::npos;
  };
  const auto closes_one = [](const SampleRow& row) {
    return std::any_of(row.fields.begin() + 1, row.fields.end(),
                       [](const std::string& cell) { return cell.ends_with(')') || cell.ends_with(']'); });
  };
  const auto bracketed =
      std::ranges::count_if(dialect.body, [&](const SampleRow& row) { return opens_one(row) && closes_one(row); });
  if (2 * bracketed <= std::ssize(dialect.body)) return;
  throw InputError(
      source.at(std::ranges::find_if(dialect.body, opens_one)->begin),
      TY_TEXT(
          "These rows stand in brackets, as Python prints tuples and lists. Remove the brackets and any single quotes, or write the rows with csv.writer."));
}

void choose_columns(EdgeLayout& layout, const Source& source, const ReadOptions& options) {
  const Rows body = layout.body;
  if (body.empty()) return;
  require_no_brackets(source, layout);
  layout.uneven = options.ignores_weights() && layout.header.empty();
  FreeColumns free(layout);
  const auto given = [&](const std::optional<std::string>& option) {
    return option ? free.take(layout.headings(source).given(*option)) : Column();
  };
  Column from = given(options.source);
  Column to = given(options.target);
  if (!options.ignores_weights()) layout.weight = given(options.weight);
  // An option such as time_column settles its role, also if it says none.
  const auto take_role = [&](Role role, Column& column, const auto& fits) {
    if (!column && !options.role_columns.contains(role)) column = free.take_if(fits);
  };
  for (const auto& [role, column] :
       {std::pair(Role::label, &layout.truth), {Role::time, &layout.time}, {Role::index, &layout.index}}) {
    if (options.role_columns.contains(role)) *column = free.take(layout.headings(source).find(role, options));
  }
  if (const auto ends = free.find_ends(); ends && !from && !to) {
    from = free.take(ends->first);
    to = free.take(ends->second);
  }
  if (!from) from = free.take_called(ColumnWord::source);
  if (!to) to = free.take_called(ColumnWord::target);
  if (!from) from = free.take_called(ColumnWord::likely_source);
  if (!to) to = free.take_called(ColumnWord::likely_target);
  if (!options.weight) layout.weight = free.take_called(ColumnWord::weight);

  const size_t ends_left = (from ? 0 : 1) + (to ? 0 : 1);
  take_role(Role::index, layout.index, [&](size_t column) {
    return column == 0 && free.left.size() > ends_left && free.word_of(0) == ColumnWord::row_number &&
           (column_word(layout.header[0]) == ColumnWord::unknown || layout.column(0).counts_rows());
  });
  constexpr size_t kRowsToSuspectCounting = 8;
  if (layout.header.empty() && !from && free.left.size() > 2 && body.size() >= kRowsToSuspectCounting &&
      layout.column(0).counts_rows()) {
    layout.warnings.emplace_back(TY_TEXT(
        "Column 1 was read as the source, but it may only number the rows. If so, set the source and target options."));
  }
  const bool has_choice = free.left.size() > ends_left;
  if (!from) from = has_choice ? free.take_likeliest_end() : free.take_first();
  if (!to) to = has_choice ? free.take_likeliest_end() : free.take_first();
  if (!from || !to) {
    throw InputError(
        source.at(body[0].begin),
        TY_TEXT(
            "An edge needs a source and a target, but this row has only \"{0}\". Check the separator and the format."),
        excerpt(joined(body[0].fields, " ")));
  }
  if (from == to || layout.weight == from || layout.weight == to) {
    throw InputError({source.file}, TY_TEXT("The source, the target and the weight must be different columns."));
  }
  layout.source = *from;
  layout.target = *to;
  const bool plain = (options.source || free.word_of(*from) == ColumnWord::source) &&
                     (options.target || free.word_of(*to) == ColumnWord::target);
  if (!options.format && !plain && free.word_of(*to) != ColumnWord::node && may_be_matrix(layout))
    throw unclear_matrix(source.at(body[0].begin), static_cast<int64_t>(layout.width));
  take_role(Role::time, layout.time, [&](size_t column) {
    if (layout.header.empty()) return layout.column(column).all(is_time);
    return suggests_role(layout.header[column], Role::time) || names_date(layout.header[column]);
  });
  take_role(Role::label, layout.truth,
            [&](size_t column) { return names_truth(layout.heading(column)) && holds_truth(source, layout, column); });
  const std::vector<size_t> others = free.left;
  if (!options.weight && !layout.weight) layout.weight = guess_weight(layout, free);
  const auto is_rival = [&](size_t column) { return column != layout.weight && !layout.heading(column).empty(); };
  if (!plain && std::ranges::any_of(others, is_rival)) {
    layout.warnings.emplace_back(
        TY_TEXT(
            "The columns \"{0}\" and \"{1}\" were read as the two nodes. If others hold them, set the source and target options."),
        excerpt(layout.header[*from]), excerpt(layout.header[*to]));
  }
  note_direction(layout, body);
  layout.decimal_comma = options.decimal_comma;
  if (layout.weight && !options.decimal_comma)
    layout.decimal_comma = layout.column(*layout.weight).decimal_mark().is_comma(layout.separator);
}

EdgeLayout detect_layout(const Source& source, const ReadOptions& options) {
  EdgeLayout layout = outline(source, options);
  if (!options.header) layout.has_count_line = skip_count_line(layout, source);
  if (!options.header && layout.header.empty()) warn_of_numbers_as_header(layout);
  choose_columns(layout, source, options);
  return layout;
}

}  // namespace ty::data
