#pragma once

// Finds the columns that the rows are sorted by, and the whole numbers that are amounts rather than codes.

#include "engine/data/table.h"

namespace ty {

/// Whether the column has few enough whole numbers to be classes.
bool may_be_class_codes(const ColumnProfile& column, int64_t rows);

/// Sets `sorted`, `ordinal` and `names_series` in the profile's columns, from a sample of the table's rows.
void note_orders(const Table& table, DatasetProfile& profile);

}  // namespace ty
