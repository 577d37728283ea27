#include "engine/models/text/task.h"

#include <algorithm>

#include "engine/data/columns/categories.h"

namespace ty::text {
namespace {

constexpr const char* kScaleTensor = "label_mean_and_deviation";

Task task_in(const TextSettings& settings) {
  return {.kind = settings.task(), .label = settings.label(), .id = settings.id(), .group = settings.split_by_group()};
}

void store_list(State& state, const char* prefix, const std::vector<std::string>& list) {
  const auto names = std::make_shared<OwnedNames>();
  for (const std::string& name : list) names->add(name);
  add_names(state, prefix, names->view(), names);
}

std::vector<std::string> stored_list(const State& state, const char* prefix) {
  const Names names = names_in(state, prefix);
  std::vector<std::string> list(names.size());
  for (int64_t at = 0; at < names.size(); ++at) list[at] = names[at];
  return list;
}

}  // namespace

Task Task::of_table(const TextSettings& settings, const Table& table) {
  Task task = task_in(settings);
  std::vector<ColumnProfile> columns(table.columns.size());
  std::ranges::transform(table.columns, columns.begin(), &TableColumn::profile);
  for (const size_t index : find_columns(settings.text(), columns))
    task.texts.push_back(table.columns[index].profile.name);
  if (task.kind == TextSettings::CLASSES) task.classes = Categories(*find_column(table, task.label)).spellings;
  sort_spellings(task.classes);
  return task;
}

Task Task::from_state(const TextSettings& settings, const State& state) {
  Task task = task_in(settings);
  task.texts = stored_list(state, "text_columns");
  task.classes = stored_list(state, "classes");
  const std::span<const float> scale = find_tensor(state, kScaleTensor).values<float>();
  require_fit(scale.size() == 2 && task.texts.size() >= (has_head(task.kind) ? 1 : 2));
  task.mean = scale[0];
  task.deviation = scale[1];
  return task;
}

void Task::add_to(State& state) const {
  store_list(state, "text_columns", texts);
  store_list(state, "classes", classes);
  state.push_back(Tensor::of<float>(kScaleTensor, {2}, {mean, deviation}));
}

Text Task::description() const {
  if (kind == TextSettings::CLASSES)
    return {TY_TEXT("The model learns the {0} classes of \"{1}\" from \"{2}\"."), classes.size(), label, joined(texts)};
  if (kind == TextSettings::NUMBER)
    return {TY_TEXT("The model learns the number \"{0}\" from \"{1}\"."), label, joined(texts)};
  if (kind == TextSettings::SCORED_PAIRS) {
    return {TY_TEXT("The model learns to give \"{0}\" and \"{1}\" a cosine that rises with \"{2}\"."), texts[0],
            texts[1], label};
  }
  if (texts.size() == 2) return {TY_TEXT("The model learns to find \"{1}\" for \"{0}\"."), texts[0], texts[1]};
  return {TY_TEXT("The model learns to find \"{1}\" for \"{0}\", and not \"{2}\"."), texts[0], texts[1],
          joined({texts.begin() + 2, texts.end()})};
}

}  // namespace ty::text
