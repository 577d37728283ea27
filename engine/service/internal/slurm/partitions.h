#pragma once

#include <string>
#include <vector>

#include "engine/service/call.h"
#include "engine/service/internal/slurm/selection.h"
#include "engine/service/machine.pb.h"

namespace ty::slurm {

/// Lists the partitions that take jobs, with an entry for each kind of GPU. A process asks Slurm once in ten minutes,
/// or in one after a failure. Throws Error.
std::vector<api::Partition> partitions();
/// Finds the entry that the selection means. Throws InputError, also if this is no login node.
api::Partition partition_for(const Selection& selection);

/// On a login node, turns "auto" into a partition, with a notice. Returns any other choice of devices as it is.
std::string off_login_node(const std::string& devices, const Call& call = {});
/// Returns the ids of the devices that a choice means for training, or Slurm's as they were chosen. Throws InputError.
std::string settled_devices(const std::string& devices, const Call& call = {});

}  // namespace ty::slurm
