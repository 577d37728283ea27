#include "engine/data/tables/later_table.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/data/table.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/folding.h"

namespace ty {
namespace {

/// Whether a cell is a serial number. Days since 1970 look the same, so the reading must be the nearer to training.
bool is_serial_date(std::string_view cell, const ColumnHistogram& trained) {
  const std::optional<double> days = data::read_serial_date(cell);
  const double middle = (trained.low + trained.high) / 2;
  return days && std::abs(*days - middle) < data::kSerialOf1970 / 2;
}

/// Names, in the options, the columns whose type the file alone would not tell.
void keep_types(DataFile& file, const DatasetProfile& trained) {
  if (trained.format == "libsvm") return;
  const Preview start = preview_dataset(file.path, file.options);
  std::vector<std::string> categories, dates, as_stored;
  // A model that learned from durations too long to be days has counted them in the file's own unit.
  constexpr double kMostDays = 1e6;
  const bool are_parquet = trained.format == "parquet" && !start.detected.is_set("separator");
  std::multimap<std::string, const ColumnProfile*> by_name;
  for (const ColumnProfile& column : trained.columns) by_name.emplace(data::folded(column.name), &column);
  for (size_t at = 0; at < start.column_names.size(); ++at) {
    const std::string& name = start.column_names[at];
    for (auto [entry, end] = by_name.equal_range(data::folded(name)); entry != end; ++entry) {
      const ColumnProfile& column = *entry->second;
      const auto has_serial = [&](const auto& row) { return is_serial_date(row[at], column.histogram); };
      if (is_coded(column)) categories.push_back(name);
      if (are_parquet && column.type == kNumberColumn &&
          std::max(-column.histogram.low, column.histogram.high) > kMostDays)
        as_stored.push_back(name);
      if (column.type == kDateColumn && std::ranges::any_of(start.rows, has_serial)) dates.push_back(name);
    }
  }
  // As an option's whole value, "auto" would unset it.
  const auto add = [&](const char* key, const std::vector<std::string>& names) {
    std::vector<std::string> all = split_at(file.options.get(key).value_or(""), ',');
    all.insert(all.end(), names.begin(), names.end());
    if (!names.empty()) file.options.set(key, joined(all, ",") + ',');
  };
  const bool states_categories = file.options.is_set("categories");
  if (!file.options.is_set("numbers")) add("categories", categories);
  if (!states_categories) add("numbers", as_stored);
  if (file.options.is_set("dates")) return;
  // What was numbers in training stays numbers, under any heading.
  dates.empty() ? file.options.set("dates", "none") : add("dates", dates);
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
  keep_types(file, trained);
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
