#pragma once

// Reads cells that hold several labels: "cat|dog", "haze road", "['cat', 'dog']" or "[0, 1, 0]".

#include "engine/data/images/lists/label_table.h"
#include "engine/data/images/sources/source.h"

namespace ty::data {

struct CellForm {
  enum class Holds { one_label, tags, numbers } holds = Holds::one_label;
  char separator = ' ';
};

/// Throws Question if the cells may as well be the names of classes.
CellForm form_of_cells(const LabelTable& table, size_t column, LabelsAre stated);

/// Splits a cell, and strips its brackets and its items' quotes.
std::vector<std::string> items_of(std::string_view cell, char separator);

/// Asks whether the labels are several for each picture, or the names of classes.
[[noreturn]] void ask_about_tags(const Location& where, Text question);

}  // namespace ty::data
