#pragma once

#include "engine/core/files.h"
#include "engine/service/call.h"
#include "engine/service/common.pb.h"
#include "engine/service/sample_table.h"

namespace ty {

/// Writes all the rows as CSV or Parquet, with the options of `output`. The caller has checked the path.
api::Files write_samples(const SampleTable& samples, const fs::path& file, const api::Output& output, const Call& call);

}  // namespace ty
