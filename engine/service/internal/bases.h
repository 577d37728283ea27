#pragma once

// The pretrained models that runs start from.

#include "engine/family/model_table.h"
#include "engine/family/pretrained.h"
#include "engine/service/call.h"
#include "engine/service/plans.pb.h"

namespace ty {

api::Pretrained describe_offered(const hub::OfferedModel& model);

/// It needs no network. The result has no name unless the spec needs a pretrained model.
api::Pretrained describe_base(const ModelTable& models, const RunSpec& spec);

/// Checks the spec's pretrained model, if it has one, and downloads the weights unless they are here.
void download_base(const ModelTable& models, const RunSpec& spec, const Call& call);

/// Returns a blank spec of the pretrained family that reads such data. Throws InputError.
RunSpec spec_for_base(const ModelTable& models, const std::string& base, const DataFile& data);

}  // namespace ty
