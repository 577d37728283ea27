#include "engine/family/tables/encoding.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "engine/core/parallel.h"
#include "engine/data/columns/categories.h"
#include "engine/family/tables/task.h"

namespace ty {
namespace {

constexpr int kEncodingVersion = 1;
/// In a table of this many rows, a category that occurs once is too rare to learn.
constexpr size_t kRowsToCallRare = 100;

/// Rows whose values do not vary say nothing of the scale, and leave the one that the column has.
void measure(const TableColumn& column, const auto& rows, TableEncoding::Column& fitted) {
  double count = 0, sum = 0, squares = 0;
  for (const int64_t row : rows) {
    if (column.missing(row)) continue;
    count += 1;
    sum += column.exact(row);
  }
  if (count == 0) return;
  const double mean = sum / count;
  for (const int64_t row : rows)
    squares += column.missing(row) ? 0 : (column.exact(row) - mean) * (column.exact(row) - mean);
  fitted.set_mean(mean);
  // Rounding leaves a constant column a tiny deviation, which would blow any other value up.
  if (const double deviation = std::sqrt(squares / count); deviation > 1e-6 * fitted.deviation())
    fitted.set_deviation(deviation);
}

void fit_numbers(const TableColumn& column, TableEncoding::Column& fitted) {
  if (!column.remainders.empty()) fitted.set_exact(true);
  fitted.set_deviation(0);
  measure(column, std::views::iota(int64_t{0}, std::ssize(column.numbers)), fitted);
  if (fitted.deviation() == 0) fitted.set_deviation(1);
}

Tensor to_tensor(const TableEncoding& encoding) {
  const std::string bytes = encoding.SerializeAsString();
  return Tensor::flat("table", std::vector<uint8_t>(bytes.begin(), bytes.end()));
}

void fit_categories(const TableColumn& column, TableEncoding::Column& fitted) {
  const Categories categories(column);
  std::vector<size_t> order(categories.counts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t code) { return categories.counts[code]; });
  order.resize(std::min<size_t>(order.size(), kMostCategories));
  for (const size_t code : order) {
    if (categories.counts[code] > 1 || column.codes.size() < kRowsToCallRare) {
      fitted.add_categories(categories.spellings[code]);
    }
  }
}

void fit_input(const TableColumn& column, int width, TableEncoding::Column& fitted) {
  fitted.set_name(column.profile.name);
  fitted.set_width(width);
  fitted.set_flagged(column.profile.missing > 0);
  if (is_coded(column.profile)) {
    fitted.set_kind(TableEncoding::CATEGORY);
    fit_categories(column, fitted);
  } else {
    fitted.set_kind(column.profile.type == kDateColumn ? TableEncoding::DATE : TableEncoding::NUMBER);
    if (fitted.kind() == TableEncoding::DATE && width >= kDateInputs + kHourInputs) fitted.set_with_hour(true);
    fit_numbers(column, fitted);
  }
}

void fit_label(const TableColumn& column, TargetKind targets, TableEncoding::Column& fitted) {
  fitted.set_name(column.profile.name);
  if (targets == TargetKind::numbers) fit_numbers(column, fitted);
  if (targets != TargetKind::one_class) return;
  fitted.set_kind(TableEncoding::CATEGORY);
  std::vector<std::string> classes = Categories(column).spellings;
  sort_spellings(classes);
  for (const std::string& name : classes) fitted.add_categories(name);
}

bool has_room(const TableEncoding::Column& input) {
  const int dates = input.kind() == TableEncoding::DATE ? kDateInputs + (input.with_hour() ? kHourInputs : 0) : 1;
  const int values = input.kind() == TableEncoding::CATEGORY ? input.categories_size() : dates;
  return input.width() >= values + (input.flagged() ? 1 : 0);
}

}  // namespace

Tensor fit_table_encoding(const TableTask& task, const Table& table, std::vector<Text>& notices) {
  std::vector<ColumnProfile> columns;
  columns.reserve(table.columns.size());
  for (const TableColumn& column : table.columns) columns.push_back(column.profile);
  const ColumnChoice choice = choose_columns(task, columns, table.rows, table.numbered_rows);
  notices.insert(notices.end(), choice.notices.begin(), choice.notices.end());

  TableEncoding encoding;
  encoding.set_version(kEncodingVersion);
  encoding.set_objective(task.objective);
  if (choice.id) encoding.set_id(columns[*choice.id].name);
  std::vector<TableEncoding::Column> inputs(choice.inputs.size());
  parallel_for(std::ssize(inputs), 1, [&](int64_t at, int64_t /*end*/) {
    fit_input(table.columns[choice.inputs[at].index], choice.inputs[at].width, inputs[at]);
  });
  for (TableEncoding::Column& input : inputs) *encoding.add_inputs() = std::move(input);
  for (const size_t label : choice.labels)
    fit_label(table.columns[label], targets_of(task.objective), *encoding.add_labels());
  return to_tensor(encoding);
}

Tensor standardised_by(const Tensor& encoding, const Table& table, std::span<const uint32_t> rows) {
  TableEncoding parsed = parse_encoding(encoding);
  const auto remeasure = [&](TableEncoding::Column& fitted) {
    if (fitted.has_mean()) measure(*find_column(table, fitted.name()), rows, fitted);
  };
  std::ranges::for_each(*parsed.mutable_inputs(), remeasure);
  std::ranges::for_each(*parsed.mutable_labels(), remeasure);
  return to_tensor(parsed);
}

TableEncoding parse_encoding(const Tensor& tensor) {
  TableEncoding encoding;
  if (!encoding.ParseFromArray(tensor.bytes.data(), static_cast<int>(tensor.bytes.size())) ||
      encoding.version() != kEncodingVersion || encoding.labels().empty() ||
      !std::ranges::all_of(encoding.inputs(), has_room)) {
    throw Error(TY_TEXT(
        "This run's record of its table's columns is damaged, or from a later version of Trainyard. Update Trainyard, or train again."));
  }
  return encoding;
}

TargetUnits target_units(const Tensor& encoding) {
  const TableEncoding parsed = parse_encoding(encoding);
  TargetUnits units;
  if (targets_of(parsed.objective()) != TargetKind::numbers) return units;
  for (const TableEncoding::Column& label : parsed.labels()) {
    units.scale.push_back(static_cast<float>(label.deviation()));
    units.offset.push_back(static_cast<float>(label.mean()));
  }
  return units;
}

}  // namespace ty
