#include "engine/device/host.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <numeric>
#include <sstream>
#include <thread>

#include "engine/core/text.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

/// The rest of the first line that starts with `key`, or "". These files have no size, so they cannot be mapped.
std::string line_after(const fs::path& file, std::string_view key) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with(key)) return line.substr(key.size());
  }
  return {};
}

std::optional<double> number_after(const fs::path& file, std::string_view key = {}) {
  const std::string rest(trimmed(line_after(file, key)));
  return parse_real(rest.substr(0, rest.find(' ')));
}

/// How one version of control groups spells things.
struct CgroupVersion {
  std::string_view marker, mount, limit, usage, active_cache, inactive_cache;
};

constexpr std::array<CgroupVersion, 2> kCgroupVersions{{
    {"0::/", "sys/fs/cgroup", "memory.max", "memory.current", "active_file ", "inactive_file "},
    {":memory:/", "sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_active_file ",
     "total_inactive_file "},
}};

void apply_limit(const fs::path& group, const CgroupVersion& version, HostMemory& memory) {
  const std::optional<double> limit = number_after(group / version.limit);
  // "No limit" is "max" in one version, and about 2^63 in the other.
  if (!limit || *limit > 0x1p62) return;
  const double caches = number_after(group / "memory.stat", version.active_cache).value_or(0) +
                        number_after(group / "memory.stat", version.inactive_cache).value_or(0);
  const double used = std::clamp(number_after(group / version.usage).value_or(0) - caches, 0.0, *limit);
  memory.total_bytes = std::min(memory.total_bytes, static_cast<int64_t>(*limit));
  memory.free_bytes = std::min(memory.free_bytes, static_cast<int64_t>(*limit - used));
}

}  // namespace

std::string processor_name(const fs::path& root) {
  const std::string rest = line_after(root / "proc/cpuinfo", "model name");
  const std::string_view name = trimmed(std::string_view(rest).substr(rest.find(':') + 1));
  return std::string(name.empty() ? "CPU" : name);
}

HostMemory host_memory(const fs::path& root) {
  const auto bytes = [&](std::string_view key) {
    return static_cast<int64_t>(number_after(root / "proc/meminfo", key).value_or(0) * 1024);
  };
  HostMemory memory{bytes("MemTotal:"), bytes("MemAvailable:")};
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    for (const CgroupVersion& version : kCgroupVersions) {
      const size_t at = line.find(version.marker);
      if (at == std::string::npos) continue;
      fs::path group = root / version.mount;
      apply_limit(group, version, memory);
      for (const fs::path& part : fs::path(line.substr(at + version.marker.size()))) {
        apply_limit(group /= part, version, memory);
      }
    }
  }
  return memory;
}

int64_t resident_bytes() {
  int64_t all_pages = 0, resident_pages = 0, file_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages >> file_pages;
  return (resident_pages - file_pages) * ::sysconf(_SC_PAGESIZE);
}

std::optional<double> LoadMeter::read() {
  const std::scoped_lock lock(mutex_);
  // User, nice, system, idle, waiting for the disk, interrupts, soft interrupts, stolen.
  std::array<int64_t, 8> ticks{};
  std::istringstream numbers(line_after(root_ / "proc/stat", "cpu "));
  for (int64_t& count : ticks) numbers >> count;
  const int64_t all = std::reduce(ticks.begin(), ticks.end());
  const int64_t busy = all - ticks[3] - ticks[4];
  const int64_t cores = std::max(1U, std::thread::hardware_concurrency());
  // Over fewer ticks a core than this, the share is mostly rounding.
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
