#pragma once

#include <string>
#include <vector>

#include "engine/data/vectors.h"

namespace ty {

/// Puts the numbers of `vectors`, which stood under `names` in `file`, into the order of the `trained` names. If no
/// name is shared, they stay as they are. Throws InputError if only some are.
Vectors in_trained_order(Vectors vectors, const std::vector<std::string>& names,
                         const std::vector<std::string>& trained, const fs::path& file);

}  // namespace ty
