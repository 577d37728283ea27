#include "engine/device/host.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>
#include <thread>

#include "engine/core/system_files.h"
#include "engine/core/text.h"

namespace ty {
std::string processor_name(const fs::path& root) {
  const std::string rest = line_after(root / "proc/cpuinfo", "model name");
  const std::string_view name = trimmed(std::string_view(rest).substr(rest.find(':') + 1));
  return std::string(name.empty() ? "CPU" : name);
}

std::optional<double> LoadMeter::read() {
  const std::scoped_lock lock(mutex_);
  // The columns of /proc/stat are user, nice, system, idle, iowait, irq, softirq and steal.
  std::array<int64_t, 8> ticks{};
  std::istringstream numbers(line_after(root_ / "proc/stat", "cpu "));
  for (int64_t& count : ticks) numbers >> count;
  const int64_t all = std::reduce(ticks.begin(), ticks.end());
  const int64_t busy = all - ticks[3] - ticks[4];
  const int64_t cores = std::max(1U, std::thread::hardware_concurrency());
  // With fewer ticks for each core than this, the share would be mostly rounding error.
  constexpr int64_t kFewestTicks = 10;
  if (all_ticks_ == 0) {
    const std::optional<double> runnable = number_after(root_ / "proc/loadavg");
    if (runnable) load_ = std::min(1.0, *runnable / static_cast<double>(cores));
  } else if (all - all_ticks_ >= kFewestTicks * cores) {
    load_ = std::clamp(static_cast<double>(busy - busy_ticks_) / static_cast<double>(all - all_ticks_), 0.0, 1.0);
  } else {
    return load_;
  }
  busy_ticks_ = busy;
  all_ticks_ = all;
  return load_;
}

}  // namespace ty
