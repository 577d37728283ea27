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
  /// Lists of columns, as they were written.
  std::string categories;
  std::string numbers;
  std::vector<std::string> missing_values;
  bool skip_bad_rows = false;

  bool ignores_weights() const { return weight && lower_case(*weight) == "none"; }
};

ReadOptions read_options(const Settings& settings);
/// Sets each option that `options` has, of those that can be detected.
void write_options(const ReadOptions& options, Settings& settings);

}  // namespace ty::data
