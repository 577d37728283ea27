#pragma once

// From a spec to a plan and to a run.

#include <optional>
#include <string>
#include <vector>

#include "engine/runner/plan.h"
#include "engine/service/internal/workspace.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Plans a new run on these resources. Reads no data.
Plan plan_new_run(const Workspace& workspace, const RunSpec& spec, const Resources& resources);
/// Returns none for a model that is not a net. Reads no data.
std::vector<LayerOutline> layers_of(const Workspace& workspace, const RunSpec& spec);
/// Says why there is no GPU, if the CPU was `chosen` without being `asked` for.
void explain_cpu(std::string_view asked, std::string_view chosen, const Call& call);

/// Returns the run's spec, with only those settings set that it needs to come out the same.
RunSpec cloned_spec(const Workspace& workspace, const RunFolder& folder);
/// Throws InputError for a change to a setting that a run must keep.
RunSpec with_changes(const RunSpec& stored, const google::protobuf::RepeatedPtrField<std::string>& changes);
/// Throws InputError if a run of `total_steps` would end before `step`.
void check_not_past_end(int64_t step, int64_t total_steps);

/// Gives the spec any one of `devices` if it fits that, else them all. Returns its entry for a queue, without a name.
api::TrainRequest spread_over(const Workspace& workspace, RunSpec& spec, const std::vector<std::string>& devices);
/// Returns the access for the folder of a new run, which is as private as all that it reads.
fs::perms access_for(const Workspace& workspace, const RunSpec& spec);
/// Writes a new run's files, all but its origin.
void fill_draft(const RunFolder& draft, const RunSpec& spec, const RunRecord& record,
                const std::vector<MetricPoint>& curve = {});
/// Plans a new run, writes its files into the empty folder `draft`, and returns its origin, which has no name yet.
/// `disk_bytes` stands for what is free now.
RunOrigin draft_run(const Workspace& workspace, const RunSpec& spec, api::CreateRequest::Start start,
                    const fs::path& draft, std::optional<int64_t> disk_bytes = {});
/// Returns the run's name. An empty `name` stands for a free one.
std::string create_run(Workspace& workspace, const RunSpec& spec, std::string_view name,
                       api::CreateRequest::Start start);

}  // namespace ty
