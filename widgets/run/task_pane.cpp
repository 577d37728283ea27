#include "widgets/run/task_pane.h"

#include <QButtonGroup>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/snapshots/snapshot_picker.h"

namespace ty::ui {

TaskPane::TaskPane(const Session& session, std::string run, const QString& title, const QString& help,
                   const QString& action)
    : SidePane(title),
      session_(session),
      run_(std::move(run)),
      outcome_(named("outcome", new Banner(Banner::Kind::lasting))),
      fields_(column(16, {make_paragraph(help)})) {
  outcome_->show_failures_of(job_, [this](const std::string& key, const std::string& value) {
    data_request_.add_assignments("import." + key + '=' + value);
    send_data_request();
  });
  action_ = make_button("act", action, ButtonLook::accent, [this] {
    outcome_->dismiss();
    act();
  });
  QBoxLayout* middle = with_margins({24, 0, 24, 0}, column(0, {fields_, {}}));
  foot_ = with_margins({24, 16, 24, 24}, column(8, {outcome_, new BusyBar(job_), action_}));
  body()->addWidget(make_scroller(middle), 1);
  body()->addLayout(foot_);
  connect(job_, &Job::busy_changed, this, [this] { set_ready(ready_); });
}

SnapshotPicker* TaskPane::add_snapshots(const Repeated<api::Snapshot>& snapshots) {
  auto* picker = new SnapshotPicker(SnapshotPicker::Label::above);
  fields_->addWidget(picker);
  picker->show_snapshots(snapshots);
  return picker;
}

void TaskPane::add_result(QWidget* result) { foot_->insertWidget(0, result); }

void TaskPane::add_other_action(const char* name, const QString& text, const std::function<void()>& act) {
  other_action_ = make_button(name, text, ButtonLook::plain, [this, act] {
    outcome_->dismiss();
    act();
  });
  foot_->insertWidget(foot_->indexOf(action_), other_action_);
}

QButtonGroup* TaskPane::add_formats(const Repeated<api::Format>& formats) {
  auto* group = new QButtonGroup(this);
  auto* choices = new QGridLayout;
  choices->setSpacing(8);
  for (int at = 0; at < std::ssize(formats); ++at) {
    const QString extension = to_qt(formats[at].extension());
    auto* choice = named("format" + extension,
                         new CardButton(extension == "/" ? tr("Folder") : extension, translated(formats[at].label())));
    choice->setCheckable(true);
    choice->setChecked(at == 0);
    group->addButton(choice, at);
    choices->addWidget(choice, at / 2, at % 2);
  }
  fields_->addLayout(column(4, {make_label(tr("Format")), choices}));
  return group;
}

void TaskPane::set_ready(bool ready) {
  ready_ = ready;
  action_->setEnabled(ready && !job_->busy());
  if (other_action_ != nullptr) other_action_->setEnabled(ready && !job_->busy());
}

void TaskPane::show_written(const api::Files& written, const std::vector<Text>& notices) {
  QStringList lines;
  const auto place_of = [](const std::string& file) { return QFileInfo(QDir::cleanPath(to_qt(file))); };
  for (const std::string& file : written.files()) lines << tr("Wrote %1").arg(place_of(file).fileName());
  if (!lines.isEmpty()) lines << tr("Folder: %1").arg(place_of(written.files(0)).path());
  for (const Text& notice : notices) lines << translated(notice);
  outcome_->show_message(notices.empty() ? Tone::good : Tone::warning, lines.join('\n'));
}

}  // namespace ty::ui
