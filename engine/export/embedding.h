#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/names.h"
#include "engine/core/progress.h"

namespace ty {

/// A view of one vector a name, row-major.
struct Embedding {
  Names names;
  int64_t dim = 0;
  std::span<const float> values;
};

struct ExportFormat {
  std::string extension;  ///< With its dot.
  Text label;
};

struct ExportOptions {
  /// In a CSV, escapes a name that a spreadsheet would run as a formula.
  bool escape_formulas = true;
  /// Whose activations a network exports as an embedding. Empty for the input of its last layer with weights.
  std::string layer;
};

struct ExportResult {
  std::vector<fs::path> files;
  std::vector<Text> notices;
};

/// .csv, .npy, .npz, and word2vec's text (.txt, .vec) and binary (.bin).
std::vector<ExportFormat> embedding_formats();

/// Throws InputError unless the extension is among `formats` and the folder exists, so that a run can check first.
void check_export_path(const fs::path& file, const std::vector<ExportFormat>& formats);

/// Where the names of a .npy export go.
fs::path names_file_of(const fs::path& file);

/// The extension picks the format. Each file appears whole or not at all. A non-finite value is refused.
ExportResult export_embedding(const Embedding& embedding, const fs::path& file, const ExportOptions& options = {},
                              const Progress& progress = {});

}  // namespace ty
