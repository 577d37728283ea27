#pragma once

// A table's rows as samples: numbers standardised, categories one-hot, and a flag where a value is missing.

#include <string>

#include "engine/core/tensor.h"
#include "engine/data/dataset.h"
#include "engine/data/samples.h"

namespace ty {

struct TableTask {
  std::string label;      ///< The column to predict, or several between commas.
  std::string objective;  ///< "regression", "binary", "multiclass" or "multilabel".
  std::vector<std::string> ignored;
  std::string group;        ///< The column of the groups that are held out.
  bool with_hours = false;  ///< A date gives its hour too.
};

/// Fills in what is empty, and spells the columns as the table does. Throws InputError.
TableTask resolve_table_task(TableTask task, const DatasetProfile& table);

/// For a resolved task. It agrees with encode_table() on the same table.
SampleFacts table_facts(const TableTask& task, const DatasetProfile& table);

/// Learns the encoding, as one tensor named "table". Columns that cannot be used get a notice.
Tensor fit_table_encoding(const TableTask& task, const Table& table, std::vector<Text>& notices);

/// Returns the encoding of this table, with the means and deviations of some of its rows.
Tensor standardised_by(const Tensor& encoding, const Table& table, std::span<const uint32_t> rows);

/// Finds the columns by name, in any order. Without the label, the samples have no targets; with it, rows where it is
/// empty are left out. Throws InputError.
Samples encode_table(const Tensor& encoding, const Table& table, std::vector<Text>& notices);

/// Returns the first label of each of the table's rows, as a class or a number. It is NaN if the row lacks any label.
std::vector<float> first_labels(const Tensor& encoding, const Table& table);

/// For predictions: every row and no targets, whatever the label's column holds. Throws InputError.
Samples encode_table_inputs(const Tensor& encoding, const Table& table, std::vector<Text>& notices);

/// Numbers to predict are standardised too: the person's value is ours times the scale, plus the offset.
struct TargetUnits {
  std::vector<float> scale;
  std::vector<float> offset;
};
/// Empty unless the objective is regression.
TargetUnits target_units(const Tensor& encoding);

}  // namespace ty
