// From the new-run page's form to a run, a queue of them or a sweep.

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/new_run/dataset_ticks.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/new_run/sweep_card.h"
#include "widgets/session/run_queue.h"
#include "widgets/session/trainers.h"

namespace ty::ui {
namespace {

struct Batch {
  std::vector<QueuedRun> runs;
  QStringList refusals;
};

QString first_refusals(QStringList refusals) {
  constexpr int kMostShown = 3;
  if (const int more = static_cast<int>(refusals.size()) - kMostShown; more > 0)
    refusals = refusals.first(kMostShown) << NewRunPage::tr("%n more got no run either.", nullptr, more);
  return refusals.join('\n');
}

Batch create_batch(Workbench& workbench, RunSpec spec, const QStringList& datasets, const QString& name) {
  const std::vector<std::string> devices = split_at(spec.devices, ',');
  Batch batch;
  for (const QString& dataset : datasets) {
    try {
      spec.dataset = workbench.new_spec(spec.model, workbench.catalog().get(dataset.toStdString())).dataset;
      const std::string run = name.isEmpty() ? "" : (name + '-' + dataset).toStdString();
      batch.runs.push_back(workbench.create_queued_run(spec, devices, run));
    } catch (const Error& refusal) {
      batch.refusals << NewRunPage::tr("No run on “%1”: %2").arg(dataset, describe(refusal));
    }
  }
  return batch;
}

}  // namespace

void NewRunPage::offer_more_datasets(const DatasetRecord& first) {
  QStringList others;
  for (const DatasetRecord& other : datasets_) {
    if (other.profile.kind == first.profile.kind && other.name != first.name) others << to_qt(other.name);
  }
  if (std::exchange(offered_datasets_, others) != others) more_datasets_->offer(others);
}

void NewRunPage::show_run_count() {
  const int runs = sweeps_->isChecked() ? sweep_runs_ : 1 + static_cast<int>(more_datasets_->ticked().size());
  start_->setText(runs <= 1 ? tr("Start") : tr("Start %n runs", nullptr, runs));
  // A new text takes the shortcut away.
  start_->setShortcut(Qt::CTRL | Qt::Key_Return);
}

void NewRunPage::start_sweep(const RunSpec& spec, const QString& name) {
  SweepRequest request = sweep_->request();
  request.name = name.toStdString();
  sweep_job_->add([workbench = session_.workbench, spec,
                   request](const Progress& progress) { return workbench->create_sweep(spec, request, progress); },
                  [this](const CreatedSweep& sweep) {
                    QStringList refusals;
                    for (const Text& refusal : sweep.refusals) refusals << translated(refusal);
                    name_->clear();
                    sweeps_->setChecked(false);
                    session_.queue->add(sweep.runs);
                    emit sweep_started(to_qt(sweep.name), first_refusals(refusals));
                  });
}

void NewRunPage::start(Start when) {
  const RunSpec wanted = *spec();
  const QString name = name_->text().trimmed();
  forget_plan();
  banner()->dismiss();
  if (sweeps_->isChecked()) return start_sweep(wanted, name);
  if (QStringList datasets = more_datasets_->ticked(); !datasets.isEmpty() && when != Start::elsewhere) {
    datasets.prepend(to_qt(wanted.dataset.name));
    return start_job_->add([workbench = session_.workbench, wanted, datasets,
                            name](const Progress&) { return create_batch(*workbench, wanted, datasets, name); },
                           [this](const Batch& batch) {
                             name_->clear();
                             more_datasets_->offer(offered_datasets_);
                             session_.queue->add(batch.runs);
                             emit queued(first_refusals(batch.refusals));
                           });
  }
  start_job_->add([workbench = session_.workbench, wanted, name,
                   when](const Progress&) { return workbench->create_run(wanted, name.toStdString(), when).name; },
                  [this, when, model = wanted.model, devices = split_at(wanted.devices, ',')](const std::string& run) {
                    session_.trainers->export_at_end(
                        run, model == exports_.first ? exports_.second : std::vector<fs::path>());
                    name_->clear();
                    if (when == Start::now) session_.trainers->start(run);
                    if (when == Start::when_free) session_.queue->add({{run, devices, devices.size()}});
                    emit when == Start::elsewhere ? created_for_other_machines(to_qt(run)) : started(to_qt(run));
                  });
}

}  // namespace ty::ui
