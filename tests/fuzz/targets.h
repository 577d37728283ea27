#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/core/files.h"

namespace ty::fuzz {

/// One way to read bytes. It may throw Error; anything else is a finding.
struct Reader {
  std::string file_name;  ///< The bytes are written under this name, which may tell the format.
  std::function<void(const fs::path& file)> read;
  std::vector<std::string> seeds;
};

/// An input's first byte picks one of a target's readers.
using Targets = std::map<std::string, std::vector<Reader>>;

/// Each may put further files in `folder`, where the inputs will lie.
Targets data_targets(const fs::path& folder);
Targets hub_targets(const fs::path& folder);
Targets model_targets(const fs::path& folder);

}  // namespace ty::fuzz
