#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/names.h"
#include "engine/core/progress.h"

namespace ty {

/// A view of a row-major table with one vector for each name.
struct Embedding {
  Names names;
  int64_t dim = 0;
  std::span<const float> values;
  /// Each vector's index into `label_names`. An index past the end means no label. It is empty if no vector has one.
  std::span<const uint32_t> labels;
  Names label_names;

  std::span<const float> vector(int64_t row) const { return values.subspan(row * dim, dim); }
  /// Returns the row's label, or an empty text if it has none.
  std::string_view label(int64_t row) const {
    return labels.empty() || labels[row] >= label_names.size() ? "" : label_names[labels[row]];
  }
};

struct ExportFormat {
  std::string extension;  ///< It includes the dot.
  Text label;
};

struct ExportOptions {
  /// In a CSV, escapes a name that a spreadsheet would run as a formula.
  bool escape_formulas = true;
  /// The layer whose activations a network exports. If it is empty, the input of the last layer with weights is
  /// exported.
  std::string layer;
  /// Predictions are followed by their SHAP values.
  bool with_shap = false;
};

struct ExportResult {
  std::vector<fs::path> files;
  std::vector<Text> notices;

  ExportResult& operator+=(const ExportResult& more);
};

/// Lists .csv, .npy, .npz, word2vec's text (.txt, .vec) and binary (.bin), and the TensorBoard projector's .tsv.
std::vector<ExportFormat> embedding_formats();

/// Throws InputError unless the extension is among `formats` and the folder exists, so that a run can check first.
void check_export_path(const fs::path& file, const std::vector<ExportFormat>& formats);

/// Returns the file that holds the names of a .npy export.
fs::path names_file_of(const fs::path& file);
/// Returns the file that holds the names and labels of a .tsv export.
fs::path metadata_file_of(const fs::path& file);
/// Returns the projector's list of embeddings in the folder, which a .tsv export is added to.
fs::path projector_config_of(const fs::path& file);
/// Returns the file for a knowledge graph's relations: X.relations.npy beside X.npy.
fs::path relations_file_of(const fs::path& file);
/// Returns the file for the weights that belong to a .solverstate.
fs::path weights_file_of(const fs::path& file);
/// Lists every file that an export to `file` may write, `file` first.
std::vector<fs::path> files_of_export(const fs::path& file, bool with_relations);

/// The extension picks the format. Any `relations` go to relations_file_of(file). The files appear whole and together,
/// or not at all. A non-finite value is refused.
ExportResult export_embedding(const Embedding& embedding, const fs::path& file, const ExportOptions& options = {},
                              const Progress& progress = {}, const std::optional<Embedding>& relations = {});

}  // namespace ty
