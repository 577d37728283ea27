// What the run page does for the snapshot browser.

#include "widgets/common/banner.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"
#include "widgets/run/export_panes.h"
#include "widgets/run/run_page.h"
#include "widgets/run/run_plots.h"
#include "widgets/run/run_tabs.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/trainers.h"
#include "widgets/snapshots/compare_pane.h"
#include "widgets/snapshots/contents_pane.h"
#include "widgets/snapshots/restore_pane.h"
#include "widgets/snapshots/snapshot_browser.h"

namespace ty::ui {

void RunPage::connect_snapshots() {
  SnapshotBrowser* browser = tabs_->snapshots();
  connect(plots_, &RunPlots::snapshot_clicked, this, [this, browser](int64_t step) {
    tabs_->show_tab(browser);
    browser->choose(step);
  });
  connect(browser, &SnapshotBrowser::snapshot_requested, this, [this] { send(RunCommand::snapshot); });
  connect(browser, &SnapshotBrowser::contents_requested, this,
          [this](int64_t step) { show_pane(new ContentsPane(session_, run_, step)); });
  connect(browser, &SnapshotBrowser::comparison_requested, this,
          [this](int64_t step) { show_pane(new ComparePane(session_, run_, step)); });
  connect(browser, &SnapshotBrowser::export_requested, this,
          [this](int64_t step) { show_pane(new ExportPane(session_, run_, *facts_, step)); });
  connect(browser, &SnapshotBrowser::restore_requested, this, [this](int64_t step) {
    auto* pane = new RestorePane(session_, run_, facts_->spec.settings, step, is_live(record_.status));
    connect(pane, &RestorePane::restored, this, [this](const QString& run, const QString& notice) {
      show_pane(nullptr);
      emit restored(run, notice);
    });
    show_pane(pane);
  });
}

void RunPage::redirect_snapshots() {
  ask_for_folder(this, tr("Choose a folder for the snapshots"), [this](const QString& folder) {
    banner()->dismiss();
    command_job_->add([workbench = session_.workbench, run = RunFolder(record_.folder),
                       folder](const Progress&) { return workbench->redirect_snapshots(run, to_path(folder)); },
                      [this](const fs::path& place) {
                        if (record_.status == RunStatus::failed) resume();
                        banner()->show_message(Tone::good, tr("From now on, snapshots go to %1.").arg(to_qt(place)));
                      });
  });
}

}  // namespace ty::ui
