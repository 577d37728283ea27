#include "widgets/run/report_pane.h"

#include <QButtonGroup>

#include "widgets/common/file_dialogs.h"

namespace ty::ui {

ReportPane::ReportPane(const Session& session, std::string run)
    : TaskPane(session, std::move(run), tr("Report"),
               tr("The page holds the run's curves, results, settings and origin, and needs no other file."),
               tr("Write to…")),
      format_(add_formats(session.models->report_formats())) {}

void ReportPane::act() {
  const QString name = file_stem_for(to_qt(run())) + "-report" +
                       to_qt(session().models->report_formats(format_->checkedId()).extension());
  ask_where_to_save(this, tr("Write a report"), name, [this](const QString& file) {
    auto request = request_about<api::ExportRequest>(run_ref(run()));
    request.mutable_output()->set_path(file.toStdString());
    write(session().request(&ReportService::write, request));
  });
}

}  // namespace ty::ui
