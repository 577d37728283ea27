#pragma once

// Finds rows that stand in two tables. Ids, indices and splits are not compared, nor are columns that only one of the
// two has, or has as categories.

#include "engine/data/table.h"

namespace ty {

bool have_same_rows(const Table& one, const Table& other);

/// Returns those of `rows` in `scored` that do not also stand among the rows `trained` of `train`. Where the columns
/// have so few values that equal rows are bound to occur, it returns all.
std::vector<uint32_t> rows_without_copies(const Table& train, std::span<const uint32_t> trained, const Table& scored,
                                          std::span<const uint32_t> rows);

/// Numbers each of the table's rows so that those of `rows` that are equal but for the columns `ignored` have the same
/// number. Returns nothing if none are, or if equal rows are bound to occur.
std::vector<uint32_t> groups_of_copies(const Table& table, std::span<const uint32_t> rows,
                                       std::span<const std::string> ignored);

/// Adds a notice if rows of `scored` are copies of rows of `train`.
void note_shared_rows(const Table& train, const Table& scored, std::vector<Text>& notices);

}  // namespace ty
