#include "engine/data/images/lists/label_columns.h"

#include <algorithm>
#include <numeric>

#include "engine/data/graphs/truth.h"
#include "engine/data/images/file_names.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr size_t kProbedRows = 24;
constexpr size_t kProbedColumns = 64;

bool is_flag(std::string_view cell) { return read_truth(cell).has_value() && plain_number(cell) != -1.0; }

/// Returns the split of which a column such as is_valid says whether a row belongs to it.
SplitName flagged_split(std::string_view heading) {
  const std::string word = simplified(heading);
  return split_named(std::string_view(word).substr(word.starts_with("is") ? 2 : 0));
}

/// Whether the heading says something of the file, and nothing of what the picture shows.
bool describes_file(std::string_view heading) {
  return names_role(heading, Role::text) ||
         is_one_of(
             simplified(heading),
             "width height imagewidth imageheight imgwidth imgheight channels filesize bytes url license caption fold kfold");
}

}  // namespace

LabelColumns::LabelColumns(const LabelTable& table, ReadOptions options, PictureFinder& finder)
    : table_(table), options_(std::move(options)) {
  const Headings headings = table.headings();
  if (const auto given = options_.role_columns.find(Role::label);
      given != options_.role_columns.end() && given->second.find(',') != std::string::npos &&
      find_name(table.header, given->second) == table.header.size()) {
    listed_labels_ = headings.given_list(given->second);
    options_.role_columns.erase(given);
  }
  index = headings.find(Role::index, options_, [&](size_t column) {
    return column == 0 && table.width > 2 && table.rows() > 2 && table.header.empty() && table.column(0).counts_rows();
  });
  find_path(finder);
  if (index == path) index.reset();
  split = headings.find(Role::split, options_, [&](size_t column) {
    if (column == path || names_role(table.heading(column), Role::label)) return false;
    if (suggests_role(table.heading(column), Role::split) && flagged_split(table.heading(column)) != SplitName::none)
      return table.column(column).holds(is_flag);
    // Without a heading, "train" alone may well be a class.
    return table.column(column).holds([](std::string_view cell) { return split_named(cell) != SplitName::none; }) &&
           (suggests_role(table.heading(column), Role::split) || table.column(column).distinct() > 1);
  });
}

void LabelColumns::find_path(PictureFinder& finder) {
  const size_t rows = std::min(table_.rows(), kProbedRows);
  // Distinct names are counted, since the labels 0 and 1 also lead to 0.png and 1.png.
  const auto count = [&](size_t column, const auto& test) {
    const ColumnView probes{rows, [&](size_t probe) { return table_.cell(probe * table_.rows() / rows, column); }};
    return probes.distinct([&](std::string_view name) { return !name.empty() && test(name); });
  };
  const auto best = [&](const auto& test) -> std::optional<size_t> {
    std::optional<size_t> found;
    size_t top_score = 0;
    for (size_t column = 0; column < std::min(table_.width, kProbedColumns); ++column) {
      const std::string_view heading = table_.heading(column);
      const size_t hits = names_role(heading, Role::label) ? 0 : count(column, test);
      if (hits == 0) continue;
      const size_t rank = suggests_role(heading, Role::path) ? 3 : names_role(heading, Role::id) ? 2 : 1;
      const size_t score = column == index ? 1 : hits + rank * rows / 2 + 1;
      if (score > top_score) found = column;
      top_score = std::max(top_score, score);
    }
    return found;
  };
  const auto is_whole = [&](std::string_view name) { return finder.is_as_written(name); };
  const auto is_found = [&](std::string_view name) { return finder.finds(name); };
  if (options_.role_columns.contains(Role::path)) {
    path = table_.headings().find(Role::path, options_);
  } else {
    path = best([&](std::string_view name) { return has_picture_name(name) && is_whole(name); });
    if (!path) path = best(has_picture_name);
    if (!path) path = best(is_whole);
    if (!path) path = best(is_found);
    if (!path) path = table_.headings().find_likely(Role::path, options_);
  }
  if (!path) return;
  paths_are_whole = count(*path, is_whole) > 0;
  finds_pictures = count(*path, is_found) * 2 > count(*path, [](std::string_view) { return true; });
}

std::vector<size_t> LabelColumns::unused() const {
  std::vector<size_t> columns(table_.width);
  std::iota(columns.begin(), columns.end(), 0);
  std::erase_if(columns, [&](size_t column) { return column == path || column == index || column == split; });
  return columns;
}

