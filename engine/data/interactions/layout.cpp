#include "engine/data/interactions/layout.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

/// More columns than these are more likely a table of something else, or a matrix, unless headings say otherwise.
constexpr size_t kMostUnnamedColumns = 6;

std::optional<std::string> given_column(const Settings& options, std::string_view key) {
  const std::string value(trimmed(given_option(options, key).value_or("")));
  return value.empty() ? std::nullopt : std::optional(value);
}

bool has_word(std::string_view heading, std::string_view words) {
  return std::ranges::any_of(words_of_heading(heading),
                             [&](const std::string& word) { return is_one_of(word, words); });
}

bool heads_items(std::string_view heading) {
  return kinds_of_ends("user", heading) == EndKinds::two || is_one_of(simplified(heading), "stockcode sku asin isbn");
}

bool heads_times(std::string_view heading) {
  return suggests_role(heading.substr(0, heading.find(':')), Role::time) ||
         has_word(heading, "timestamp time datetime datum zeit") || names_date(heading);
}

/// Hands out each column once.
class ColumnPicker {
 public:
  using Column = std::optional<size_t>;

  ColumnPicker(const EdgeLayout& layout, const Source& source) : layout_(layout), source_(source) {
    for (size_t column = 0; column < layout.width; ++column) {
      if (!layout.heading(column).empty() || !layout.column(column).is_blank()) left.push_back(column);
    }
  }

  Column given(const std::optional<std::string>& option) {
    if (!option || lower_case(*option) == "none") return {};
    const size_t column = layout_.headings(source_).given(*option);
    if (std::erase(left, column) > 0) return column;
    throw InputError({source_.file},
                     TY_TEXT("The user, the item, the value and the time must be different columns, with cells."));
  }

  /// Unless `column` is settled, it becomes the first that is left and fits.
  void pick(Column& column, const std::function<bool(size_t)>& fits) {
    const auto found = column ? left.end() : std::ranges::find_if(left, fits);
    if (found == left.end()) return;
    column = *found;
    left.erase(found);
  }

  void pick_heading(Column& column, const std::function<bool(std::string_view)>& fits) {
    pick(column, [&](size_t at) { return !layout_.heading(at).empty() && fits(layout_.heading(at)); });
  }

  std::vector<size_t> left;

 private:
  const EdgeLayout& layout_;
  const Source& source_;
};

void pick_ends_by_heading(ColumnPicker& columns, std::optional<size_t>& user, std::optional<size_t>& item,
                          const InteractionOptions& options) {
  for (const auto& [end, trained] :
       {std::pair(&user, options.trained_headings[0]), {&item, options.trained_headings[1]}}) {
    columns.pick_heading(*end, [wanted = simplified(trained)](std::string_view heading) {
      return !wanted.empty() && simplified(heading) == wanted;
    });
  }
  // An id goes before a title, and both go before a column such as user_age or movie_year.
  const auto is_id = [](std::string_view heading) { return has_word(heading, "id userid itemid isbn asin sku"); };
  const auto is_plain = [](std::string_view heading) { return words_of_heading(heading).size() == 1; };
  for (const auto& [end, heads] : {std::pair(&user, &heads_users), {&item, &heads_items}}) {
    const auto fits = heads;
    columns.pick_heading(*end, [&](std::string_view heading) { return fits(heading) && is_id(heading); });
    columns.pick_heading(*end, [&](std::string_view heading) { return fits(heading) && is_plain(heading); });
    columns.pick_heading(*end, [&](std::string_view heading) {
      return fits(heading) && !heads_ratings(heading) && !heads_counts(heading) && !heads_times(heading);
    });
  }
}

