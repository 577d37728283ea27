#pragma once

// A table's rows as a layout reads them. Columns are found by name. Everything here throws InputError.

#include <deque>

#include "engine/data/columns/categories.h"
#include "engine/data/columns/split.h"
#include "engine/family/family.h"
#include "engine/models/trees/layout.h"

namespace ty::trees {

/// No table is ever held as more floats than this.
inline constexpr size_t kBatchFloats = size_t{1} << 23;

struct Targets {
  std::vector<float> labels;     ///< A number or a class's index, and NaN where the label is empty.
  std::vector<float> weights;    ///< It is empty if the table has no weights.
  std::vector<uint32_t> groups;  ///< Empty unless it is a ranking.

  float weight(uint32_t row) const { return weights.empty() ? 1 : weights[row]; }
};

Targets read_targets(const Layout& layout, const Table& table, std::vector<Text>& notices);

class Features {
 public:
  /// The arrays that `embedding` points to must outlive this.
  Features(const Layout& layout, Table table, const Embedding& embedding, std::vector<Text>& notices);

  size_t width() const { return width_; }
  size_t batch_rows() const { return std::max<size_t>(kBatchFloats / width_, 1); }
  /// Writes the rows' features in row-major order, with NaN where a value is missing.
  void fill(std::span<const uint32_t> rows, std::vector<float>& values) const;

  /// Returns two rows: the lowest value that each feature has anywhere, and the highest.
  std::vector<float> extremes() const;
  /// The share of rows that have a value, for the feature with the fewest.
  double least_presence() const { return static_cast<double>(fewest_values_) / static_cast<double>(table_.rows); }

  /// The name of a key column of which no value has an embedding, if there is such a column.
  std::string unjoined;

 private:
  struct Input {
    /// Both are empty for a column that the table lacks.
    std::span<const float> numbers;
    std::span<const uint32_t> codes;
    std::vector<float> value_of_code;
    /// It takes the place of `numbers` for a column that has an origin, and for a part of a time.
    std::vector<float> derived;
  };
  struct Key {
    std::span<const uint32_t> codes;
    std::vector<const float*> vector_of_code;
  };

  Input bind_input(const Layout::Column& fitted, const TableColumn& column, std::vector<Text>& notices);
  Key bind_key(const TableColumn& column, const Embedding& embedding, std::vector<Text>& notices);
  void fill_tile(std::span<const uint32_t> rows, float* values) const;

  Table table_;
  size_t dim_;
  size_t width_;
  int64_t fewest_values_ = table_.rows;
  std::deque<Categories> categories_;
  std::vector<Input> inputs_;
  std::vector<Key> keys_;
};

/// Returns the run's validation table with its import options. The path is empty if the run has none.
DataFile validation_file(const RunSpec& spec, const ModelContext& context);

/// Imports another table, with the types that its columns had in training.
Table read_like_trained(const Layout& layout, const RunSpec& spec, const ModelContext& context, DataFile file,
                        std::vector<Text>& notices, const Progress& progress);

}  // namespace ty::trees
