#pragma once

#include "engine/family/model_table.h"
#include "engine/workspace/upgrade.h"

namespace ty {

/// Takes a new or an older workspace to this release's version, and sets `notice` if its catalog was lost. Returns
/// null, or the upgrade that is still to be applied because the workspace is read-only or full.
std::shared_ptr<const Upgrade> try_to_upgrade(const fs::path& root, const ModelTable& models, Text& notice);

}  // namespace ty
