#pragma once

// Whether a run's source still holds the data that the run was trained on.

#include "engine/service/internal/workspace.h"

namespace ty {

struct DataCheck {
  SourceState state = SourceState::unchanged;
  Text reason;           ///< It is empty if the source is unchanged.
  bool misread = false;  ///< The source is as it was, but an earlier release read it wrongly.
};

/// Refuses to resume a run whose source holds other data now.
class DataChanged : public InputError {
  using InputError::InputError;
};

/// Warns if release 0.1.0 imported the run's data from several Parquet parts, unless it has been found right since.
/// Otherwise it is empty. Reads no data.
Text misread_warning(const Workspace& workspace, const RunOrigin& origin, const DatasetLink& link);

/// Reads the source only if it was touched. That may need room in the workspace, so it may throw WriteError.
DataCheck check_data(const Workspace& workspace, const RunFolder& folder, const Progress& progress);

}  // namespace ty
