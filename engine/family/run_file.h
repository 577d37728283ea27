#pragma once

// A spec as text: lines of "key = value". People write such files, and each run stores one. docs/command-line.md
// describes the format.

#include <string>

#include "engine/family/capabilities.h"
#include "engine/family/model_table.h"
#include "engine/workspace/catalog.h"

namespace ty {

struct RunFile {
  RunSpec spec;                   ///< Relative paths start from the file's folder.
  std::string data;               ///< As written, since it may be a dataset's name instead of a path.
  std::vector<Text> notices;      ///< What another program's file asks for and does not get.
  std::vector<fs::path> exports;  ///< The files that it wants exported at the end.
};

/// Also reads the files of other programs that a family knows. Throws InputError, with the line. GraphVite's may
/// name `datasets`.
RunFile read_run_file(const fs::path& file, const ModelTable& models, const std::vector<DatasetRecord>& datasets = {});
/// Returns nothing if the file is not another program's.
std::optional<ForeignRun> read_foreign_file(const fs::path& file, const ModelTable& models,
                                            const std::vector<DatasetRecord>& datasets, const MovedFiles& moved = {});
/// Whether the file is in our own format, to judge by its first lines.
bool is_run_file(const fs::path& file);

/// Parses text in our own format. `file` is where it came from.
RunFile parse_run_file(std::string_view text, const fs::path& file, const ModelTable& models);

/// Writes the spec in our own format, with every setting that is set.
std::string run_file_text(const RunSpec& spec);

}  // namespace ty
