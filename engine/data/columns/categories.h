#pragma once

// Any column seen as categories. Two files may type one column differently: "0, 1, 2+" is text, but "0, 1" numbers.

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
  /// -1 if there is none, or several.
  int find(const std::string& spelling) const;

 private:
  std::unordered_map<std::string, int> exact_;
  std::unordered_map<std::string, int> loose_;
};

/// A column's categories, looked up among those of training.
struct CategoryMatch {
  /// -1 for one that is not known.
  std::vector<int> known_of_code;
  std::vector<std::string> unknown;
  int64_t unknown_rows = 0;
  /// One value that was taken for a category of another spelling, and that category.
  std::optional<std::pair<std::string, std::string>> respelled;

  void note_respelling(const std::string& column, std::vector<Text>& notices) const;
  /// Throws InputError.
  void require_known_classes(const std::string& column, const std::vector<std::string>& classes) const;
};

CategoryMatch match_categories(const Categories& found, const std::vector<std::string>& known);

/// Throws InputError unless the column is empty, or holds dates just if it did in training.
void check_dates(const TableColumn& column, bool held_dates);
/// For a column that held numbers or dates in training: the value of each spelling that it has now, if it has any.
/// Throws InputError.
std::vector<float> numbers_of_spellings(const TableColumn& column, bool held_dates);

/// With no exponent and no needless digits.
std::string spelling_of(float number);

/// A finite number as programs write it.
std::optional<float> number_in(std::string_view spelling);

/// Numbers by their value, before words in the order of their bytes.
void sort_spellings(std::vector<std::string>& spellings);

}  // namespace ty