/// Takes the first columns for the user and the item, where no heading has settled them.
void pick_ends_by_place(ColumnPicker& columns, std::optional<size_t>& user, std::optional<size_t>& item,
                        EdgeLayout& layout, const Source& source) {
  constexpr size_t kRowsToSuspectCounting = 8;
  const bool first_counts = layout.body.size() >= kRowsToSuspectCounting && layout.column(0).counts_rows();
  const size_t wanted = (user ? 0 : 1) + (item ? 0 : 1);
  if (!layout.header.empty() && columns.left.size() > wanted) {
    columns.pick(layout.index, [&](size_t column) {
      return column == 0 &&
             (layout.header[0].empty() || (first_counts && column_word(layout.header[0]) == ColumnWord::row_number));
    });
  }
  for (std::optional<size_t>* end : {&user, &item}) columns.pick(*end, [](size_t) { return true; });
  if (!user || !item || layout.width > kMostUnnamedColumns) {
    throw InputError(
        source.at(layout.body[0].begin),
        TY_TEXT(
            "No user and item were found in \"{0}\". Give a row for each interaction, and set the options user_column and item_column."),
        excerpt(joined(layout.header.empty() ? layout.body[0].fields : layout.header)));
  }
  if (layout.header.empty() && (!first_counts || layout.width <= 2)) return;
  const auto name = [&](size_t column) { return excerpt(layout.headings(source).option_for(column)); };
  layout.warnings.emplace_back(
      TY_TEXT(
          "The column \"{0}\" was read as users, and \"{1}\" as items. If others hold them, set the options user_column and item_column."),
      name(*user), name(*item));
}

}  // namespace

InteractionOptions::InteractionOptions(const Settings& options)
    : read(read_options(options)),
      user(given_column(options, "user_column")),
      item(given_column(options, "item_column")),
      value(given_column(options, "value_column")) {}

bool heads_users(std::string_view heading) { return kinds_of_ends(heading, "item") == EndKinds::two; }

bool heads_ratings(std::string_view heading) {
  return has_word(heading, "rating ratings rate stars star overall vote grade bewertung sterne");
}

bool heads_counts(std::string_view heading) {
  return has_word(heading, "count counts plays playcount listens clicks views visits quantity qty anzahl menge");
}

void choose_interaction_columns(EdgeLayout& layout, const Source& source, const InteractionOptions& options) {
  require_no_brackets(source, layout);
  ColumnPicker columns(layout, source);
  const auto time_option = options.read.role_columns.find(Role::time);
  const bool finds_time = time_option == options.read.role_columns.end();
  std::optional<size_t> user = columns.given(options.user);
  std::optional<size_t> item = columns.given(options.item);
  layout.weight = columns.given(options.value);
  if (!finds_time) layout.time = columns.given(time_option->second);

  const auto has_numbers = [&](size_t column) { return layout.column(column).any(is_number); };
  const auto has_times = [&](size_t column) { return layout.column(column).any(is_time); };
  pick_ends_by_heading(columns, user, item, options);
  if (finds_time) {
    // Plain numbers under a heading such as watch_time are durations.
    columns.pick(layout.time, [&](size_t at) { return heads_times(layout.heading(at)) && has_times(at); });
    columns.pick(layout.time,
                 [&](size_t at) { return suggests_role(layout.heading(at), Role::time) && has_numbers(at); });
  }
  if (!options.value) {
    for (const auto heads : {&heads_ratings, &heads_counts})
      columns.pick(layout.weight, [&](size_t at) { return heads(layout.heading(at)) && has_numbers(at); });
    columns.pick(layout.weight, [&](size_t at) {
      const ColumnWord word = column_word(layout.heading(at));
      return ((word == ColumnWord::weight || word == ColumnWord::likely_weight) && has_numbers(at)) ||
             ((names_truth(layout.heading(at)) || has_word(layout.heading(at), "like* click* bought purchased")) &&
              holds_truth(source, layout, at));
    });
  }
  if (!user || !item) pick_ends_by_place(columns, user, item, layout, source);
  layout.source = *user;
  layout.target = *item;
  layout.skips_unnamed = !options.needs_every_row;

  if (finds_time && layout.header.empty())
    columns.pick(layout.time, [&](size_t at) { return layout.column(at).holds(is_time); });
  const auto may_hold_values = [&](size_t at) {
    return at > layout.source && layout.column(at).holds(is_number) && !has_times(at) &&
           !names_role(layout.heading(at), Role::id);
  };
  if (!options.value && layout.header.empty()) columns.pick(layout.weight, may_hold_values);
  const auto unused = std::ranges::find_if(columns.left, may_hold_values);
  if (!options.value && !layout.weight && unused != columns.left.end()) {
    layout.warnings.emplace_back(
        TY_TEXT(
            "The numbers in the column \"{0}\" were not used. If they are ratings or counts, set the option value_column."),
        excerpt(layout.heading(*unused)));
  }
  layout.decimal_comma = options.read.decimal_comma;
  if (layout.weight && !layout.decimal_comma)
    layout.decimal_comma = layout.column(*layout.weight).decimal_mark().is_comma(layout.separator);
}

}  // namespace ty::data
