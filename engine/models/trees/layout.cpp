#include "engine/models/trees/layout.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "engine/data/columns/categories.h"

namespace ty::trees {
namespace {

constexpr int kLayoutVersion = 1;
constexpr const char* kVectorsTensor = "embedding";
constexpr const char* kNameOffsetsTensor = "embedding_name_offsets";
constexpr const char* kNameTextTensor = "embedding_name_text";

void set_categories(std::vector<std::string> spellings, Layout::Column& column) {
  sort_spellings(spellings);
  column.set_kind(Layout::CATEGORY);
  for (std::string& spelling : spellings) column.add_categories(std::move(spelling));
}

std::vector<std::string> frequent_spellings(const TableColumn& column, std::span<const uint32_t> rows) {
  std::vector<int64_t> counts(column.spellings.size());
  for (const uint32_t row : rows) {
    if (column.codes[row] != kMissingCode) ++counts[column.codes[row]];
  }
  std::vector<uint32_t> order(counts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](uint32_t code) { return counts[code]; });
  std::vector<std::string> spellings;
  for (const uint32_t code : order) {
    if (counts[code] > 0 && std::ssize(spellings) < kMostCategories) spellings.emplace_back(column.spellings[code]);
  }
  return spellings;
}

/// Returns the least value of a column that spans too few floats, as the times of a few weeks do.
std::optional<double> origin_of(const TableColumn& column) {
  constexpr float kFewestFloats = 1 << 16;
  if (column.remainders.empty()) return std::nullopt;
  float low = INFINITY, high = -INFINITY;
  for (const float value : column.numbers) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  return high - low < kFewestFloats * (std::nextafter(high, INFINITY) - high) ? std::optional<double>(low)
                                                                              : std::nullopt;
}

template <class T>
Tensor copy_of(const char* name, std::vector<int64_t> shape, std::span<const T> values) {
  return Tensor::of(name, std::move(shape), std::vector<T>(values.begin(), values.end()));
}

}  // namespace

Layout begin_layout(const TreeSettings& settings, const Task& task, const Table& table) {
  const auto name = [&](size_t column) -> const std::string& { return table.columns[column].profile.name; };
  Layout layout;
  layout.set_version(kLayoutVersion);
  layout.set_sparse(table.sparse);
  layout.mutable_label()->set_name(name(task.label));
  if (has_classes(settings)) set_categories(Categories(table.columns[task.label]).spellings, *layout.mutable_label());
  if (task.weight) layout.set_weight(name(*task.weight));
  if (task.group) layout.set_group(name(*task.group));
  if (task.id) layout.set_id(name(*task.id));
  for (const size_t key : task.keys) layout.add_keys(name(key));
  return layout;
}

void add_inputs(Layout& layout, const Task& task, const Table& table, std::span<const uint32_t> train_rows) {
  for (const size_t index : task.inputs) {
    const TableColumn& column = table.columns[index];
    Layout::Column& input = *layout.add_inputs();
    // No column of a sparse table has such a name.
    const bool blank = std::ranges::count(task.blank, index) > 0;
    input.set_name(blank ? "(" + column.profile.name + ")" : column.profile.name);
    if (blank) continue;
    input.set_kind(column.profile.type == kDateColumn ? Layout::DATE : Layout::NUMBER);
    if (const std::optional<double> origin = origin_of(column)) input.set_origin(*origin);
    if (!is_coded(column.profile)) continue;
    set_categories(frequent_spellings(column, train_rows), input);
    table.release(0, table.rows);
  }
}

