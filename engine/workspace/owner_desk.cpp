#include "engine/workspace/owner_desk.h"

#include <map>

namespace ty {
namespace {

struct Desks {
  std::mutex mutex;
  std::map<fs::path, std::shared_ptr<OwnerDesk>> open;
};

Desks& desks() {
  // Never destroyed, since a reader's thread may still look while the process ends.
  static auto* const only = new Desks;
  return *only;
}

}  // namespace

std::shared_ptr<OwnerDesk> OwnerDesk::open(const fs::path& run_folder) {
  const std::scoped_lock lock(desks().mutex);
  return desks().open[run_folder] = std::make_shared<OwnerDesk>();
}

std::shared_ptr<OwnerDesk> OwnerDesk::find(const fs::path& run_folder) {
  const std::scoped_lock lock(desks().mutex);
  const auto found = desks().open.find(run_folder);
  return found == desks().open.end() ? nullptr : found->second;
}

void OwnerDesk::close(const fs::path& run_folder) {
  const std::scoped_lock lock(desks().mutex);
  desks().open.erase(run_folder);
}

}  // namespace ty
