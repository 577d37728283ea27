#include "engine/run/snapshots.h"

#include <utility>

#include "engine/schema/common.pb.h"

namespace ty {
namespace {

LoadedSnapshot load_at_step(const std::vector<SnapshotInfo>& snapshots, int64_t step, const Progress& progress) {
  std::vector<std::string> steps;
  for (const SnapshotInfo& snapshot : snapshots) {
    if (snapshot.header.step == step) return load_snapshot(snapshot.path, progress);
    steps.push_back(std::to_string(snapshot.header.step));
  }
  if (steps.empty()) throw InputError(TY_TEXT("This run has no snapshot yet. Train it first."));
  throw InputError(TY_TEXT("This run has no snapshot at step {0}. It has these steps: {1}."), step, joined(steps));
}

}  // namespace

SnapshotPolicy snapshot_policy(const RunSpec& spec) {
  const auto& common = spec.settings.as<proto::CommonSettings>();
  return {common.snapshot_every_steps(), common.snapshot_every_seconds(), common.keep_snapshots()};
}

void SnapshotWriter::start(SnapshotHeader header, State state) {
  write_ = std::async(std::launch::async, [this, header = std::move(header), state = std::move(state)]() mutable {
    Outcome outcome{header.step};
    bool written = false;
    try {
      // The copy is freed here, and not by the training thread.
      write_snapshot(folder_, header, std::exchange(state, {}), files_);
      written = true;
      prune_snapshots(folder_, keep_, files_);
    } catch (const std::exception&) {
      (written ? outcome.pruning_failure : outcome.failure) = std::current_exception();
    }
    return outcome;
  });
}

bool SnapshotWriter::busy() const {
  return write_.valid() && write_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

std::optional<SnapshotWriter::Outcome> SnapshotWriter::take_outcome() {
  if (!write_.valid()) return std::nullopt;
  return write_.get();
}

std::optional<LoadedSnapshot> load_good_snapshot(const fs::path& folder, std::optional<int64_t> step,
                                                 const Progress& progress, std::vector<Text>& notices) {
  const std::vector<SnapshotInfo> snapshots = list_snapshots(folder);
  if (step) return load_at_step(snapshots, *step, progress);
  if (snapshots.empty()) return std::nullopt;
  std::string newest_problem;
  for (auto snapshot = snapshots.rbegin(); snapshot != snapshots.rend(); ++snapshot) {
    try {
      return load_snapshot(snapshot->path, progress);
    } catch (const Cancelled&) {
      throw;
    } catch (const Error& damage) {
      // A running owner may have pruned it since the listing, and then there are newer ones.
      if (!fs::exists(snapshot->path)) return load_good_snapshot(folder, step, progress, notices);
      if (newest_problem.empty()) newest_problem = damage.text().str();
      notices.emplace_back(TY_TEXT("The snapshot at step {0} is damaged and was skipped. {1}"), snapshot->header.step,
                           damage.text().str());
    }
  }
  throw Error(
      {folder},
      TY_TEXT(
          "Every snapshot of this run is damaged. To train it from the start, move this folder away. The newest: {0}"),
      newest_problem);
}

Text failure_text(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return error.where().file.empty() ? error.text() : Text::verbatim(error.what());
  } catch (const std::bad_alloc&) {
    return TY_TEXT("The computer ran out of memory. Choose a smaller model, or close other programs.");
  } catch (const std::exception& other) {
    return Text::verbatim(other.what());
  }
}

}  // namespace ty
