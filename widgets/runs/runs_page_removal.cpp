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
  QString problem;  ///< Of the last run that stays.
};

Removal remove_runs(Workbench& workbench, const std::set<std::string>& runs) {
  Removal removal;
  for (const std::string& run : runs) {
    try {
      removal.trashed.push_back(workbench.remove_run(run));
      removal.runs << to_qt(run);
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
  session_.queue->remove_all(runs);
  change_job_->add([workbench = session_.workbench, runs](const Progress&) { return remove_runs(*workbench, runs); },
                   [this](const Removal& removal) {
                     if (removal.runs.isEmpty()) return banner()->show_message(Tone::bad, removal.problem);
                     empty_trash();
                     trashed_ = removal.trashed;
                     const auto count = static_cast<int>(removal.runs.size());
                     const QString done = count == 1 ? tr("Removed “%1” with its snapshots.").arg(removal.runs.front())
                                                     : tr("Removed %n runs with their snapshots.", nullptr, count);
                     banner()->show_message(removal.problem.isEmpty() ? Tone::quiet : Tone::warning,
                                            (done + ' ' + removal.problem).trimmed(),
                                            {tr("Undo"), [this] { undo_removal(); }});
                     for (const QString& run : removal.runs) emit run_removed(run);
                     reload();
                   });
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
        for (const fs::path& folder : trashed) {
          // A clean-up, here or on the command line, may have been there first.
          if (fs::exists(folder)) workbench->discard_removed_run(folder);
        }
      },
      [] {});
}

}  // namespace ty::ui
