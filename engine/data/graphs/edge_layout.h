#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/data/graphs/header.h"
#include "engine/data/read_options.h"

namespace ty::data {

/// How one edge list is laid out. Columns count from 0.
struct EdgeLayout {
  char separator = kBlank;
  /// The offset of the first edge.
  size_t begin = 0;
  /// It is empty if the file has no header.
  std::vector<std::string> header;
  size_t width = 0;
  size_t source = 0;
  size_t target = 1;
  std::optional<size_t> weight;
  std::optional<bool> decimal_comma;
  /// Rows may differ in width, because the options leave no doubt about what to take from them.
  bool uneven = false;
  /// These say what was guessed and might be wrong.
  std::vector<Text> warnings;
};

/// Returns a layout with its separator, header and width, and the first two columns as the ends. It never throws.
EdgeLayout outline(const Source& source, const Sample& sample, const Heading& heading);

/// Finds the column that an option gives by name or by number from 1. Throws InputError if it is not there.
size_t given_column(const EdgeLayout& layout, const Source& source, const std::string& given);

/// Chooses the columns. Throws InputError if an option names one that is not there.
void choose_columns(EdgeLayout& layout, const Source& source, std::span<const SampleRow> body,
                    const ReadOptions& options);

/// Runs outline() and choose_columns() on the source's first rows.
EdgeLayout detect_layout(const Source& source, const ReadOptions& options);

}  // namespace ty::data
