#include "engine/core/descriptor.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <mutex>
#include <set>

#include "engine/core/error.h"

namespace ty {
namespace {

constexpr int kReserved = 16;
/// This covers the reserve, the database, a run's lock and log, and what CUDA opens.
constexpr rlim_t kFewestOpenFiles = 48;

/// There is one reserve, because the limit on open files applies to the whole process.
struct Reserve {
  std::mutex mutex;
  int model = -1;  ///< The spares are duplicates of this descriptor.
  std::set<int> spares;
  std::atomic<int> missing = 0;
};

Reserve& reserve() {
  // It is never destroyed, since a thread may close a file while the process ends.
  static auto* const only = new Reserve;
  return *only;
}

}  // namespace

Descriptor::Descriptor(const std::filesystem::path& path, int flags, unsigned mode) {
  const auto try_to_open = [&] {
    number_ = ::open(path.c_str(), flags | O_CLOEXEC, mode);
    failure_ = number_ < 0 ? errno : 0;
    return failure_ != EMFILE && failure_ != ENFILE;
  };
  if (try_to_open()) return;
  Reserve& held = reserve();
  const std::scoped_lock lock(held.mutex);
  // Another thread may take the freed number first, hence the second attempt. The lowest spare is freed, since a
  // lowered limit is likeliest to allow its number.
  for (int attempt = 0; attempt < 2 && !held.spares.empty(); ++attempt) {
    ::close(held.spares.extract(held.spares.begin()).value());
    ++held.missing;
    if (try_to_open()) break;
  }
  if (number_ >= 0 || held.missing == 0) return;
  if (const int spare = ::fcntl(held.model, F_DUPFD_CLOEXEC, 0); spare >= 0) {
    held.spares.insert(spare);
    --held.missing;
  }
}

Descriptor::~Descriptor() {
  if (number_ < 0) return;
  if (Reserve& held = reserve(); held.missing > 0) {
    const std::scoped_lock lock(held.mutex);
    // This closes the file and keeps its number in one step, so that no other thread can take it.
    if (held.missing > 0 && ::dup3(held.model, number_, O_CLOEXEC) >= 0) {
      held.spares.insert(number_);
      --held.missing;
      return;
    }
  }
  ::close(number_);
}

void hold_descriptor_reserve() {
  rlimit limit = {};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  Reserve& held = reserve();
  const std::scoped_lock lock(held.mutex);
  if (held.model < 0) held.model = ::open("/", O_PATH | O_CLOEXEC);
  while (held.model >= 0 && std::ssize(held.spares) < kReserved) {
    const int spare = ::fcntl(held.model, F_DUPFD_CLOEXEC, 0);
    if (spare < 0) break;
    held.spares.insert(spare);
  }
  held.missing = held.model < 0 ? 0 : kReserved - static_cast<int>(held.spares.size());
  if (limit.rlim_cur < kFewestOpenFiles || std::ssize(held.spares) < kReserved) {
    throw Error(
        TY_TEXT(
            "This process may open only {0} files, which leaves too few for snapshots. Raise the limit, as with ulimit -n 1024."),
        limit.rlim_cur);
  }
}

}  // namespace ty
