#pragma once

// Tells what reading a source again says about its dataset. Where the result differs, either the source or the reader
// has changed.

#include "engine/workspace/dataset_record.h"

namespace ty {

/// Sets `source_state` and `unconfirmed` from the source's stamp. Reads no data.
void look_at_source(DatasetRecord& record);

/// Returns the record as it stands once its source, which had `stamp`, was read as `now`. That has no fingerprint if
/// the source was refused. The record's own fingerprint stays.
DatasetRecord after_reading(DatasetRecord record, const std::string& stamp, const DatasetProfile& now);

/// Whether two readings of a table agree in the number of rows, and in the values of each column that both have with
/// one type. Parquet parts that were mixed up do not.
bool hold_same_rows(const DatasetProfile& before, const DatasetProfile& now);

}  // namespace ty
