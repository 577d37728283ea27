#pragma once

// Exports a model that is a folder of files.

#include "engine/export/embedding.h"
#include "engine/export/output.h"

namespace ty {

/// Stands for a folder among ExportFormats.
inline constexpr std::string_view kFolderExtension = "/";

/// Whether the path ends in a slash, has no extension, or is a folder already.
bool names_folder(const fs::path& path);

/// Returns a file that an export to the folder writes. It describes the model, and marks the folder as an export.
fs::path description_file_of(const fs::path& folder);

/// Throws InputError unless the folder can be made, is empty, or holds an earlier export.
void check_model_folder(const fs::path& folder);

/// The files replace those of an earlier export all together, or not at all.
class ModelFolder {
 public:
  /// Throws InputError or WriteError.
  ModelFolder(fs::path folder, std::string_view description);
  /// For a copy of an export, whose description is added as its other files are.
  explicit ModelFolder(fs::path folder);
  /// Removes the folders that it made, unless they have been filled.
  ~ModelFolder();
  ModelFolder(const ModelFolder&) = delete;
  ModelFolder& operator=(const ModelFolder&) = delete;

  /// The name may have one folder before it.
  AtomicFile& add(const fs::path& name);
  /// Of the files that not every model has, it removes those that only an earlier export wrote.
  ExportResult commit();

 private:
  fs::path folder_;
  std::vector<fs::path> made_;
  std::vector<fs::path> added_;
  std::optional<OutputFiles> files_;
};

}  // namespace ty
