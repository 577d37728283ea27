// Removing runs from the list, and undoing that.

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/runs/runs_page.h"
#include "widgets/session/run_queue.h"

namespace ty::ui {
namespace {

struct Removal {
  QStringList runs;
  std::vector<fs::path> trashed;
  QString problem;               ///< Of the last run that stays.
  std::set<std::string> pinned;  ///< Those that stay only for their pinned snapshots.
};

Removal remove_runs(Workbench& workbench, const std::set<std::string>& runs, PinnedSnapshots pinned) {
  Removal removal;
  for (const std::string& run : runs) {
    try {
      removal.trashed.push_back(workbench.remove_run(run, pinned));
      removal.runs << to_qt(run);
    } catch (const HasPinnedSnapshots& refusal) {
      removal.pinned.insert(run);
      removal.problem = describe(refusal);
    } catch (const Error& refusal) {
      removal.problem = describe(refusal);
    }
  }
  return removal;
}

}  // namespace

void RunsPage::remove() {
  std::set<std::string> runs;
  for (const RunRecord* run : selected_runs()) runs.insert(run->name);
  remove(runs, PinnedSnapshots::refuse);
}

void RunsPage::remove(const std::set<std::string>& runs, PinnedSnapshots pinned) {
  session_.queue->remove_all(runs);
  const auto show_outcome = [this](const Removal& removal) {
    const Remedy insist{tr("Remove anyway"), [this, runs = removal.pinned] { remove(runs, PinnedSnapshots::remove); }};
    if (removal.runs.isEmpty()) {
      return removal.pinned.empty() ? banner()->show_message(Tone::bad, removal.problem)
                                    : banner()->show_message(Tone::warning, removal.problem, insist);
    }
    empty_trash();
    trashed_ = removal.trashed;
    const auto count = static_cast<int>(removal.runs.size());
    const QString done = count == 1 ? tr("Removed “%1” with its snapshots.").arg(removal.runs.front())
                                    : tr("Removed %n runs with their snapshots.", nullptr, count);
    banner()->show_message(removal.problem.isEmpty() ? Tone::quiet : Tone::warning,
                           (done + ' ' + removal.problem).trimmed(), {tr("Undo"), [this] { undo_removal(); }});
    for (const QString& run : removal.runs) emit run_removed(run);
    reload();
  };
  change_job_->add(
      [workbench = session_.workbench, runs, pinned](const Progress&) { return remove_runs(*workbench, runs, pinned); },
      show_outcome);
}

void RunsPage::undo_removal() {
  change_job_->add(
      [workbench = session_.workbench, trashed = std::exchange(trashed_, {})](const Progress&) {
        QString problem;
        for (const fs::path& folder : trashed) {
          try {
            workbench->undo_remove_run(folder);
          } catch (const Error& refusal) {
            problem = describe(refusal);
          }
        }
        return problem;
      },
      [this](const QString& problem) {
        banner()->show_message(Tone::bad, problem);
        reload();
      });
}

void RunsPage::forget_removal() {
  if (!std::exchange(trashed_, {}).empty()) banner()->dismiss();
}

void RunsPage::empty_trash() {
  if (trashed_.empty()) return;
  change_job_->add(
      [workbench = session_.workbench, trashed = std::exchange(trashed_, {})](const Progress&) {
        for (const fs::path& folder : trashed) workbench->discard_removed_run(folder);
      },
      [] {});
}

}  // namespace ty::ui
