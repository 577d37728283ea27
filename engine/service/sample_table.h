#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/picture.h"
#include "engine/core/text.h"

namespace ty {

/// An empty text stands for a missing value.
using SampleCell = std::variant<std::string, double, int64_t>;

/// A view of some samples, which may be too many for a message: a row is made only when it is asked for. Its functions
/// may block, any thread may call them, and they keep alive what they read.
struct SampleTable {
  struct Column {
    /// `prose` is text of several words, and a `share` is a number from 0 to 1.
    enum class Kind { text, prose, number, share };

    std::string key;  ///< Its heading in a file.
    Text label;       ///< Its title on the screen. If it is empty, the key is shown.
    Kind kind = Kind::text;
    bool only_in_file = false;
  };

  int64_t rows = 0;
  std::vector<Column> columns;
  /// Returns a cell for each column.
  std::function<std::vector<SampleCell>(int64_t row)> cells;
  /// It is empty unless the samples are pictures.
  std::function<Thumbnail(int64_t row)> picture;
  /// The file that they were read from, if it is not the run's. Saving them never replaces it.
  std::string source;

  /// Returns a view of those rows, in that order.
  SampleTable select(std::vector<uint32_t> chosen) const;
};

}  // namespace ty