void add_time_parts(Layout& layout, const Table& table) {
  constexpr int64_t kMostLookedAt = 10'000;
  for (const Layout::Column& input : std::vector(layout.inputs().begin(), layout.inputs().end())) {
    if (input.kind() != Layout::DATE) continue;
    const TableColumn& column = *find_column(table, input.name());
    double earliest = INFINITY, latest = -INFINITY;
    bool has_hours = false;
    for (int64_t row = 0; row < table.rows; row += table.rows / kMostLookedAt + 1) {
      if (column.missing(row)) continue;
      earliest = std::min(earliest, column.exact(row));
      latest = std::max(latest, column.exact(row));
      has_hours = has_hours || part_of_time(column.exact(row), Layout::HOUR) > 0;
    }
    for (const auto& [part, varies] : {std::pair(Layout::MONTH, latest - earliest > 31),
                                       {Layout::DAY_OF_YEAR, latest - earliest > 366},
                                       {Layout::WEEKDAY, latest - earliest > 1},
                                       {Layout::HOUR, has_hours && latest - earliest > 1}}) {
      if (!varies) continue;
      Layout::Column& added = *layout.add_inputs();
      added.set_name(input.name());
      added.set_kind(Layout::DATE);
      added.set_part(part);
    }
  }
}

std::string feature_name(const Layout::Column& input) {
  return input.has_part() ? input.name() + '_' + lower_case(Layout::TimePart_Name(input.part())) : input.name();
}

float part_of_time(double days, Layout::TimePart part) {
  if (std::isnan(days)) return NAN;
  const std::chrono::sys_seconds moment(std::chrono::seconds(std::llround(days * 86'400)));
  const std::chrono::sys_days day = std::chrono::floor<std::chrono::days>(moment);
  if (part == Layout::DAY_OF_YEAR)
    return static_cast<float>((day - std::chrono::sys_days(std::chrono::year_month_day(day).year() / 1 / 1)).count() +
                              1);
  if (part == Layout::HOUR) return static_cast<float>((moment - day).count()) / 3600;
  return static_cast<float>(part == Layout::MONTH ? static_cast<unsigned>(std::chrono::year_month_day(day).month())
                                                  : std::chrono::weekday(day).iso_encoding() - 1);
}

Layout stored_layout(const State& state) {
  const Bytes bytes = find_tensor(state, kLayoutTensor).bytes;
  Layout layout;
  if (!layout.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())) || layout.version() != kLayoutVersion ||
      layout.dim() != stored_embedding(state).dim) {
    throw Error(TY_TEXT(
        "This run's record of its table's columns is damaged, or from a later version of Trainyard. Update Trainyard, or train again."));
  }
  return layout;
}

FeatureKinds feature_kinds(const Layout& layout) {
  FeatureKinds categorical;
  // XGBoost refuses a feature of categories that has none.
  for (const Layout::Column& input : layout.inputs()) categorical.push_back(!input.categories().empty());
  categorical.resize(categorical.size() + static_cast<size_t>(layout.keys_size()) * layout.dim());
  return categorical;
}

Tensor bytes_tensor(std::string name, std::string_view bytes) {
  return Tensor::of(std::move(name), {std::ssize(bytes)}, std::vector<char>(bytes.begin(), bytes.end()));
}

State embedding_tensors(const Embedding& embedding) {
  const Names& names = embedding.names;
  return {copy_of(kVectorsTensor, {names.size(), embedding.dim}, embedding.values),
          copy_of(kNameOffsetsTensor, {std::ssize(names.offsets)}, names.offsets),
          copy_of(kNameTextTensor, {std::ssize(names.text)}, names.text)};
}

State embedding_tensors(const State& state) {
  if (std::ranges::count(state, kVectorsTensor, &Tensor::name) == 0) return {};
  return {find_tensor(state, kVectorsTensor), find_tensor(state, kNameOffsetsTensor),
          find_tensor(state, kNameTextTensor)};
}

Embedding stored_embedding(const State& state) {
  const State tensors = embedding_tensors(state);
  if (tensors.empty()) return {};
  return {
      {tensors[1].values<uint64_t>(), tensors[2].values<char>()}, tensors[0].shape.at(1), tensors[0].values<float>()};
}

}  // namespace ty::trees
