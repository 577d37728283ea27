#pragma once

#include "engine/data/dataset.h"
#include "engine/models/network/recipe.h"

/// Gives a field of the message `settings` its automatic value.
#define TY_UNLESS_SET(key, value) \
  if (!settings.has_##key()) settings.set_##key(value)

namespace ty::network {

inline constexpr std::string_view kCaffeModel = "caffe";

/// Gives every automatic setting its value; the epochs stay unset where the steps are given. Throws InputError.
void resolve_settings(std::string_view model, const DatasetProfile& data, NetSettings& settings);

/// For resolved settings.
SampleFacts facts_of(const DatasetProfile& data, const NetSettings& settings);

/// Returns the automatic value of `holdout` for samples that are no table's.
double usual_picture_holdout(const SampleFacts& data, bool test_only, double usual_share = 0.1);
/// Such samples have their colours as blue, green, red.
bool is_caffe_store(const DatasetProfile& data);
/// A profile of pictures does not say which its second split is, so that counts as a test unless a name says otherwise.
bool has_validation_split(const RunSpec& spec, const DatasetProfile& data);

/// Has a run of a sweep validate on samples cut from training, unless the data has a validation split. Returns whether
/// it was also given folds.
bool validate_for_choosing(RunSpec& spec, const DatasetProfile& data);

}  // namespace ty::network
