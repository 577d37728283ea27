#pragma once

#include <optional>

#include "engine/data/table.h"

namespace ty {

struct ComparedRows {
  const Table& table;
  std::span<const uint32_t> rows;
};

/// Two samples that are equal or nearly so.
struct NearPair {
  uint32_t one = 0;
  uint32_t other = 0;
  float likeness = 0;
};

/// Finds rows that are equal, or differ in one column, or in a sixteenth of many. Ids and the columns `ignored` are not
/// compared. The rows are numbered through all parts, and the likeness is the share of equal columns. Returns nothing,
/// with a notice, where equal rows are bound to occur.
std::optional<std::vector<NearPair>> near_rows(std::span<const ComparedRows> parts,
                                               std::span<const std::string> ignored, std::vector<Text>& notices,
                                               const Progress& progress);

}  // namespace ty
