#include "engine/service/internal/slurm/queue.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "engine/core/system_files.h"
#include "engine/service/internal/slurm/commands.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/workspace/naming.h"

namespace ty::slurm {
namespace {

constexpr std::array kFailedStates = {"FAILED",    "TIMEOUT",  "OUT_OF_MEMORY", "NODE_FAIL",
                                      "PREEMPTED", "DEADLINE", "BOOT_FAIL",     "REVOKED"};

/// Another machine's clock may be ahead of ours.
bool is_due(const proto::StoredJob& stored, int64_t asked_unix_ms) {
  const int64_t now = now_unix_ms();
  return std::abs(now - asked_unix_ms) >= std::clamp<int64_t>((now - stored.changed_unix_ms()) / 4, 2000, 30'000);
}

proto::StoredQueue ask_slurm(int64_t user) {
  proto::StoredQueue listing;
  listing.set_taken_unix_ms(now_unix_ms());
  try {
    listing.set_output(run_command({"squeue", "--noheader", "--all", "--states=all", "--user=" + std::to_string(user),
                                    "--format=%i|%T|%N|%r|%j"}));
    listing.set_answered(true);
  } catch (const Error&) {
    // The pause counts from the end of a long wait.
    listing.set_taken_unix_ms(now_unix_ms());
  }
  return listing;
}

/// Returns an empty listing if the file is absent or damaged.
proto::StoredQueue read_listing(const fs::path& file) {
  try {
    if (proto::StoredQueue listing; listing.ParseFromString(read_file(file))) return listing;
    return {};
  } catch (const Error&) {
    return {};
  }
}

void share_listing(const proto::StoredQueue& listing, const fs::path& file) {
  try {
    write_file(file, listing.SerializeAsString(), Durability::cached);
  } catch (const Error&) {
    // Whoever may not write to the workspace has the listing in memory only.
    return;
  }
}

/// Returns a listing that is newer than what the job's file says, if there is one or one is due.
std::optional<proto::StoredQueue> newer_listing(const RunFolder& folder, const proto::StoredJob& stored) {
  static std::mutex mutex;
  static std::map<fs::path, proto::StoredQueue> by_file;
  // Each login node has a file of its own, since by another's clock a listing could seem newer than a job that it
  // lacks.
  const fs::path file = folder.path().parent_path() / fmt::format("squeue-{}-{}", host_name(), stored.user());
  const std::scoped_lock lock(mutex);
  proto::StoredQueue& listing = by_file[file];
  if (is_due(stored, stored.checked_unix_ms())) {
    if (proto::StoredQueue shared = read_listing(file); shared.taken_unix_ms() > listing.taken_unix_ms())
      listing = std::move(shared);
    if (is_due(stored, listing.taken_unix_ms())) {
      listing = ask_slurm(stored.user());
      share_listing(listing, file);
      return listing;
    }
  }
  return listing.taken_unix_ms() > stored.checked_unix_ms() ? std::optional(listing) : std::nullopt;
}

/// Slurm forgets a job some minutes after its end. Its accounts, if it keeps any, still have the cause.
std::string accounted_state(const proto::StoredJob& stored) {
  try {
    const std::string output = run_command({"sacct", "--noheader", "--parsable2", "--allocations", "--format=State",
                                            "--name=" + stored.name(), "--jobs=" + std::to_string(stored.job().id())});
    const std::vector<std::string> lines = split_at(output, '\n');
    // A state may go on, as in "CANCELLED by 1000".
    return lines.empty() ? "" : lines.back().substr(0, lines.back().find(' '));
  } catch (const Error&) {
    return {};
  }
}

/// Returns false if the state is not that of a job which has ended.
bool note_end(JobEdit& edit, const std::string& state) {
  if (state == "COMPLETED" || state == "CANCELLED") {
    edit.set_state(state == "COMPLETED" ? api::Run::Job::COMPLETED : api::Run::Job::CANCELLED);
  } else if (std::ranges::count(kFailedStates, state) > 0) {
    edit.set_state(api::Run::Job::FAILED);
  } else {
    return false;
  }
  edit.stored.mutable_job()->set_reason(state);
  return true;
}

void note_row(JobEdit& edit, const std::vector<std::string>& row) {
  const std::string& state = row[1];
  api::Run::Job& job = *edit.stored.mutable_job();
  if (note_end(edit, state)) return;
  if (state == "PENDING" && job.state() == api::Run::Job::RUNNING) edit.set_state(api::Run::Job::REQUEUED);
  // A job that has requeued itself still runs for a moment.
  if (state == "RUNNING" && job.state() == api::Run::Job::PENDING) edit.set_state(api::Run::Job::RUNNING);
  if (!row[2].empty()) job.set_nodes(row[2]);
  if (state == "PENDING") {
    job.set_reason(row[3] == "None" ? "" : row[3]);
  } else {
    job.set_reason(state == "RUNNING" ? "" : state);
  }
  // The end follows soon.
  if (state == "COMPLETING")
    edit.stored.set_changed_unix_ms(std::max(edit.stored.changed_unix_ms(), now_unix_ms() - 20'000));
}

}  // namespace

void refresh_job(const RunFolder& folder) {
  const std::optional<proto::StoredJob> seen = read_job(folder);
  if (!seen || !is_open(*seen) || folder.has_owner() || !is_login_node()) return;
  const std::optional<proto::StoredQueue> listing = newer_listing(folder, *seen);
  if (!listing) return;
  try {
    JobEdit edit(folder, 1);
    // The job itself, or another reader, has written something newer meanwhile.
    if (edit.stored.checked_unix_ms() != seen->checked_unix_ms() || edit.stored.job().id() != seen->job().id()) return;
    if (listing->answered()) {
      const std::vector<std::vector<std::string>> rows = rows_in(listing->output(), 5);
      const auto row = std::ranges::find_if(rows, [&](const std::vector<std::string>& cells) {
        return cells[0] == std::to_string(seen->job().id()) && cells[4] == seen->name();
      });
      if (row != rows.end()) {
        note_row(edit, *row);
      } else if (!note_end(edit, accounted_state(*seen))) {
        edit.set_state(api::Run::Job::FAILED);
      }
    }
    edit.stored.mutable_job()->set_unanswered(!listing->answered());
    edit.stored.set_checked_unix_ms(listing->taken_unix_ms());
    edit.save();
  } catch (const Error&) {
    // Whoever may not write to the run sees the job as its owner last did.
    return;
  }
}

}  // namespace ty::slurm
