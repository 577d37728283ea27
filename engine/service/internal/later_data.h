#pragma once

// The data that a trained model is given. The functions throw InputError.

#include "engine/service/internal/workspace.h"
#include "engine/service/messages.h"

namespace ty {

/// Takes a path or a dataset's name. A run's own source is read with the run's import options.
DataFile find_file(Workspace& workspace, const RunSpec& spec, const std::string& typed, const Call& call);

/// Each assignment is for one of `options`, if there are any, or else for an import option of the data.
void assign_options(const Workspace& workspace, const RunSpec& spec, const Repeated<std::string>& assignments,
                    DataFile& data, Settings* options = nullptr);

/// Does both for a request. The path is empty if that names no data.
DataFile data_file(Workspace& workspace, const RunSpec& spec, const api::DataRequest& request, const Call& call,
                   Settings* options = nullptr);

}  // namespace ty
