#include "engine/family/tables/task.h"

#include <algorithm>

#include "engine/data/sizes.h"
#include "engine/data/table.h"

namespace ty {
namespace {

int input_width(const ColumnProfile& column, bool with_hours) {
  const int flag = column.missing > 0 ? 1 : 0;
  if (is_coded(column)) return static_cast<int>(std::min<int64_t>(column.distinct, kMostCategories)) + flag;
  return (column.type == kDateColumn ? kDateInputs + (with_hours ? kHourInputs : 0) : 1) + flag;
}

}  // namespace

TargetKind targets_of(std::string_view objective) {
  if (objective == "regression") return TargetKind::numbers;
  if (objective == "multilabel") return TargetKind::several_labels;
  if (objective == "binary" || objective == "multiclass") return TargetKind::one_class;
  throw InputError(TY_TEXT("There is no objective \"{0}\". Choose one of: {1}."), objective,
                   "regression, binary, multiclass, multilabel");
}

TableTask resolve_table_task(TableTask task, const DatasetProfile& table) {
  const Columns columns = table.columns;
  std::vector<size_t> labels = find_columns(task.label, columns);
  if (labels.empty()) labels = {guess_label(columns)};
  if (task.objective.empty()) task.objective = guess_objective(labels, columns, table.sizes<TableSizes>().rows);
  if (targets_of(task.objective) == TargetKind::one_class && labels.size() > 1) {
    throw InputError(
        TY_TEXT("The objective {0} predicts one column. Name only one, or choose multilabel or regression."),
        task.objective);
  }
  std::vector<std::string> names, with_gaps;
  for (const size_t label : labels) {
    check_label(columns[label], task.objective);
    names.push_back(columns[label].name);
    if (columns[label].missing > 0) with_gaps.push_back(columns[label].name);
  }
  if (with_gaps.size() > 1) {
    throw InputError(
        TY_TEXT("Several of the columns to predict have empty cells: {0}. Fill them in, or remove those rows."),
        listed(with_gaps));
  }
  task.label = joined(names, ",");
  const std::vector<size_t> ignored = find_columns(joined(task.ignored), columns);
  std::vector<size_t> taken = ignored;
  taken.insert(taken.end(), labels.begin(), labels.end());
  for (const size_t label : labels) require_single_label(label, columns, taken);
  task.ignored.clear();
  for (const size_t index : ignored) task.ignored.push_back(columns[index].name);
  return task;
}

ColumnChoice choose_columns(const TableTask& task, Columns columns, int64_t rows, bool numbered_rows) {
  ColumnChoice choice{.labels = find_columns(task.label, columns)};
  std::vector<size_t> taken = find_columns(joined(task.ignored), columns);
  taken.insert(taken.end(), choice.labels.begin(), choice.labels.end());
  const InputChoice usable = choose_inputs(columns, taken, rows, numbered_rows, {.group = task.group});
  for (const size_t index : usable.inputs)
    choice.inputs.push_back({index, input_width(columns[index], task.with_hours)});
  choice.id = usable.id;
  choice.notices = usable.notices;
  if (choice.labels.size() == 1)
    note_objective(columns[choice.labels[0]], rows, task.objective != "regression", choice.notices);
  return choice;
}

SampleFacts table_facts(const TableTask& task, const DatasetProfile& table) {
  const int64_t rows = table.sizes<TableSizes>().rows;
  const ColumnChoice choice = choose_columns(task, table.columns, rows, table.sizes<TableSizes>().numbered_rows);
  SampleFacts facts{
      .shape = {.channels = 0}, .floats = true, .targets = targets_of(task.objective), .train_rows = rows};
  facts.validation_rows = table.columns[choice.labels[0]].scored_rows;
  for (const InputColumn& input : choice.inputs) facts.shape.channels += input.width;
  for (const size_t label : choice.labels) {
    facts.train_rows -= table.columns[label].missing;
    facts.outputs += facts.targets == TargetKind::one_class ? static_cast<int>(table.columns[label].distinct) : 1;
  }
  return facts;
}

}  // namespace ty
