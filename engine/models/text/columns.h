#pragma once

// Tells the task from a table's columns. The profile alone settles it, so a plan agrees with its run.

#include "engine/data/columns/roles.h"
#include "engine/models/text/settings.pb.h"

namespace ty::text {

using proto::TextSettings;

inline constexpr ObjectiveSetting kTaskSetting{"task", "classes", "number"};

inline bool has_head(TextSettings::Task task) { return task == TextSettings::CLASSES || task == TextSettings::NUMBER; }

/// Lists the columns of free text: queries first, then the others in their order, and negatives last.
std::vector<size_t> text_columns(Columns columns);

/// Returns the column that identifies the rows, or an empty name.
std::string id_column(const DatasetProfile& table);

/// Sets task, text, label and id. Throws InputError, which is a Question if the columns have several readings.
void resolve_columns(const DatasetProfile& table, TextSettings& settings);

/// Returns as much of a loaded table's profile as the functions here need.
DatasetProfile outline_of(const Table& table);

}  // namespace ty::text
