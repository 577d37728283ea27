#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/core/files.h"
#include "engine/data/role.h"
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
  std::optional<bool> two_node_kinds;
  std::optional<bool> merge_numbers;
  std::optional<bool> decimal_comma;
  /// It settles dates that can be read both ways.
  std::optional<bool> month_first;
  /// These two are empty if they are automatic.
  std::string encoding;
  std::string sheet;
  /// The options such as label_column that are set.
  std::map<Role, std::string> role_columns;
  bool keep_label_case = false;
  /// No option sets this: a kind does, for which a list of numbers is a vector.
  bool expands_lists = false;
  /// These three are lists of columns, as the person wrote them.
  std::string categories;
  std::string numbers;
  std::string dates;
  std::vector<std::string> missing_values;
  bool skip_bad_rows = false;
  /// This and the next two apply to a text corpus.
  int word_window = 0;
  int64_t min_count = 0;
  bool words_as_written = false;

  bool ignores_weights() const { return weight && lower_case(*weight) == "none"; }
};

ReadOptions read_options(const Settings& settings);
/// Copies the options that can be detected, where they have a value, into `settings`.
void write_options(const ReadOptions& options, Settings& settings);

}  // namespace ty::data
