// From the new-run page's form to a run, or to a queue of them.

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/new_run/dataset_ticks.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/session/run_queue.h"
#include "widgets/session/trainers.h"

namespace ty::ui {
namespace {

struct Batch {
  std::vector<QueuedRun> runs;
  QStringList refusals;
};

std::vector<std::string> ids_in(const std::string& selection) {
  std::vector<std::string> ids;
  for (const QString& id : to_qt(selection).split(',')) ids.push_back(id.toStdString());
  return ids;
}

/// Each run gets any one of the spec's devices, so that they train side by side. One that needs more gets them all.
Batch create_batch(Workbench& workbench, RunSpec spec, const QStringList& datasets, const QString& name) {
  const std::vector<std::string> devices = ids_in(spec.devices);
  Batch batch;
  for (const QString& dataset : datasets) {
    try {
      spec.dataset = workbench.new_spec(spec.model, workbench.catalog().get(dataset.toStdString())).dataset;
      spec.devices = devices.front();
      const bool alone = devices.size() == 1 || workbench.plan(spec).fits_when_free;
      if (!alone) spec.devices = joined(devices, ",");
      const std::string run = name.isEmpty() ? "" : (name + '-' + dataset).toStdString();
      batch.runs.push_back(
          {workbench.create_run(spec, run, Start::when_free).name, devices, alone ? 1 : devices.size()});
    } catch (const Error& refusal) {
      batch.refusals << NewRunPage::tr("No run on “%1”: %2").arg(dataset, describe(refusal));
    }
  }
  constexpr int kMostShown = 3;
  if (const int more = static_cast<int>(batch.refusals.size()) - kMostShown; more > 0) {
    batch.refusals = batch.refusals.first(kMostShown) << NewRunPage::tr("%n more got no run either.", nullptr, more);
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

void NewRunPage::start(Start when) {
  const RunSpec wanted = *spec();
  const QString name = name_->text().trimmed();
  forget_plan();
  banner()->dismiss();
  if (QStringList datasets = more_datasets_->ticked(); !datasets.isEmpty() && when != Start::elsewhere) {
    datasets.prepend(to_qt(wanted.dataset.name));
    return start_job_->add([workbench = session_.workbench, wanted, datasets,
                            name](const Progress&) { return create_batch(*workbench, wanted, datasets, name); },
                           [this](const Batch& batch) {
                             name_->clear();
                             more_datasets_->offer(offered_datasets_);
                             session_.queue->add(batch.runs);
                             emit queued(batch.refusals.join('\n'));
                           });
  }
  start_job_->add([workbench = session_.workbench, wanted, name,
                   when](const Progress&) { return workbench->create_run(wanted, name.toStdString(), when).name; },
                  [this, when, model = wanted.model, devices = ids_in(wanted.devices)](const std::string& run) {
                    session_.trainers->export_at_end(
                        run, model == exports_.first ? exports_.second : std::vector<fs::path>());
                    name_->clear();
                    if (when == Start::now) session_.trainers->start(run);
                    if (when == Start::when_free) session_.queue->add({{run, devices, devices.size()}});
                    emit when == Start::elsewhere ? created_for_other_machines(to_qt(run)) : started(to_qt(run));
                  });
}

}  // namespace ty::ui
