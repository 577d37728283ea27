#pragma once

#include "engine/data/dataset.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

inline constexpr std::string_view kCaffeModel = "caffe";

/// Gives every automatic setting its value; the epochs stay unset where the steps are given. Throws InputError.
void resolve_settings(std::string_view model, const DatasetProfile& data, NetSettings& settings);

/// For resolved settings.
SampleFacts facts_of(const DatasetProfile& data, const NetSettings& settings);

/// Has a run of a sweep validate on samples cut from training, unless the data has a validation split. Returns whether
/// it was also given folds.
bool validate_for_choosing(RunSpec& spec, const DatasetProfile& data);

}  // namespace ty::network
