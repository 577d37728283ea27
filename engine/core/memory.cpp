#include "engine/core/memory.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "engine/core/system_files.h"
#include "engine/core/units.h"

namespace ty {
namespace {

void narrow(HostMemory& memory, double limit, double used) {
  memory.total_bytes = std::min(memory.total_bytes, static_cast<int64_t>(limit));
  memory.free_bytes = std::min(memory.free_bytes, static_cast<int64_t>(limit - std::clamp(used, 0.0, limit)));
}

/// The names of the files and keys in one version of control groups.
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
  narrow(memory, *limit, number_after(group / version.usage).value_or(0) - caches);
}

void apply_process_limit(const fs::path& root, std::string_view name, std::string_view usage, HostMemory& memory) {
  const std::optional<double> limit = number_after(root / "proc/self/limits", name);
  if (limit && *limit <= 0x1p62)
    narrow(memory, *limit, number_after(root / "proc/self/status", usage).value_or(0) * 1024);
}

/// A damaged header may ask for more than any integer holds.
int64_t whole_bytes(double bytes) { return static_cast<int64_t>(std::min(bytes, 0x1p62)); }

}  // namespace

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
  apply_process_limit(root, "Max address space", "VmSize:", memory);
  apply_process_limit(root, "Max data size", "VmData:", memory);
  return memory;
}

int64_t resident_bytes() {
  int64_t all_pages = 0, resident_pages = 0, file_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages >> file_pages;
  return (resident_pages - file_pages) * ::sysconf(_SC_PAGESIZE);
}

OutOfMemory::OutOfMemory(double bytes)
    : Error(TY_TEXT("This computer cannot spare {0} of memory. Close other programs, or train a smaller model."),
            format_bytes(whole_bytes(bytes))),
      bytes_(whole_bytes(bytes)) {}

}  // namespace ty
