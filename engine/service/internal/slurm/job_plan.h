#pragma once

// What a run would need on a partition's nodes, and what its job therefore asks for.

#include "engine/runner/plan.h"
#include "engine/service/internal/slurm/selection.h"
#include "engine/service/internal/workspace.h"
#include "engine/service/machine.pb.h"
#include "engine/service/plans.pb.h"

namespace ty::slurm {

struct JobPlan {
  Plan plan;  ///< Its spec keeps the choice of Slurm's devices.
  api::Allocation allocation;
  std::vector<std::string> options;  ///< The person's own, for sbatch.
};

/// Plans the spec, whose devices are Slurm's, from `step` on. Throws InputError.
JobPlan plan_job(const Workspace& workspace, const RunSpec& spec, int64_t step = 0);
/// Plans for nodes that Slurm is not asked about. What `nodes` leaves out is not checked.
JobPlan plan_job_on(const api::Partition& nodes, const Workspace& workspace, const RunSpec& spec, int64_t step);

/// Returns the spec with the devices that a node would see, since automatic settings follow from them. A spec for this
/// machine's devices stays as it is.
RunSpec as_on_node(RunSpec spec);

}  // namespace ty::slurm
