#include "engine/data/columns/roles.h"

#include <algorithm>

#include "engine/data/columns/orders.h"
#include "engine/data/headings.h"
#include "engine/data/text/folding.h"

namespace ty {
namespace {

std::vector<std::string> names_of_columns(Columns columns) {
  std::vector<std::string> names;
  for (const ColumnProfile& column : columns) names.push_back(column.name);
  return names;
}

bool is_named_as_id(const std::string& name) {
  return data::names_role(name, Role::id) || data::names_role(name, Role::index);
}

}  // namespace

std::string listed(const std::vector<std::string>& names) {
  constexpr size_t kMostListed = 30;
  if (names.size() <= kMostListed) return joined(names);
  return joined({names.begin(), names.begin() + kMostListed - 1}) + " … " + names.back();
}

std::vector<size_t> find_columns(std::string_view names, Columns columns) {
  const std::vector<std::string> headings = names_of_columns(columns);
  return data::Headings{.names = headings, .width = headings.size()}.given_list(names);
}

const Table* if_labelled(const std::shared_ptr<const Table>& split, const std::string& label) {
  const TableColumn* column = split ? find_column(*split, label) : nullptr;
  return column != nullptr && column->profile.missing < split->rows ? split.get() : nullptr;
}

const Table* scored_split(const Table& table, const std::string& label) {
  const Table* validation = if_labelled(table.validation, label);
  return validation != nullptr ? validation : if_labelled(table.test, label);
}

void require_single_label(size_t label, Columns columns, const std::vector<size_t>& taken) {
  const std::string& name = columns[label].name;
  for (size_t index = 0; index < columns.size(); ++index) {
    // The reader renames a second column in the first way, and pandas in the second.
    const bool is_copy =
        columns[index].name == name + '_' + std::to_string(index + 1) || columns[index].name == name + ".1";
    if (!is_copy || std::ranges::count(taken, index) > 0) continue;
    throw InputError(
        TY_TEXT(
            "The label \"{0}\" is there twice, and its copy \"{1}\" would give it away. Remove that column, or name it in the setting ignore."),
        name, columns[index].name);
  }
}

size_t guess_label(Columns columns) {
  if (const auto given = std::ranges::find(columns, Role::label, &ColumnProfile::role); given != columns.end())
    return given - columns.begin();
  std::vector<size_t> found;
  for (size_t index = 0; index < columns.size(); ++index) {
    const std::string name = lower_case(columns[index].name);
    const bool is_coordinate = name == "y" && std::ranges::count(columns, "x", [](const ColumnProfile& column) {
                                                return lower_case(column.name);
                                              }) > 0;
    if (data::names_role(name, Role::label) || name == "y") {
      if (!is_coordinate || columns.size() == 2) found.push_back(index);
    }
  }
  if (found.size() == 1) return found[0];
  std::vector<Answer> answers;
  for (const ColumnProfile& column : columns) answers.push_back({Text::verbatim(column.name), "label", column.name});
  throw Question({},
                 {TY_TEXT("Say which column to predict, with the setting label. The columns are: {0}."),
                  listed(names_of_columns(columns))},
                 std::move(answers));
}

std::string guess_objective(const std::vector<size_t>& labels, Columns columns, int64_t rows,
                            const ObjectiveSetting& setting) {
  const auto is_yes_or_no = [&](size_t index) {
    return columns[index].distinct <= 2 && (is_coded(columns[index]) || columns[index].whole_numbers);
  };
  if (std::ranges::all_of(labels, is_yes_or_no)) return labels.size() > 1 ? "multilabel" : "binary";
  if (labels.size() > 1) return "regression";
  const ColumnProfile& label = columns[labels[0]];
  if (label.type == kTextColumn) {
    throw InputError(
        TY_TEXT("Most values of the column \"{0}\" occur only once. Choose another label, or set {1} to {2}."),
        label.name, setting.key, setting.classes);
  }
  return is_coded(label) || (may_be_class_codes(label, rows) && !label.ordinal) ? "multiclass" : "regression";
}

void note_objective(const ColumnProfile& label, int64_t rows, bool classes, std::vector<Text>& notices,
                    const ObjectiveSetting& setting) {
  if (label.distinct <= 2 || !may_be_class_codes(label, rows)) return;
  notices.emplace_back(
      classes
          ? TY_TEXT("The whole numbers of \"{0}\" are taken as classes. If they are counts or ratings, set {1} to {2}.")
          : TY_TEXT(
                "The whole numbers of \"{0}\" are taken as amounts, in a regression. If they are codes of classes, set {1} to {2}."),
      label.name, setting.key, classes ? setting.amounts : setting.classes);
}

void check_label(const ColumnProfile& label, const std::string& objective, const ObjectiveSetting& setting) {
  if (label.distinct == 0) throw InputError(TY_TEXT("The column \"{0}\" is empty. Choose another label."), label.name);
  if (label.distinct == 1 && objective != "multilabel") {
    throw InputError(
        TY_TEXT("The column \"{0}\" has only one value, so there is nothing to learn. Choose another label."),
        label.name);
  }
  if (label.type == kDateColumn) {
    throw InputError(TY_TEXT("The column \"{0}\" holds dates, which cannot be predicted. Choose another label."),
                     label.name);
  }
  if (objective == "regression") {
    if (!is_coded(label)) return;
    throw InputError(
        TY_TEXT(
            "Regression needs numbers, and the column \"{0}\" holds text. Choose another label, or set {1} to {2}."),
        label.name, setting.key, setting.classes);
  }
  if (!is_coded(label) && label.distinct >= kMostDistinctCounted) {
    throw InputError(
        TY_TEXT("The column \"{0}\" has {1} or more different numbers, too many for classes. Set {2} to {3}."),
        label.name, kMostDistinctCounted, setting.key, setting.amounts);
  }
  if (objective != "multiclass" && label.distinct > 2) {
    throw InputError(
        TY_TEXT(
            "The objective {0} needs two values, and the column \"{1}\" has {2}. Choose another label or objective."),
        objective, label.name, label.distinct);
  }
}

const TableColumn* find_column(const Table& table, const std::string& name) {
  const auto name_of = [](const TableColumn& column) -> const std::string& { return column.profile.name; };
  const auto in_any_case = [](const TableColumn& column) { return data::folded(column.profile.name); };
  if (const auto found = std::ranges::find(table.columns, name, name_of); found != table.columns.end()) return &*found;
  const std::string wanted = data::folded(name);
  const auto found = std::ranges::find(table.columns, wanted, in_any_case);
  if (found == table.columns.end()) return nullptr;
  return std::ranges::count(found + 1, table.columns.end(), wanted, in_any_case) == 0 ? &*found : nullptr;
}

bool identifies_rows(const ColumnProfile& column, int64_t rows) {
  const auto count = static_cast<double>(rows - column.missing);
  const auto distinct = static_cast<double>(column.distinct);
  if (column.role != Role::none || !is_named_as_id(column.name)) return column.role == Role::id;
  if (is_coded(column) || !column.whole_numbers) return is_coded(column) && distinct == count;
  // The count of distinct values may be too low: floats round long numbers together, and counting stops at a limit.
  const auto high = static_cast<float>(column.histogram.high);
  const double gap = std::max(std::nextafter(high, INFINITY) - high, 1.0F);
  const double range = column.histogram.high - column.histogram.low + gap;
  const double expected = gap > 1 ? std::min(count, range / gap) / 2 : count;
  return range >= count && distinct >= std::min<double>(expected, kMostDistinctCounted);
}

InputChoice choose_inputs(Columns columns, const std::vector<size_t>& taken, int64_t rows, bool numbered_rows,
                          InputRule rule) {
  InputChoice choice;
  std::vector<std::string> constants, ids, texts, weights;
  for (size_t index = 0; index < columns.size(); ++index) {
    if (std::ranges::count(taken, index) > 0) continue;
    const ColumnProfile& column = columns[index];
    const bool unique =
        !rule.keeps_named_ids && column.distinct >= std::min(rows - column.missing, kMostDistinctCounted);
    const bool counts_rows = index == 0 && numbered_rows && columns.size() > taken.size() + 1;
    if (column.role == Role::split) continue;
    if (column.role == Role::weight) {
      weights.push_back(column.name);
    } else if (column.distinct + (column.missing > 0 ? 1 : 0) < 2) {
      constants.push_back(column.name);
    } else if (counts_rows || column.role == Role::index || column.role == Role::id ||
               (unique && (column.whole_numbers || is_coded(column)) && is_named_as_id(column.name))) {
      ids.push_back(column.name);
      if (!choice.id) choice.id = index;
    } else if (column.type == kTextColumn || column.role == Role::text) {
      texts.push_back(column.name);
    } else {
      choice.inputs.push_back(index);
    }
  }
  if (choice.inputs.size() > 1)
    std::erase_if(choice.inputs, [&](size_t index) { return columns[index].name == rule.group; });
  const auto note = [&](Pattern pattern, const std::vector<std::string>& names) {
    if (!names.empty()) choice.notices.emplace_back(pattern, listed(names));
  };
  note(TY_TEXT("Columns that only identify a row are left out: {0}."), ids);
  note(
      TY_TEXT(
          "Columns of free text, where most values occur once, are left out: {0}. To learn from one, name it in embed_text."),
      texts);
  note(TY_TEXT("The weights of rows are not learned from, and this run does not use them: {0}."), weights);
  note(TY_TEXT("Columns that are the same in every row are left out: {0}."), constants);
  if (choice.inputs.empty() && !rule.may_be_none) {
    if (!texts.empty())
      throw InputError(
          TY_TEXT(
              "No column is left to learn from but free text: {0}. Train a text model on it, or set embed_text to all."),
          listed(texts));
    throw InputError(TY_TEXT(
        "No column is left to learn from: each is the label, ignored, an id, free text or constant. Add a column of numbers or categories."));
  }
  return choice;
}

}  // namespace ty
