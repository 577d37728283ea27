#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/atomic_file.h"

namespace ty {

struct ParquetColumn {
  std::string name;
  /// As DuckDB spells it: VARCHAR, BIGINT, FLOAT or FLOAT[].
  std::string_view type;
};

/// Gathers rows as CSV without a header, in a private file beside the output, and has DuckDB turn them into Parquet.
/// A cell that is empty and has no quotes is NULL.
class ParquetSpool {
 public:
  /// Throws Error at once if this installation cannot write Parquet.
  explicit ParquetSpool(fs::path output);

  void append(std::string_view rows);
  /// Throws WriteError or std::bad_alloc.
  void write(const std::vector<ParquetColumn>& columns, AtomicFile& file) const;

 private:
  fs::path output_;
  std::shared_ptr<const Descriptor> rows_;
};

}  // namespace ty
