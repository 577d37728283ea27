#pragma once

#include <string>
#include <vector>

#include "engine/service/internal/workspace.h"

namespace ty {

std::vector<ExportFormat> report_formats();

/// Returns a line for a POSIX shell that trains the same again.
std::string command_for(const Workspace& workspace, const RunFolder& folder);

/// Returns the run's story as an HTML page that needs no other file.
std::string report_page(const Workspace& workspace, const RunFolder& folder, const Progress& progress = {});

}  // namespace ty
