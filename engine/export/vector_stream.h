#pragma once

#include "engine/export/embedding.h"

namespace ty {

/// The vectors of an embedding, while they are being computed. One thread reads it, once.
class VectorStream {
 public:
  virtual ~VectorStream() = default;

  /// Waits for the next rows, which stay valid until the next call. Returns none after the last.
  virtual std::span<const float> next(const Progress& progress) = 0;
  /// Returns what is known only after the last row.
  virtual std::vector<Text> notices() const = 0;
};

/// Exports as export_embedding() does, but takes the values from the stream, and so never holds them all.
ExportResult export_stream(const Embedding& outline, VectorStream& values, const fs::path& file,
                           const ExportOptions& options, const Progress& progress);

}  // namespace ty
