#include "engine/models/trees/task.h"

#include <algorithm>
#include <array>

#include "engine/data/sizes.h"
#include "engine/family/class_weights.h"

namespace ty::trees {
namespace {

/// Those that can be guessed, in the order of TreeSettings::Objective.
constexpr std::array<std::string_view, 4> kObjectives = {"regression", "binary", "multiclass", "ranking"};
constexpr int64_t kMostClasses = 1000;

std::optional<size_t> one_column(std::string_view key, const std::string& name, Columns columns) {
  const std::vector<size_t> found = find_columns(name, columns);
  if (found.size() > 1)
    throw InputError(TY_TEXT("The setting {0} takes one column, and \"{1}\" names {2}."), key, name, found.size());
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

void resolve_objective(size_t label, Columns columns, int64_t rows, TreeSettings& settings) {
  const bool may_rank = !settings.has_objective() || settings.objective() == TreeSettings::RANKING;
  const bool given_group = !settings.group().empty() && lower_case(settings.group()) != "qid";
  if (!settings.has_group()) {
    const auto qid =
        std::ranges::find(columns, "qid", [](const ColumnProfile& column) { return lower_case(column.name); });
    const bool ranks = may_rank && qid != columns.end() && (settings.has_objective() || columns[label].whole_numbers);
    settings.set_group(ranks ? qid->name : "");
  }
  if (!settings.has_objective()) {
    if (given_group && columns[label].distinct == 2) {
      throw InputError(TY_TEXT(
          "The setting group makes a ranking, and this label has two classes. To keep groups on one side of the split, use split_by_group. For a ranking, set objective to ranking."));
    }
    const std::string guess = settings.group().empty() ? guess_objective({label}, columns, rows) : "ranking";
    settings.set_objective(
        static_cast<TreeSettings::Objective>(std::ranges::find(kObjectives, guess) - kObjectives.begin()));
  }
  const bool ranking = settings.objective() == TreeSettings::RANKING;
  if (ranking == settings.group().empty()) {
    throw InputError(
        ranking
            ? TY_TEXT(
                  "A ranking needs to know which rows answer the same query. Name that column in the setting group.")
            : TY_TEXT("Only a ranking has groups. Set the objective to ranking, or leave the setting group empty."));
  }
  const ColumnProfile& column = columns[label];
  if (ranking && !column.whole_numbers) {
    throw InputError(
        TY_TEXT(
            "A ranking's label is a relevance, a whole number from 0 to 31, and the column \"{0}\" holds other values. Choose another label or objective."),
        column.name);
  }
  check_label(column, std::string(has_classes(settings) ? kObjectives.at(settings.objective()) : kObjectives[0]));
  if (settings.objective() == TreeSettings::POISSON && column.histogram.low < 0)
    throw InputError(TY_TEXT("A count is never negative, and the column \"{0}\" holds {1}. Choose another objective."),
                     column.name, column.histogram.low);
  if (settings.quantile() != TreeSettings().quantile() && settings.objective() != TreeSettings::QUANTILE)
    throw InputError(TY_TEXT("The setting quantile needs the objective quantile. Set that too."));
  class_weights(settings.class_weights(), has_classes(settings) ? column.distinct : 0, {});
  if (has_classes(settings) && column.distinct > kMostClasses) {
    throw InputError(
        TY_TEXT(
            "The column \"{0}\" has {1} classes, and trees take at most {2}. Merge the rare ones, or choose another label."),
        column.name, column.distinct, kMostClasses);
  }
}

Task choose(const TreeSettings& settings, Columns columns, int64_t rows, bool numbered_rows, bool sparse) {
  Task task{one_column("label", settings.label(), columns).value(), one_column("weight", settings.weight(), columns),
            one_column("group", settings.group(), columns), one_column("id", settings.id(), columns),
            find_columns(settings.embeddings_key(), columns)};
  if (task.weight && columns[*task.weight].type != kNumberColumn) {
    throw InputError(TY_TEXT("Weights are numbers, and the column \"{0}\" holds other values. Choose another."),
                     settings.weight());
  }
  std::vector<size_t> taken = find_columns(settings.ignore(), columns);
  taken.insert(taken.end(), task.keys.begin(), task.keys.end());
  for (const std::optional<size_t>& column : {task.weight, task.group, task.id}) {
    if (column) taken.push_back(*column);
  }
  if (std::ranges::count(taken, task.label) > 0) {
    throw InputError(
        TY_TEXT("The column \"{0}\" is the label, so it cannot also be ignored, a weight, a group, an id or a key."),
        settings.label());
  }
  taken.push_back(task.label);
  if (sparse) {
    // Every index keeps its place, so that other programs can use the model on the same files.
    for (size_t index = 0; index < columns.size(); ++index) {
      if (columns[index].name.starts_with('f')) task.inputs.push_back(index);
    }
    task.blank = taken;
    return task;
  }
  InputChoice choice =
      choose_inputs(columns, taken, rows, numbered_rows, {!task.keys.empty(), true, settings.split_by_group()});
  task.inputs = std::move(choice.inputs);
  task.notices = std::move(choice.notices);
  if (settings.objective() <= TreeSettings::MULTICLASS)
    note_objective(columns[task.label], rows, has_classes(settings), task.notices);
  if (task.id)
    task.notices.emplace_back(TY_TEXT("The column \"{0}\" is the id of a row, and is not learned from."),
                              columns[*task.id].name);
  if (!task.id) task.id = choice.id;
  return task;
}

/// Picks the first column that identifies the rows as the id, and adds any further ones to `ignore`.
void resolve_id(const DatasetProfile& table, TreeSettings& settings) {
  const Task task = task_of(settings, table);
  std::vector<std::string> ids;
  for (size_t index = 0; index < table.columns.size(); ++index) {
    const bool has_role =
        index == task.label || index == task.weight || index == task.group || std::ranges::count(task.keys, index) > 0;
    if (!has_role && identifies_rows(table.columns[index], table.sizes<TableSizes>().rows))
      ids.push_back(table.columns[index].name);
  }
  settings.set_id(!ids.empty() ? ids[0] : task.id ? table.columns[*task.id].name : "");
  for (size_t at = 1; at < ids.size(); ++at)
    settings.set_ignore(settings.ignore() + (settings.ignore().empty() ? "" : ",") + ids[at]);
}

}  // namespace

void resolve_task(const DatasetProfile& table, TreeSettings& settings) {
  const Columns columns = table.columns;
  const int64_t rows = table.sizes<TableSizes>().rows;
  if (rows > UINT32_MAX)
    throw InputError(TY_TEXT("Trees train on at most {0} rows, and this table has {1}. Take a part of it."), UINT32_MAX,
                     rows);
  const std::optional<size_t> named = one_column("label", settings.label(), columns);
  const size_t label = named ? *named : guess_label(columns);
  settings.set_label(columns[label].name);
  resolve_objective(label, columns, rows, settings);
  require_single_label(label, columns, find_columns(settings.ignore(), columns));
  const auto weight = std::ranges::find(columns, Role::weight, &ColumnProfile::role);
  if (!settings.has_weight() && weight != columns.end() && weight->type == kNumberColumn)
    settings.set_weight(weight->name);
  if (settings.embeddings().empty() != settings.embeddings_key().empty()) {
    throw InputError(TY_TEXT(
        "To join embeddings, set both embeddings, the run that made them, and embeddings_key, the column with their names."));
  }
  if (!settings.has_id()) resolve_id(table, settings);
}

Task task_of(const TreeSettings& settings, const DatasetProfile& table) {
  return choose(settings, table.columns, table.sizes<TableSizes>().rows, table.sizes<TableSizes>().numbered_rows,
                table.format == "libsvm");
}

Task task_of(const TreeSettings& settings, const Table& table) {
  std::vector<ColumnProfile> columns;
  columns.reserve(table.columns.size());
  for (const TableColumn& column : table.columns) columns.push_back(column.profile);
  return choose(settings, columns, table.rows, table.numbered_rows, table.sparse);
}

}  // namespace ty::trees
