#pragma once

// A run's story as a file, whatever its status.

#include "engine/run/workbench.h"

namespace ty {

/// .html is a page that needs no other file. .csv and .tfevents hold the curves and the last metrics.
std::vector<ExportFormat> report_formats();

/// The extension picks the format. Throws InputError for another one, and for a file that is an input.
ExportResult write_report(const Workbench& workbench, std::string_view run, const fs::path& file,
                          const ExportOptions& options = {}, const Progress& progress = {});

std::string report_page(const Workbench& workbench, std::string_view run, const Progress& progress = {});

}  // namespace ty
