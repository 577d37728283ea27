#include "engine/workspace/run_owner.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "engine/core/atomic_file.h"
#include "engine/core/error.h"
#include "engine/workspace/line_file.h"
#include "engine/workspace/owner_mailbox.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

/// An owner lets go a moment after its last status shows.
constexpr double kLockPatienceSeconds = 0.5;

Cursor end_of_lines(const fs::path& file) {
  Cursor cursor;
  read_whole_lines(file, cursor.offset);
  return cursor;
}

constexpr off_t kSpareBytes = 64 << 10;
constexpr off_t kCommandBytes = 4 << 10;

/// Holds disk blocks behind the file's end. Not every file system can do this.
void reserve_room(const fs::path& file, off_t offset, off_t bytes) {
  const Descriptor opened(file, O_WRONLY | O_CREAT);
  ::fallocate(opened.number(), FALLOC_FL_KEEP_SIZE, offset, bytes);
}

/// On a full disk, this borrows the room of the spare file.
void write_small_file(const fs::path& file, std::string_view text, Durability durability) {
  try {
    write_file(file, text, durability);
  } catch (const WriteError&) {
    const fs::path spare = file.parent_path() / run_files::kSpare;
    if (::unlink(spare.c_str()) != 0) throw;
    // Taken back at once, before a snapshot that is tried again uses it up.
    const auto take_back = [](const fs::path* path) { reserve_room(*path, 0, kSpareBytes / 2); };
    const std::unique_ptr<const fs::path, decltype(take_back)> borrowed(&spare, take_back);
    write_file(file, text, durability);
  }
}

/// Another program may take even the spare file's room. The old status then gives its own, and a reader that finds it
/// half written falls back on the snapshots.
void write_status(const fs::path& file, std::string_view text) {
  try {
    write_small_file(file, text, Durability::cached);
  } catch (const WriteError&) {
    const Descriptor old(file, O_WRONLY);
    const auto size = static_cast<ssize_t>(text.size());
    if (::pwrite(old.number(), text.data(), text.size(), 0) != size || ::ftruncate(old.number(), size) != 0) throw;
  }
}

}  // namespace

RunLock::RunLock(const fs::path& folder, std::string_view name)
    : lock_(folder / run_files::kLock, 0, kLockPatienceSeconds) {
  const int code = lock_.failure();
  if (code == 0) return;
  if (code == EAGAIN) throw InputError(TY_TEXT("The run \"{0}\" is being trained now. Stop it first."), name);
  throw WriteError({folder},
                   TY_TEXT("The run cannot be locked: {0}. It needs a writable folder on a file system with locks."),
                   system_message(code));
}

bool RunLock::is_held(const fs::path& folder) { return FileLock::is_held(folder / run_files::kLock, 0); }

RunOwner::RunOwner(RunFolder folder, std::string_view name)
    : folder_(std::move(folder)),
      name_(name),
      commands_(end_of_lines(folder_.path() / run_files::kCommands)),
      lock_(std::make_unique<RunLock>(folder_.path(), name)) {
  drop_torn_line(folder_.path() / run_files::kMetrics);
  drop_torn_line(log_file());
  reserve_room(folder_.path() / run_files::kCommands, commands_.offset, kCommandBytes);
  reserve_room(folder_.path() / run_files::kSpare, 0, kSpareBytes);
  remove_abandoned_partials(folder_.path());
  for (const fs::path& file : folder_entries(folder_.path())) {
    if (file == folder_.spec_file() || file.filename() == run_files::kOrigin || file.filename() == run_files::kPlaces) {
      facts_[file.filename()] = read_file(file);
    }
  }
  mailbox_ = OwnerMailbox::open(folder_.path());
}

RunOwner::~RunOwner() {
  ::unlink((folder_.path() / run_files::kSpare).c_str());
  OwnerMailbox::close(folder_.path());
}

fs::path RunOwner::log_file() const { return folder_.path() / run_files::kLog; }

void RunOwner::write_record(const RunRecord& record) {
  const auto show_here = [this](std::optional<RunRecord> shown) {
    const std::scoped_lock lock(mailbox_->mutex);
    mailbox_->record = std::move(shown);
  };
  try {
    if (std::error_code failure; !fs::exists(folder_.path() / run_files::kLock, failure) && !failure) {
      FileSystem::real().create_folders(folder_.path());
      lock_ = std::make_unique<RunLock>(folder_.path(), name_);
      commands_ = end_of_lines(folder_.path() / run_files::kCommands);
      const std::scoped_lock lock(facts_mutex_);
      for (const auto& fact : facts_) unstored_.insert(fact.first);
    }
    store_facts();
    write_status(folder_.path() / run_files::kStatus, run_files::encode_status(record));
  } catch (const Error&) {
    show_here(record);
    throw;
  }
  show_here(std::nullopt);
}

void RunOwner::write_spec(std::string text) {
  {
    const std::scoped_lock lock(facts_mutex_);
    std::string& known = facts_[folder_.spec_file().filename()];
    if (known != text) unstored_.insert(folder_.spec_file().filename());
    known = std::move(text);
  }
  store_facts();
}

void RunOwner::add_snapshot_place(const fs::path& place) {
  std::vector<fs::path> places = folder_.snapshot_places();
  std::erase(places, place);
  places.push_back(place);
  set_snapshot_places(places);
}

void RunOwner::set_snapshot_places(const std::vector<fs::path>& places) {
  {
    const std::scoped_lock lock(facts_mutex_, mailbox_->mutex);
    mailbox_->snapshot_places = places;
    std::string& text = facts_[run_files::kPlaces] = "";
    for (const fs::path& one : places) text += (one == folder_.snapshots() ? one.filename() : one).string() + '\n';
    unstored_.insert(run_files::kPlaces);
  }
  store_facts();
}

void RunOwner::store_facts() {
  const std::scoped_lock lock(facts_mutex_);
  for (; !unstored_.empty(); unstored_.erase(unstored_.begin())) {
    write_small_file(folder_.path() / *unstored_.begin(), facts_.at(*unstored_.begin()), Durability::synced);
  }
}

void RunOwner::write_points(const std::vector<MetricPoint>& points) {
  if (points.empty()) return;
  const fs::path file = folder_.path() / run_files::kMetrics;
  if (std::exchange(last_append_failed_, true)) drop_torn_line(file);
  std::error_code absent;
  std::string lines(fs::is_empty(file, absent) || absent ? run_files::kMetricsHeader : "");
  for (const MetricPoint& point : points) lines += run_files::encode_point(point);
  append_to_file(file, lines);
  last_append_failed_ = false;
}

std::vector<RunOrder> RunOwner::take_orders() {
  std::unique_lock lock(mailbox_->mutex);
  std::vector<RunOrder> orders = std::exchange(mailbox_->orders, {});
  lock.unlock();
  std::ranges::move(folder_.read_orders(commands_), std::back_inserter(orders));
  return orders;
}

}  // namespace ty
