#include "widgets/preferences/disk_card.h"

#include <QCheckBox>
#include <QComboBox>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/session/machines.h"
#include "widgets/table/table.h"

namespace ty::ui {

DiskCard::DiskCard(const Session& session, Banner* banner)
    : session_(&session),
      banner_(banner),
      machine_(make_combo("disk_machine")),
      total_(new ElidedLabel(Tone::quiet)),
      parts_{new Figure(tr("Snapshots"), TextSize::heading), new Figure(tr("Datasets"), TextSize::heading),
             new Figure(tr("Curves and logs"), TextSize::heading), new Figure(tr("Removed runs"), TextSize::heading)},
      runs_(new Table("largest_runs", {{tr("Largest runs")}, {tr("Size"), 112, true}})),
      spare_(make_checkbox("spare_snapshots", tr("Also delete spare snapshots"))),
      spare_help_(make_note()),
      clean_(make_button("clean_up", tr("Clean up…"), ButtonLook::plain, [this] { offer_clean_up(); })) {
  runs_->set_placeholder(tr("No runs yet"));
  QBoxLayout* figures = row(16);
  for (Figure* part : parts_) figures->addWidget(part, 1);
  set_card_layout(this, column(16, {row(16, {make_heading(tr("Disk")), machine_, {total_, 1}}),
                                    figures,
                                    {runs_, 1},
                                    new BusyBar(measure_job_),
                                    new BusyBar(clean_job_),
                                    row(16, {{column(4, {spare_, spare_help_}), 1}, clean_})}));
  total_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  for (const Job* job : {measure_job_, clean_job_}) banner->show_failures_of(job);
  connect(clean_job_, &Job::busy_changed, clean_, &QWidget::setDisabled);
  connect(clean_job_, &Job::busy_changed, machine_, &QWidget::setDisabled);
  connect(runs_, &Table::opened, this, &DiskCard::run_opened);
  machine_->setAccessibleName(tr("Machine"));
  machine_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(machine_, &QComboBox::activated, this, [this](int at) {
    session_ = session_->machines->all()[at];
    // An offer to clean up was about the machine before.
    banner_->dismiss();
    show_use({});
    measure();
  });
  for (const auto signal : {&Machines::added, &Machines::removed})
    connect(session.machines, signal, this, &DiskCard::list_machines);
  list_machines();
}

void DiskCard::list_machines() {
  const std::vector<const Session*>& all = session_->machines->all();
  if (std::ranges::count(all, session_) == 0) session_ = all.front();
  machine_->clear();
  for (const Session* one : all) machine_->addItem(machine_title(one->machine));
  machine_->setCurrentIndex(static_cast<int>(std::ranges::find(all, session_) - all.begin()));
  machine_->setVisible(all.size() > 1);
}

void DiskCard::showEvent(QShowEvent* /*event*/) { measure(); }

void DiskCard::hideEvent(QHideEvent* /*event*/) { measure_job_->cancel(); }

void DiskCard::measure() {
  measure_job_->replace([services = session_->services](const Call& call) { return services->storage.disk_use(call); },
                        [this](const api::DiskUse& use) { show_use(use); });
}

void DiskCard::show_use(const api::DiskUse& use) {
  constexpr int kMostRunsListed = 100;
  total_->setText(tr("%1 used, %2 free").arg(bytes_text(use.total_bytes()), bytes_text(use.free_bytes())));
  const std::array bytes{use.snapshot_bytes(), use.dataset_bytes(), use.other_bytes(), use.trash_bytes()};
  for (size_t at = 0; at < parts_.size(); ++at) parts_[at]->show_value(bytes_text(bytes[at]));
  spare_help_->setText(tr("That frees %1. A finished run keeps its last, best and pinned ones.")
                           .arg(bytes_text(use.spare_snapshot_bytes())));
  std::vector<Row> rows;
  for (const api::DiskUse::Run& run : use.runs() | std::views::take(kMostRunsListed))
    rows.push_back({session_->key_of(run.name()),
                    {{to_qt(run.name())}, {bytes_text(run.bytes()), static_cast<qlonglong>(run.bytes())}}});
  runs_->set_rows(std::move(rows));
}

void DiskCard::offer_clean_up() {
  api::CleanUpRequest request;
  request.set_spare_snapshots(spare_->isChecked());
  const auto clean_up = [this, session = session_, request] {
    clean_job_->replace(session->request(&StorageService::clean_up, request),
                        [this, session](const api::CleanUp& done) {
                          banner_->show_message(Tone::good, tr("Freed %1.").arg(bytes_text(done.freed_bytes())));
                          emit cleaned(*session);
                          measure();
                        });
  };
  banner_->show_message(
      Tone::warning,
      spare_->isChecked()
          ? tr("Delete removed runs, unused copies of data and spare snapshots? They cannot be brought back.")
          : tr("Delete removed runs and unused copies of data? They cannot be brought back."),
      {tr("Delete"), clean_up});
}

}  // namespace ty::ui
