#include "engine/models/gnn/columns.h"

#include "engine/family/tables/task.h"

namespace ty::gnn {
namespace {

/// The encoding wants a label. It gets an empty one, so that nothing in it follows from the labels of a test.
const ColumnProfile kNoLabelColumn = {.name = "(no label)", .type = std::string(kCategoryColumn)};
const TableTask kInputsOnly = {.label = kNoLabelColumn.name, .objective = "regression", .with_hours = true};

}  // namespace

FeatureColumns feature_columns(const GnnSettings& settings, Columns columns, int64_t rows) {
  FeatureColumns chosen{.texts = find_columns(settings.text(), columns)};
  std::vector<size_t> taken = find_columns(settings.ignore(), columns);
  std::erase_if(chosen.texts, [&](size_t text) { return std::ranges::count(taken, text) > 0; });
  taken.insert(taken.end(), chosen.texts.begin(), chosen.texts.end());
  for (size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].role == Role::id || columns[at].name == settings.label()) taken.push_back(at);
  }
  InputChoice usable = choose_inputs(columns, taken, rows, false, {.may_be_none = true});
  chosen.plain = std::move(usable.inputs);
  chosen.notices = std::move(usable.notices);
  return chosen;
}

int64_t encoded_width(Columns columns, std::span<const size_t> chosen, int64_t rows) {
  if (chosen.empty()) return 0;
  std::vector<ColumnProfile> some = {kNoLabelColumn};
  for (const size_t index : chosen) some.push_back(columns[index]);
  int64_t width = 0;
  for (const InputColumn& input : choose_columns(kInputsOnly, some, rows, false).inputs) width += input.width;
  return width;
}

Tensor fit_encoding(const Table& table, std::span<const size_t> chosen) {
  Table some{.rows = table.rows, .columns = {{kNoLabelColumn}}, .owner = table.owner};
  for (const size_t index : chosen) some.columns.push_back(table.columns[index]);
  std::vector<Text> said_before;
  return fit_table_encoding(kInputsOnly, some, said_before);
}

}  // namespace ty::gnn
