#include "engine/data/images/lists/tags.h"

#include <algorithm>
#include <set>

#include "engine/core/memory_claim.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

bool is_bracketed(std::string_view cell) {
  constexpr std::string_view kOpening = "[({";
  const size_t sort = cell.size() < 2 ? std::string_view::npos : kOpening.find(cell[0]);
  return sort != std::string_view::npos && cell.back() == std::string_view("])}")[sort];
}

/// What the distinct cells of a column are made of.
struct CellSurvey {
  CellSurvey(const std::set<std::string_view>& cells, char separator) {
    for (const std::string_view cell : cells) {
      const std::vector<std::string> parts = items_of(cell, separator);
      require_memory(2.0 * cell.size() + 80.0 * parts.size());
      counts.insert(parts.size());
      items.insert(parts.begin(), parts.end());
      uses += parts.size();
      if (parts.size() < 2) continue;
      ++compounds;
      if (example.empty()) example = cell;
      const auto stands_alone = [&](const std::string& part) { return cells.contains(part); };
      if (std::ranges::all_of(parts, stands_alone)) ++made_of_cells;
      has_lone_item = has_lone_item || std::ranges::any_of(parts, stands_alone);
    }
  }

  std::set<std::string> items;
  /// How many items a cell may have.
  std::set<size_t> counts;
  size_t uses = 0;
  /// Whether an item stands both alone and in company.
  bool has_lone_item = false;
  size_t compounds = 0;
  /// This counts the cells whose items each stand alone in another cell.
  size_t made_of_cells = 0;
  std::string_view example;
};

}  // namespace

std::vector<std::string> items_of(std::string_view cell, char separator) {
  const bool bracketed = is_bracketed(cell);
  if (bracketed) cell = cell.substr(1, cell.size() - 2);
  std::vector<std::string> items;
  while (!(cell = trimmed(cell)).empty()) {
    const size_t closing =
        bracketed && (cell[0] == '\'' || cell[0] == '"') ? cell.find(cell[0], 1) : std::string_view::npos;
    const size_t end = closing != std::string_view::npos ? closing : std::min(cell.find(separator), cell.size());
    const std::string_view item =
        closing != std::string_view::npos ? cell.substr(1, end - 1) : trimmed(cell.substr(0, end));
    make_room(items);
    if (!item.empty()) items.emplace_back(item);
    cell.remove_prefix(std::min(end + 1, cell.size()));
  }
  return items;
}

void ask_about_tags(const Location& where, Text question) {
  throw Question(where, std::move(question),
                 {{TY_TEXT("Several labels"), "labels_are", "several"}, {TY_TEXT("One class"), "labels_are", "names"}});
}

CellForm form_of_cells(const LabelTable& table, size_t column, LabelsAre stated) {
  using enum CellForm::Holds;
  if (stated == LabelsAre::names) return {};
  std::set<std::string_view> cells;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!table.cell(row, column).empty() && cells.insert(table.cell(row, column)).second) require_memory(64);
  }
  const auto is_used = [&](char mark) {
    return std::ranges::any_of(cells, [=](std::string_view cell) { return cell.find(mark) != std::string_view::npos; });
  };
  const std::string_view marks = "|;, ";
  const char separator = *std::find_if(marks.begin(), marks.end() - 1, is_used);
  const CellSurvey survey(cells, separator);
  const std::string heading = simplified(table.heading(column));
  const bool says_tags = stated == LabelsAre::several || heading.ends_with("tags");
  const bool is_plural = heading.ends_with('s') && !heading.ends_with("ss") && heading != "species";
  const bool bracketed = !cells.empty() && std::ranges::all_of(cells, is_bracketed);

  const auto is_plain_number = [](std::string_view item) { return plain_number(item).has_value(); };
  const auto is_zero_or_one = [](std::string_view item) {
    return plain_number(item) == 0.0 || plain_number(item) == 1.0;
  };
  const bool numeric = std::ranges::all_of(survey.items, is_plain_number);
  const bool flags = std::ranges::all_of(survey.items, is_zero_or_one);
  // "0,5" is a number too.
  if (std::ranges::all_of(cells, is_number) && (survey.compounds == 0 ? flags || !says_tags : !says_tags && !is_plural))
    return {};
  const bool whole = std::ranges::all_of(survey.items, is_whole_number);
  if (stated == LabelsAre::numbers ||
      (numeric && survey.counts.size() == 1 && (flags || !whole || table.header.empty())))
    return {numbers, separator};
  if (stated == LabelsAre::classes) return {};
  if (bracketed || stated == LabelsAre::several) return {tags, separator};
  if (survey.compounds == 0) return {};
  // "sea lion" and "tench, Tinca tinca" are names. Tags show by coming back in other company.
  const bool recombine = cells.size() > survey.items.size();
  const bool recur_often = survey.uses * 4 >= survey.items.size() * 7;
  const bool is_list = is_plural || separator == ',';
  if (says_tags || numeric || separator == '|' || separator == ';' || survey.made_of_cells * 2 > survey.compounds ||
      (is_list && (recombine || (recur_often && survey.has_lone_item)))) {
    return {tags, separator};
  }
  const bool in_doubt =
      recombine || (recur_often && (is_list || survey.has_lone_item)) || (separator == ',' && survey.has_lone_item);
  if (!in_doubt) return {};
  ask_about_tags(
      {table.file},
      {TY_TEXT(
           "The label \"{0}\" may be several tags, or the name of one class. Set the option \"labels_are\" to several or names."),
       excerpt(survey.example)});
}

}  // namespace ty::data
