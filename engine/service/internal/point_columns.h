#pragma once

// Makes the columns of a map's points.

#include "engine/family/own_samples.h"
#include "engine/service/point_column.h"

namespace ty {

/// Makes a column of each of the first table's, but for those `left_out`. A row of kMissing has no values. Only the
/// first hundred are taken, with a notice.
std::vector<PointColumn> columns_of_rows(std::span<const TablePart> parts, std::span<const std::string> left_out,
                                         std::vector<Text>& notices);

/// Returns the samples' splits, what the model makes of them, and the other columns of their rows. Labels that are
/// classes are left to the points.
std::vector<PointColumn> columns_of_samples(const OwnSamples& samples, std::vector<Text>& notices);

/// The points keep the samples alive.
Points points_of_samples(const std::shared_ptr<const OwnSamples>& samples);

}  // namespace ty
