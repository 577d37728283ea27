#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/export/embedding.h"
#include "engine/export/output.h"
#include "engine/export/parquet_spool.h"

namespace ty {

std::vector<ExportFormat> row_formats();

/// Takes a table cell by cell. The first row is the header.
class RowSink {
 public:
  virtual ~RowSink() = default;

  virtual void text(std::string_view cell) = 0;
  virtual void number(float cell) = 0;
  virtual void integer(int64_t cell) = 0;
  virtual void end_row() = 0;

  void header(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) text(name);
    end_row();
  }
};

/// Writes CSV, the same in every locale, or Parquet if the file's extension says so. The file appears on finish().
class RowWriter final : public RowSink {
 public:
  RowWriter(const fs::path& file, const ExportOptions& options);

  void text(std::string_view cell) override;
  /// Writes the shortest spelling that reads back as the same float.
  void number(float cell) override;
  void integer(int64_t cell) override;
  void end_row() override;
  /// Commits the file. The result has a notice if any cells were escaped.
  ExportResult finish();

 private:
  void begin_cell();
  void flush();

  fs::path path_;
  OutputFiles files_;
  AtomicFile& file_;
  ExportOptions options_;
  std::string pending_;
  std::optional<ParquetSpool> parquet_;
  std::vector<ParquetColumn> columns_;
  bool has_header_ = false;
  size_t cells_in_row_ = 0;
  int64_t escaped_cells_ = 0;
};

}  // namespace ty
