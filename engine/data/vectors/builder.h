#pragma once

// Declares the reader of each format of vectors, and the builder that they all fill. They all throw InputError.

#include <functional>

#include "engine/data/dataset.h"
#include "engine/data/graphs/name_table.h"
#include "engine/data/growing_array.h"
#include "engine/data/text/source.h"
#include "engine/data/vectors/side_columns.h"

namespace ty::data {

class VectorBuilder {
 public:
  /// For a preview, a reader stops at `most_rows`.
  explicit VectorBuilder(int64_t most_rows = INT64_MAX) : most_rows_(most_rows) {}

  /// Without a name, a vector gets its number from 1. Refuses a repeated name, another length, or a value that is not
  /// finite.
  void add(std::string_view name, std::span<const double> values, std::string_view label,
           const std::function<Location()>& where);

  /// Rows of an array. There are as many names and labels as rows, or none. All rows of a builder have names, or none.
  struct Block {
    int64_t rows;
    int64_t dim;
    std::span<const std::string> names;
    std::span<const std::string> labels;
    /// Several threads call it at once.
    std::function<void(int64_t row, std::vector<double>& values)> read;
  };
  /// Does what add() does for each row.
  void add_all(const Block& block, const Location& where);

  /// Throws OutOfMemory at once if that many vectors, which a header declares, cannot fit.
  void expect(double rows, double dim) const;

  void merge_labels_by_case();

  bool full() const { return names_.size() >= most_rows_; }
  int64_t room() const { return most_rows_ - names_.size(); }
  bool previews() const { return most_rows_ != INT64_MAX; }
  /// The result is valid until the next vector is added.
  Vectors vectors() const;

  std::string format;
  std::vector<std::string> dimension_names;
  SideColumns side_columns;
  std::vector<Text> warnings;

 private:
  void check_length(std::string_view name, int64_t dim, const std::function<Location()>& where);
  void add_name(const std::string& name, const std::function<Location()>& where);
  void add_label(std::string_view label);

  int64_t most_rows_;
  NameTable names_;
  NameTable label_names_;
  int64_t dim_ = 0;
  GrowingArray<float> values_;
  std::vector<uint32_t> labels_;
};

/// Returns the file's lines that are not empty.
std::vector<std::string> lines_of(const fs::path& file);

/// Whether the file is TensorBoard's X.tsv, which has X.metadata.tsv beside it.
bool is_projector_file(const fs::path& file);
void read_projector_file(const fs::path& file, VectorBuilder& into, const Progress& progress);

/// Whether it is a .npy with names beside it, or a .npz that holds `names` or `vectors`.
bool is_named_array(const fs::path& file);
void read_vector_array(const fs::path& file, VectorBuilder& into, const Progress& progress);

/// Whether the first line gives the count and the length of the vectors that follow, or they follow at once, as GloVe's
/// do.
bool is_word2vec(const Source& start);
void read_word2vec(const Source& source, VectorBuilder& into, const Progress& progress);

/// Reads vectors from any source that the table reader takes. Sets the options that it detected.
void read_vector_columns(const fs::path& source, Settings& options, VectorBuilder& into, const Progress& progress);

}  // namespace ty::data
