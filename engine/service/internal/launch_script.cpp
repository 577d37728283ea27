#include "engine/service/internal/launch_script.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/error.h"
#include "engine/device/module.h"
#include "engine/service/internal/slurm/script.h"

namespace ty {
namespace {

constexpr int64_t kMostRanksOrNodes = 4096;

std::string host_slots(const api::ScriptRequest& launch) {
  std::string list = launch.hosts();
  std::ranges::replace(list, ',', ' ');
  std::istringstream words(list);
  std::vector<std::string> slots;
  for (std::string host; words >> host;) {
    const auto is_plain = [](unsigned char letter) {
      return std::isalnum(letter) != 0 || std::string_view("._-@").find(static_cast<char>(letter)) != std::string::npos;
    };
    if (host.front() == '-' || !std::ranges::all_of(host, is_plain)) {
      throw InputError(TY_TEXT("\"{0}\" is not a machine's name. Give names such as node1, node2."), host);
    }
    slots.push_back(fmt::format("{}:{}", host, launch.ranks_per_machine()));
  }
  return joined(slots, ",");
}

/// A script may be written on a machine without Slurm, and then knows nothing of the nodes.
std::string slurm_script(const Workspace& workspace, const api::RunRef& run, const std::string& devices,
                         bool asks_slurm) {
  const RunFolder folder = workspace.folder_of(run);
  RunSpec spec = workspace.spec_of(folder);
  spec.devices = devices;
  const int64_t step = folder.record().step;
  return slurm::batch_script(
      asks_slurm ? slurm::plan_job(workspace, spec, step) : slurm::plan_job_on({}, workspace, spec, step),
      workspace.root, folder);
}

}  // namespace

std::string launch_script(const Workspace& workspace, const api::ScriptRequest& launch) {
  if (!launch.slurm_devices().empty()) return slurm_script(workspace, launch.run(), launch.slurm_devices(), true);
  const std::string slots = host_slots(launch);
  if (slots.empty() == (launch.slurm_nodes() == 0)) {
    throw InputError(TY_TEXT("Give either the machines' names or a number of Slurm nodes."));
  }
  for (const int64_t count : {launch.ranks_per_machine(), slots.empty() ? launch.slurm_nodes() : 1}) {
    if (count >= 1 && count <= kMostRanksOrNodes) continue;
    throw InputError(TY_TEXT("Ranks and nodes are counted from 1 to {0}, and {1} is outside that."), kMostRanksOrNodes,
                     count);
  }
  if (slots.empty()) {
    return slurm_script(workspace, launch.run(),
                        fmt::format("slurm,nodes={},{}={}", launch.slurm_nodes(), launch.on_gpus() ? "gpus" : "ranks",
                                    launch.ranks_per_machine()),
                        false);
  }
  return fmt::format(
      "#!/bin/sh\n"
      "# Trains the run from its newest snapshot. After a failure or a stop, start it again.\n"
      "# Every machine must have the program and the workspace at these paths.\n"
      "exec mpirun --host {} --bind-to none \\\n  {} \\\n  --workspace {} \\\n  runs resume --devices {} -- {}\n",
      slots, shell_word(installed_file("trainyard-cli").string()), shell_word(workspace.root.string()),
      launch.on_gpus() ? "all" : "cpu", shell_word(launch.run().name()));
}

}  // namespace ty
