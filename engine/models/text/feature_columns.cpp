#include "engine/models/text/feature_columns.h"

#include <sys/mman.h>

#include <algorithm>

#include "engine/core/memory.h"
#include "engine/core/memory_claim.h"
#include "engine/data/columns/roles.h"
#include "engine/family/text_features.h"

namespace ty::text {
namespace {

/// It does not depend on the numbers, so that a plan agrees with its run. An empty cell counts as an empty text.
ColumnProfile feature_profile(const ColumnProfile& text, size_t index) {
  return {.name = text_feature_name(text.name, index),
          .type = std::string(kNumberColumn),
          .distinct = std::min(text.distinct + (text.missing > 0 ? 1 : 0), kMostDistinctCounted),
          .histogram = {.low = -1, .high = 1}};
}

/// Holds a table's columns one after another. Table::release() needs that, and pages that outlast being dropped.
class ColumnPages {
 public:
  ColumnPages(size_t bytes, std::shared_ptr<const void> source) : bytes_(bytes), source_(std::move(source)) {
    require_memory(static_cast<double>(bytes));
    start_ = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (start_ == MAP_FAILED) throw OutOfMemory(static_cast<double>(bytes));
  }
  ColumnPages(const ColumnPages&) = delete;
  ColumnPages& operator=(const ColumnPages&) = delete;
  ~ColumnPages() { ::munmap(start_, bytes_); }

  template <class T>
  std::span<T> take(size_t count) {
    return {static_cast<T*>(start_) + std::exchange(taken_, taken_ + count), count};
  }
  template <class T>
  std::span<const T> copy(std::span<const T> values) {
    const std::span<T> place = take<T>(values.size());
    std::ranges::copy(values, place.begin());
    return place;
  }

 private:
  void* start_ = nullptr;
  size_t bytes_;
  /// It counts values, which all have four bytes.
  size_t taken_ = 0;
  /// The spellings and the remainders stay where they were.
  std::shared_ptr<const void> source_;
};

}  // namespace

DatasetProfile FeatureColumns::replace_in(DatasetProfile table) const {
  for (const ColumnProfile& column : std::exchange(table.columns, {})) {
    if (std::ranges::count(names, column.name) == 0) {
      table.columns.push_back(column);
      continue;
    }
    for (int64_t index = 0; index < dim; ++index) table.columns.push_back(feature_profile(column, index));
  }
  return table;
}

Table FeatureColumns::replace_in(const Table& table, const Numbers& numbers) const {
  std::vector<const TableColumn*> texts;
  for (const std::string& name : names) {
    if (texts.emplace_back(find_column(table, name)) == nullptr)
      throw InputError(TY_TEXT("The table lacks the column \"{0}\". Add it, or check the header and the separator."),
                       name);
  }
  const auto pages = std::make_shared<ColumnPages>(
      sizeof(float) * table.rows * (table.columns.size() + names.size() * (dim - 1)), table.owner);
  Table replaced{.rows = table.rows, .numbered_rows = table.numbered_rows, .sparse = table.sparse, .owner = pages};
  for (const TableColumn& column : table.columns) {
    const size_t place = std::ranges::find(texts, &column) - texts.begin();
    if (place == texts.size()) {
      TableColumn& kept = replaced.columns.emplace_back(column);
      kept.numbers = pages->copy(column.numbers);
      kept.codes = pages->copy(column.codes);
      continue;
    }
    const std::vector<float> rows = numbers(table, place);
    ColumnProfile text = column.profile;
    text.name = names[place];
    for (int64_t index = 0; index < dim; ++index) {
      const std::span<float> values = pages->take<float>(table.rows);
      for (int64_t row = 0; row < table.rows; ++row) values[row] = rows[row * dim + index];
      replaced.columns.push_back({.profile = feature_profile(text, index), .numbers = values});
    }
  }
  if (table.validation) replaced.validation = std::make_shared<const Table>(replace_in(*table.validation, numbers));
  if (table.test) replaced.test = std::make_shared<const Table>(replace_in(*table.test, numbers));
  return replaced;
}

}  // namespace ty::text
