#pragma once

// Reads files of triples as names, without numbering them.

#include <array>
#include <functional>

#include "engine/data/dataset.h"
#include "engine/data/text/source.h"

namespace ty::data {

/// The names of the head, the relation and the tail.
using TripleNames = std::array<std::string_view, 3>;
/// The names last only for the call. `offset` is where their row starts in `source`.
using TakeTriple = std::function<void(const TripleNames& names, const Source& source, size_t offset)>;

/// Which columns hold the head, the relation and the tail, from 0.
using TripleOrder = std::array<size_t, 3>;

/// Reads files one after another. One without a header has its columns in the order of the first.
class TripleReader {
 public:
  /// If `relations` is given, the column that holds those names is taken for the relation. The columns that a run was
  /// `trained` with apply to a file that has no header and no such options of its own.
  explicit TripleReader(Settings options, const NameIndex* relations = nullptr, Settings trained = {})
      : options_(std::move(options)), trained_(std::move(trained)), relations_(relations) {}

  /// Makes it also give the rows that are marked as false.
  void keep_false_rows() { keeps_false_rows_ = true; }

  /// Reads delimited text, N-Triples or Parquet. Throws InputError.
  void read(const fs::path& file, const TakeTriple& take, const Progress& progress);
  /// Does what read() does, for a caller that is within a guarded_read() of its own.
  void read_unguarded(const fs::path& file, const TakeTriple& take, const Progress& progress);

  /// Returns the first file's format: "delimited" or "n_triples".
  const std::string& format() const { return format_; }
  /// Says what was guessed or skipped.
  const std::vector<Text>& warnings() const { return warnings_; }

 private:
  Settings options_;
  Settings trained_;
  const NameIndex* relations_;
  std::optional<TripleOrder> order_;
  bool keeps_false_rows_ = false;
  std::string format_;
  std::vector<Text> warnings_;
};

/// Whether the file is named as OpenKE's are, such as train2id.txt.
bool is_numbered_file(const fs::path& file);
/// Returns what gives `take` the names that entity2id.txt and relation2id.txt beside such a file have for its numbers.
/// Throws InputError.
TakeTriple with_names_beside(const TextFile& file, TakeTriple take);

bool is_n_triples(const Source& source);
/// Returns how many statements were left out for having a literal as their object. Throws InputError.
int64_t read_n_triples(const Source& source, const TakeTriple& take);

}  // namespace ty::data
