#pragma once

#include <functional>

#include "engine/data/text/decimal_mark.h"

namespace ty::data {

/// The cells of one column, whatever holds the rows. That must outlive it.
struct ColumnView {
  using Test = std::function<bool(std::string_view cell)>;

  size_t count(const Test& test) const;
  bool any(const Test& test) const;
  bool all(const Test& test) const { return !any(std::not_fn(test)); }
  bool is_blank() const {
    return all([](std::string_view text) { return text.empty(); });
  }
  /// Whether the test holds for every cell that is not empty, and there is one.
  bool holds(const Test& test) const;
  /// Whether it holds over three times as many numbers and dates as words.
  bool mostly_values() const;
  /// Whether it goes up by one, from 0 or 1.
  bool counts_rows() const;
  /// Counts the different cells among those that pass the test, if there is one.
  size_t distinct(const Test& test = {}) const;
  DecimalMark decimal_mark() const;

  size_t rows = 0;
  std::function<std::string_view(size_t row)> cell;
};

}  // namespace ty::data
