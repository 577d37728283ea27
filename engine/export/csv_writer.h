#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/export/embedding.h"
#include "engine/export/output.h"

namespace ty {

/// Writes a CSV file cell by cell, the same in every locale. The file appears on finish().
class CsvWriter {
 public:
  CsvWriter(const fs::path& file, const ExportOptions& options);

  void text(std::string_view cell);
  /// Writes the shortest spelling that reads back as the same float.
  void number(float cell);
  void end_row();
  /// Commits the file. The result has a notice if any cells were escaped.
  ExportResult finish();

 private:
  fs::path path_;
  OutputFiles files_;
  AtomicFile& file_;
  ExportOptions options_;
  std::string pending_;
  bool row_started_ = false;
  int64_t escaped_cells_ = 0;
};

}  // namespace ty
