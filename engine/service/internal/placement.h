#pragma once

// Which of the runs that wait may start, and where.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/runner/plan.h"
#include "engine/service/internal/workspace.h"
#include "engine/service/training.pb.h"

namespace ty {

struct QueuePlacement {
  std::string devices;  ///< If the run starts now, it is on these.
  Text wait;            ///< Otherwise, this says why not.
};

/// The run that holds each device.
using DeviceHolders = std::map<std::string, std::string>;

/// Plans a run on the devices in a selection such as "0,1". It may throw.
using RunPlanner = std::function<Plan(const std::string& run, const std::string& devices)>;

/// Plans a run that exists, as it would train now on these devices.
Plan plan_run(const Workspace& workspace, const std::string& run, const std::string& devices);

/// Returns the devices of this machine that the workspace's runs hold. `own` has this process's runs, whose records may
/// not be live yet, each with the devices that it was started on, or with "" for those in its record. A paused run of
/// another process holds none, since it may never go on. Plans still count its memory.
DeviceHolders busy_devices(const Workspace& workspace, const std::map<std::string, std::string>& own);

/// Places each run, in order, by the Scheduler's rule. A run that can never fit starts too, and so fails with its
/// reason.
std::vector<QueuePlacement> place_queue(const std::vector<api::TrainRequest>& queue, DeviceHolders busy,
                                        const RunPlanner& plan);

}  // namespace ty
