#include "widgets/run/report_pane.h"

#include <QButtonGroup>

#include "engine/run/report.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"

namespace ty::ui {

ReportPane::ReportPane(const Session& session, std::string run)
    : TaskPane(tr("Report"),
               tr("The page holds the run's curves, results, settings and origin, and needs no other file."),
               tr("Write to…")),
      session_(session),
      run_(std::move(run)),
      format_(add_formats(report_formats())) {}

void ReportPane::act() {
  const QString name = file_stem_for(to_qt(run_)) + "-report" + to_qt(report_formats()[format_->checkedId()].extension);
  ask_where_to_save(this, tr("Write a report"), name, [this](const QString& file) {
    job()->replace([workbench = session_.workbench, run = run_, file](
                       const Progress& progress) { return write_report(*workbench, run, to_path(file), {}, progress); },
                   [this](const ExportResult& result) { show_written(result); });
  });
}

}  // namespace ty::ui
