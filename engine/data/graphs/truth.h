#pragma once

// Data for link prediction marks each edge or triple as true or false.

#include "engine/data/text/dialect.h"

namespace ty::data {

/// Reads 1, true and yes, or 0, -1, false and no.
std::optional<bool> read_truth(std::string_view text);

/// Whether the heading is one such as "label", "y" or "exists".
bool names_truth(std::string_view heading);

/// Whether that column marks most rows as true or false, and holds no other number.
bool holds_truth(const Source& source, const Dialect& dialect, size_t column);

}  // namespace ty::data
