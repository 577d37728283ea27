#pragma once

#include <optional>
#include <string>

#include "engine/schema/settings.h"

namespace ty::data {

/// The import options as plain values. An absent one is automatic.
struct ReadOptions {
  std::optional<std::string> format;
  std::optional<char> separator;
  std::optional<bool> header;
  std::optional<std::string> source;
  std::optional<std::string> target;
  std::optional<std::string> weight;
  std::optional<bool> decimal_comma;
  /// These two are lists of columns, as the person wrote them.
  std::string categories;
  std::string numbers;
  std::vector<std::string> missing_values;
  bool skip_bad_rows = false;
  /// This and the next two apply to a text corpus.
  int word_window = 0;
  int64_t min_count = 0;
  bool words_as_written = false;

  bool ignores_weights() const { return weight && lower_case(*weight) == "none"; }
};

ReadOptions read_options(const Settings& settings);
/// Finds the column that an option gives by its heading, in any letter case, or by its number from 1.
std::optional<size_t> column_numbered_or_named(std::string_view given, const std::vector<std::string>& header,
                                               size_t width);
/// Copies the options that can be detected, where they have a value, into `settings`.
void write_options(const ReadOptions& options, Settings& settings);

}  // namespace ty::data
