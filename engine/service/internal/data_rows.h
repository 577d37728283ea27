#pragma once

// A dataset's samples as a person is shown them, alone or beside their predictions.

#include "engine/service/internal/workspace.h"
#include "engine/service/sample_table.h"

namespace ty {

/// Each column has its name as key and as label. All cells are text, so that no digit is lost: numbers have a decimal
/// point, and dates are as in ISO 8601.
SampleTable sample_table_of(std::shared_ptr<const Table> table);

/// Takes a table, or samples, which have no columns. It has no rows for other data, or if the part is absent.
SampleTable sample_table_of(const DatasetContents& contents, DataPart part);

/// Reads a file as the kind of data that the run was trained on. Throws InputError.
DatasetContents read_to_show(const Workspace& workspace, const RunSpec& spec, DataFile file, const Progress& progress);

/// Gives a column of a prediction the label that its key has on the screen.
SampleTable::Column prediction_column(std::string key, SampleTable::Column::Kind kind);

/// Joins the inputs to the predictions, whose first column names the sample. Both have the same rows. The inputs'
/// column `left_out` is dropped, as is one that the predictions repeat.
SampleTable beside_inputs(const SampleTable& predictions, const SampleTable& inputs, const std::string& left_out = {});

/// Is empty if the setting is not set, or the model lacks it.
std::string setting_or_nothing(const RunSpec& spec, std::string_view key);

/// Whether the column's values are sentences.
bool holds_prose(const ColumnProfile& column);

}  // namespace ty
