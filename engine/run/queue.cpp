#include "engine/run/queue.h"

#include <algorithm>

#include "engine/core/units.h"

namespace ty {
namespace {

/// Tries each stretch of the idle devices.
QueueVerdict place_run(const QueuedRun& run, const std::vector<std::string>& idle, const RunPlanner& plan) {
  QueueVerdict verdict{run.name, {}, TY_TEXT("Waits for its turn on a device")};
  std::string hopeless;
  bool hopeful = idle.size() < run.devices.size();
  for (auto first = idle.begin(); static_cast<size_t>(idle.end() - first) >= run.count; ++first) {
    const std::string devices = joined({first, first + static_cast<ptrdiff_t>(run.count)}, ",");
    try {
      const Plan planned = plan(run.name, devices);
      if (planned.fits) return {run.name, devices};
      hopeful = hopeful || planned.fits_when_free;
      verdict.wait = planned.bytes_per_device > planned.available_bytes
                         ? Text(TY_TEXT("Waits for memory: needs {0}, and {1} is free"),
                                format_bytes(planned.bytes_per_device), format_bytes(planned.available_bytes))
                         : Text(TY_TEXT("Waits for {0} of main memory"), format_bytes(planned.host_bytes));
      hopeless = devices;
    } catch (const Error&) {
      hopeless = devices;
    }
  }
  return hopeful ? verdict : QueueVerdict{run.name, hopeless};
}

}  // namespace

std::vector<QueueVerdict> judge_queue(const std::vector<QueuedRun>& queue, std::vector<std::string> busy,
                                      const RunPlanner& plan) {
  std::vector<QueueVerdict> verdicts;
  for (const QueuedRun& run : queue) {
    std::vector<std::string> idle = run.devices;
    std::erase_if(idle, [&](const std::string& device) { return std::ranges::count(busy, device) > 0; });
    const std::string taken = "," + verdicts.emplace_back(place_run(run, idle, plan)).devices + ",";
    std::ranges::copy_if(idle, std::back_inserter(busy), [&](const std::string& device) {
      return verdicts.back().devices.empty() || taken.find("," + device + ",") != std::string::npos;
    });
  }
  return verdicts;
}

}  // namespace ty
