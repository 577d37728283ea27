#pragma once

// Declares a writer for each format, and the helpers that they share. It is private to this folder.

#include <functional>
#include <string>

#include "engine/export/output.h"
#include "engine/export/vector_stream.h"

namespace ty::writers {

/// An export can be made again from its snapshot, so it does not wait for the disk.
constexpr Durability kDurability = Durability::cached;

struct Job {
  const Embedding& embedding;
  const fs::path& file;
  const ExportOptions& options;
  const Progress& progress;
  OutputFiles& files;              ///< The caller commits them.
  VectorStream* stream = nullptr;  ///< If it is there, the embedding has no values.

  int64_t rows() const { return embedding.names.size(); }
  /// Passes all the values to `take`, in order and in whole rows. Call it once. Throws Error if one is not finite.
  void for_each_part(const std::function<void(int64_t first_row, std::span<const float> values)>& take) const;
  void report(double fraction) const {
    progress.report(stream != nullptr ? Text(TY_TEXT("Running the net")) : Text(TY_TEXT("Exporting")), fraction);
  }
};

ExportResult csv(const Job& job);
ExportResult npy(const Job& job);
ExportResult npz(const Job& job);
ExportResult parquet(const Job& job);
ExportResult projector(const Job& job);
ExportResult word2vec_text(const Job& job);
ExportResult word2vec_binary(const Job& job);

/// Adds an exported .tsv to the projector's list of embeddings in its folder, and returns that list's path.
fs::path list_for_projector(const fs::path& file);

/// Appends the shortest spelling that reads back as the same float.
void append_number(std::string& text, float value);

using SpellRow = std::function<void(int64_t row, std::span<const float> vector, std::string& text)>;

/// Formats the rows on all cores, and writes them in order.
void write_rows(const Job& job, const std::function<void(std::string_view)>& append, const SpellRow& spell);
inline void write_rows(const Job& job, AtomicFile& file, const SpellRow& spell) {
  write_rows(job, [&](std::string_view text) { file.append(text); }, spell);
}

}  // namespace ty::writers
