#pragma once

// Which of a table's columns a model predicts, and which it learns from. The profile alone settles it, so a plan agrees
// with its run. Everything here throws InputError.

#include <optional>
#include <span>

#include "engine/data/table.h"

namespace ty {

using Columns = std::span<const ColumnProfile>;

/// Joins the first thirty names, for a message.
std::string listed(const std::vector<std::string>& names);

/// Finds the columns in a comma-separated list of names, in any letter case, or of numbers from 1.
std::vector<size_t> find_columns(std::string_view names, Columns columns);
/// Finds a column by its name, else by the only name that differs just in case. Returns null if there is none.
const TableColumn* find_column(const Table& table, const std::string& name);

/// Returns the split if there is one and some of its rows have this label, else null.
const Table* if_labelled(const std::shared_ptr<const Table>& split, const std::string& label);
/// Returns the rows that the source sets apart and that have this label: those for validation, else those for the test,
/// else null.
const Table* scored_split(const Table& table, const std::string& label);

/// Throws InputError if a copy of the label's column is not among those `taken` out of the inputs.
void require_single_label(size_t label, Columns columns, const std::vector<size_t>& taken);
size_t guess_label(Columns columns);

/// The setting that says what a label holds, and its two values, for the messages that ask for one.
struct ObjectiveSetting {
  const char* key = "objective";
  const char* classes = "multiclass";
  const char* amounts = "regression";
};

/// Returns "binary", "multiclass", "regression" or "multilabel".
std::string guess_objective(const std::vector<size_t>& labels, Columns columns, int64_t rows,
                            const ObjectiveSetting& setting = {});
/// Says how a label of a few whole numbers is taken, since it could be either.
void note_objective(const ColumnProfile& label, int64_t rows, bool classes, std::vector<Text>& notices,
                    const ObjectiveSetting& setting = {});
void check_label(const ColumnProfile& label, const std::string& objective, const ObjectiveSetting& setting = {});

/// Whether the column is named like an id, and its values may all differ. It needs the column's histogram.
bool identifies_rows(const ColumnProfile& column, int64_t rows);

struct InputRule {
  bool may_be_none = false;
  bool keeps_named_ids = false;
  /// The column of the groups that are held out. It says nothing about new ones, and is an input only if no other is.
  std::string group;
};

struct InputChoice {
  std::vector<size_t> inputs;
  /// The first column that only identifies a row.
  std::optional<size_t> id;
  std::vector<Text> notices;
};

/// Chooses all columns except those that are `taken`, ids, free text, constants, and those with a role.
InputChoice choose_inputs(Columns columns, const std::vector<size_t>& taken, int64_t rows, bool numbered_rows,
                          InputRule rule = {});

}  // namespace ty
