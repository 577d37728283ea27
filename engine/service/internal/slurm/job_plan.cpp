#include "engine/service/internal/slurm/job_plan.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/runner/planner.h"
#include "engine/service/devices.h"
#include "engine/service/internal/slurm/partitions.h"
#include "engine/service/messages.h"

namespace ty::slurm {
namespace {

constexpr int64_t kUnknownGpuBytes = int64_t{80} << 30;
constexpr int kCoresForGpu = 8;
constexpr int kCoresForCpuRank = 16;
/// The program and its libraries take this beside what a plan counts.
constexpr int64_t kProcessBytes = int64_t{1} << 30;
/// A longer job waits longer, and may pass a limit of the account's. The run goes on after a requeue all the same.
constexpr int64_t kLongestMinutes = 24 * 60;

int gpus_on_node(const Selection& selection, const api::Partition& nodes) {
  const int gpus = selection.gpus.value_or(nodes.gpus() > 0 && !selection.ranks ? 1 : 0);
  if (gpus > 0 && selection.ranks)
    throw InputError(TY_TEXT("A job has a rank for each of its GPUs. Give either gpus or ranks."));
  return gpus;
}

int64_t gpu_bytes(const RunSpec& spec, const api::Partition& nodes) {
  if (spec.gpu_memory_bytes > 0) return spec.gpu_memory_bytes;
  return nodes.has_gpu_bytes() ? nodes.gpu_bytes() : kUnknownGpuBytes;
}

RunSpec with_node_devices(RunSpec spec, const api::Partition& nodes) {
  const bool on_gpus = gpus_on_node(parse_selection(spec.devices), nodes) > 0;
  if (on_gpus) spec.gpu_memory_bytes = gpu_bytes(spec, nodes);
  spec.devices = on_gpus ? "all" : "cpu";
  return spec;
}

int cores_for_rank(const api::Partition& nodes, const Selection& selection) {
  if (selection.cores) return *selection.cores;
  const int gpus = gpus_on_node(selection, nodes);
  const int usual = gpus > 0 ? kCoresForGpu : kCoresForCpuRank;
  // More than a GPU's share of the cores would leave the node's other GPUs idle.
  const int sharers = gpus > 0 ? std::max(nodes.gpus(), gpus) : selection.ranks.value_or(1);
  return nodes.cores() > 0 ? std::clamp(nodes.cores() / sharers, 1, usual) : usual;
}

Resources node_resources(const api::Partition& nodes, const Selection& selection, const RunSpec& spec) {
  const int gpus = gpus_on_node(selection, nodes);
  const int ranks = gpus > 0 ? gpus : selection.ranks.value_or(1);
  Resources resources;
  if (nodes.has_memory_bytes()) resources.host_bytes = nodes.memory_bytes();
  if (selection.memory_bytes > 0) resources.host_bytes = selection.memory_bytes;
  resources.device_bytes = gpus > 0 ? gpu_bytes(spec, nodes) : resources.host_bytes.value_or(int64_t{1} << 40);
  const std::string name = gpus == 0 ? "CPU" : (nodes.gpu_kind().empty() ? "GPU" : nodes.gpu_kind());
  for (int node = 0; node < selection.nodes; ++node) {
    for (int rank = 0; rank < ranks; ++rank) {
      resources.devices.push_back({.index = gpus > 0 ? rank : Device::kCpu,
                                   .name = nodes.name().empty() ? name : name + " (" + nodes.name() + ")",
                                   .total_bytes = resources.device_bytes,
                                   .processors = gpus > 0 ? 0 : cores_for_rank(nodes, selection)});
      // The GPUs of one node are threads of one process, which needs no MPI.
      if (selection.nodes > 1 || (gpus == 0 && ranks > 1)) resources.hosts.push_back(std::to_string(node));
    }
  }
  if (gpus > 0 && !nodes.has_gpu_bytes() && spec.gpu_memory_bytes == 0) {
    resources.warnings.emplace_back(
        TY_TEXT(
            "Slurm does not say how much memory these GPUs have, so the plan takes {0}. If it is less, set the cap on GPU memory."),
        format_bytes(kUnknownGpuBytes));
  }
  return resources;
}

int64_t minutes_for(const Plan& plan, int64_t step, const api::Partition& nodes, const Selection& selection) {
  const int64_t limit = nodes.has_time_limit_seconds() ? nodes.time_limit_seconds() / 60 : INT64_MAX;
  if (!selection.minutes) {
    const double left = 1 - static_cast<double>(step) / static_cast<double>(std::max<int64_t>(plan.total_steps, 1));
    const double wanted = 15 + 3 * plan.seconds * std::max(left, 0.0) / 60;
    return std::min(static_cast<int64_t>(std::ceil(std::min<double>(wanted, kLongestMinutes))), limit);
  }
  // Slurm would keep such a job waiting for ever, unless a QOS or a reservation lifts the limit.
  const auto lifts = [](const std::string& one) {
    return one.starts_with("--qos=") || one.starts_with("--reservation=");
  };
  if (*selection.minutes <= limit || std::ranges::any_of(selection.options, lifts)) return *selection.minutes;
  throw InputError(
      TY_TEXT("The partition \"{0}\" allows a job {1}. Ask for less time: the run goes on after the limit."),
      nodes.name(), format_seconds(60.0 * static_cast<double>(limit)));
}

int64_t memory_for(const Plan& plan, int processes, const api::Partition& nodes, const Selection& selection) {
  if (selection.memory_bytes) return *selection.memory_bytes;
  if (!nodes.has_memory_bytes() && !nodes.name().empty()) return 0;
  int64_t bytes = plan.host_bytes + plan.host_bytes / 2 + processes * kProcessBytes;
  // A site may keep some of a node's memory for the system.
  if (nodes.has_memory_bytes()) bytes = std::max(std::min(bytes, nodes.memory_bytes() / 20 * 19), plan.host_bytes);
  return ((bytes >> 20) + 1) << 20;
}

Text summary_of(const api::Allocation& asked, const std::string& devices) {
  const int64_t minutes = asked.time_limit_seconds() / 60;
  return {TY_TEXT("The Slurm job asks for {0}. Nodes: {1}; cores on each: {2}; memory on each: {3}; time limit: {4}."),
          devices,
          asked.nodes(),
          asked.tasks_per_node() * asked.cores_per_task(),
          asked.memory_bytes() > 0 ? Text::verbatim(format_bytes(asked.memory_bytes()))
                                   : Text(TY_TEXT("the site's default")),
          minutes < 60 ? std::to_string(minutes) + " min" : format_seconds(60.0 * static_cast<double>(minutes))};
}

}  // namespace

JobPlan plan_job(const Workspace& workspace, const RunSpec& spec, int64_t step) {
  return plan_job_on(partition_for(parse_selection(spec.devices)), workspace, spec, step);
}

JobPlan plan_job_on(const api::Partition& nodes, const Workspace& workspace, const RunSpec& spec, int64_t step) {
  const Selection selection = parse_selection(spec.devices);
  if (int64_t{selection.nodes} * std::max(selection.gpus.value_or(1), selection.ranks.value_or(1)) > 1 << 16)
    throw InputError(TY_TEXT("A job has at most {0} ranks. Ask for fewer."), 1 << 16);
  Resources resources = node_resources(nodes, selection, spec);
  // A run that has begun has the room for its snapshots already.
  if (step == 0) resources.disk_bytes = host_resources(workspace.root).disk_bytes;
  const InputProfiles inputs =
      profile_inputs(workspace.profile_of(spec.dataset), workspace.model_context(spec), step == 0);
  JobPlan job{.plan = make_plan(with_node_devices(spec, nodes), workspace.family_of(spec), inputs, resources),
              .options = selection.options};
  Plan& plan = job.plan;
  // Whoever reads the choice can then tell a job on the CPU without asking Slurm.
  plan.spec.devices = spec.devices + (plan.devices.front().is_gpu() || selection.gpus ? "" : ",gpus=0");
  plan.spec.gpu_memory_bytes = spec.gpu_memory_bytes;

  // The plan may have settled for one device.
  const int ranks = static_cast<int>(plan.devices.size()) / selection.nodes;
  const int tasks = resources.hosts.empty() ? 1 : ranks;
  const Device& first = plan.devices.front();
  api::Allocation& asked = job.allocation;
  asked.set_partition(nodes.name());
  asked.set_nodes(selection.nodes);
  asked.set_tasks_per_node(tasks);
  asked.set_cores_per_task(cores_for_rank(nodes, selection) * (ranks / tasks));
  asked.set_gpus_per_node(first.is_gpu() ? ranks : 0);
  if (first.is_gpu()) asked.set_gpu_kind(nodes.gpu_kind());
  asked.set_memory_bytes(memory_for(plan, ranks, nodes, selection));
  asked.set_time_limit_seconds(60 * minutes_for(plan, step, nodes, selection));
  // A shared disk is taken to write 50 MB a second.
  asked.set_warning_seconds(
      std::min<int64_t>({60 + plan.snapshot_bytes / 50'000'000, asked.time_limit_seconds() / 4, UINT16_MAX}));
  *asked.mutable_summary() = to_message(summary_of(asked, counted_names(std::vector(plan.devices.size(), first.name))));
  return job;
}

RunSpec as_on_node(RunSpec spec) {
  if (!is_slurm(spec.devices)) return spec;
  const api::Partition nodes = partition_for(parse_selection(spec.devices));
  return with_node_devices(std::move(spec), nodes);
}

}  // namespace ty::slurm
