#pragma once

#include "engine/family/guide.h"
#include "engine/service/guide.pb.h"

namespace ty {

/// Gives each column its role or the reason why it is left out, and puts the split into words.
api::DataUse describe_data_use(const Guide& guide, const RunSpec& spec, const DatasetProfile& data);

}  // namespace ty
