#pragma once

// Finds columns by their headings, in one way for every kind of data.

#include <functional>
#include <optional>
#include <span>

#include "engine/data/read_options.h"

namespace ty::data {

/// The list has blanks between its words. One that ends in * stands for all that start with it.
bool is_one_of(std::string_view word, std::string_view list);

/// Returns the heading in lower case, without spaces and punctuation.
std::string simplified(std::string_view heading);

/// Returns the heading's words in lower case: "from", "node" and "id" for FromNodeId and for from_node_id2.
std::vector<std::string> words_of_heading(std::string_view heading);

/// Whether the heading can hardly mean anything else: "label", "user_id", "Unnamed: 0".
bool names_role(std::string_view heading, Role role);
/// Also accepts those that often mean it: "category", "word", "image".
bool suggests_role(std::string_view heading, Role role);

/// Whether the heading says that its column holds days: "order_date", "DateOfBirth", "created_at", but not "paid to
/// date".
bool names_date(std::string_view heading);

/// Returns the word for the preview: "Label", "Path" ...
Text role_label(Role role);

/// The columns of a file.
struct Headings {
  fs::path file;
  /// As they are written. It is empty if the file has no header.
  std::span<const std::string> names;
  size_t width = 0;

  /// Finds the column that an option gives by its heading, in any letter case, or by its number from 1. Throws
  /// InputError if there is none, or several.
  size_t given(std::string_view option) const;

  /// Finds the columns in a list of such headings and numbers between commas, each once. Throws InputError.
  std::vector<size_t> given_list(std::string_view option) const;

  /// Finds the column with a role: the one that the role's option gives, else the first whose heading names it, else
  /// the first that `fits`. A column that an option gives another role is passed over. The option "none" gives nothing.
  /// Throws InputError, also if the label's heading is there twice.
  std::optional<size_t> find(Role role, const ReadOptions& options,
                             const std::function<bool(size_t column)>& fits = {}) const;
  /// Does the same, and takes a heading that suggests the role before a column that `fits`.
  std::optional<size_t> find_likely(Role role, const ReadOptions& options,
                                    const std::function<bool(size_t column)>& fits = {}) const;

  /// Returns how an option gives the column: by its heading if that is unambiguous, else by its number.
  std::string option_for(std::optional<size_t> column) const;
};

}  // namespace ty::data
