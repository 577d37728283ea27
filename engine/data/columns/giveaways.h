#pragma once

#include <span>
#include <vector>

#include "engine/data/table.h"

namespace ty {

/// Its argument lists the columns.
inline constexpr Pattern kGiveawayWarning = TY_TEXT(
    "Columns that alone give the label away: {0}. If one is not known before the label is, the score is a leak. Then name it in the setting ignore.");

/// Adds a notice that names the `inputs` of which one alone tells the label of nearly every one of `rows`.
void note_giveaways(const Table& table, std::span<const size_t> inputs, std::span<const float> labels, bool classes,
                    std::span<const uint32_t> rows, std::vector<Text>& notices);

}  // namespace ty
