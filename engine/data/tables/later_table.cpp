#include "engine/data/tables/later_table.h"

#include <algorithm>
#include <functional>
#include <set>

#include "engine/data/table.h"
#include "engine/data/text/folding.h"

namespace ty {
namespace {

void keep_categories(DataFile& file, const DatasetProfile& trained) {
  std::set<std::string> coded;
  for (const ColumnProfile& column : trained.columns) {
    if (is_coded(column)) coded.insert(data::folded(column.name));
  }
  if (coded.empty() || trained.format == "libsvm" || file.options.is_set("numbers")) return;
  std::vector<std::string> named = split_at(file.options.get("categories").value_or(""), ',');
  const std::vector<std::string> present = preview_dataset(file.path, file.options).column_names;
  std::ranges::copy_if(present, std::back_inserter(named),
                       [&](const std::string& name) { return coded.contains(data::folded(name)); });
  // As an option's whole value, "auto" would unset it.
  if (!named.empty()) file.options.set("categories", joined(named, ",") + ',');
}

/// Returns the value that the columns of that type agree on, of those that have one.
std::optional<bool> agreed(const DatasetProfile& table, std::string_view type, const auto& value_of) {
  std::set<bool> values;
  for (const ColumnProfile& column : table.columns) {
    if (const std::optional<bool> value = value_of(column); value && column.type == type) values.insert(*value);
  }
  return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

}  // namespace

DatasetProfile import_later_table(DataFile file, const DatasetProfile& trained, const fs::path& cache,
                                  const Progress& progress) {
  file.options.set("kind", "table");
  file.options.set("split_column", "none");
  const std::optional<bool> month_first = agreed(trained, kDateColumn, std::mem_fn(&ColumnProfile::month_first));
  if (month_first && !file.options.is_set("date_order"))
    file.options.set("date_order", *month_first ? "month_first" : "day_first");
  // Training matches the spellings of labels itself.
  file.options.set("keep_label_case", "true");
  keep_categories(file, trained);
  try {
    return import_dataset(file.path, "table", file.options, cache, progress);
  } catch (const Question& question) {
    const std::optional<bool> comma = agreed(trained, kNumberColumn, [](const ColumnProfile& column) {
      return column.whole_numbers ? std::nullopt : std::optional(column.decimal_comma);
    });
    // Only a table that had commas says which mark its author uses: one with points may be another program's.
    if (question.answers[0].key != "decimal_comma" || comma != true) throw;
    file.options.set("decimal_comma", "true");
    return import_dataset(file.path, "table", file.options, cache, progress);
  }
}

}  // namespace ty
