#include "widgets/run/task_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"

namespace ty::ui {

TaskPane::TaskPane(const QString& title, const QString& help, const QString& action)
    : SidePane(title),
      job_(new Job(this)),
      outcome_(new Banner(Banner::Kind::lasting)),
      fields_(column(16, {make_paragraph(help)})) {
  outcome_->setObjectName("outcome");
  outcome_->show_failures_of(job_);
  action_ = make_button("act", action, ButtonLook::accent, [this] {
    outcome_->dismiss();
    act();
  });
  QBoxLayout* middle = column(0, {fields_, {}});
  middle->setContentsMargins(24, 0, 24, 0);
  foot_ = column(16, {outcome_, new BusyBar(job_), action_});
  foot_->setContentsMargins(24, 16, 24, 24);
  body()->addWidget(make_scroller(middle), 1);
  body()->addLayout(foot_);
  connect(job_, &Job::busy_changed, this, [this] { set_ready(ready_); });
}

void TaskPane::add_result(QWidget* result) { foot_->insertWidget(0, result); }

void TaskPane::set_ready(bool ready) {
  ready_ = ready;
  action_->setEnabled(ready && !job_->busy());
}

void TaskPane::show_written(const ExportResult& result) {
  QStringList lines;
  for (const fs::path& file : result.files) lines << tr("Wrote %1").arg(to_qt(file.filename()));
  for (const Text& notice : result.notices) lines << translated(notice);
  outcome_->show_message(result.notices.empty() ? Tone::good : Tone::warning, lines.join('\n'));
}

}  // namespace ty::ui
