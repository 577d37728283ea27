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

/// A view of one vector a name, row-major.
struct Embedding {
  Names names;
  int64_t dim = 0;
  std::span<const float> values;
  /// For each vector a row of `label_names`, or a number past them. Empty if none has a label.
  std::span<const uint32_t> labels;
  Names label_names;

  std::span<const float> vector(int64_t row) const { return values.subspan(row * dim, dim); }
  /// Empty if it has none.
  std::string_view label(int64_t row) const {
    return labels.empty() || labels[row] >= label_names.size() ? "" : label_names[labels[row]];
  }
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

  ExportResult& operator+=(const ExportResult& more);
};

/// .csv, .npy, .npz, word2vec's text (.txt, .vec) and binary (.bin), and the TensorBoard projector's (.tsv).
std::vector<ExportFormat> embedding_formats();

/// Throws InputError unless the extension is among `formats` and the folder exists, so that a run can check first.
void check_export_path(const fs::path& file, const std::vector<ExportFormat>& formats);

/// Where the names of a .npy export go.
fs::path names_file_of(const fs::path& file);
/// Those of a .tsv export, with the labels.
fs::path metadata_file_of(const fs::path& file);
/// The list of its folder's embeddings, which a .tsv export is added to.
fs::path projector_config_of(const fs::path& file);
/// Where a knowledge graph's relations go: X.relations.npy beside X.npy.
fs::path relations_file_of(const fs::path& file);
/// Where the weights go that belong to a .solverstate.
fs::path weights_file_of(const fs::path& file);
/// Every file that an export to `file` may write, itself first.
std::vector<fs::path> files_of_export(const fs::path& file, bool with_relations);

/// The extension picks the format. Any `relations` go to relations_file_of(file). The files appear whole and together,
/// or not at all. A non-finite value is refused.
ExportResult export_embedding(const Embedding& embedding, const fs::path& file, const ExportOptions& options = {},
                              const Progress& progress = {}, const std::optional<Embedding>& relations = {});

}  // namespace ty
