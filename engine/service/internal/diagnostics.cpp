#include "engine/service/internal/diagnostics.h"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <cstdlib>

#include "engine/core/units.h"
#include "engine/core/version.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/module.h"
#include "engine/runner/resources.h"

namespace ty {
namespace {

constexpr int kMostFailures = 3;

std::string system_lines() {
  utsname system{};
  ::uname(&system);
  std::string text = fmt::format("System: {} {} {}\n", system.sysname, system.release, system.machine);
  const DeviceList& devices = discover_devices();
  text += fmt::format("CPU: {}, {} cores, {}\n", devices.cpu.name, devices.cpu.processors,
                      format_bytes(devices.cpu.total_bytes));
  for (const Device& gpu : devices.gpus) {
    text += fmt::format("GPU {}: {}, sm_{}, {} of {} free\n", gpu.index, gpu.name, gpu.compute_capability,
                        format_bytes(read_telemetry(gpu).free_bytes.value_or(0)), format_bytes(gpu.total_bytes));
  }
  const std::vector<UnusableGpu>& unusable = discover_gpus().unusable;
  for (const UnusableGpu& one : unusable) text += one.reason.str() + "\n";
  return devices.gpus.empty() && unusable.empty() ? text + "GPU: " + devices.why_no_gpu.str() + "\n" : text;
}

std::string module_lines() {
  constexpr std::string_view kPrefix = "trainyard-";
  std::vector<fs::path> files = folder_entries(installed_file("libtrainyard.so").parent_path());
  std::ranges::sort(files);
  std::string text;
  for (const fs::path& file : files) {
    if (file.extension() != ".so" || !file.stem().string().starts_with(kPrefix)) continue;
    const std::string name = file.stem().string().substr(kPrefix.size());
    try {
      load_module_interface(name);
      text += fmt::format("Module {}: loads\n", name);
    } catch (const Error& failure) {
      text += fmt::format("Module {}: {}\n", name, failure.what());
    }
  }
  for (const char* library : {"libxgboost.so", "duckdb/libduckdb.so"}) {
    std::error_code absent;
    text +=
        fmt::format("Library {}: {}\n", library, fs::exists(installed_file(library), absent) ? "present" : "missing");
  }
  return text;
}

std::string workspace_lines(const Workspace& workspace) {
  const std::vector<RunRecord> runs = workspace.runs();
  std::string text = fmt::format("Workspace: {}, {} datasets, {} runs, {} free\n", workspace.root.string(),
                                 workspace.catalog.list().size(), runs.size(),
                                 format_bytes(host_resources(workspace.root).disk_bytes.value_or(0)));
  int failures = 0;
  for (const RunRecord& run : runs) {
    if (run.problem.empty() || ++failures > kMostFailures) continue;
    text += fmt::format("Problem of run {} ({} on {}, step {}): {}\n", run.number, run.model, joined(run.devices),
                        run.step, run.problem.str());
  }
  return text;
}

}  // namespace

std::string diagnostics_text(const Workspace& workspace) {
  std::string text =
      fmt::format("Trainyard {}\n", version()) + system_lines() + module_lines() + workspace_lines(workspace);
  const char* home = std::getenv("HOME");
  const std::string folder = (fs::path(home == nullptr ? "" : home) / "").string();
  for (size_t at = 0; folder.size() > 1 && (at = text.find(folder, at)) != std::string::npos; at += 2)
    text.replace(at, folder.size(), "~/");
  return text;
}

}  // namespace ty