std::vector<size_t> LabelColumns::candidates() const {
  std::vector<size_t> columns = unused();
  std::erase_if(columns, [&](size_t column) {
    const std::string_view heading = table_.heading(column);
    const bool is_id = names_role(heading, Role::id) && !suggests_role(heading, Role::label) &&
                       table_.column(column).distinct() == table_.rows();
    return is_id || describes_file(heading) || names_role(heading, Role::path) ||
           table_.column(column).holds(has_picture_name) ||
           (!table_.header.empty() && table_.column(column).is_blank());
  });
  return columns;
}

std::optional<size_t> LabelColumns::named_label() const {
  if (!listed_labels_.empty()) return listed_labels_[0];
  if (const std::optional<size_t> named = table_.headings().find(Role::label, options_);
      named || options_.role_columns.contains(Role::label)) {
    return named;
  }
  std::vector<size_t> likely = candidates();
  std::erase_if(likely, [&](size_t column) { return !suggests_role(table_.heading(column), Role::label); });
  // A class's number beside its name says nothing more.
  if (likely.size() == 2 && table_.column(likely[0]).distinct() == table_.column(likely[1]).distinct())
    std::erase_if(likely, [&](size_t column) { return table_.column(column).holds(is_number); });
  return likely.size() == 1 ? std::optional(likely[0]) : std::nullopt;
}

/// Columns of numbers are predicted together, unless one of them looks like classes.
bool LabelColumns::are_several_targets(const std::vector<size_t>& columns) const {
  constexpr size_t kFewClasses = 20;
  const auto has_flags = [&](size_t column) { return table_.column(column).holds(is_flag); };
  const auto has_classes = [&](size_t column) {
    return table_.column(column).holds(is_whole_number) &&
           table_.column(column).distinct() <= std::min(kFewClasses, table_.rows() / 2);
  };
  return table_.header.empty() || std::ranges::all_of(columns, has_flags) || std::ranges::none_of(columns, has_classes);
}

std::vector<size_t> LabelColumns::labels(LabelsAre stated) const {
  if (!listed_labels_.empty()) return listed_labels_;
  const std::optional<size_t> named = named_label();
  if (options_.role_columns.contains(Role::label)) return named ? std::vector{*named} : std::vector<size_t>();
  std::vector<size_t> columns = candidates();
  const auto all_hold = [&](const auto& test) {
    return std::ranges::all_of(columns, [&](size_t column) { return table_.column(column).holds(test); });
  };
  // Among the flags of several labels, one may be called "classic" or "group".
  if (named && (names_role(table_.heading(*named), Role::label) || !all_hold(is_flag))) return {*named};
  // Beside x and y, a width and a height are those of a box.
  if (columns.size() != 1 && all_hold(is_number) && !all_hold(is_flag)) {
    for (const size_t column : unused()) {
      const std::string word = simplified(table_.heading(column));
      if (word == "width" || word == "height") columns.insert(std::ranges::upper_bound(columns, column), column);
    }
  }
  if (columns.size() < 2) return columns;
  // A stray word among a list's numbers is reported at its line.
  const auto starts_with_number = [&](size_t column) {
    return table_.cell(0, column).empty() || is_number(table_.cell(0, column));
  };
  const bool numeric = table_.header.empty() ? std::ranges::all_of(columns, starts_with_number)
                                             : all_hold(is_number) || all_hold(is_flag);
  if (numeric && (stated != LabelsAre::automatic || are_several_targets(columns))) return columns;
  constexpr size_t kMostOffered = 12;
  std::vector<Answer> answers;
  std::vector<std::string> names;
  for (const size_t column : std::span(columns).first(std::min(columns.size(), kMostOffered))) {
    names.push_back(table_.headings().option_for(column));
    answers.push_back({{Pattern{"{0}"}, names.back()}, "label_column", names.back()});
  }
  if (numeric) answers.push_back({TY_TEXT("All of them, as numbers"), "labels_are", "numbers"});
  throw Question(
      {table_.file},
      {TY_TEXT(
           "Several columns may hold the label: {0}. Set the option label_column to one, to several columns of numbers between commas, or to none."),
       joined(names)},
      answers);
}

SplitName LabelColumns::split_of(size_t row) const {
  if (!split) return SplitName::none;
  const std::string_view cell = table_.cell(row, *split);
  if (const SplitName named = split_named(cell); named != SplitName::none) return named;
  const SplitName flagged = flagged_split(table_.heading(*split));
  if (const std::optional<bool> truth = read_truth(cell); truth && flagged != SplitName::none)
    return *truth ? flagged : flagged == SplitName::train ? SplitName::validation : SplitName::train;
  throw Question(
      table_.where(row),
      {TY_TEXT("The split \"{0}\" is not train, validation or test. Fix it, or set the option split_column to none."),
       excerpt(cell)},
      {{TY_TEXT("Train on all rows"), "split_column", "none"}});
}

}  // namespace ty::data
