#include "engine/workspace/owner_mailbox.h"

#include <map>

namespace ty {
namespace {

struct Mailboxes {
  std::mutex mutex;
  std::map<fs::path, std::shared_ptr<OwnerMailbox>> open;
};

Mailboxes& mailboxes() {
  // Never destroyed, since a reader's thread may still look while the process ends.
  static auto* const only = new Mailboxes;
  return *only;
}

}  // namespace

std::shared_ptr<OwnerMailbox> OwnerMailbox::open(const fs::path& run_folder) {
  const std::scoped_lock lock(mailboxes().mutex);
  return mailboxes().open[run_folder] = std::make_shared<OwnerMailbox>();
}

std::shared_ptr<OwnerMailbox> OwnerMailbox::find(const fs::path& run_folder) {
  const std::scoped_lock lock(mailboxes().mutex);
  const auto found = mailboxes().open.find(run_folder);
  return found == mailboxes().open.end() ? nullptr : found->second;
}

void OwnerMailbox::close(const fs::path& run_folder) {
  const std::scoped_lock lock(mailboxes().mutex);
  mailboxes().open.erase(run_folder);
}

}  // namespace ty
