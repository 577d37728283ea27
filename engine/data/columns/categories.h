#pragma once

// Treats any column as categories. Two files may type one column differently: "0, 1, 2+" is text, but "0, 1" numbers.

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/data/table.h"

namespace ty {

struct Categories {
  /// Throws InputError for a number that a float may have rounded into another.
  explicit Categories(const TableColumn& column);

  std::span<const uint32_t> codes() const { return own_codes_.empty() ? stored_codes_ : own_codes_; }

  std::vector<std::string> spellings;
  std::vector<int64_t> counts;

 private:
  std::span<const uint32_t> stored_codes_;
  std::vector<uint32_t> own_codes_;
};

/// Finds a spelling among known ones: as it is, else folded, without a last full stop, or by a number's value.
class Spellings {
 public:
  explicit Spellings(const std::vector<std::string>& known);
  /// Returns the index of the matching spelling, or -1 if there is none, or several.
  int find(const std::string& spelling) const;
  /// Does the same, but gives an exact match no precedence.
  int find_loosely(const std::string& spelling) const;

 private:
  std::unordered_map<std::string, int> exact_;
  std::unordered_map<std::string, int> loose_;
};

/// A column's categories, looked up among those of training.
struct CategoryMatch {
  /// For each of the column's codes, the index of its training category, or -1 if training had none such.
  std::vector<int> known_of_code;
  std::vector<std::string> unknown;
  int64_t unknown_rows = 0;
  /// An example of a value that matched a category of another spelling, and that category.
  std::optional<std::pair<std::string, std::string>> respelled;

  void note_respelling(const std::string& column, std::vector<Text>& notices) const;
  /// Throws InputError if the column has a class that training did not have.
  void require_known_classes(const std::string& column, const std::vector<std::string>& classes) const;
};

CategoryMatch match_categories(const Categories& found, const std::vector<std::string>& known);

/// Throws InputError if the column holds dates and did not in training, or the reverse. An empty column passes.
void check_dates(const TableColumn& column, bool held_dates);
/// Parses the spellings of a column that held numbers or dates in training, but is now typed as text. Returns a value
/// for each spelling. Throws InputError.
std::vector<float> numbers_of_spellings(const TableColumn& column, bool held_dates);

/// Spells a number with no exponent and no needless digits.
std::string spelling_of(float number);

/// Parses a finite number as programs write it.
std::optional<float> number_in(std::string_view spelling);

/// Sorts numbers by their value, followed by words in the order of their bytes.
void sort_spellings(std::vector<std::string>& spellings);

}  // namespace ty
