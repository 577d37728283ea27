#pragma once

#include "engine/data/dataset.h"
#include "engine/family/spec.h"

namespace ty::network::vision {

/// Gives every automatic setting its value. Those of full tuning stay unset if only a head is fitted. Throws
/// InputError.
void resolve_vision(RunSpec& spec, const DatasetProfile& profile);
/// Resolves only what is tuned and what is held out, for which the pretrained model is not needed.
void resolve_vision_split(RunSpec& spec, const DatasetProfile& profile);

/// Returns how many pictures to encode at once.
inline int encoding_batch_size(bool on_gpu) { return on_gpu ? 64 : 8; }

}  // namespace ty::network::vision
