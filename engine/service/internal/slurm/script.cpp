#include "engine/service/internal/slurm/script.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/device/module.h"
#include "engine/service/internal/slurm/supervisor.h"

namespace ty::slurm {

std::string job_name(const RunFolder& folder) {
  std::string name = "trainyard-" + folder.path().filename().string().substr(0, 48);
  std::ranges::replace_if(name, [](unsigned char letter) { return letter > 127 || std::isalnum(letter) == 0; }, '-');
  return name;
}

std::vector<std::string> sbatch_options(const JobPlan& job, const RunFolder& folder) {
  const api::Allocation& asked = job.allocation;
  std::vector<std::string> words = {"--job-name=" + job_name(folder)};
  if (!asked.partition().empty()) words.push_back("--partition=" + asked.partition());
  words.push_back(fmt::format("--nodes={}", asked.nodes()));
  words.push_back(fmt::format("--ntasks-per-node={}", asked.tasks_per_node()));
  if (asked.gpus_per_node() > 0) {
    words.push_back(fmt::format("--gpus-per-node={}{}{}", asked.gpu_kind(), asked.gpu_kind().empty() ? "" : ":",
                                asked.gpus_per_node()));
  }
  words.push_back(fmt::format("--cpus-per-task={}", asked.cores_per_task()));
  if (asked.memory_bytes() > 0) words.push_back(fmt::format("--mem={}M", asked.memory_bytes() >> 20));
  words.push_back(fmt::format("--time={}", asked.time_limit_seconds() / 60));
  words.push_back(fmt::format("--signal=B:USR1@{}", asked.warning_seconds()));
  words.insert(words.end(), {"--requeue", "--open-mode=append", "--export=ALL"});
  words.insert(words.end(), job.options.begin(), job.options.end());
  return words;
}

std::string batch_script(const JobPlan& job, const fs::path& workspace, const RunFolder& folder) {
  const api::Allocation& asked = job.allocation;
  std::string script = "#!/bin/sh\n";
  for (const std::string& option : sbatch_options(job, folder)) script += "#SBATCH " + option + "\n";
  script += fmt::format(
      R"(# Trains the run from its newest snapshot. Before the time limit it takes another, and requeues itself.
# Every node must have the program and the workspace at these paths.
export OMP_NUM_THREADS="${{SLURM_CPUS_PER_TASK:-{cores}}}" SLURM_EXPORT_ENV=ALL
exec {program} {supervise} {folder} {selection} \
  {launcher}{program} --workspace {workspace} runs resume --devices {devices} -- {run}
)",
      fmt::arg("cores", asked.cores_per_task()),
      fmt::arg("program", shell_word(installed_file("trainyard-cli").string())),
      fmt::arg("supervise", kSuperviseArgument), fmt::arg("folder", shell_word(folder.path().string())),
      fmt::arg("selection", shell_word(job.plan.spec.devices)),
      fmt::arg("launcher", asked.nodes() * asked.tasks_per_node() > 1 ? "mpirun --bind-to none " : ""),
      fmt::arg("workspace", shell_word(workspace.string())),
      fmt::arg("devices", asked.gpus_per_node() > 0 ? "all" : "cpu"),
      fmt::arg("run", shell_word(folder.origin().name)));
  return script;
}

}  // namespace ty::slurm
