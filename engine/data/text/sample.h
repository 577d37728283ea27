#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/data/text/rows.h"

namespace ty::data {

struct SampleRow {
  std::vector<std::string> fields;
  size_t written_fields = 0;
  size_t begin = 0;
  size_t end = 0;

  /// Empty past the row's end.
  std::string_view operator[](size_t column) const {
    return column < fields.size() ? fields[column] : std::string_view();
  }
};

/// The first rows of a source, from which its layout is told.
struct Sample {
  char separator = kBlank;
  /// Past a spreadsheet's "sep=" line.
  size_t begin = 0;
  /// They stop before a row that cannot be split.
  std::vector<SampleRow> rows;
};

/// Finds the separator, unless one is given.
Sample take_sample(const Source& source, std::optional<char> separator);

/// The most frequent count of written fields; of equally frequent ones, the earliest. 0 for no rows.
size_t usual_width(std::span<const SampleRow> rows);

}  // namespace ty::data
